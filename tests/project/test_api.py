import inspect
import re
import typing

from support import FIXTURES, ROOT, api, library

PROMISED = (FIXTURES / "api.txt").read_text().splitlines()


def test_nothing_promised_is_removed_or_changed():
    lines = api.lines()
    may_be_left_out = {line.partition("=")[0] for line in lines if re.search(r": (arg|key)", line)}
    assert set(PROMISED) - set(lines) - may_be_left_out == set()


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


def test_every_annotation_can_be_resolved():
    library("matplotlib")
    for _, thing in api.public_objects():
        for function in thing, getattr(thing, "__init__", None), getattr(thing, "fget", None):
            if callable(function) and hasattr(function, "__annotations__"):
                assert set(typing.get_type_hints(function)) >= set(function.__annotations__)
