"""Rulings that a case file cannot express: exact piles, secrets, winners and the set-up."""

import json
import re
import tomllib
from collections import Counter
from pathlib import Path

import pytest

from bang import Game, IllegalMove

CASES = Path(__file__).parents[1] / "cases"
RULINGS = {"B": 88, "D": 43, "H": 23, "F": 24}  # how many each set has

DECK = {
    "bang": "AS 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD AD 2C 3C 4C 5C 6C 7C 8C 9C QH KH AH",
    "barrel": "QS KS",
    "beer": "6H 7H 8H 9H 10H JH",
    "cat-balou": "KH 9D 10D JD",
    "duel": "QD JS 8C",
    "dynamite": "2H",
    "gatling": "10H",
    "general-store": "9C QS",
    "indians": "KD AD",
    "jail": "JS 4H 10S",
    "missed": "10C JC QC KC AC 2S 3S 4S 5S 6S 7S 8S",
    "mustang": "8H 9H",
    "panic": "JH QH AH 8D",
    "remington": "KC",
    "rev-carabine": "AC",
    "saloon": "5H",
    "schofield": "JC QC KS",
    "scope": "AS",
    "stagecoach": "9S 9S",
    "volcanic": "10S 10C",
    "wells-fargo": "3H",
    "winchester": "8S",
}
ALL_CARDS = Counter(f"{name}:{face}" for name, faces in DECK.items() for face in faces.split())

LIFE = {
    "bart-cassidy": 4,
    "black-jack": 4,
    "calamity-janet": 4,
    "el-gringo": 3,
    "jesse-jones": 4,
    "jourdonnais": 4,
    "kit-carlson": 4,
    "lucky-duke": 4,
    "paul-regret": 3,
    "pedro-ramirez": 4,
    "rose-doolan": 4,
    "sid-ketchum": 4,
    "slab-the-killer": 4,
    "suzy-lafayette": 4,
    "vulture-sam": 4,
    "willy-the-kid": 4,
}


def position(*seats, roles="sheriff outlaw outlaw renegade", **keys):
    """A position with these first seats; the others have only their role."""
    full = [{"role": role} for role in roles.split()]
    for seat, given in zip(full, seats, strict=False):
        seat.update(given)
    return {"seats": full, **keys}


def start(*seats, seed=1, **keys):
    return Game.from_position(position(*seats, **keys), seed=seed)


def start_exact(*seats, seed=1, **keys):
    """Like `start`, but the last seat holds every unnamed card, so the piles are as given."""
    given = position(*seats, **keys)
    given["seats"][-1]["hand"] = list((ALL_CARDS - cards_in(given)).elements())
    return Game.from_position(given, seed=seed)


def cards_in(position):
    piles = [position.get(key, []) for key in ("deck", "discard", "aside")]
    piles += [seat.get(key, []) for seat in position["seats"] for key in ("hand", "table")]
    return Counter(card for pile in piles for card in pile)


def play(game, *moves):
    for move in moves:
        game.play(move)


def offered(game):
    return sorted(str(move) for move in game.moves())


def asked(game):
    return game.decision.seat, game.decision.kind


def hand(game, seat):
    return sorted(game.position()["seats"][seat]["hand"])


def who_has_seen(game, card):
    """The seats, and `None` for a spectator, whose view names the card anywhere."""
    viewers = [*range(len(game.position()["seats"])), None]
    return [seat for seat in viewers if card in json.dumps(game.view(seat).to_dict())]


@pytest.mark.parametrize(("letter", "count"), RULINGS.items())
def test_every_ruling_has_a_case_or_a_test(letter, count):
    names = [
        case["name"]
        for path in CASES.glob("*.toml")
        for case in tomllib.loads(path.read_text(encoding="utf-8"))["case"]
    ]
    for path in Path(__file__).parent.glob("test_*.py"):
        names += re.findall(r"^def (test_\w+)", path.read_text(encoding="utf-8"), re.MULTILINE)
    found = [re.match(rf"(?:{letter}|test_{letter.lower()})(\d+)[ _]", name) for name in names]
    assert {int(match[1]) for match in found if match} == set(range(1, count + 1))


@pytest.mark.parametrize(
    ("players", "deputies", "outlaws"), [(4, 0, 2), (5, 1, 2), (6, 1, 3), (7, 2, 3)]
)
def test_setup_deals_the_roles(players, deputies, outlaws):
    seats = Game.new(players=players, seed=1).position()["seats"]
    expected = Counter(sheriff=1, deputy=deputies, outlaw=outlaws, renegade=1)
    assert Counter(seat["role"] for seat in seats) == expected


def test_setup_uses_the_80_printed_cards():
    assert ALL_CARDS.total() == 80
    assert cards_in(Game.new(players=7, seed=1).position()) == ALL_CARDS


def test_setup_gives_full_life_and_as_many_cards_and_the_sheriff_starts():
    met = set()
    for seed in range(100):
        game = Game.new(players=7, seed=seed)
        seats = game.position()["seats"]
        characters = {seat["character"] for seat in seats}
        assert len(characters) == 7
        met |= characters
        assert seats[game.decision.seat]["role"] == "sheriff"
        for seat, seen in zip(seats, game.view(None).to_dict()["seats"], strict=True):
            sheriff = seat["role"] == "sheriff"
            assert seat["life"] == seen["max_life"] == LIFE[seat["character"]] + sheriff
            assert seat["table"] == []
            drawn = {0}
            if sheriff and game.decision.kind == "play":
                drawn = {2, 3} if seat["character"] == "black-jack" else {2}
            assert len(seat["hand"]) - seat["life"] in drawn
    assert met == set(LIFE)


def test_a_role_is_secret_unless_it_is_the_sheriffs_ones_own_or_eliminated():
    def roles(viewer):
        return [seat["role"] for seat in game.view(viewer).to_dict()["seats"]]

    game = start({"hand": ["bang"]}, {"life": 1})
    assert roles(3) == ["sheriff", None, None, "renegade"]
    game.play("play bang 1")
    assert roles(None) == ["sheriff", "outlaw", None, None]


@pytest.mark.parametrize(
    ("move", "kind"),
    [("play bang 1", "shot"), ("play indians", "indians"), ("play duel 1", "duel")],
)
def test_a_useless_hand_is_asked_like_any_other(move, kind):
    game = start({"hand": [move.split()[1]]}, {"life": 1, "hand": ["scope"]})
    game.play(move)
    assert (asked(game), offered(game)) == ((1, kind), ["pass"])
    game.play("pass")
    assert (asked(game), offered(game)) == ((1, "dying"), ["pass"])


def test_b12_a_hand_card_is_taken_at_random():
    taken = set()
    for seed in range(40):
        game = start({"hand": ["panic"]}, {"hand": ["scope", "saloon", "gatling"]}, seed=seed)
        game.play("play panic 1 hand")
        [card] = hand(game, 0)
        assert who_has_seen(game, card) == [0, 1]
        taken.add(card)
    assert len(taken) == 3


def test_b12_roles_characters_and_the_colt_cannot_be_taken():
    game = start({"hand": ["panic:8D"]}, {"character": "willy-the-kid", "hand": ["beer"]})
    assert offered(game) == ["end", "play panic:8D 1 hand"]
    for thing in ["outlaw", "willy-the-kid", "colt-45"]:
        with pytest.raises(IllegalMove):
            game.play(f"play panic 1 {thing}")


def test_b42_the_renegade_wins_alone():
    game = start({"life": 1}, {"life": 1}, {"life": 0}, {"hand": ["gatling"]}, turn=3)
    game.play("play gatling")
    assert (game.winner, sorted(game.winners)) == ("renegade", [3])


def test_b44_dead_outlaws_are_winners():
    seats = [{"life": 1}, {}, {"life": 0}, {"life": 0}, {"hand": ["bang"]}]
    game = start(*seats, roles="sheriff deputy outlaw outlaw renegade", turn=4)
    game.play("play bang 0")
    assert (game.winner, sorted(game.winners)) == ("outlaws", [2, 3])


def test_b45_dead_deputies_are_winners():
    seats = [{"hand": ["bang"]}, {"life": 1}, {}, *[{"life": 0}] * 4]
    game = start(*seats, roles="sheriff renegade deputy deputy outlaw outlaw outlaw")
    game.play("play bang 1")
    assert (game.winner, sorted(game.winners)) == ("law", [0, 2, 3])
    assert not game.moves()
    with pytest.raises(IllegalMove):
        game.play("end")


def test_b47_the_reshuffle_includes_the_stagecoach_being_played():
    game = start_exact({"hand": ["stagecoach:9S"]}, deck=["scope:AS"])
    game.play("play stagecoach")
    assert hand(game, 0) == ["scope:AS", "stagecoach:9S"]
    assert game.position()["discard"] == []


def test_b47_the_reshuffle_mixes_the_cards():
    def new_deck(seed):
        game = start_exact({"hand": ["stagecoach:9S"]}, discard=pile, seed=seed)
        game.play("play stagecoach")
        return tuple(game.position()["deck"])

    pile = [f"bang:{rank}D" for rank in range(2, 11)]
    assert len({new_deck(seed) for seed in range(5)}) > 1


@pytest.mark.parametrize("deck", [[], ["scope:AS"]])
@pytest.mark.parametrize(
    "character", ["none", "black-jack", "pedro-ramirez", "jesse-jones", "kit-carlson"]
)
def test_b48_phase_1_draws_as_many_cards_as_exist(character, deck):
    game = start_exact({"character": character}, deck=deck, phase="start")
    while game.decision.kind != "play":
        game.play("draw" if game.decision.kind == "draw" else "pick scope")
    assert (game.decision.seat, hand(game, 0)) == (0, deck)


def test_b48_a_general_store_reveals_what_there_is():
    game = start_exact({"hand": ["general-store:9C"]}, deck=["scope:AS"])
    game.play("play general-store")
    assert offered(game) == ["pick general-store:9C", "pick scope:AS"]
    play(game, "pick scope", "pick general-store")
    assert [hand(game, seat) for seat in range(3)] == [["scope:AS"], ["general-store:9C"], []]
    assert asked(game) == (0, "play")


def test_b48_a_barrel_can_check_the_card_that_fired_the_shot():
    # That card is already discarded, so a Barrel never finds both piles empty.
    game = start_exact({"hand": ["bang:QH"]}, {"table": ["barrel:QS"]})
    play(game, "play bang 1", "use barrel")
    assert (game.position()["seats"][1]["life"], game.position()["discard"]) == (4, ["bang:QH"])


@pytest.mark.parametrize("character", ["none", "lucky-duke"])
def test_b48_jail_without_a_card_holds(character):
    game = start_exact({}, {"character": character, "table": ["jail:4H"]}, turn=1, phase="start")
    assert asked(game) == (2, "play")
    assert (hand(game, 1), hand(game, 2)) == ([], ["jail:4H"])


@pytest.mark.parametrize("character", ["none", "lucky-duke"])
def test_b48_dynamite_without_a_card_moves_on(character):
    game = start_exact({"character": character, "table": ["dynamite:2H"]}, phase="start")
    seats = game.position()["seats"]
    assert (seats[0]["life"], seats[0]["table"], seats[1]["table"]) == (5, [], ["dynamite:2H"])


def test_b48_suzy_lafayette_goes_without():
    game = start_exact({"character": "suzy-lafayette", "hand": ["scope:AS"]})
    game.play("play scope")
    assert (asked(game), hand(game, 0)) == ((0, "play"), [])


@pytest.mark.parametrize("second", ["saloon:5H", "panic:8D", "remington:KC", "winchester:8S"])
def test_b52_black_jack_shows_his_second_card_and_no_other(second):
    deck = ["scope:AS", second, "gatling:10H"]
    game = start({"character": "black-jack"}, deck=deck, phase="start")
    assert who_has_seen(game, "scope:AS") == [0]
    assert who_has_seen(game, second) == [0, 1, 2, 3, None]
    assert who_has_seen(game, "gatling:10H") == ([0] if second[-1] in "HD" else [])


def test_b52_black_jack_shows_nothing_outside_phase_1():
    game = start({"character": "black-jack", "hand": ["stagecoach"]}, deck=["scope", "saloon"])
    game.play("play stagecoach")
    assert who_has_seen(game, "saloon:5H") == [0]


def test_b53_the_shown_card_stays_in_a_hand_that_is_still_secret():
    game = start({"character": "black-jack"}, deck=["scope", "remington"], phase="start")
    view = game.view(1).to_dict()
    assert hand(game, 0) == ["remington:KC", "scope:AS"]
    assert (view["discard"], view["seats"][0]["hand"]) == ([], None)


def test_b62_only_kit_carlson_sees_his_three_cards():
    deck = ["scope:AS", "saloon:5H", "gatling:10H"]
    game = start({"character": "kit-carlson"}, deck=deck, phase="start")
    for move in ["pick scope", "pick gatling"]:
        assert [who_has_seen(game, card) for card in deck] == [[0]] * 3
        game.play(move)
    assert all(set(who_has_seen(game, card)) <= {0} for card in deck)
    assert game.position()["deck"][0] == "saloon:5H"


def test_b63_kit_carlson_holds_the_last_card_through_the_reshuffle():
    game = start({"character": "kit-carlson"}, deck=["scope"], rest="discard", phase="start")
    now = game.position()
    assert (len(now["aside"]), len(now["deck"]), now["discard"]) == (3, 77, [])
    assert "scope:AS" in now["aside"]
    play(game, *[f"pick {card}" for card in now["aside"] if card != "scope:AS"])
    assert game.position()["deck"] == ["scope:AS", *now["deck"]]


def test_b64_both_of_lucky_dukes_cards_are_shown():
    deck = ["scope:AS", "saloon:5H"]
    game = start({"character": "lucky-duke", "table": ["dynamite"]}, deck=deck, phase="start")
    assert [who_has_seen(game, card) for card in deck] == [[0, 1, 2, 3, None]] * 2
    game.play("pick scope")
    assert game.position()["discard"] == ["saloon:5H", "scope:AS"]


def test_b65_lucky_dukes_first_card_stays_out_of_the_reshuffle():
    duke = {"character": "lucky-duke", "table": ["dynamite"]}
    game = start(duke, deck=["scope"], rest="discard", phase="start")
    now = game.position()
    assert (len(now["aside"]), len(now["deck"]), now["discard"]) == (2, 77, [])
    assert "pick scope:AS" in offered(game)


def test_b68_pedro_ramirez_may_leave_the_top_discard_to_the_reshuffle():
    kept = []
    for seed in range(5):
        pedro = {"character": "pedro-ramirez"}
        game = start(pedro, discard=["scope"], rest="discard", phase="start", seed=seed)
        game.play("draw")
        assert (len(hand(game, 0)), len(game.position()["deck"])) == (2, 78)
        kept.append("scope:AS" in hand(game, 0))
    assert not all(kept)
