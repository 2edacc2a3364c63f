"""`bang simulate`."""

from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from bang.cli.run_options import AsJson, Jobs, Players, Plot, Ray, Seed, Sets
from bang.cli.streams import INTERRUPTED


def command(
    games: Annotated[int, Option(metavar="N", help="How many games.")] = 1000,
    players: Players = "5",
    bot: Annotated[
        str, Option(metavar="NAME", help="A level, an opponent or module:Class.")
    ] = "normal",
    seed: Seed = 0,
    sets: Sets = "base",
    jobs: Jobs = None,
    ray: Ray = None,
    csv: Annotated[Path | None, Option(metavar="FILE", help="Write the result as CSV.")] = None,
    plot: Plot = None,
    as_json: AsJson = False,
) -> None:
    """Have bots play many games: win rates by side, role, character and table size."""
    import json

    from bang.cli.balance import plot_summary, show_summary
    from bang.cli.chatter import chatter_to_stderr
    from bang.cli.outputs import check_outputs, write_output
    from bang.cli.progress_bar import progress_bar
    from bang.sim.balance.sheet import as_csv
    from bang.sim.simulate import simulate

    check_outputs(plot, CSV=csv)
    with chatter_to_stderr(), progress_bar(games) as on_progress:
        summary = simulate(games, players, bot, seed, sets, jobs, on_progress, ray)
    try:
        if as_json:
            print(json.dumps(summary.to_dict()))
        else:
            show_summary(summary)
    finally:  # a closed pipe must not cost a long run its files
        if csv is not None and summary.games:
            write_output(csv, as_csv(summary))
        if plot is not None and summary.games:
            write_output(plot, plot_summary(summary))
    if summary.interrupted:
        raise Exit(INTERRUPTED)
