"""How `bang simulate` scales: its speed on several cores, and its memory over many games."""

import argparse
import json
import os
import statistics
import subprocess
import sys

MEBIBYTE = 2**20 if sys.platform == "darwin" else 2**10  # in the unit of `ru_maxrss`


def start(bot: str, games: int, jobs: int) -> subprocess.Popen[bytes]:
    flags = ["--bot", bot, "--games", str(games), "--jobs", str(jobs), "--json"]
    return subprocess.Popen(
        [sys.executable, "-m", "bang", "simulate", *flags], stdout=subprocess.PIPE
    )


def finish(process: subprocess.Popen[bytes]) -> tuple[float, float]:
    """A run's decisions a second, and the peak MiB of its largest process, workers included."""
    with process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("bang simulate failed")
    summary = json.loads(output)
    return summary["decisions"] / summary["seconds"], usage.ru_maxrss / MEBIBYTE


def measure_speed(bot: str, games: int, jobs: int, rounds: int) -> None:
    """Unrelated runs side by side show what the machine's cores can give at best."""
    rates, ratios, ceilings = [], [], []
    for _ in range(rounds):
        alone, _ = finish(start(bot, games, 1))
        shared, _ = finish(start(bot, games * jobs, jobs))
        apart = sum(finish(each)[0] for each in [start(bot, games, 1) for _ in range(jobs)])
        rates.append(alone)
        ratios.append(shared / alone)
        ceilings.append(apart / alone)
    print(f"--jobs 1: {statistics.median(rates):,.0f} decisions a second")
    for label, figures in [(f"--jobs {jobs}", ratios), (f"{jobs} separate runs", ceilings)]:
        spread = f"{min(figures):.2f} to {max(figures):.2f}"
        print(f"{label}: {statistics.median(figures):.2f} times that ({spread})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bot", default="random")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--games", type=int, default=30_000, help="for each core, in a timed run")
    parser.add_argument("--rounds", type=int, default=5, help="0 measures only the memory")
    parser.add_argument(
        "--memory", type=int, nargs="*", default=[100_000, 1_000_000], metavar="GAMES"
    )
    options = parser.parse_args()
    if options.rounds > 0:
        measure_speed(options.bot, options.games, options.jobs, options.rounds)
    for games in options.memory:
        _, peak = finish(start(options.bot, games, options.jobs))
        print(f"{games:,} games: {peak:.1f} MiB")


if __name__ == "__main__":
    main()
