"""Standard input and output that survive any encoding and any text."""

import codecs
import io
import os
import sys
import unicodedata

INTERRUPTED = 130  # the exit status after Ctrl-C
LINE_LIMIT = 1000
# One character for one, so that columns stay aligned.
PLAIN = dict(zip("♥♦♣♠●○▶•·…★█─│╭╮╰╯", "HDCS*.>*-+*#-|++++", strict=True))


def prepare_streams() -> None:
    codecs.register_error("bang-plain", _plain)
    for name, mode, errors in [
        ("stdin", "r", "replace"),
        ("stdout", "w", "bang-plain"),
        ("stderr", "w", "bang-plain"),
    ]:
        stream = getattr(sys, name)
        if stream is None:  # closed by the caller
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def _plain(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    missing = error.object[error.start : error.end]
    return "".join(PLAIN.get(each) or _unaccented(each) for each in missing), error.end


def _unaccented(character: str) -> str:
    letter = unicodedata.normalize("NFD", character)[0]
    return letter if letter.isascii() else "?"


def printable(text: str) -> str:
    """Somebody's text as one line that cannot drive the terminal."""
    return "".join(each if each.isprintable() else "?" for each in " ".join(text.split()))


def complain(message: str) -> None:
    sys.stdout.flush()
    print(f"bang: {printable(message)}", file=sys.stderr)


def read_line(prompt: str) -> str:
    """The next line of input. Raises `EOFError` when there is none."""
    if sys.stdin.isatty() and sys.stdout.isatty():
        return printable(input(prompt)[:LINE_LIMIT])
    print(prompt, end="", flush=True)
    line = rest = sys.stdin.readline(LINE_LIMIT)
    if not line:
        raise EOFError
    while len(rest) == LINE_LIMIT and not rest.endswith("\n"):
        rest = sys.stdin.readline(LINE_LIMIT)
    line = printable(line.lstrip("\ufeff"))
    print(line[:70])  # nothing echoed it, and the transcript should read as it went
    return line
