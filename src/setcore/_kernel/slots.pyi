from typing import Generic, Self, TypeVar, final

_Made = TypeVar("_Made")

@final
class Constructor(Generic[_Made]):
    def __new__(cls, made: type[_Made], /) -> Self: ...
    def make(self, *values: object) -> _Made: ...
