"""Reads the standard pack's cards in a photo, offline. It needs the ``vision`` extra."""

from .._support.errors import missing_extra as _missing_extra
from .._support.names import public as _public

try:
    from ._photo import Photo, Sighting, read
except ModuleNotFoundError as _error:
    raise _missing_extra("reading a photo", "vision") from _error

__all__ = ["Photo", "Sighting", "read"]

for _name in __all__:
    _public(globals()[_name], __name__)
