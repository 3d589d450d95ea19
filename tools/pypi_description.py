"""The README as PyPI shows it, where there is no clone and no relative link leads anywhere."""

import re
from pathlib import Path

INSTALLING = """With Python 3.11 or later, deal a table and print its sets:

```sh
pip install setcore && setcore deal
```

"""
MANUAL = "## Manual\n\nThese pages are in the `docs` folder of the source distribution.\n"


def description() -> str:
    text = (Path(__file__).parents[1] / "README.md").read_text("utf-8")
    text = re.sub(r"(?s)In a clone,.*?(?=Use it:)", INSTALLING, text)
    text = text.replace(".venv/bin/", "").replace('".[', '"setcore[').replace("## Manual\n", MANUAL)
    # A wheel is published only once it has passed its tests, on each platform.
    text = re.sub(r"(?m)^(- It is tested on .*\n(  .*\n)*|\[Performance\].*\n\n)", "", text)
    text = re.sub(r"(?m)^(<img .*>|<!--.*-->)\n+", "", text)
    return re.sub(r"\[([^][]+)\]\((?!https://)[^()]+\)", r"\1", text)


if __name__ == "__main__":
    print(description(), end="")
