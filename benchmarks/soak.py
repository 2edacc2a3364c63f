"""Many random games at 4 to 7 players, with all 80 cards counted at every step."""

import argparse
import os
import random
import time

from bang import Game
from bang.formats.soundness import check_cards
from bang.game import record_of
from bang.sim.simulate import DECISION_LIMIT
from bang.sim.workers import batches, workers


def soak(seeds: range) -> list[int]:
    """The length of each game. Raises if a card is lost or a game does not end."""
    lengths = []
    for seed in seeds:
        game = Game.new(4 + seed % 4, seed)
        state = record_of(game).state
        chooser = random.Random(seed)
        decisions = 0
        while game.winner is None:
            game.play(chooser.choice(game.moves()))
            check_cards(state)
            decisions += 1
            if decisions > DECISION_LIMIT:
                raise AssertionError(f"the game of seed {seed} does not end")
        lengths.append(decisions)
    return lengths


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()
    started = time.perf_counter()
    with workers(soak, batches(options.games, 200), options.jobs) as parts:
        lengths = [length for part in parts for length in part]
    print(
        f"{len(lengths):,} games, {sum(lengths):,} decisions, longest {max(lengths):,}: "
        f"no fault ({time.perf_counter() - started:.0f} s)"
    )


if __name__ == "__main__":
    main()
