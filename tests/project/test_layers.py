import ast
import re
from collections import defaultdict
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

import setcore

from support import ROOT, run_python

PACKAGE = Path(setcore.__file__).parent
SOURCES = [path for path in sorted(PACKAGE.rglob("*.py")) if path.stem != "__main__"]
SOURCES.remove(PACKAGE / "__init__.py")

ARCHITECTURE = (ROOT / "docs" / "development.md").read_text("utf-8").split("\n## ")[1]
ROWS = re.findall(r"^\| (`.*?) \|", ARCHITECTURE, re.MULTILINE)
DEPTH = {name: depth for depth, row in enumerate(ROWS) for name in re.findall(r"`(\w+)`", row)}


def imported_from_setcore(path):
    package = ".".join(("setcore", *path.relative_to(PACKAGE).parts[:-1]))
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "setcore":
            yield f"setcore.{node.attr}"


def layer_of(path):
    return path.relative_to(PACKAGE).parts[0].removesuffix(".py")


def layers_used_by(path):
    names = {name.split(".")[1] for name in imported_from_setcore(path) if name[:8] == "setcore."}
    return names - {layer_of(path), "__version__"}


@pytest.mark.parametrize("path", SOURCES, ids=lambda path: path.relative_to(PACKAGE).as_posix())
def test_imports_never_come_from_above(path):
    layer = layer_of(path)
    for name in layers_used_by(path):
        if layer in ("_cli", "play"):
            assert name[0] != "_" or name == "_support"
        else:
            assert DEPTH[name] >= DEPTH[layer], name


@pytest.mark.parametrize("path", SOURCES, ids=lambda path: path.relative_to(PACKAGE).as_posix())
def test_a_package_is_imported_before_its_modules(path):
    """Python locks a module and then its package, so threads that took both ways could deadlock."""
    loaded = {layer_of(path), "_core", "_kernel", "_support"}  # these import nothing themselves
    for name in imported_from_setcore(path):
        match name.split("."):
            case "setcore", package, _:
                loaded.add(package)
            case "setcore", package, _, _:
                assert package in loaded, name


def test_no_imports_make_a_circle():
    """Among layers, and among modules, even for types alone."""
    layers, modules = defaultdict(set), {}
    for path in SOURCES:
        layers[layer_of(path)] |= layers_used_by(path)
        names = list(imported_from_setcore(path))
        module = ".".join(("setcore", *path.relative_to(PACKAGE).with_suffix("").parts))
        modules[module] = {*names, *(name.rpartition(".")[0] for name in names)}
    for graph in layers, modules:
        assert set(TopologicalSorter(graph).static_order()) >= set(graph)


def test_import_is_light():
    heavy = {"chardet", "numpy", "tqdm", "starlette", "matplotlib", "concurrent.futures"}
    uses = "setcore.Game().table.to_svg(); setcore.odds; setcore.symmetry.random()"
    code = f"import sys, setcore; {uses}; print(*sys.modules)"
    loaded = set(run_python(code).stdout.split())
    assert "setcore._game" in loaded
    assert not heavy & loaded
