"""Keeps work off the event loop, and bounds how much of it there is."""

from asyncio import wrap_future
from collections.abc import Callable
from concurrent.futures import Future
from threading import Semaphore, Thread
from typing import TypeVar

from starlette.exceptions import HTTPException

_Result = TypeVar("_Result")


class JobQueue:
    """Runs some jobs at once, lets some more wait, and refuses the rest."""

    def __init__(self, *, running: int, waiting: int) -> None:
        self._running = Semaphore(running)
        self._admitted = Semaphore(running + waiting)

    async def run(self, job: Callable[[], _Result]) -> _Result:
        if not self._admitted.acquire(blocking=False):
            raise HTTPException(503, "the server is too busy; try again in a moment")
        future: Future[_Result] = Future()
        future.set_running_or_notify_cancel()
        # A pool's threads are joined at exit, so a long job there would outlast Ctrl-C.
        Thread(target=self._work, args=(job, future), daemon=True).start()
        return await wrap_future(future)

    def _work(self, job: Callable[[], _Result], future: Future[_Result]) -> None:
        try:
            with self._running:
                future.set_result(job())
        except Exception as error:
            future.set_exception(error)
        finally:
            self._admitted.release()
