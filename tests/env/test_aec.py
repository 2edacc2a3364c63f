"""The PettingZoo environment."""

import copy
import pickle
import random
import subprocess
import sys

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

from bang import BadInput, Game
from bang.env import Encoding, env

ENCODING = Encoding()


def random_action(table, chooser):
    return chooser.choice(table.last()[0]["action_mask"].nonzero()[0])


@pytest.mark.filterwarnings("ignore:Observation")  # it frowns on masks outside its own games
@pytest.mark.parametrize("players", [4, 7])
def test_pettingzoo_accepts_it(players):
    api_test(env(players), num_cycles=300)
    seed_test(lambda: env(players), num_cycles=100)
    render_test(lambda render_mode: env(players, render_mode=render_mode))


@pytest.mark.parametrize("seed", range(16))
def test_it_agrees_with_the_views_of_the_same_game(seed):
    players, chooser = 4 + seed % 4, random.Random(seed)
    table, game = env(np.int64(players)), Game.new(players, seed)
    table.reset(seed=np.int64(seed))
    while game.winner is None:
        asked = game.decision.seat
        assert table.agent_selection == f"player_{asked}"
        assert not any([*table.rewards.values(), *table.terminations.values()])
        for seat in (asked, chooser.randrange(players)):
            observation = table.observe(f"player_{seat}")
            np.testing.assert_equal(observation, ENCODING.observe(game.view(seat)))
            assert observation in ENCODING.observation_space
        action = random_action(table, chooser)
        game.play(ENCODING.move(game.view(asked), action))
        table.step(action)
    assert table.game.dumps() == game.dumps()
    for seat in range(players):
        np.testing.assert_equal(table.observe(f"player_{seat}"), ENCODING.observe(game.view(seat)))


def test_rewards_reach_eliminated_winners():
    table, chooser, fallen_winners = env(7), random.Random(1), 0
    for seed in range(10):
        table.reset(seed=seed)
        paid = {}
        for agent in table.agent_iter():
            _, reward, terminated, _, _ = table.last()
            paid[agent] = paid.get(agent, 0) + reward
            table.step(None if terminated else random_action(table, chooser))
        end = table.game.view(None)
        assert paid == {f"player_{seat}": 1 if seat in end.winners else -1 for seat in range(7)}
        fallen_winners += sum(not end.seats[seat].alive for seat in end.winners)
    assert fallen_winners


def test_a_game_that_drags_is_truncated_without_reward():
    table = env(max_decisions=3)
    table.reset(seed=1)
    for _ in range(3):
        table.step(random_action(table, random.Random(1)))
    with pytest.raises(BadInput, match="only action is None"):
        table.step(0)
    for _ in table.agent_iter():
        assert table.last()[1:4] == (0, False, True)
        table.step(None)
    with pytest.raises(BadInput, match="reset"):
        table.step(None)


def test_resets_without_a_seed_follow_from_the_last_seed():
    def deals():
        table = env()
        return [table.reset(seed=seed) or table.game.dumps() for seed in (3, None, None)]

    assert deals() == deals()
    assert len(set(deals())) == 3


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (1, r"action 1 \(pass\) is masked; legal now: 0, "),
        (339, "no action 339; actions run from 0 to 338"),
        (-1, "no action -1"),
        (10**30, "no action"),
        (0.0, "whole number"),
        (False, "whole number"),
        (None, "whole number"),
    ],
)
def test_a_bad_action_changes_nothing(action, message):
    table = env()
    table.reset(seed=1)
    before = table.game.dumps(), table.last()
    with pytest.raises(BadInput, match=message):
        table.step(action)
    np.testing.assert_equal((table.game.dumps(), table.last()), before)


def test_bad_settings_are_refused():
    for call, message in [
        (lambda: env(0), "players"),
        (lambda: env(sets=["nothing"]), "unknown set"),
        (lambda: env(render_mode="rgb_array"), "render mode"),
        (lambda: env(version=0), "no version 0"),
        (lambda: env(max_decisions=-1), "max_decisions"),
        (lambda: env().step(0), "reset"),
        (lambda: env().last(), "reset"),
        (lambda: env().reset(seed=-1), "seed"),
        (lambda: env().observe("player_5"), "no agent"),
    ]:
        with pytest.raises(BadInput, match=message):
            call()


@pytest.mark.parametrize("twin_of", [copy.deepcopy, lambda each: pickle.loads(pickle.dumps(each))])
def test_a_copy_goes_on_alike(twin_of):
    table, chooser = twin_of(env()), random.Random(1)
    table.reset(seed=1)
    for _ in range(30):
        table.step(random_action(table, chooser))
    twin = twin_of(table)
    for _ in range(20):
        action = random_action(table, chooser)
        table.step(action)
        twin.step(action)
        np.testing.assert_equal(twin.last(), table.last())


def test_the_text_shows_the_asked_seat_its_own_hand_only():
    table = env(render_mode="ansi")
    table.reset(seed=1)
    text, game = table.render(), table.game
    for seat, held in enumerate(game.position()["seats"]):
        assert {card in text for card in held["hand"]} == {seat == game.decision.seat}


def test_without_the_extra_the_error_says_what_to_install():
    code = "import sys; sys.modules['pettingzoo'] = None; import bang.env"
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert result.stderr.strip().endswith("pip install 'bang-game[env]'")
    assert result.stderr.count("Traceback") == 1
