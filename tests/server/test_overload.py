"""When a node counts as overloaded, and how bots give way."""

import asyncio
import contextvars

import pytest
from games import game_at

from bang import bots
from bang.server import clients, limits
from bang.server.quotas import Turnstile
from bang.server.strain import Strain
from bang.server.thinking import Thinker

CALM = 0.1, 0.01, 0
SWAMPED = 0.5, 0.5, 0


@pytest.mark.parametrize(
    ("ticks", "high"),
    [
        ([SWAMPED] * 10, True),
        ([(0.1, 0.01, limits.BACKLOG + 1)] * 60, True),
        ([SWAMPED] * 10 + [CALM] * 40, True),
        ([SWAMPED] * 1000 + [CALM] * 60, False),
        ([(30.0, 30.0, 0)], False),  # one long hiccup
        (([SWAMPED] * 4 + [CALM] * 30) * 20, False),
        ([(2.0, 0.05, 0)] * 100, False),  # other programs have the processor
        ([(0.11, 0.1, 0, 0.08)] * 50, True),  # no lag to speak of, but moves wait
        ([(0.11, 0.1, 0, 0.01)] * 100, False),  # busy, and quick
        ([(0.1, 0.02, 0, 0.08)] * 100, False),  # a slow disk
    ],
)
def test_only_lasting_strain_of_its_own_overloads_a_node(ticks, high):
    strain = Strain()
    for tick in ticks:
        strain.note(*tick)
    assert strain.high is high


def let_in(strain, ticks, asking):
    """How many tables get in, with 2,000 open and so many `asking` in each calm tick."""
    count = 0
    for _ in range(ticks):
        strain.note(*CALM, tables=2000)
        count += sum(strain.lets_one_in() for _ in range(asking))
    return count


def test_after_strain_a_crowd_comes_in_at_a_trickle_until_it_has_gone():
    strain = Strain()
    strain.note(30.0, 30.0, 0)
    assert let_in(strain, 20, asking=100) == 2000
    for _ in range(4):
        strain.note(*SWAMPED)
    assert 970 <= let_in(strain, 1000, asking=100) <= 1000
    let_in(strain, 310, asking=0)
    assert let_in(strain, 1, asking=100) == 100


def test_racing_bots_pass_a_few_a_round_and_clients_take_turns():
    async def scenario():
        turnstile, passed, counts = Turnstile(), [], [0]

        async def bot(client):
            clients.current.set(client)
            await turnstile.wait()
            passed.append(client)

        tasks = [asyncio.create_task(bot(client)) for client in ["crowd"] * 200 + ["ann"]]
        while not all(task.done() for task in tasks):
            await asyncio.sleep(0)
            counts.append(len(passed) - sum(counts))
        return passed, counts

    passed, counts = asyncio.run(scenario())
    assert (len(passed), max(counts)) == (201, limits.BOT_MOVES)
    assert passed.index("ann") <= limits.BOT_MOVES + 1


@pytest.mark.parametrize(("limit", "others_search"), [("ADDRESS", True), ("ALL", False)])
def test_past_the_budget_a_hard_bot_moves_at_once_as_a_normal_one(
    monkeypatch, limit, others_search
):
    monkeypatch.setattr(limits, f"{limit}_SEARCHES", 1)
    thinker, view = Thinker(), game_at({"hand": ["bang:AS", "beer:6H"]}).view(0)

    def as_a_client():
        clients.current.set("ann")
        with thinker.searches.hold():
            with pytest.raises(StopIteration) as at_once:
                thinker.for_table().choose("hard", 1, view).send(None)
            assert at_once.value.value == bots.create("normal", 1).choose(view)
            clients.current.set("bob")
            assert thinker.searches.has_room() is others_search
        assert thinker.searches.has_room()

    contextvars.copy_context().run(as_a_client)
