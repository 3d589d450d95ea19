#!/usr/bin/env python3
"""Prints requirements from pyproject.toml: `build`'s, `run`'s or an extra's, one to a line."""

import sys
import tomllib
from pathlib import Path

FILE = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))
GROUPS = FILE["project"]["optional-dependencies"] | {
    "build": FILE["build-system"]["requires"],
    "run": FILE["project"]["dependencies"],
}


def show(groups):
    for group in groups:
        for requirement in GROUPS[group]:
            if requirement.startswith("setcore["):
                show(requirement.removeprefix("setcore[").removesuffix("]").split(","))
            else:
                print(requirement)


show(sys.argv[1:])
