import pytest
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


ALL = ["dodge-city", "bullet", "high-noon", "fistful"]


def outlaw(**seat):
    """An Outlaw's turn, next to the Sheriff."""
    return game_at({}, {"role": "outlaw", **seat}, turn=1, sets=ALL)


@pytest.mark.parametrize(
    ("seat", "move"),
    [
        ({"hand": ["punch"]}, "play punch:10S 0"),
        ({"hand": ["canteen"]}, "play canteen:7H"),
        ({"table": ["canteen"]}, "end"),
        ({"table": ["canteen"], "life": 2}, "use canteen:7H"),
        ({"table": ["buffalo-rifle"]}, "use buffalo-rifle:QC 0"),
        ({"hand": ["tequila", "missed"]}, "end"),
        ({"hand": ["tequila", "missed"], "life": 2}, "play tequila:9C 1"),
        ({"character": "chuck-wengam"}, "ability"),
        ({"character": "chuck-wengam", "life": 2}, "end"),
        ({"character": "doc-holyday", "life": 1, "hand": ["missed", "missed"]}, "ability 0"),
    ],
)
def test_it_uses_dodge_city_for_a_purpose(seat, move):
    assert choices(outlaw(**seat)) == {move}


def test_it_answers_with_a_green_card_and_shoots_back_at_a_punch():
    seats = ({"hand": ["bang:AS"], "table": ["sombrero"]}, {}, {}, {"hand": ["punch"]})
    game = game_at(*seats, turn=3, sets=ALL, deck=["missed", "missed"], moves=["play punch 0"])
    assert choices(game) == {"use sombrero:7C"}
    game.play("pass")
    game.play("end")
    assert choices(game) == {"play bang:AS 3"}


def test_at_a_table_of_three_it_hunts_its_quarry():
    seats = ({"role": "deputy", "hand": ["bang:AS"]}, {"role": "outlaw"}, {"role": "renegade"})
    assert choices(game_at(*seats, players=3)) == {"play bang:AS 2"}
