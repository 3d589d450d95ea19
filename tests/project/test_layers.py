import ast
import re
from collections import defaultdict
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import setcore

from support import ROOT, run_python

PACKAGE = Path(setcore.__file__).parent
SOURCES = [path for path in sorted(PACKAGE.rglob("*.py")) if path.stem != "__main__"]
SOURCES.remove(PACKAGE / "__init__.py")

ARCHITECTURE = (ROOT / "docs" / "development.md").read_text("utf-8").split("\n## ")[1]
ROWS = re.findall(r"^\| (`.*?) \|", ARCHITECTURE, re.MULTILINE)
DEPTH = {name: depth for depth, row in enumerate(ROWS) for name in re.findall(r"`(\w+)`", row)}

# A named tuple's methods, and a note that the kernel leaves on Python's own exception.
NO_LAYERS = "_asdict", "_fields", "_make", "_replace", "_unfinished"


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


def name_of(path):
    return path.relative_to(PACKAGE).as_posix()


def may_use(layer, name):
    if layer in ("_cli", "play"):
        return name[0] != "_" or name == "_support"
    return DEPTH[name] >= DEPTH[layer]


def test_imports_never_come_from_above():
    uses = ((path, name) for path in SOURCES for name in layers_used_by(path))
    assert [(name_of(path), name) for path, name in uses if not may_use(layer_of(path), name)] == []


def imported_before_their_package(path):
    # These packages import nothing themselves.
    loaded = {layer_of(path), "_core", "_kernel", "_packs", "_support"}
    for name in imported_from_setcore(path):
        match name.split("."):
            case "setcore", package, _:
                loaded.add(package)
            case "setcore", package, _, _ if package not in loaded:
                yield name_of(path), name


def test_a_package_is_imported_before_its_modules():
    """Python locks a module and then its package, so threads that took both ways could deadlock."""
    assert [each for path in SOURCES for each in imported_before_their_package(path)] == []


def foreign_private_names(code):
    """The private attributes that a layer's code uses, but never defines or uses on self."""
    used = set(
        re.findall(r"(?<=[\w)\]])\.(_[a-z]\w*)", re.sub(r"(?m)^ *(from|import) .*", "", code))
    )
    own = re.findall(r"(?:\bself\.|\bcls\.|\bdef |^ +)(_[a-z]\w*)", code, re.MULTILINE)
    return used - {*own, *NO_LAYERS}


def test_no_layer_reads_anothers_private_attributes():
    assert foreign_private_names("game._play, games[0]._rules, self._own, other._own") == {
        "_play",
        "_rules",
    }
    code = defaultdict(str)
    for path in [*SOURCES, *PACKAGE.rglob("*.pyx"), *PACKAGE.rglob("*.pxd")]:
        code[layer_of(path)] += path.read_text("utf-8")
    assert [(layer, name) for layer in code for name in foreign_private_names(code[layer])] == []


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
    heavy = {"chardet", "numpy", "tqdm", "starlette", "matplotlib", "PIL", "concurrent.futures"}
    uses = "setcore.Game().table.to_svg(); setcore.odds; setcore.symmetry.random()"
    code = f"import sys, setcore; {uses}; print(*sys.modules)"
    loaded = set(run_python(code).stdout.split())
    assert "setcore._game" in loaded
    assert not heavy & loaded
