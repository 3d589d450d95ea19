"""Lets one thread at a time at some state, and raises where a plain lock would hang."""

import os
from collections.abc import Callable
from threading import RLock
from typing import Final, TypeVar
from weakref import WeakSet

_Result = TypeVar("_Result")


class Guard:
    """A signal handler may read in the middle of the call that it interrupts, but not change."""

    def __init__(self) -> None:
        self._lock, self._is_busy, self._is_orphaned = RLock(), False, False
        _GUARDS.add(self)

    def read(self, work: Callable[..., _Result], *arguments: object) -> _Result:
        return self._run(work, arguments, changes=False)

    def change(self, work: Callable[..., _Result], *arguments: object) -> _Result:
        return self._run(work, arguments, changes=True)

    def notice_fork(self) -> None:
        """Only the forking thread lives on in a child, so no other will finish its call."""
        self._is_orphaned = not self._lock.acquire(blocking=False)
        if not self._is_orphaned:
            self._lock.release()

    def _run(
        self, work: Callable[..., _Result], arguments: tuple[object, ...], changes: bool
    ) -> _Result:
        if self._is_orphaned:
            raise RuntimeError("this process was forked while another thread was using these games")
        with self._lock:
            was_busy = self._is_busy
            if was_busy and changes:
                raise RuntimeError("a signal handler cannot change games during a call on them")
            try:
                self._is_busy = True
                return work(*arguments)
            finally:
                self._is_busy = was_busy


def _notice_fork() -> None:
    for guard in _GUARDS:
        guard.notice_fork()


_GUARDS: Final[WeakSet[Guard]] = WeakSet()

if hasattr(os, "register_at_fork"):  # Windows has no fork
    os.register_at_fork(after_in_child=_notice_fork)
