"""Reporting a fault to whoever runs the server, who is usually one of the players."""

import logging
import traceback

from bang.server.problems import Refused

log = logging.getLogger("bang.server")


def report(what: str, error: BaseException) -> Refused:
    """Log where it failed, but not the error's own words, which may name a hidden card."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    log.error("%s: %s\n%s", what, type(error).__name__, frames.rstrip())
    return Refused("fault", "The server failed at that. Look at the table again.")
