"""Builds the kernel and the description. Everything else is in pyproject.toml."""

import multiprocessing
import os
import runpy
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

KERNEL = Path("src/setcore/_kernel")

# The level is set here because CFLAGS in the environment replaces Python's own flags.
FLAGS = ["/O2", "/std:c11"] if sys.platform == "win32" else ["-O3", "-g0", "-fvisibility=hidden"]
LINK_FLAGS = []
if os.environ.get("SETCORE_SANITIZE"):
    LINK_FLAGS = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
    FLAGS = ["-O1", "-g1", "-DSETCORE_SMALL_CODE", *LINK_FLAGS]
if os.environ.get("SETCORE_EMULATE"):
    FLAGS += ["-DSETCORE_EMULATE", "-Wno-psabi"]

DIRECTIVES = {
    "language_level": 3,
    "always_allow_keywords": False,
    "auto_pickle": False,
    "binding": False,
    "boundscheck": False,
    "cdivision": True,
    "freethreading_compatible": True,
    "initializedcheck": False,
    "wraparound": False,
}


def kernel_files(pattern: str) -> list[str]:
    return sorted(path.as_posix() for path in KERNEL.rglob(pattern))


def extension(source: str) -> Extension:
    name = Path(source).stem
    return Extension(
        f"setcore._kernel.{name}",
        [source, *(kernel_files("*.c") if name == "backends" else [])],
        depends=["setup.py", *kernel_files("*.h")],
        include_dirs=[KERNEL.as_posix()],
        extra_compile_args=FLAGS,
        extra_link_args=LINK_FLAGS,
    )


def modules() -> list[Extension]:
    # Only a forked worker is sure to find this file's state, whichever front end runs it.
    can_fork = multiprocessing.get_start_method() == "fork"
    return cythonize(
        [extension(source) for source in kernel_files("*.pyx")],
        build_dir="build/cython",
        include_path=["src"],
        compiler_directives=DIRECTIVES,
        nthreads=os.cpu_count() if can_fork else 0,
    )


setup(
    long_description=runpy.run_path("tools/pypi_description.py")["description"](),
    long_description_content_type="text/markdown",
    ext_modules=modules(),
    options={"build_ext": {"parallel": os.cpu_count()}},
)
