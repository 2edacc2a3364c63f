"""Bots playing each other, and who wins."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from bang import bots
from bang.engine.catalog import catalog_for
from bang.engine.deal import deal
from bang.engine.names import whole_number
from bang.engine.playout import play_randomly
from bang.engine.rng import Rng, mix
from bang.engine.roles import SIDES, roles_for
from bang.formats.fields import read_number
from bang.game import Game
from bang.sim.entrants import entrant
from bang.sim.referee import DECISION_LIMIT, referee
from bang.sim.workers import MAX_JOBS, batches, workers

MAX_GAMES = 10**9


@dataclass
class Summary:
    games: int = 0
    decisions: int = 0
    unfinished: int = 0
    wins: dict[str, int] = field(default_factory=lambda: dict.fromkeys(SIDES, 0))
    seconds: float = 0.0
    interrupted: bool = False

    def count(self, winner: str | None, decisions: int) -> None:
        self.games += 1
        self.decisions += decisions
        if winner is None:
            self.unfinished += 1
        else:
            self.wins[winner] += 1

    def add(self, part: "Summary") -> None:
        self.games += part.games
        self.decisions += part.decisions
        self.unfinished += part.unfinished
        for side, wins in part.wins.items():
            self.wins[side] += wins

    def to_dict(self) -> dict[str, Any]:
        return {
            "games": self.games,
            "decisions": self.decisions,
            "unfinished": self.unfinished,
            "wins": self.wins,
            "seconds": round(self.seconds, 6),
        }


def play_out(game: Game, seats: list[bots.Bot]) -> int:
    """Have bots play until the end or the limit. Returns the number of decisions."""
    decisions = 0
    while (decision := game.decision) is not None and decisions < DECISION_LIMIT:
        game.play(seats[decision.seat].choose(game.view(decision.seat)))
        decisions += 1
    return decisions


def _play_batch(
    players: int, bot: str, seed: int, sets: tuple[str, ...], numbers: range
) -> Summary:
    """Each game depends on the seed and its own number, so the batching changes nothing."""
    summary = Summary()
    catalog = catalog_for(sets)
    lineup = [entrant(bot)] * players
    for number in numbers:
        game_seed = mix(seed, number)
        if bot == "random":  # it reads nothing, so it needs no views and no history
            state = deal(catalog, players, Rng(game_seed))
            decisions = play_randomly(state, Rng(mix(game_seed)), DECISION_LIMIT)
            summary.count(state.winner, decisions)
        else:
            game, decisions = referee(lineup, game_seed, sets)
            summary.count(game.winner, decisions)
    return summary


def simulate(
    games: int,
    players: int,
    bot: str,
    seed: int,
    sets: Iterable[str] | None = None,
    jobs: int = 1,
    on_progress: Callable[[int], None] | None = None,
) -> Summary:
    """Play games with one bot in every seat. Ctrl-C returns those that are finished."""
    games = read_number("games", games, 1, MAX_GAMES)
    jobs = read_number("jobs", jobs, 1, MAX_JOBS)
    players = len(roles_for(whole_number("players", players)))
    bot = entrant(bot).name
    work = partial(
        _play_batch, players, bot, whole_number("the seed", seed), catalog_for(sets).sets
    )
    size = max(1, min(500 if bot == "random" else 20, games // (4 * jobs)))
    summary = Summary()
    with workers(work, batches(games, size), min(jobs, games)) as parts:
        started = time.perf_counter()
        try:
            for part in parts:
                summary.add(part)
                if on_progress is not None:
                    on_progress(summary.games)
        except KeyboardInterrupt:
            summary.interrupted = True
        summary.seconds = time.perf_counter() - started
    return summary
