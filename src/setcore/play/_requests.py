"""Reads a request's JSON, and refuses what is too large or malformed."""

from collections.abc import Mapping
from typing import TypeAlias, TypeVar, cast

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request

from setcore import SetError

from .._support.json_text import load_json

MAX_REQUEST_BYTES = 2_000_000

Fields: TypeAlias = Mapping[str, object]
_Value = TypeVar("_Value")


async def read_body(request: Request, media_type: str = "application/json") -> bytes:
    # A form on another site cannot send JSON or a picture without the browser asking first.
    if request.headers.get("content-type", "").partition(";")[0].strip() != media_type:
        raise HTTPException(415, f"the request must be {media_type}")
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_REQUEST_BYTES:
                raise HTTPException(413, f"a request is at most {MAX_REQUEST_BYTES:,} bytes")
    except ClientDisconnect:
        raise HTTPException(400, "the request was cut short") from None
    return bytes(body)


def fields_in(body: bytes) -> Fields:
    try:
        fields = load_json(body)
    except SetError as error:
        raise HTTPException(400, f"the request's JSON {error}") from None
    if not isinstance(fields, dict):
        raise HTTPException(400, "the request must be an object")
    return fields


def field(fields: Fields, name: str, kind: type[_Value], default: _Value) -> _Value:
    return _checked(name, fields.get(name, default), kind)


def items(fields: Fields, name: str, kind: type[_Value]) -> list[_Value]:
    return [_checked(f"each of {name}", item, kind) for item in field(fields, name, list, [])]


def _checked(name: str, value: object, kind: type[_Value]) -> _Value:
    # JSON writes a whole float as an int.
    if type(value) is not kind and (type(value), kind) != (int, float):
        raise HTTPException(400, f"{name} must be of type {kind.__name__}")
    return cast("_Value", value)
