"""uvicorn's HTTP, with a bound on headers, which it would otherwise collect without end."""

from collections import deque
from functools import cached_property

import msgspec
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

from bang.server import limits
from bang.server.problems import Refused


class BoundedHttp(HttpToolsProtocol):
    _head_bytes: int | None = 0  # None within a body

    @cached_property
    def _unanswered(self) -> deque[RequestResponseCycle]:
        return deque()

    def connection_lost(self, exc: Exception | None) -> None:
        # Of pipelined requests uvicorn tells only the last, and the first would fail aloud.
        for cycle in self._unanswered:
            cycle.disconnected = True
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._head_bytes is not None:
            self._head_bytes += len(data)
        super().data_received(data)
        if (self._head_bytes or 0) > limits.HEAD_BYTES and not self.transport.is_closing():
            self.send_400_response("The headers are too long.")

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        while self._unanswered and self._unanswered[0].response_complete:
            self._unanswered.popleft()
        if self.cycle is not None and not self.cycle.response_complete:
            self._unanswered.append(self.cycle)
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._head_bytes = 0
        super().on_message_complete()

    def send_400_response(self, msg: str) -> None:
        body = msgspec.json.encode(Refused("bad-http", msg).to_dict())
        self.transport.write(
            b"HTTP/1.1 400 Bad Request\r\ncontent-type: application/json\r\n"
            b"connection: close\r\ncontent-length: %d\r\n\r\n%b" % (len(body), body)
        )
        self.transport.close()
