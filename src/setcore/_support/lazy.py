"""Lets an annotation name a module that is too heavy to import until someone asks for the type."""

from importlib import import_module


class LazyModule:
    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, attribute: str) -> object:
        if attribute.startswith("_"):  # tools probe a module's globals for these
            raise AttributeError(attribute)
        return getattr(import_module(self._name), attribute)
