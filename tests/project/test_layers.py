import ast
import re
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


@pytest.mark.parametrize("path", SOURCES, ids=lambda path: path.relative_to(PACKAGE).as_posix())
def test_imports_come_from_lower_layers(path):
    layer = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
    names = {name.split(".")[1] for name in imported_from_setcore(path) if name[:8] == "setcore."}
    for name in names - {layer, "__version__"}:
        if layer in ("_cli", "play"):
            assert name in setcore.__all__ or (name[0] != "_" and DEPTH[name] > DEPTH[layer])
        else:
            assert DEPTH[name] > DEPTH[layer], name


def test_import_is_light():
    heavy = {"numpy", "tqdm", "starlette", "matplotlib", "concurrent.futures"}
    code = "import sys, setcore; setcore.Game().table.to_svg(); setcore.odds; print(*sys.modules)"
    loaded = set(run_python(code).stdout.split())
    assert "setcore._game" in loaded
    assert not heavy & loaded
