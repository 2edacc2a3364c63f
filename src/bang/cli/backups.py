"""`bang backup` and `bang restore`: where from, where to, and what was copied."""

import os
import signal
from pathlib import Path

from bang.engine.errors import BadInput
from bang.server.backups.backup import back_up
from bang.server.backups.copying import Counts
from bang.server.backups.restore import restore
from bang.server.database import database_path, is_postgres


def write_backup(file: str, data: Path | None, url: str | None, replace: bool) -> None:
    _clean_up_when_terminated()
    source = _database(data, url)
    print(f"Backed up {_summary(back_up(source, _file(file), replace))} from {_name(source)}.")


def restore_backup(file: str, data: Path | None, url: str | None) -> None:
    _clean_up_when_terminated()
    backup, target = _file(file), _database(data, url)
    print(f"Restored {_summary(restore(backup, target))} into {_name(target)}.")


def _clean_up_when_terminated() -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)


def _file(given: str) -> Path:
    if "://" in given:  # an error about the file would repeat the URL's password
        raise BadInput("FILE is a file's name; a URL goes in --database or BANG_DATABASE")
    return Path(os.path.expanduser(given))


def _database(data: Path | None, url: str | None) -> Path | str:
    return url if url is not None and is_postgres(url) else database_path(data, url)


def _name(database: Path | str) -> str:
    return str(database) if isinstance(database, Path) else "the PostgreSQL database"


def _summary(counts: Counts) -> str:
    nouns = {"tables": "table", "moves": "move", "chat": "chat line"}
    tables, moves, chat = (
        f"{counts[name]:,} {noun}{'' if counts[name] == 1 else 's'}" for name, noun in nouns.items()
    )
    return f"{tables}, {moves} and {chat}"
