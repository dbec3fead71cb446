"""Listening on this machine alone."""

import errno
import os
import socket
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from contextvars import copy_context
from typing import TYPE_CHECKING

from fairdeck.analysis.playing.request import parse_count
from fairdeck.sim.errors import InputError
from fairdeck.sim.files import os_reason
from fairdeck.sim.messages import Message
from fairdeck.sim.progress import Progress
from fairdeck.sim.rules.sources import locate
from fairdeck.studio.editing.drafts import Draft, game_called
from fairdeck.studio.visit import Studio

if TYPE_CHECKING:
    import uvicorn

_HOST = "127.0.0.1"
_PORTS = range(8765, 8785)


def _listen_on(port: int) -> socket.socket:
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)  # so asyncio sends without delay
    try:
        if os.name != "nt":  # where it would let two programs share the port
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((_HOST, port))
        listener.listen()
    except OSError:
        listener.close()
        raise
    return listener


def listen(port: int | None) -> socket.socket:
    for usual in _PORTS if port is None else ():
        with suppress(OSError):
            return _listen_on(usual)
    try:
        return _listen_on(port or 0)
    except OSError as error:
        is_busy = error.errno == errno.EADDRINUSE
        raise InputError(Message("studio-port", port=str(port), busy=is_busy, reason=os_reason(error))) from None


def server_for(studio: Studio, listener: socket.socket) -> "uvicorn.Server":
    import uvicorn

    from fairdeck.studio.app import make_app

    app = make_app(studio, listener.getsockname()[1])
    settings = uvicorn.Config(app, log_config=None, access_log=False, lifespan="off", ws="none", proxy_headers=False)
    return uvicorn.Server(settings)


def _first_game(game: str) -> str:
    """One with a slip in it opens too, so that it can be mended."""
    name = game_called(game)
    try:
        return Draft(name).name
    except InputError:
        locate(game)  # it has the better words for a name that is misspelt
        raise


def _open(url: str) -> None:
    if not webbrowser.open(url):
        Progress().notice(Message("studio-no-browser"))


def serve(game: str | None, port: str | None, announce: Callable[[str], None], *, opens_browser: bool) -> None:
    """Until Ctrl-C. `announce` is given the address, once it can be asked for."""
    studio = Studio(_first_game(game) if game else "")
    with listen(None if port is None else parse_count(port, "--port", 0, 65535)) as listener:
        url = f"http://{_HOST}:{listener.getsockname()[1]}/"
        announce(url)
        Progress().notice(Message("studio-running"))
        server = server_for(studio, listener)
        studio.engine.start()
        if opens_browser:  # in a thread, since some browsers keep their caller waiting
            threading.Thread(target=copy_context().run, args=(_open, url), daemon=True).start()
        server.run([listener])
