from games import game_at

from bang import bots


def choices(game):
    view = game.view(game.decision.seat)
    return {str(bots.create("easy", seed).choose(view)) for seed in range(20)}


def test_an_outlaw_shoots_the_sheriff():
    game = game_at({}, {"role": "outlaw", "hand": ["bang:AS"]}, turn=1)
    assert choices(game) == {"play bang:AS 0"}


def test_a_deputy_and_a_renegade_spare_the_sheriff():
    for role in ("deputy", "renegade"):
        game = game_at({}, {"role": role, "hand": ["bang:AS"]}, players=5, turn=1)
        assert choices(game) == {"play bang:AS 2"}


def test_it_shoots_back():
    seats = ({"hand": ["bang:AS"]}, {}, {}, {"hand": ["bang:2D"]})
    game = game_at(*seats, turn=3, deck=["missed", "missed"], moves=["play bang 0", "pass", "end"])
    assert choices(game) == {"play bang:AS 3"}


def test_it_defends_and_saves_itself():
    seats = ({"hand": ["bang"]}, {"life": 1, "hand": ["missed:2S", "beer:6H"]})
    game = game_at(*seats, moves=["play bang 1"])
    assert choices(game) == {"play missed:2S"}
    game.play("pass")
    assert choices(game) == {"play beer:6H"}


def test_it_keeps_a_beer_at_full_life():
    assert choices(game_at({"hand": ["beer"]})) == {"end"}
