"""Make the bots' weights from nothing. docs/bots.md says how to run it, and what it costs."""

import argparse
import json
import os
import time
from pathlib import Path
from typing import Any

import torch
from first_guess import first_guess
from fit_scorer import fit_scorer
from fit_signs import fit_signs
from fit_values import Network, fit_values, play_for_values

# Games for the signs, for the values and for the scorer, then each value pass's trace and the rate.
ROUNDS = [
    (6_000, 30_000, 8_000, [1.0, 0.8], 3e-3),
    (8_000, 60_000, 16_000, [0.8, 0.6], 2e-3),
    (0, 320_000, 0, [0.6, 0.5], 2e-3),
]


def run_round(index: int, data: dict[str, Any], network: Network, scale: float, jobs: int) -> Any:
    *counts, traces, rate = ROUNDS[index]
    signs, values, scorer = (
        range(first := (3 * index + part) * 10**7, first + int(count * scale))
        for part, count in enumerate(counts)
    )
    if signs:
        data = fit_signs(data, signs, jobs)
    fit_values(network, play_for_values(data, values, jobs), traces, rate)
    return fit_scorer(data, network.export(), scorer, jobs) if scorer else data


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="for each round's weights; a run resumes from it")
    parser.add_argument("--rounds", type=int, default=len(ROUNDS))
    parser.add_argument(
        "--scale", type=float, default=1.0, help="a share of the games, for a trial"
    )
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()
    torch.set_num_threads(1)  # more would change the sums' order with the machine
    torch.manual_seed(0)
    data, network = first_guess(), Network()
    for index in range(options.rounds):
        folder = options.folder / f"round-{index + 1}"
        if not (folder / "network.pt").exists():
            started = time.monotonic()
            data = run_round(index, data, network, options.scale, options.jobs)
            folder.mkdir(parents=True, exist_ok=True)
            (folder / "scorer.json").write_text(json.dumps(data, indent=1) + "\n")
            (folder / "value.npz").write_bytes(network.export())
            torch.save(network.state_dict(), folder / "network.pt")
            print(f"{folder}: {time.monotonic() - started:.0f} s", flush=True)
        data = json.loads((folder / "scorer.json").read_text())
        network.load_state_dict(torch.load(folder / "network.pt"))


if __name__ == "__main__":
    main()
