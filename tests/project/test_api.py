import inspect

from support import FIXTURES, ROOT, api

PROMISED = (FIXTURES / "api.txt").read_text().splitlines()


def test_nothing_promised_is_removed_or_changed():
    assert set(PROMISED) - set(api.lines()) == set()


def test_everything_public_is_promised_on_purpose():
    assert set(api.lines()) - set(PROMISED) == set()


def test_every_public_name_is_documented():
    reference = (ROOT / "docs" / "reference.rst").read_text()
    for name in api.setcore.__all__:
        assert f":: {name}\n" in reference
    for name, thing in api.public_objects():
        if callable(thing) or isinstance(thing, property):
            assert inspect.getdoc(thing), name


def test_every_flag_is_documented():
    page = (ROOT / "docs" / "command-line.md").read_text("utf-8")
    flags = {line.split()[2].rstrip(":") for line in api.command_lines()}
    assert {flag for flag in flags if flag not in page} == set()
