"""The 81 cards."""

from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from typing import Final, NoReturn, SupportsIndex, final

# Reading and drawing are imported when first used, which keeps `import setcore` quick.
import setcore

from .._kernel.card_base import CardBase, make_cards
from .._kernel.table_base import ids_of_sequence
from .._support.attributes import (
    ATTRIBUTES,
    DECK_SIZE,
    SPOKEN_ORDER,
    VALUES,
    VECTORS,
    CardDict,
    Color,
    Shading,
    Shape,
    code_of,
    id_of,
)
from .._support.checks import integer, one_of
from .._support.errors import DuplicateCardError, SetError, shown, wrong_type
from .._support.names import public
from .._support.schemas import field_schema
from .._support.schemes import STANDARD
from .row import HasId

_COLORS, _SHADINGS, _SHAPES = tuple(Color), tuple(Shading), tuple(Shape)


@final
@public
class Card(CardBase):
    """One of the 81 cards: immutable, hashable, and ordered by id.

    Equal cards are the same object. A card is not an int, and is always true.

    >>> card = Card(2, "red", "striped", "oval")
    >>> print(card, card.code, card.id)
    two red striped ovals 2RHO 46
    >>> card.color == "red", card is Card.from_id(46)
    (True, True)

    Raises:
        SetError: A value is not one of its attribute's three.
        TypeError: The number is not an int, or another value is not a str.
    """

    __slots__ = ()
    __match_args__ = ("number", "color", "shading", "shape")

    def __new__(
        cls, number: int, color: Color | str, shading: Shading | str, shape: Shape | str
    ) -> "Card":
        try:
            if type(number) is int:  # True and 1.0 would be found too
                return _BY_VALUES[number, color, shading, shape]
        except (KeyError, TypeError):
            pass
        digits = {"number": integer("number", number, 1, 3) - 1}
        for attribute, value in zip(SPOKEN_ORDER[1:], (color, shading, shape)):
            words = tuple(map(str, VALUES[attribute]))
            digits[attribute] = words.index(one_of(attribute, value, words))
        return CARDS[id_of(digits)]

    def __init_subclass__(cls) -> NoReturn:
        raise TypeError("Card cannot be subclassed: there are exactly 81 cards")

    @classmethod
    def from_id(cls, id: int) -> "Card":
        """The card with this id, 0 to 80.

        Raises:
            SetError: The id is out of range.
            TypeError: It is not an int. A bool or a float is not one.
        """
        return CARDS[integer("id", id, 0, DECK_SIZE - 1)]

    @classmethod
    def from_vector(cls, digits: Iterable[SupportsIndex]) -> "Card":
        """The card with this :attr:`vector`.

        Raises:
            SetError: There are not four digits, or one is not 0, 1 or 2.
            TypeError: A digit is not an int.
        """
        if not isinstance(digits, Iterable):
            raise wrong_type("digits", "an iterable of int", digits)
        given = list(islice(digits, len(ATTRIBUTES) + 1))
        if len(given) != len(ATTRIBUTES):
            raise SetError(f"a vector has four digits, for {', '.join(ATTRIBUTES)}")
        checked = {
            name: integer(f"the {name}'s digit", n, 0, 2) for name, n in zip(ATTRIBUTES, given)
        }
        return CARDS[id_of(checked)]

    @classmethod
    def parse(cls, text: str, notation: "str | setcore.Notation | None" = None) -> "Card":
        """The card that a text names: in words or setcore's code, unless a notation is given.

        >>> Card.parse("Green Ovals Three Striped")
        Card(3, 'green', 'striped', 'oval')
        >>> Card.parse("47", "setgame") is Card.parse("2rho")
        True

        Raises:
            ParseError: The text is not exactly one card.
            SetError: There is no notation of that name.
        """
        from .._notation import parse_card

        return CARDS[parse_card(text, notation)]

    @classmethod
    def from_dict(cls, mapping: Mapping[str, object]) -> "Card":
        """The card with these four attributes, under their usual names. Other keys are ignored.

        >>> Card.from_dict({"count": 2, "colour": "blue", "fill": "empty", "shape": "pill", "x": 7})
        Card(2, 'purple', 'open', 'oval')

        Raises:
            ParseError: An attribute is missing, unknown, or given two values.
        """
        from .._notation import read_card

        return CARDS[read_card(mapping)]

    @property
    def number(self) -> int:
        """How many symbols it shows, from 1 to 3."""
        return self.id % 3 + 1

    @property
    def color(self) -> Color:
        """Red, purple or green."""
        return _COLORS[self.id // 3 % 3]

    @property
    def shape(self) -> Shape:
        """Squiggle, diamond or oval."""
        return _SHAPES[self.id // 9 % 3]

    @property
    def shading(self) -> Shading:
        """Solid, striped or open."""
        return _SHADINGS[self.id // 27]

    @property
    def code(self) -> str:
        """Four characters for its number, color, shading and shape, such as ``"2RHO"``."""
        return _CODES[self.id]

    @property
    def vector(self) -> tuple[int, int, int, int]:
        """The base-3 digits of its id, in the order of :data:`ATTRIBUTES`."""
        return VECTORS[self.id]

    def format(self, notation: "str | setcore.Notation | None" = None) -> str:
        """Text that :meth:`parse` reads back: its words, or its code in a notation.

        Raises:
            SetError: There is no notation of that name.
        """
        from .._notation import format_table

        return format_table(bytes([self.id]), notation, STANDARD)

    def to_dict(self) -> CardDict:
        """The card as it appears in all of setcore's JSON.

        >>> Card.from_id(46).to_dict()
        {'id': 46, 'number': 2, 'color': 'red', 'shading': 'striped', 'shape': 'oval'}
        """
        return {
            "id": self.id,
            "number": self.number,
            "color": self.color.value,
            "shading": self.shading.value,
            "shape": self.shape.value,
        }

    def to_svg(self, palette: "str | setcore.Palette" = "classic") -> str:
        """A drawing of the card, with its name in the palette's words as its text alternative.

        Raises:
            SetError: There is no palette of that name.
        """
        from .._drawing import card_picture

        return card_picture(STANDARD, self.id, palette).to_svg()

    def to_png(self, palette: "str | setcore.Palette" = "classic", *, scale: float = 1.0) -> bytes:
        """The drawing as a PNG on white, of 150 by 100 pixels times the scale.

        Raises:
            ImportError: The ``image`` extra is not installed.
            SetError: There is no palette of that name, or the scale is out of range.
        """
        from .._drawing import card_picture

        return card_picture(STANDARD, self.id, palette).to_png(scale)

    def _repr_svg_(self) -> str:
        return self.to_svg()

    def _values(self) -> tuple[int, str, str, str]:
        return self.number, self.color.value, self.shading.value, self.shape.value

    def __str__(self) -> str:
        return _NAMES[self.id]

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return f"Card{self._values()}"

    def __reduce__(self) -> tuple[type["Card"], tuple[int, str, str, str]]:
        return Card, self._values()

    @classmethod
    def __get_pydantic_core_schema__(cls, _source: object, handler: object) -> object:
        return field_schema(cls, handler, CardDict, cls.to_dict, card_of_dict, cls.parse)


CARDS: Final[tuple[Card, ...]] = make_cards(Card)
_CODES: Final = tuple(map(code_of, range(DECK_SIZE)))
_NAMES: Final = tuple(map(STANDARD.words_of, range(DECK_SIZE)))
_BY_VALUES: Final = {card._values(): card for card in CARDS}


@public
def find_cards(text: str, notation: "str | setcore.Notation | None" = None) -> list[Card]:
    """Every whole card in up to 1 MB of any prose, in order, with repeats kept.

    >>> [card.code for card in find_cards("The set is a red open oval, 2GHO and **3pso**.")]
    ['1REO', '2GHO', '3PSO']

    Raises:
        ParseError: The text is over 1 MB.
        SetError: There is no notation of that name.
    """
    from .._notation import find_ids

    return [CARDS[id] for id in find_ids(text, notation)]


def card_of_dict(fields: CardDict) -> Card:
    card = Card.from_dict(fields)
    if card.id != fields["id"]:
        raise SetError(f"the id of {card} is {card.id}, not {shown(fields['id'])}")
    return card


def checked_card(name: str, value: object) -> Card:
    if type(value) is Card:
        return value
    error = wrong_type(name, "a Card", value)
    if hasattr(value, "pack") and hasattr(value, "vector"):
        raise TypeError(
            f"{error}; for another pack, use the find_sets or a Game of packs.rules(...)"
        )
    if isinstance(value, str | int):
        maker = "Card.parse" if isinstance(value, str) else "Card.from_id"
        raise TypeError(f"{error}; {maker} makes one")
    raise error


def card_iterable(cards: object) -> Iterable[object]:
    if not isinstance(cards, str | bytes):
        try:
            return iter(cards)  # type: ignore[call-overload, no-any-return]
        except TypeError:
            pass
    raise wrong_type("cards", "an iterable of Card", cards)


def repeated(card: HasId, first: int, second: int) -> DuplicateCardError:
    return DuplicateCardError(
        f"{card} (id {card.id}) is at positions {first} and {second}; cards must be distinct"
    )


def distinct_ids(cards: Iterable[Card]) -> bytes:
    """The ids of any distinct cards. An endless iterable soon fails on a repeat."""
    ids = ids_of_sequence(cards)
    return checked_ids(cards, checked_card) if ids is None else ids


def checked_ids(cards: object, checked: Callable[[str, object], HasId]) -> bytes:
    found = bytearray()
    for position, item in enumerate(card_iterable(cards)):
        card = checked(f"position {position}", item)
        if card.id in found:
            raise repeated(card, found.index(card.id), position)
        found.append(card.id)
    return bytes(found)
