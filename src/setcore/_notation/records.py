"""Makes cards of named cells: the rows of a sheet, or the objects of a JSON list."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import pairwise
from numbers import Real
from typing import Final

from .._packs.built_in import WORDS
from .._support.errors import ParseError, listed, shown
from .faults import LayoutError, why_not_a_value
from .grammar import LONGEST_CELL, Found, ids_in, one_card
from .lexicon import Dialect, Token
from .likeness import ANY_PACKS_WORDS
from .names import LABEL, is_vague, plain_name, roles_of
from .vocabulary import LABEL_COLUMNS
from .words import folded

_ROW_NUMBER: Final = re.compile(r"#?(\d{1,8})(?:[.,]0*+|\))?")
_FIGURE: Final = re.compile(r"[-+.,%\d ]++")
# Also a shading of one pack, but a column of those would have the other shadings too.
_A_REMARK: Final = "checked"


class Records:
    """What each column is, judged once from its name and from all of its cells."""

    def __init__(self, names: Sequence[object], rows: Sequence[Sequence[object]], dialect: Dialect):
        self.names, self.dialect = names, dialect
        self._ids_in = cache(lambda cell: ids_in(cell, dialect))
        self._word_in = cache(lambda cell: _word_in(cell, dialect))
        self._cells: dict[int, list[str]] = defaultdict(list)
        for row in rows:
            for column, cell in enumerate(row):
                if text := _text_of(cell):
                    self._cells[column].append(text)
        self.roles = roles = roles_of(names, dialect)
        self.attributes = {n: role for n, role in roles.items() if self._is_attribute(n, role)}
        self._infer_attributes()
        self.missing = [name for name in dialect.needed if name not in self.attributes.values()]
        self.label = self._label() if self.missing or not self.attributes else None

    def card(self, row: Sequence[object], ignores_others: bool = False) -> Found:
        if self.label is not None:
            if not (label := self._cell(row, self.label)):
                raise ParseError(f"the card is missing under {shown(self.names[self.label])}")
            card = one_card(label, self.dialect)
            digits, words = self._digits(row, [n for n in self.attributes if self._cell(row, n)])
            for name, (digit, column) in digits.items():
                if digit != self.dialect.scheme.digit(card.id, name):
                    raise self._disagreement(row, column)
            card = card._replace(words=[*card.words, *words])
        elif self.missing:
            raise ParseError(f"nothing gives the {listed(self.missing, 'and')}")
        else:
            digits, words = self._digits(row, list(self.attributes))
            given = {name: digit for name, (digit, _) in digits.items()}
            card = Found(self.dialect.scheme.id_of(self.dialect.shared | given), words)
        for column, cell in enumerate(row):
            if column != self.label and column not in self.attributes and (text := _text_of(cell)):
                self._check_other(row, column, text, card.id, ignores_others)
        return card

    def _is_attribute(self, column: int, role: str) -> bool:
        """A column may bear an attribute's name, and number the rows or hold something else."""
        if role == LABEL:
            return False
        cells, name = self._cells[column], plain_name(self.names[column])
        fits = [self._digit_in(role, cell) is not None for cell in cells]
        if is_vague(name) and not any(fits):
            return False
        numbers = [int(found[1]) for found in map(_ROW_NUMBER.fullmatch, cells) if found]
        if len(numbers) < max(2, len(cells)) or any(a >= b for a, b in pairwise(numbers)):
            return True
        has_rival = sum(each in (role, LABEL) for each in self.roles.values()) > 1
        return not (name in ("no", "nr") or (has_rival and not all(fits)))

    def _infer_attributes(self) -> None:
        """An attribute that no column names may be in the one that holds only its words."""
        holding = defaultdict(list)
        for column in range(len(self.names)):
            cells = self._cells[column]
            if column not in self.roles and not any(map(_FIGURE.fullmatch, cells)):
                words = [self._word_in(cell) for cell in set(cells)]
                if len(kinds := {word.attribute if word else "" for word in words}) == 1:
                    holding[kinds.pop()].append(column)
        for name in self.dialect.needed if self.attributes else ():
            if name not in self.attributes.values() and len(holding[name]) == 1:
                self.attributes[holding[name][0]] = name

    def _label(self) -> int | None:
        """Recognisers give a class's number beside its name, and only the name tells the card."""

        def promise(column: int) -> tuple[bool, ...]:
            cells = self._cells[column]
            has_cards = any(map(self._ids_in, cells))
            are_digits = [any(map(str.isdecimal, cell)) for cell in cells]
            if plain_name(self.names[column]) == "id":  # which is more often the row's
                return has_cards, False, False
            if self.dialect.are_numbers:
                return any(are_digits), any(are_digits), has_cards
            return has_cards, True, not all(map(str.isdecimal, cells))

        labels = [column for column, role in self.roles.items() if role == LABEL]
        best = max(labels, key=promise, default=None)
        return best if best is None or promise(best)[0] or not self.attributes else None

    def _digits(
        self, row: Sequence[object], columns: list[int]
    ) -> tuple[dict[str, tuple[int, int]], list[Token]]:
        """Each attribute's digit and column. A row is all in symbols or all in words."""
        codes, cells = (
            self.dialect.codes,
            [(self.attributes[n], self._cell(row, n)) for n in columns],
        )
        in_words = not codes or any(codes.digit_of(*cell) is None for cell in cells)
        digits: dict[str, tuple[int, int]] = {}
        words = []
        for column, (name, text) in zip(columns, cells):
            if not text and name in self.dialect.shared:
                continue
            digit = self._digit_in(name, text, in_words)
            if digit is None:
                rivals = [shown(self.names[n]) for n in columns if self.attributes[n] == name]
                either = f"; it could be under {listed(rivals[:3])}" if rivals[1:] else ""
                raise ParseError(why_not_a_value(name, text, self.dialect) + either)
            if digits.setdefault(name, (digit, column))[0] != digit:
                both = f"{self._quoted(row, digits[name][1])} and {self._quoted(row, column)}"
                raise ParseError(f"the {name} is given twice, as {both}")
            words += [word] if in_words and (word := self._word_in(text)) else []
        return digits, words

    def _digit_in(self, attribute: str, cell: str, in_words: bool = False) -> int | None:
        codes, word = self.dialect.codes, self._word_in(cell)
        if codes and not in_words and (digit := codes.digit_of(attribute, cell)) is not None:
            return digit
        is_value = word and word.attribute == attribute
        return word.value // self.dialect.scheme.places[attribute] if word and is_value else None

    def _check_other(
        self, row: Sequence[object], column: int, text: str, id: int, ignores_others: bool
    ) -> None:
        """Ignoring a column must not lose a card, or an attribute of another pack's cards."""
        name = plain_name(self.names[column]) if column < len(self.names) else ""
        if name in WORDS and column not in self.roles and text.isalpha():
            pack = self.dialect.scheme.name
            raise ParseError(f"this card has a {name}, unlike the {pack} pack's")
        # As "card2" is, and a column with no name, unless it is the first and numbers the rows.
        is_label = name.rstrip("0123456789 ") in (*LABEL_COLUMNS, "" if column else None)
        matters = not (ignores_others or _FIGURE.fullmatch(text) or text[LONGEST_CELL:])
        if (is_label or matters) and self._ids_in(text) - {id}:
            raise self._disagreement(row, column)
        word = folded(text) if matters else ""
        if word in self.dialect.meanings or (word in ANY_PACKS_WORDS and word != _A_REMARK):
            where = self._quoted(row, column)
            raise LayoutError(f"{where} is a card's value; rename its column, or delete it")

    def _disagreement(self, row: Sequence[object], column: int) -> ParseError:
        sources = self.attributes if self.label is None else [self.label]
        names = listed([shown(self.names[n]) for n in sources if n < len(self.names)][:5], "and")
        return LayoutError(f"{self._quoted(row, column)} disagrees with the card under {names}")

    def _quoted(self, row: Sequence[object], column: int) -> str:
        name = self.names[column] if column < len(self.names) else ""
        return f"{shown(row[column])} " + (
            f"under {shown(name)}" if name else f"in column {column + 1}"
        )

    def _cell(self, row: Sequence[object], column: int) -> str:
        return text_of_value(row[column]) if column < len(row) else ""


def card_of_mapping(mapping: Mapping[str, object], dialect: Dialect) -> Found:
    names, row = [name for name, _ in mapping.items()], [value for _, value in mapping.items()]
    records = Records(names, [row], dialect)
    if not records.roles and "id" in names:
        raise ParseError("no field is an attribute; an id needs the notation 'id', or Card.from_id")
    return records.card(row, ignores_others=True)


def text_of_value(value: object) -> str:
    if value is None or isinstance(value, str):
        return (value or "").strip()
    if type(value) is int:
        return shown(value)
    if isinstance(value, Real) and not isinstance(value, bool):
        return str(value).removesuffix(".0")
    raise LayoutError(f"{shown(value)} is neither a word nor a number")


def _text_of(value: object) -> str:
    is_text = not isinstance(value, bool) and isinstance(value, str | Real)
    return text_of_value(value) if is_text else ""


def _word_in(cell: str, dialect: Dialect) -> Token | None:
    """The token of a cell that is one value. A spreadsheet may write 2 as "2,00" or "2E+00"."""
    if len(cell) > LONGEST_CELL:
        return None
    word, *rest = dialect.default.tokens(re.sub(r"(?i)(?<=\d)(?:[.,]0+)?(?:e\+?0+)?$", "", cell))
    return word if len(rest) == 1 and word.attribute else None
