"""Reading and writing users' files."""

import codecs
import contextlib
import os
import stat
import tempfile
from pathlib import Path

from bang.engine.errors import BadInput

MAX_BYTES = 32 * 1024 * 1024


def decode(data: bytes) -> str:
    """Text from UTF-8, with or without a byte-order mark, or from UTF-16 with one."""
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise BadInput(f"line {line} is not UTF-8 text") from None


def read_text(path: Path) -> str:
    """A file's text. The error leaves naming the file to the caller."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadInput(f"cannot read it: {error.strerror}") from None
    if len(data) > MAX_BYTES:
        raise BadInput(f"it is larger than the limit of {MAX_BYTES >> 20} MiB")
    return decode(data)


def write_atomically(path: Path, text: str) -> None:
    """Replace a file so that a crash or a full disk leaves the old text or the new, whole."""
    target = Path(os.path.realpath(path))
    draft = None
    try:
        if target.exists() and not target.is_file():
            raise BadInput("cannot write it: it is not a regular file")
        handle, draft = tempfile.mkstemp(dir=target.parent, prefix=".bang-", suffix=".tmp")
        with os.fdopen(handle, "w", encoding="utf-8", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            os.chmod(draft, stat.S_IMODE(target.stat().st_mode))
        os.replace(draft, target)
        draft = None
    except OSError as error:
        raise BadInput(f"cannot write it: {error.strerror}") from None
    finally:
        if draft is not None:
            with contextlib.suppress(OSError):
                os.unlink(draft)
