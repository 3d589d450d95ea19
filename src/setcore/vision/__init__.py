"""Reads the standard pack's cards in a photo, offline. It needs the ``vision`` extra."""

from .._support.names import public as _public
from ._photo import Photo, Sighting, read

__all__ = ["Photo", "Sighting", "read"]

for _name in __all__:
    _public(globals()[_name], __name__)
