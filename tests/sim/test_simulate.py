import pytest

from bang import BadInput
from bang.sim.simulate import simulate


@pytest.mark.parametrize("bot", ["random", "easy"])
def test_the_result_depends_on_the_seed_and_not_on_the_jobs(bot):
    alone, shared, other = (
        simulate(30, 5, bot, seed, jobs=jobs) for seed, jobs in [(1, 1), (1, 2), (2, 1)]
    )
    assert (alone.decisions, alone.wins) == (shared.decisions, shared.wins)
    assert alone.decisions != other.decisions
    assert (alone.games, sum(alone.wins.values()), alone.unfinished) == (30, 30, 0)


def test_an_interrupt_returns_what_is_finished():
    def interrupt(games_done):
        raise KeyboardInterrupt

    summary = simulate(10**6, 4, "random", 0, jobs=2, on_progress=interrupt)
    assert summary.interrupted
    assert 0 < summary.games == sum(summary.wins.values()) < 10**6


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"games": 0}, "games"),
        ({"jobs": -1}, "jobs"),
        ({"players": 12}, "players"),
        ({"bot": "x"}, "bot"),
    ],
)
def test_bad_arguments_are_refused_before_any_work(change, reason):
    with pytest.raises(BadInput, match=reason):
        simulate(**{"games": 5, "players": 5, "bot": "random", "seed": 0} | change)
