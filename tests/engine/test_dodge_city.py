"""What a case cannot say about Dodge City, the Bullet, and tables of three and eight."""

import json
from collections import Counter

import pytest

from bang import Game

SETS = ["dodge-city", "bullet"]

DECK = {
    "bang": "8S 5C 6C KC",
    "barrel": "AC",
    "beer": "6H 6S",
    "bible": "10H",
    "binocular": "10D",
    "brawl": "JS",
    "buffalo-rifle": "QC",
    "can-can": "JC",
    "canteen": "7H",
    "cat-balou": "8C",
    "conestoga": "9D",
    "derringer": "7S",
    "dodge": "7D KH",
    "dynamite": "10C",
    "general-store": "AS",
    "hideout": "KD",
    "howitzer": "9S",
    "indians": "5D",
    "iron-plate": "AD QS",
    "knife": "8H",
    "missed": "8D",
    "mustang": "5H",
    "panic": "JH",
    "pepperbox": "AH",
    "pony-express": "QD",
    "punch": "10S",
    "rag-time": "9H",
    "remington": "6D",
    "rev-carabine": "5S",
    "sombrero": "7C",
    "springfield": "KS",
    "ten-gallon-hat": "JD",
    "tequila": "9C",
    "whisky": "QH",
}
ADDED_CARDS = Counter(f"{name}:{face}" for name, faces in DECK.items() for face in faces.split())

LIFE = {
    "dodge-city": {
        "apache-kid": 3,
        "belle-star": 4,
        "bill-noface": 4,
        "chuck-wengam": 4,
        "doc-holyday": 4,
        "elena-fuente": 3,
        "greg-digger": 4,
        "herb-hunter": 4,
        "jose-delgado": 4,
        "molly-stark": 4,
        "pat-brennan": 4,
        "pixie-pete": 3,
        "sean-mallory": 3,
        "tequila-joe": 4,
        "vera-custer": 3,
    },
    "bullet": {"claus-the-saint": 3, "johnny-kisch": 4, "uncle-will": 4},
}


def start(*seats, roles="sheriff outlaw outlaw renegade", seed=1, **keys):
    full = [{"role": role} for role in roles.split()]
    for seat, given in zip(full, seats, strict=False):
        seat.update(given)
    return Game.from_position({"seats": full, "sets": SETS, **keys}, seed=seed)


def start_short(first, deck):
    """The last seat holds every card that is not in `deck`, so nothing can be reshuffled."""
    others = list((all_cards(start()) - Counter(deck)).elements())
    return start(first, {}, {}, {"hand": others}, deck=deck, phase="start")


def all_cards(game):
    position = game.position()
    piles = [position[key] for key in ("deck", "discard", "aside")]
    piles += [seat[key] for seat in position["seats"] for key in ("hand", "table")]
    return Counter(card for pile in piles for card in pile)


def play(game, *moves):
    for move in moves:
        game.play(move)


def hand(game, seat):
    return sorted(game.position()["seats"][seat]["hand"])


def who_has_seen(game, card):
    """The seats, and `None` for a spectator, whose view names the card anywhere."""
    viewers = [*range(len(game.position()["seats"])), None]
    return [seat for seat in viewers if card in json.dumps(game.view(seat).to_dict())]


def test_dodge_city_adds_its_40_printed_cards_and_the_bullet_none():
    base = all_cards(Game.new(seed=1))
    assert ADDED_CARDS.total() == 40
    assert all_cards(Game.new(seed=1, sets=["dodge-city"])) == base + ADDED_CARDS
    assert all_cards(Game.new(seed=1, sets=["bullet"])) == base


@pytest.mark.parametrize("name", LIFE)
def test_a_set_deals_its_characters_beside_the_base_ones(name):
    def cast(sets):
        views = (Game.new(players=8, seed=seed, sets=sets).view(None) for seed in range(40))
        return {seat.character for view in views for seat in view.seats}

    assert cast([name]) == cast(None) | set(LIFE[name])


@pytest.mark.parametrize(("name", "life"), (LIFE["dodge-city"] | LIFE["bullet"]).items())
def test_d35_life_and_opening_hand_are_the_printed_life(name, life):
    game = Game.new(seed=1, sets=SETS, roles={0: "sheriff"}, characters={0: "el-gringo", 1: name})
    seat = game.view(None).seats[1]
    assert (seat.life, seat.max_life, seat.hand_size) == (life, life, life)


def test_at_three_the_roles_are_open_nobody_has_extra_life_and_the_deputy_starts():
    starters = set()
    for seed in range(20):
        view = Game.new(players=3, seed=seed, characters={0: "paul-regret"}).view(None)
        assert sorted(seat.role for seat in view.seats) == ["deputy", "outlaw", "renegade"]
        assert view.seats[view.turn].role == "deputy"
        assert view.seats[0].max_life == 3
        starters.add(view.turn)
    assert starters == {0, 1, 2}


def test_at_eight_there_are_two_renegades_who_do_not_know_each_other():
    game = Game.new(players=8, seed=1)
    roles = [seat["role"] for seat in game.position()["seats"]]
    assert Counter(roles) == Counter(sheriff=1, deputy=2, outlaw=3, renegade=2)
    known = [seat.role for seat in game.view(roles.index("renegade")).seats if seat.role]
    assert sorted(known) == ["renegade", "sheriff"]


def test_b82_a_won_hunt_survives_a_position_and_a_save():
    game = start({"hand": ["bang"]}, {}, {"life": 1}, roles="deputy outlaw renegade")
    game.play("play bang 2")
    for twin in (Game.from_position(game.position()), Game.loads(game.dumps())):
        assert (twin.winner, twin.winners, twin.decision) == ("deputy", [0], None)


def test_d1_a_green_card_still_waits_after_a_position_or_a_save():
    game = start({"hand": ["knife"]})
    game.play("play knife")
    assert [str(card) for card in game.view(None).fresh] == ["knife:8H"]
    for twin in (Game.from_position(game.position()), Game.loads(game.dumps())):
        assert [str(move) for move in twin.moves()] == ["end"]


def test_d15_the_hand_card_lost_to_a_brawl_is_random():
    kept = set()
    for seed in range(12):
        game = start({"hand": ["brawl", "bang"]}, {"hand": ["punch", "whisky"]}, seed=seed)
        play(game, "play brawl", "discard bang", "take 1 hand")
        kept.update(hand(game, 1))
    assert kept == {"punch:10S", "whisky:QH"}


def test_d16_only_the_two_players_see_a_hand_card_taken_by_rag_time():
    game = start({"hand": ["rag-time", "bang"]}, {}, {"hand": ["whisky"]})
    play(game, "play rag-time 2 hand", "discard bang")
    assert who_has_seen(game, "whisky") == [0, 2]


def test_d21_views_show_whose_tables_belle_star_switches_off():
    game = start({"character": "belle-star"}, {"table": ["mustang"]})
    assert [seat.table_off for seat in game.view(0).seats] == [False, True, True, True]
    assert game.view(0).seats[1].distance == 1
    game.play("end")
    assert not any(seat.table_off for seat in game.view(0).seats)
    assert game.view(0).seats[1].distance == 2


def test_d33_the_cards_from_molly_starks_dodge_are_secret():
    molly = {"character": "molly-stark", "hand": ["dodge"]}
    game = start({"hand": ["bang"]}, molly, deck=["whisky", "punch"])
    play(game, "play bang 1", "play dodge")
    assert who_has_seen(game, "whisky") == who_has_seen(game, "punch") == [1]


def test_d37_everyone_sees_whom_vera_custer_copies():
    game = start({"character": "vera-custer"}, {"character": "willy-the-kid"}, phase="start")
    assert game.view(None).seats[0].copying is None
    game.play("ability 1")
    vera = game.view(None).seats[0]
    assert (vera.character, vera.copying, vera.ability) == ("vera-custer", *["willy-the-kid"] * 2)


def test_d40_a_shared_hand_stays_hidden_and_each_card_is_seen_by_its_taker():
    game = start(
        {"hand": ["bang"]},
        {"life": 1, "hand": ["whisky", "punch"]},
        {"character": "vulture-sam"},
        {"character": "vera-custer", "copying": "vulture-sam"},
    )
    play(game, "play bang 1", "pass", "pass")
    assert who_has_seen(game, "whisky") == who_has_seen(game, "punch") == [1]
    play(game, "take 1 hand", "take 1 hand")
    for heir in (2, 3):
        [card] = hand(game, heir)
        assert who_has_seen(game, card) == [1, heir]


def test_d41_only_claus_and_the_receiver_see_a_gift():
    deck = ["whisky", "punch", "brawl", "knife", "bible"]
    game = start({"character": "claus-the-saint"}, deck=deck, phase="start")
    assert [who_has_seen(game, card) for card in deck] == [[0]] * 5
    play(game, "give whisky 1", "give punch 2", "give brawl 3")
    assert [who_has_seen(game, card) for card in deck] == [[0, 1], [0, 2], [0, 3], [0], [0]]


@pytest.mark.parametrize(("size", "kept", "given"), [(0, 0, 0), (1, 1, 0), (2, 2, 0), (3, 2, 1)])
def test_d41_with_too_few_cards_claus_keeps_his_own_first(size, kept, given):
    deck = ["whisky:QH", "punch:10S", "brawl:JS"][:size]
    game = start_short({"character": "claus-the-saint"}, deck)
    if given:
        game.play("give whisky 1")
    assert (game.decision.seat, game.decision.kind) == (0, "play")
    assert [len(hand(game, seat)) for seat in range(3)] == [kept, given, 0]
