"""Makes classes into pydantic fields. Nothing here imports pydantic until pydantic calls it."""

from collections.abc import Callable
from typing import Any, TypeVar, get_type_hints

from .names import public

_Class = TypeVar("_Class", bound=type)


def json_dict(cls: _Class) -> _Class:
    """Decorates a public TypedDict. Before Python 3.12, pydantic refuses the standard library's."""

    def schema(_source: object, handler: Any) -> object:
        from pydantic_core import core_schema

        fields = {
            name: core_schema.typed_dict_field(
                handler.generate_schema(hint),
                required=name in cls.__required_keys__,  # type: ignore[attr-defined]
            )
            for name, hint in get_type_hints(cls).items()
        }
        return core_schema.typed_dict_schema(fields, cls=cls, ref=f"setcore.{cls.__name__}")

    cls.__get_pydantic_core_schema__ = staticmethod(schema)  # type: ignore[attr-defined]
    return public(cls)


def field_schema(
    cls: type,
    handler: Any,
    json_type: object,
    dump: Callable[[Any], object],
    load: Callable[[Any, Callable[[object], Any], object], object],
    check: Callable[[Any, object], None],
    takes_text: bool = False,
    dumped_type: object = None,
) -> object:
    """A field that takes an instance or what `load` takes, and dumps as its JSON.

    `load` gets the input, a function that checks it against `json_type`, and pydantic's context.
    `check` gets the instance, given or loaded, and that context. What `dump` gives is a
    `json_type`, unless it is a `dumped_type`.
    """
    from pydantic_core import PydanticSerializationUnexpectedValue, core_schema

    def validate(value: object, checked: Callable[[object], Any], info: Any) -> object:
        try:
            value = value if isinstance(value, cls) else load(value, checked, info.context)
            check(value, info.context)
        except TypeError as error:  # which pydantic would let through
            raise ValueError(str(error)) from None
        return value

    def serialize(value: object) -> object:
        if not isinstance(value, cls):  # so that a union tries its next member
            raise PydanticSerializationUnexpectedValue(f"expected a {cls.__name__}")
        return dump(value)

    loaded = handler.generate_schema(json_type)
    dumped = handler.generate_schema(dumped_type) if dumped_type else loaded
    taken = core_schema.union_schema([loaded, core_schema.str_schema()]) if takes_text else loaded
    return core_schema.with_info_wrap_validator_function(
        validate,
        loaded,
        json_schema_input_schema=taken,
        serialization=core_schema.plain_serializer_function_ser_schema(
            serialize, return_schema=dumped
        ),
    )
