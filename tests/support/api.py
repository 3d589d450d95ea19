"""Describes the public API, a promise on each line. Run it to print tests/fixtures/api.txt."""

import contextlib
import dataclasses
import enum
import inspect
import io
import json
import typing

import setcore
from setcore import Game, Palette, Rules
from setcore._cli import build_parser, main
from setcore._core.array_like import ArrayLike

MODULES = [setcore, *(getattr(setcore, name) for name in setcore._LAZY_MODULES)]
JSON_COMMANDS = ["deal", "puzzle --answers", "odds", "odds 3", "simulate 1"]


def public_objects():
    """Each public name, and each public member of a class."""
    for module in MODULES:
        for name in module.__all__:
            thing = getattr(module, name)
            yield f"{module.__name__}.{name}", thing
            bases = thing.__mro__ if inspect.isclass(thing) else ()
            ours = (base for base in bases if "setcore" in base.__module__)
            # ArrayLike's names are for pandas alone, and are not promised.
            own = {key for base in ours if base is not ArrayLike for key in vars(base)}
            for key in sorted(key for key in own if key[0] != "_"):
                yield f"{module.__name__}.{name}.{key}", getattr(thing, key)


def python_lines():
    for name, thing in public_objects():
        yield f"{name} = {thing.value!r}" if isinstance(thing, enum.Enum) else name
        if name.startswith("setcore.batch.PackArray"):  # its arguments are NumPy's
            continue
        if inspect.isclass(thing) and issubclass(thing, Exception):
            yield f"{name} is a {thing.__base__.__name__}"
        elif typing.is_typeddict(thing):
            yield from (f"{name}[{key!r}]" for key in thing.__annotations__)
        elif callable(thing) and not isinstance(thing, enum.EnumType):
            for n, argument in enumerate(inspect.signature(thing).parameters.values()):
                if argument.kind is argument.VAR_KEYWORD:  # a keyword for each attribute
                    yield from (f"{name}: keyword {each}" for each in setcore.ATTRIBUTES)
                    continue
                place = "keyword" if argument.kind is argument.KEYWORD_ONLY else f"argument {n}"
                default = "" if argument.default is argument.empty else f"={argument.default!r}"
                yield f"{name}: {place} {argument.name}{default}"
        if dataclasses.is_dataclass(thing):
            yield from (f"{name}.{field.name}" for field in dataclasses.fields(thing))
    for name in Rules.names():
        yield from (f"rule set {name}: {line}" for line in rule_lines(Rules.named(name)))
    yield from (f"palette {name}" for name in Palette.names())


def rule_lines(rules):
    """A line for each field, so that a new field changes no promise."""
    fields = rules.to_dict() | {"cards": len(rules.cards)}
    return (f"{key}={value!r}" for key, value in fields.items())


def command_lines():
    for name, parser in build_parser()._subparsers._group_actions[0].choices.items():
        for action in parser._actions:
            for flag in action.option_strings or [action.metavar]:
                yield f"command {name} {flag}: nargs={action.nargs} default={action.default}"


def key_lines(name, value):
    if isinstance(value, list):
        for item in value:
            yield from key_lines(f"{name}[]", item)
    elif isinstance(value, dict):
        for key in filter(str.isidentifier, value):
            yield f"{name}.{key}"
            yield from key_lines(f"{name}.{key}", value[key])


def json_lines():
    game = Game("puzzle", seed=1)
    game.claim(game.first_set())
    other = Game(seed=1)
    documents = {"view": game.view(), "record": json.loads(game.to_json())}
    documents["Deal"] = other.deal_more().to_dict()
    documents["Claim"] = [other.claim(other.first_set()).to_dict() for _ in range(3)]
    for command in JSON_COMMANDS:
        seed = [] if "odds" in command else ["--seed", "1"]
        with contextlib.redirect_stdout(io.StringIO()) as output:
            main([*command.split(), *seed, "--json"])
        documents[command] = json.loads(output.getvalue())
    for name, document in documents.items():
        yield from key_lines(f"JSON of {name}: ", document)


def lines():
    return list(dict.fromkeys([*python_lines(), *command_lines(), *json_lines()]))


if __name__ == "__main__":
    print(*lines(), sep="\n")
