"""The engine's speed and size, compiled and as plain Python, in one run (`make bench`)."""

import argparse
import json
import random
import statistics
import subprocess
import sys
import time
import timeit
import tracemalloc
from collections.abc import Callable

ROUNDS = 9


def median_of(measure: Callable[[], float]) -> float:
    return statistics.median(measure() for _ in range(ROUNDS))


def first_prompt_seconds() -> float:
    """With no input, `bang play` stops at its first prompt, so this includes its exit."""
    command = [sys.executable, "-m", "bang", "play", "--seed", "1"]
    started = time.perf_counter()
    subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=True)
    return time.perf_counter() - started


def measure_this_build(games: int) -> dict[str, float]:
    from bang import Game
    from bang.game import record_of
    from bang.sim.simulate import simulate

    def engine_rate(sets: str = "base") -> float:
        summary = simulate(games, 5, "random", seed=1, sets=sets)
        return summary.decisions / summary.seconds

    def python_loop_rate() -> float:
        choice, decisions, started = random.Random(1).choice, 0, time.perf_counter()
        for seed in range(games // 4):
            game = Game.new(5, seed)
            while game.winner is None:
                game.play(choice(game.moves()))
                decisions += 1
        return decisions / (time.perf_counter() - started)

    def in_progress(seed: int) -> Game:
        game, choice = Game.new(5, seed), random.Random(seed).choice
        for _ in range(60):
            if game.winner is None:
                game.play(choice(game.moves()))
        return game

    def copy_cost() -> float:
        return timeit.timeit(midgames[0].copy, number=20_000) / 20_000 * engine_rate()

    midgames = [in_progress(seed) for seed in range(200)]
    tracemalloc.start()
    # A game without its history is its state and its opening.
    held = [(game.copy(), record_of(game).opening.state.copy()) for game in midgames]
    size = tracemalloc.get_traced_memory()[0] / len(held)
    tracemalloc.stop()
    return {
        "decisions a second, inside the engine": median_of(engine_rate),
        "with all sets, as a share of that": median_of(lambda: engine_rate("all") / engine_rate()),
        "decisions a second, from a Python loop": median_of(python_loop_rate),
        "a copy, in decisions": median_of(copy_cost),
        "KiB a game, history aside": size / 1024,
        "seconds to the first prompt": median_of(first_prompt_seconds),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--plain", help="the Python of an uncompiled installation")
    parser.add_argument("--compiled", help="the Python of a compiled installation")
    parser.add_argument("--games", type=int, help="measure this Python alone, and print JSON")
    options = parser.parse_args()
    if options.games:
        print(json.dumps(measure_this_build(options.games)))
        return
    plain, compiled = (
        json.loads(subprocess.check_output([python, __file__, "--games", games]))
        for python, games in [(options.plain, "400"), (options.compiled, "4000")]
    )
    print(f"{'':40}{'plain':>14}{'compiled':>14}{'ratio':>8}")
    for name, slow in plain.items():
        digits = 0 if slow > 100 else 2
        fast = compiled[name]
        print(f"{name:40}{slow:14,.{digits}f}{fast:14,.{digits}f}{fast / slow:8.2f}")


if __name__ == "__main__":
    main()
