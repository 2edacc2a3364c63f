"""Real server processes. Tests share one unless they harm it."""

import pytest
from clients import QUICK, Seat, http_client
from games import game_at
from serving import Server, stored_table


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("shared")) as server:
        yield server
    assert server.log.read_text() == ""


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path) as server:
        yield server


@pytest.fixture
def http(server):
    with http_client(server) as client:
        yield client


@pytest.fixture
def seated(server, http):
    """People at a known game. By default Ann, the Sheriff, is asked, and Bob is in her range."""

    def seat(game=None, names=("Ann", "Bob"), **options):
        game = game or game_at({"hand": ["bang:AS", "beer:6H"]}, {"hand": ["missed:2S"]})
        table, tokens = stored_table(server.data_dir, game, names, **QUICK | options)
        return [Seat(http, table, token) for token in tokens]

    return seat


@pytest.fixture
def ended_game():
    """The Sheriff has shot the last Outlaw."""
    dead = {"life": 0}
    game = game_at({"hand": ["bang:AS"]}, dead, {"life": 1}, dead, moves=["play bang 2"])
    assert game.winner == "law"
    return game
