"""Makes classes into pydantic fields. Nothing here imports pydantic until pydantic calls it."""

from collections.abc import Callable
from typing import Any, TypeVar

from .errors import public

_Class = TypeVar("_Class", bound=type)


def json_dict(cls: _Class) -> _Class:
    """Decorates a public TypedDict. Before Python 3.12, pydantic refuses the standard library's."""

    def schema(_source: object, handler: Any) -> object:
        from pydantic_core import core_schema

        fields = {
            name: core_schema.typed_dict_field(handler.generate_schema(hint))
            for name, hint in cls.__annotations__.items()
        }
        return core_schema.typed_dict_schema(fields, cls=cls, ref=f"setcore.{cls.__name__}")

    cls.__get_pydantic_core_schema__ = staticmethod(schema)  # type: ignore[attr-defined]
    return public(cls)


def field_schema(
    cls: type,
    handler: Any,
    json_type: object,
    dump: Callable[[Any], object],
    load: Callable[[Any], object],
    parse: Callable[[str], object] | None = None,
) -> object:
    """A field that takes an instance, its JSON or, given `parse`, text; and dumps as its JSON."""
    from pydantic_core import PydanticSerializationUnexpectedValue, core_schema

    def validate(value: object, validate_json: Callable[[object], object]) -> object:
        if isinstance(value, cls):
            return value
        return parse(value) if parse and isinstance(value, str) else load(validate_json(value))

    def serialize(value: object) -> object:
        if not isinstance(value, cls):  # so that a union tries its next member
            raise PydanticSerializationUnexpectedValue(f"expected a {cls.__name__}")
        return dump(value)

    dumped = handler.generate_schema(json_type)
    taken = core_schema.union_schema([dumped, core_schema.str_schema()]) if parse else dumped
    return core_schema.no_info_wrap_validator_function(
        validate,
        dumped,
        json_schema_input_schema=taken,
        serialization=core_schema.plain_serializer_function_ser_schema(
            serialize, return_schema=dumped
        ),
    )
