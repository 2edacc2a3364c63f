"""`bang` without a subcommand."""

from typing import Annotated

import typer


def command(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """BANG!, the hidden-role Wild West card game. Start with `bang play`."""
    if version:
        from bang import __version__
        from bang.engine import state

        build = "plain Python" if str(state.__file__).endswith(".py") else "compiled"
        print(f"bang {__version__} ({build})")
        raise typer.Exit
    if context.invoked_subcommand is None:
        print(context.get_help())
