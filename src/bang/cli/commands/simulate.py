"""`bang simulate`."""

from typing import Annotated

from typer import Exit, Option

from bang.cli.streams import INTERRUPTED


def command(
    games: Annotated[int, Option(metavar="N", help="How many games.")] = 1000,
    players: Annotated[int, Option(metavar="N", help="Seats, 4 to 7.")] = 5,
    bot: Annotated[
        str, Option(metavar="NAME", help="A level, an opponent or module:Class.")
    ] = "normal",
    seed: Annotated[int, Option(metavar="S", help="The same seed, the same results.")] = 0,
    jobs: Annotated[int, Option(metavar="N", help="Processes to play in.")] = 1,
    sets: Annotated[str, Option(metavar="A,B", help="Card sets.")] = "base",
    as_json: Annotated[bool, Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Have bots play many games, and count who wins."""
    import json

    from bang.cli.chatter import chatter_to_stderr
    from bang.cli.tally import progress_bar, show_summary
    from bang.engine.catalog import catalog_for
    from bang.sim.simulate import simulate

    names = list(catalog_for(sets).sets)
    with chatter_to_stderr(), progress_bar(games) as on_progress:
        summary = simulate(games, players, bot, seed, names, jobs, on_progress)
    if as_json:
        print(json.dumps(summary.to_dict()))
    else:
        show_summary(summary, players, bot)
    if summary.interrupted:
        raise Exit(INTERRUPTED)
