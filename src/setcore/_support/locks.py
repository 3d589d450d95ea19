"""A lock for a module's own state, which a signal handler or a forked child can always take."""

import os
from threading import RLock


class ModuleLock:
    """Write `with lock.current:`. An `__enter__` in Python could leave it held after Ctrl-C."""

    def __init__(self) -> None:
        self._renew()
        if hasattr(os, "register_at_fork"):  # Windows has no fork
            os.register_at_fork(after_in_child=self._renew)

    def _renew(self) -> None:
        """A thread that held the old one does not live on in a child."""
        self.current = RLock()
