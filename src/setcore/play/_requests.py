"""Reads a request's JSON, and refuses what is too large or malformed."""

from collections.abc import Mapping
from typing import TypeVar

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request

from setcore import SetError

from .._support.json_text import load_json

MAX_REQUEST_BYTES = 2_000_000

_Value = TypeVar("_Value")


async def read_fields(request: Request, allowed: set[str]) -> dict[str, object]:
    # A form on another site cannot send this type without the browser asking first.
    if request.headers.get("content-type", "").partition(";")[0].strip() != "application/json":
        raise HTTPException(415, "the request must be application/json")
    try:
        fields = load_json(await _read_body(request))
    except SetError as error:
        raise HTTPException(400, f"the request's JSON {error}") from None
    if not isinstance(fields, dict) or not allowed.issuperset(fields):
        names = ", ".join(sorted(allowed))
        raise HTTPException(400, f"the request must be an object with keys among: {names}")
    return fields


def field(fields: Mapping[str, object], name: str, kind: type[_Value], default: _Value) -> _Value:
    value = fields.get(name, default)
    if not isinstance(value, kind) or isinstance(value, bool):
        raise HTTPException(400, f"{name} must be of type {kind.__name__}")
    return value


async def _read_body(request: Request) -> bytearray:
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_REQUEST_BYTES:
                raise HTTPException(413, f"a request is at most {MAX_REQUEST_BYTES:,} bytes")
    except ClientDisconnect:
        raise HTTPException(400, "the request was cut short") from None
    return body
