"""Makes pickles and tracebacks name public modules, so that the private ones can move."""

from typing import Any, TypeVar

_Thing = TypeVar("_Thing")


def public(thing: _Thing, module: str = "setcore") -> _Thing:
    """Give a function, or a class and its methods, the module that users import it from."""
    thing.__module__ = module
    if isinstance(thing, type):
        members = {name: each for base in thing.__mro__[::-1] for name, each in vars(base).items()}
        for name, member in members.items():
            method = getattr(member, "__func__", member)
            if _is_private_function(method):
                method.__module__, method.__qualname__ = module, f"{thing.__name__}.{name}"
    return thing


def _is_private_function(member: Any) -> bool:
    module = getattr(member, "__globals__", {}).get("__name__", "")
    return module.startswith("setcore.") and "._" in str(member.__module__)
