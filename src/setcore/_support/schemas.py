"""Makes classes into pydantic fields. Nothing here imports pydantic until pydantic calls it."""

from collections.abc import Callable
from typing import Any, TypeVar, get_args, get_type_hints

from .names import public

_Class = TypeVar("_Class", bound=type)


def json_dict(cls: _Class) -> _Class:
    """Decorates a public TypedDict. Before Python 3.12, pydantic refuses the standard library's."""

    def schema(source: object, handler: Any) -> object:
        from pydantic_core import core_schema

        # A generic one holds cards' dicts, of the standard pack unless it is told otherwise.
        arguments = get_args(source) or tuple(
            each.__bound__ for each in getattr(cls, "__parameters__", ())
        )
        fields = {
            name: core_schema.typed_dict_field(
                handler.generate_schema(_filled(hint, arguments)),
                required=name in cls.__required_keys__,  # type: ignore[attr-defined]
            )
            for name, hint in get_type_hints(cls).items()
        }
        name = "".join(
            [
                cls.__name__,
                *(f"_{each.__name__}" for each in arguments if each.__name__ != "CardDict"),
            ]
        )
        return core_schema.typed_dict_schema(fields, cls=cls, ref=f"setcore.{name}")

    cls.__get_pydantic_core_schema__ = staticmethod(schema)  # type: ignore[attr-defined]
    return public(cls)


def _filled(hint: Any, arguments: tuple[object, ...]) -> object:
    if isinstance(hint, TypeVar):
        return arguments[0]
    return hint[arguments] if getattr(hint, "__parameters__", ()) else hint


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
