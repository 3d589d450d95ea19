"""Makes equal packs one object, for as long as anything else keeps that alive."""

from collections.abc import Callable
from typing import Final
from weakref import WeakValueDictionary

import setcore

from .._packs.scheme import Scheme
from .._support.locks import ModuleLock

_LIVING: "Final[WeakValueDictionary[Scheme, setcore.packs.Pack]]" = WeakValueDictionary()
_LOCK: Final = ModuleLock()


def interned(scheme: Scheme, make: "Callable[[], setcore.packs.Pack]") -> "setcore.packs.Pack":
    with _LOCK.current:
        return _LIVING.get(scheme) or _LIVING.setdefault(scheme, make())


def living_pack(scheme: Scheme) -> "setcore.packs.Pack":
    """For a scheme whose pack is known to be alive, as a built-in one always is."""
    return _LIVING[scheme]
