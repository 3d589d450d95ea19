"""The rules and the notation that options give, by a name or in a JSON file."""

from collections.abc import Callable, Collection
from typing import Any, TypeVar

from setcore import Notation, Rules, SetError
from setcore.packs import Pack

from .._support.checks import one_of, with_keys
from .._support.decoding import decoded
from .._support.json_text import load_json
from .errors import UsageError
from .files import InputFile

_T = TypeVar("_T")

_LARGEST_FILE = 100_000


def rules_from(given: str | InputFile) -> Rules:
    if isinstance(given, InputFile):
        return _loaded(given, "rules", Rules.from_dict)
    return Rules.named(_known("--rules", given, Rules.names()))


def notation_from(given: str | InputFile | None, pack: Pack) -> str | Notation | None:
    def notation_of(fields: object) -> Notation:
        return Notation(**with_keys("it", fields, ("order", *pack.attributes)), pack=pack)

    if isinstance(given, InputFile):
        return _loaded(given, f"a notation of the {pack.name} pack", notation_of)
    if given is None:
        return None
    return _known(f"--notation for the {pack.name} pack", given, Notation.names(pack))


def _known(option: str, name: str, names: Collection[str]) -> str:
    try:
        return one_of(option, name, names)
    except SetError as error:
        raise UsageError(f"{error}; a file's name must end in .json") from None


def _loaded(source: InputFile, what: str, make: Callable[[Any], _T]) -> _T:
    data = source.read(_LARGEST_FILE)
    try:
        fields = load_json(decoded(data))
    except SetError as error:
        raise UsageError(f"{source} cannot be read as {what}: its JSON {error}") from None
    try:
        return make(fields)
    except (SetError, TypeError) as error:
        raise UsageError(f"{source} cannot be read as {what}: {error}") from None
