"""Refuses foreign hosts, foreign origins and strangers, and adds the security headers."""

from hashlib import sha256
from hmac import compare_digest

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cache-control": "no-store",
}
_WAY_IN = "open the link that the server printed when it last started, or scan its QR code"
_PAGE_FOR_STRANGERS = f"""<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Private · setcore</title>
<main><h1>This game is private</h1><p>To play, {_WAY_IN}. Cookies must be on.</p></main>
"""


class Guard:
    def __init__(self, app: ASGIApp, hosts: frozenset[str] | None, secret: str | None) -> None:
        self._app = app
        self._hosts = hosts
        self._ticket = None if secret is None else _ticket_for(secret)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        own_answer = self._intercept(Request(scope)) if scope["type"] == "http" else None
        await (own_answer or self._app)(scope, receive, send_with_headers)

    def _intercept(self, request: Request) -> Response | None:
        if header := self._foreign_header(request.headers):
            return JSONResponse({"error": f"this server does not answer to that {header}"}, 403)
        return None if self._ticket is None else _ask_for(self._ticket, request)

    def _foreign_header(self, headers: Headers) -> str | None:
        if self._hosts is None:
            return None
        if headers.get("host", "").lower() not in self._hosts:
            return "Host"
        origin = headers.get("origin")
        if origin is not None and origin.lower().partition("://")[2] not in self._hosts:
            return "Origin"
        return None


def _ticket_for(secret: str) -> str:
    """What a cookie can hold, whatever the secret's characters."""
    return sha256(secret.encode()).hexdigest()


def _ask_for(ticket: str, request: Request) -> Response | None:
    """Trades the link's secret for a cookie, so that no page, Referer or game's link holds it."""
    # Browsers keep one jar for all of a host's ports.
    cookie = f"setcore-{(request.scope.get('server') or ('', 0))[1]}"
    offered = request.query_params.get("secret")
    if offered is not None and compare_digest(_ticket_for(offered), ticket):
        welcome = RedirectResponse(request.url.remove_query_params("secret"))
        # Strict would be withheld after this redirect, if the link was followed from another site.
        welcome.set_cookie(
            cookie,
            ticket,
            path=request.scope.get("root_path") or "/",
            secure=request.url.is_secure,
            httponly=True,
            samesite="lax",
        )
        return welcome
    if compare_digest(request.cookies.get(cookie, "").encode(), ticket.encode()):
        return None
    if "text/html" in request.headers.get("accept", ""):
        return HTMLResponse(_PAGE_FOR_STRANGERS, 403)
    return JSONResponse({"error": _WAY_IN}, 403)
