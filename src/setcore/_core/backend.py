"""Names the vector code in use."""

from .._kernel import backends
from .._support.names import public


@public
def backend() -> str:
    """The name of the vector code in use, such as ``"portable"``, ``"avx2"`` or ``"avx512"``.

    It is the fastest that the CPU can run. The environment variable ``SETCORE_BACKEND`` forces
    another, and makes ``import setcore`` raise :class:`ImportError` if the CPU lacks it. No answer
    depends on the back end.
    """
    return backends.name_in_use()
