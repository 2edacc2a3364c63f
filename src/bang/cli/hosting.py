"""Running the server from the command line, and showing the way to it."""

import os
import sys
import threading
import webbrowser

from bang.engine.errors import BadInput
from bang.server.launch import AlreadyRunning, serve
from bang.server.settings import Settings
from bang.server.wire import Invitation
from bang.text import Phrase, render
from bang.text.catalogue import ENGLISH, speak, spoken


def host_tables(settings: Settings, open_browser: bool) -> None:
    language = spoken()

    def say(message: str, **args: str) -> None:
        print(render(Phrase(f"term-host-{message}", args), language), flush=True)

    def announce(url: str, invitation: Invitation) -> None:
        say("open", url=url)
        if invitation["local_only"]:
            say("local-only")
        else:
            say("friends", url=invitation["url"])
        say("stop")
        if open_browser:
            threading.Thread(target=_show, args=[url], daemon=True).start()

    speak(ENGLISH)  # the server's own words are English, whoever starts it
    try:
        serve(settings, announce)
    except AlreadyRunning as running:
        host, port = settings.host, settings.port
        as_wanted = host in (None, running.address.host) and port in (None, running.address.port)
        if not (open_browser and as_wanted and settings.public_url is None):
            raise BadInput(f"{running}; stop it first") from None
        say("already-open", url=running.url)
        _show(running.url)
    except KeyboardInterrupt:
        pass  # the usual way to stop
    finally:
        speak(language)


def _show(url: str) -> None:
    # Without a desktop, `webbrowser` would take over the terminal with a text browser.
    desktop = any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    if desktop or sys.platform in ("darwin", "win32"):
        webbrowser.open(url)
