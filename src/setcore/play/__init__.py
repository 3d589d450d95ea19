"""The game in a browser. It is built on setcore's public names and `_support` alone."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from setcore import Game, Rules, SetError

from .._support.errors import missing_extra, wrong_type
from .._support.lazy import LazyModule

if TYPE_CHECKING:
    from starlette import applications
else:
    applications = LazyModule("starlette.applications")

__all__ = ["create_app"]


def create_app(
    *,
    rules: str | Rules = "standard",
    seed: int | str | None = None,
    hosts: Iterable[str] | None = None,
    secret: str | None = None,
) -> "applications.Starlette":
    """The ASGI app of ``setcore play``. It can be mounted under a path.

    Args:
        rules: The rules of the first game in each tab, for any pack.
        seed: The seed of that game. Each tab gets its own by default.
        hosts: The only ``Host`` headers to serve, such as ``"localhost:8081"``. An ``Origin`` must
            then name one of them too. By default any is served.
        secret: If given, a request is refused unless its browser has opened a link that ends in
            ``?secret=`` and this. Make it long and random, as ``secrets.token_hex(16)`` does.

    Raises:
        ImportError: The ``play`` extra is not installed.
        SetError: The rules' name is unknown, the seed is negative, or the secret is empty.
    """
    try:
        import starlette  # noqa: F401
    except ImportError:
        raise missing_extra("setcore.play", "play") from None
    from ._routes import build_app

    if isinstance(hosts, str):
        raise TypeError(f"hosts must be a list of str, not the str {hosts!r}")
    if not isinstance(secret, str | None):
        raise wrong_type("secret", "a str", secret)
    if secret == "":
        raise SetError("secret must not be empty; leave it out to serve everyone")
    first = Game(rules, seed=seed)
    allowed = None if hosts is None else frozenset(map(str.lower, hosts))
    return build_app(first.rules, None if seed is None else first.seed, allowed, secret)
