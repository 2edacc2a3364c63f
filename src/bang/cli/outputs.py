"""The files that a long run leaves behind."""

from pathlib import Path

from bang.engine.errors import BadInput


def check_outputs(plot: Path | None, **others: Path | None) -> None:
    """Refuse before a long run what would fail after it. Each keyword names its file's purpose."""
    if plot is not None and plot.suffix.lower() != ".svg":
        raise BadInput(f"{plot}: the plot is SVG, so its name must end in .svg")
    taken: dict[Path, str] = {}
    for what, path in {"plot": plot, **others}.items():
        if path is None:
            continue
        if path.is_dir() or not path.parent.is_dir():
            raise BadInput(f"{path}: cannot write it: name a file in a folder that exists")
        if (first := taken.setdefault(path.resolve(), what)) != what:
            raise BadInput(f"{path}: the {first} and the {what} need a file each")


def write_output(path: Path, text: str) -> None:
    try:
        path.write_text(text, encoding="utf-8", newline="\n")
    except OSError as error:
        raise BadInput(f"{path}: cannot write it: {error.strerror}") from None
