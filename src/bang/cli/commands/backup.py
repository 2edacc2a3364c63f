"""`bang backup`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

Data = Annotated[
    Path | None,
    Option(metavar="DIR", envvar="BANG_DATA", help="The server's data folder (default: yours)."),
]
Database = Annotated[
    str | None,
    Option(
        metavar="URL",
        envvar="BANG_DATABASE",
        help="A PostgreSQL or SQLite URL, in place of the data folder. "
        "With a password, use the variable: other users can read a flag.",
    ),
]


def command(
    file: Annotated[str, Argument(metavar="FILE", help="The backup to write.")],
    data: Data = None,
    database: Database = None,
    replace: Annotated[bool, Option("--replace", help="Write over FILE if it exists.")] = False,
) -> None:
    """Copy the server's games into one file. Servers may go on running."""
    from bang.cli.backups import write_backup

    write_backup(file, data, database, replace)
