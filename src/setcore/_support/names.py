"""Python's names. Pickles and tracebacks name public modules, so that private ones can move."""

from collections.abc import Mapping
from keyword import iskeyword
from typing import Any, TypeVar
from unicodedata import is_normalized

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


def is_python_name(name: str) -> bool:
    """Whether code can spell it, as a variable or a keyword argument."""
    return name.isidentifier() and not iskeyword(name) and is_normalized("NFKC", name)


def keywords_of(arguments: Mapping[str, object]) -> str:
    """Keyword arguments as code would write them."""
    if all(map(is_python_name, arguments)):
        return ", ".join(f"{name}={value!r}" for name, value in arguments.items())
    return f"**{dict(arguments)}"


def _is_private_function(member: Any) -> bool:
    module = getattr(member, "__globals__", {}).get("__name__", "")
    return module.startswith("setcore.") and "._" in str(member.__module__)
