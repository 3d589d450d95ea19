"""Fixes what a dataclass's pickle holds. Frozen: a name may be added, with a default, at the end.

Loading goes through the constructor, so a field that an older pickle lacks takes its default.
"""

from collections.abc import Callable
from typing import Any, TypeVar

_Class = TypeVar("_Class", bound=type)


def pickled_by_name(*names: str) -> Callable[[_Class], _Class]:
    return _pickled(
        lambda self: {name: getattr(self, name) for name in names},
        lambda self, state: self.__init__(**state),
    )


def pickled_in_order(*names: str) -> Callable[[_Class], _Class]:
    return _pickled(
        lambda self: [getattr(self, name) for name in names],
        lambda self, state: self.__init__(**dict(zip(names, state))),
    )


def _pickled(
    save: Callable[[Any], object], load: Callable[[Any, Any], None]
) -> Callable[[_Class], _Class]:
    def decorate(cls: Any) -> Any:
        cls.__getstate__, cls.__setstate__ = save, load
        return cls

    return decorate
