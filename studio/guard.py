"""Only the studio's own page may talk to it. Any other site that the designer has open could try."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fairdeck.reports import bidi
from fairdeck.reports.language import say, speaking
from fairdeck.sim.limits import MAX_SHEET_BYTES, MAX_TOML_BYTES

_POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; object-src 'none'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'self'"
)
_HEADERS = {
    "content-security-policy": _POLICY,
    "x-content-type-options": "nosniff",
    "cross-origin-resource-policy": "same-origin",
    "referrer-policy": "same-origin",
    "cache-control": "no-store",
}
_LARGEST_ACTION = 8 * MAX_TOML_BYTES  # a whole game file, however JSON spells it


class Guard:
    def __init__(self, app: ASGIApp, port: int, language: str) -> None:
        self._app, self._language = app, language
        self._hosts = {f"{name}:{port}".removesuffix(":80") for name in ("127.0.0.1", "localhost")}

    def _refusal(self, scope: Scope) -> tuple[int, str] | None:
        headers = Headers(scope=scope)
        host, length = headers.get("host", "").lower(), headers.get("content-length", "")
        is_foreign = headers.get("origin", f"http://{host}") != f"http://{host}"
        # A link on another site may open a page, and changes nothing by it. No site may load one unseen.
        is_opened = scope["method"] == "GET" and headers.get("sec-fetch-dest") == "document"
        is_embedded = headers.get("sec-fetch-site", "none") not in ("none", "same-origin") and not is_opened
        if host not in self._hosts or is_foreign or is_embedded:
            return 403, say("studio-foreign")
        most = MAX_SHEET_BYTES if scope["path"] == "/upload" else _LARGEST_ACTION
        if scope["method"] == "POST" and not (length.isdecimal() and len(length) < 12 and int(length) <= most):
            return 413, say("reading-too-large", kilobytes=most // 1024)
        return None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                for name, value in _HEADERS.items():
                    MutableHeaders(scope=message).setdefault(name, value)
            await send(message)

        if scope["type"] != "http":
            return
        with speaking(self._language):
            refusal = self._refusal(scope)
        app = PlainTextResponse(bidi.plain(refusal[1]), refusal[0]) if refusal else self._app
        await app(scope, receive, with_headers)
