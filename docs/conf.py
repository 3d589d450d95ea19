import re
from typing import Any

from numpy.typing import ArrayLike, DTypeLike
from sphinx.application import Sphinx
from sphinx.util.typing import stringify_annotation

import setcore

project = "setcore"
author = copyright = "The setcore developers"
release = setcore.__version__

extensions = ["myst_parser", "sphinx.ext.autodoc", "sphinx.ext.napoleon"]
myst_heading_anchors = 3
autodoc_default_options = {"members": True}
autodoc_member_order = "bysource"
autodoc_preserve_defaults = True
napoleon_use_ivar = True

html_theme = "furo"
html_title = f"setcore {release}"
html_show_sourcelink = False

# What autodoc would spell out, and what a reader knows it as.
SHORTER = {
    re.escape(stringify_annotation(ArrayLike, "smart")): "ArrayLike",
    re.escape(stringify_annotation(DTypeLike, "smart")): "DTypeLike",
    r"~?numpy\.ndarray\[tuple\[[^]]*\], ~?numpy\.dtype(\[[^][]*(\[[^]]*\])?\])\]": r"NDArray\1",
    "USUAL_MAX_TABLE": str(setcore.Rules().max_table),
}


def shortened(text: str) -> str:
    for long, short in SHORTER.items():
        text = re.sub(long, short, text)
    return text


def shorten_signature(*arguments: Any) -> tuple[str | None, ...]:
    *_, signature, returned = arguments
    return tuple(each and shortened(each) for each in (signature, returned))


def shorten_docstring(*arguments: Any) -> None:
    *_, lines = arguments
    lines[:] = map(shortened, lines)


def skip_tuple_fields(_app: Sphinx, _what: str, _name: str, member: object, *_: object) -> object:
    """Their class's docstring describes them."""
    return str(member.__doc__).startswith("Alias for field") or None


def setup(app: Sphinx) -> None:
    app.connect("autodoc-process-signature", shorten_signature)
    app.connect("autodoc-process-docstring", shorten_docstring, priority=600)  # after napoleon
    app.connect("autodoc-skip-member", skip_tuple_fields)
