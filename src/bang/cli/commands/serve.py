"""`bang serve`."""

from pathlib import Path
from typing import Annotated

from typer import Option

Host = Annotated[
    str | None, Option(metavar="H", help="Listen here; 0.0.0.0 lets in friends on your network.")
]
Port = Annotated[int | None, Option(metavar="P", help="The port (default: the last one used).")]
Data = Annotated[
    Path | None, Option(metavar="DIR", help="Keep games here (default: your data folder).")
]
PublicUrl = Annotated[str | None, Option(metavar="URL", help="The address for invitations.")]


def command(
    host: Host = None,
    port: Port = None,
    data: Data = None,
    database: Annotated[
        str | None, Option(metavar="URL", help="A PostgreSQL or SQLite URL, in place of the data folder.")
    ] = None,
    public_url: PublicUrl = None,
) -> None:
    """Run the server for the browser table."""
    from bang.cli.hosting import host_tables

    host_tables(host, port, data, database, public_url, open_browser=False)
