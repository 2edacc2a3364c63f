"""uvicorn's WebSocket, which here hangs up on a client that has stopped reading."""

import asyncio

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from bang.server import limits


class ImpatientSocket(WebSocketsSansIOProtocol):
    """Its clock runs only while the buffer is full, so an ordinary push needs no timer."""

    _hang_up: asyncio.TimerHandle | None = None

    def pause_writing(self) -> None:
        super().pause_writing()
        self._hang_up = self.loop.call_later(limits.PATIENCE_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        self._stop_clock()
        super().resume_writing()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_clock()
        super().connection_lost(exc)
        self.conn.parser.close()  # a cycle, which only a full collection would free

    def _stop_clock(self) -> None:
        if self._hang_up is not None:
            self._hang_up.cancel()
            self._hang_up = None
