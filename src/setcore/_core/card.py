"""A card of any pack."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any, ClassVar, Final, NoReturn, SupportsIndex, cast, final

# Reading and drawing are imported when first used, which keeps `import setcore` quick.
import setcore

from .._kernel.card_base import CardBase, PackBase, scheme_of, standard_pack
from .._packs.built_in import STANDARD, Color, Shading, Shape
from .._packs.scheme import Value
from .._support.checks import integer
from .._support.errors import SetError, counted, listed, shown, wrong_type
from .._support.names import keywords_of, public
from .._support.schemas import field_schema
from .card_dicts import CardDict, cards_of_dicts, check_pack, name_pack_if_needed, pack_in
from .checks import card_with_id, checked_pack, pack_in_code, require_pack

_BY_VALUES: "Final[dict[tuple[object, ...], Card]]" = {}


@public
class Card(CardBase):
    """A card: immutable, hashable, and ordered by id. This makes one of the standard pack's 81.

    Equal cards are the same object, and no card equals one of another pack. A card is not an int,
    and is always true. ``card[name]`` is its value for an attribute.

    >>> card = Card(2, "red", "striped", "oval")
    >>> print(card, card.code, card.id)
    two red striped ovals 2RHO 46
    >>> card.color == card["color"] == "red", card is Card.from_id(46)
    (True, True)

    Raises:
        SetError: A value is not one of its attribute's three.
        TypeError: The number is not an int, or another value is not a str.
    """

    __slots__ = ()
    __match_args__ = ("number", "color", "shading", "shape")
    __iter__: ClassVar[None] = None  # or NumPy and pandas would take a card for a sequence

    def __new__(
        cls, number: int, color: Color | str, shading: Shading | str, shape: Shape | str
    ) -> "Card":
        try:
            if type(number) is int:  # True and 1.0 would be found too
                return _BY_VALUES[number, color, shading, shape]
        except (KeyError, TypeError):
            pass
        card = standard_pack().card(number=number, color=color, shading=shading, shape=shape)
        return _BY_VALUES.setdefault(tuple(STANDARD.values_of(card.id).values()), card)

    def __init_subclass__(cls) -> None:
        if cls.__module__ != __name__:
            raise TypeError("Card cannot be subclassed; for cards of your own, make a packs.Pack")

    @classmethod
    def from_id(cls, id: int, *, pack: "setcore.packs.Pack | None" = None) -> "Card":
        """The card with this id: 0 to 80 in the standard pack, unless another is given.

        Raises:
            SetError: The id is out of range.
            TypeError: It is not an int. A bool or a float is not one.
        """
        return card_with_id(checked_pack(pack), id)

    @classmethod
    def from_vector(
        cls, digits: Iterable[SupportsIndex], *, pack: "setcore.packs.Pack | None" = None
    ) -> "Card":
        """The card with this :attr:`vector`, in the standard pack unless another is given.

        Raises:
            SetError: There is not one digit for each attribute, or a digit is out of range.
            TypeError: A digit is not an int.
        """
        pack = checked_pack(pack)
        scheme, names = scheme_of(pack), pack.attributes
        if not isinstance(digits, Iterable):
            raise wrong_type("digits", "an iterable of int", digits)
        require_pack("digits", digits, pack, "pack")
        given = list(islice(digits, len(names) + 1))
        if len(given) != len(names):
            raise SetError(f"a vector has {counted(len(names), 'digit')}, for {', '.join(names)}")
        checked = {
            name: integer(f"the {name}'s digit", digit, 0, scheme.radix - 1)
            for name, digit in zip(names, given)
        }
        return pack.cards[scheme.id_of(checked)]

    @classmethod
    def parse(
        cls,
        text: str,
        notation: "str | setcore.Notation | None" = None,
        *,
        pack: "setcore.packs.Pack | None" = None,
    ) -> "Card":
        """The card that a text names: in words or setcore's code, unless a notation is given.

        The pack is the standard one, unless it is given or a :class:`Notation` has another.

        >>> Card.parse("Green Ovals Three Striped")
        Card(3, 'green', 'striped', 'oval')
        >>> Card.parse("47", "setgame") is Card.parse("2rho")
        True

        Raises:
            ParseError: The text is not exactly one card.
            SetError: The pack has no such notation.
        """
        from .._notation import parse_card
        from .notation import dialect_for

        pack, dialect = dialect_for(notation, pack)
        return pack.cards[parse_card(text, dialect)]

    @classmethod
    def from_dict(
        cls, mapping: Mapping[str, object], *, pack: "setcore.packs.Pack | None" = None
    ) -> "Card":
        """The card with these attributes, under their usual names. Other keys are ignored.

        >>> Card.from_dict({"count": 2, "colour": "blue", "fill": "empty", "shape": "pill", "x": 7})
        Card(2, 'purple', 'open', 'oval')

        Raises:
            ParseError: An attribute is missing, unknown, or given two values.
        """
        from .._notation import read_card
        from .notation import dialect_for

        pack, dialect = dialect_for(None, pack)
        return pack.cards[read_card(mapping, dialect)]

    @property
    def number(self) -> int:
        """How many symbols it shows."""
        return self._member("number")  # type: ignore[no-any-return]

    @property
    def color(self) -> Color:
        """Its color. On another pack's card, this and the two below are plain words."""
        return self._member("color")  # type: ignore[no-any-return]

    @property
    def shading(self) -> Shading:
        """How its symbols are filled."""
        return self._member("shading")  # type: ignore[no-any-return]

    @property
    def shape(self) -> Shape:
        """The shape of its symbols."""
        return self._member("shape")  # type: ignore[no-any-return]

    @property
    def code(self) -> str:
        """A standard card's number, color, shading and shape, a character each: ``"2RHO"``."""
        try:
            return scheme_of(self.pack).tokens["code"][self.id]
        except KeyError:
            raise AttributeError(f"a card of {self.pack} has no code; use its format()") from None

    @property
    def vector(self) -> tuple[int, ...]:
        """The digits of its id, in the order of its pack's attributes."""
        return scheme_of(self.pack).vectors[self.id]

    def format(self, notation: "str | setcore.Notation | None" = None) -> str:
        """Text that :meth:`parse` reads back: its words, or its code in a notation.

        Raises:
            SetError: Its pack has no such notation.
        """
        from .._notation import format_table
        from .notation import dialect_for

        return format_table(bytes([self.id]), dialect_for(notation, self.pack)[1])

    def to_dict(self) -> CardDict:
        """The card as it appears in all of setcore's JSON.

        >>> Card.from_id(46).to_dict()
        {'id': 46, 'number': 2, 'color': 'red', 'shading': 'striped', 'shape': 'oval'}
        """
        return cast("CardDict", {"id": self.id, **scheme_of(self.pack).values_of(self.id)})

    def to_svg(self, palette: "str | setcore.Palette" = "classic") -> str:
        """A drawing of the card, with its name in the palette's words as its text alternative.

        Raises:
            SetError: There is no palette of that name, or it has no ink for an orange card.
        """
        from .._drawing import card_picture

        return card_picture(scheme_of(self.pack), self.id, palette).to_svg()

    def to_png(self, palette: "str | setcore.Palette" = "classic", *, scale: float = 1.0) -> bytes:
        """The drawing as a PNG on white, of 150 by 100 pixels times the scale.

        Raises:
            ImportError: The ``image`` extra is not installed.
            SetError: As for :meth:`to_svg`; or the scale is out of range, or a word needs a font
                that is not installed.
        """
        from .._drawing import card_picture

        return card_picture(scheme_of(self.pack), self.id, palette).to_png(scale)

    def _repr_svg_(self) -> str:
        return self.to_svg()

    def _member(self, attribute: str) -> Any:
        try:
            return scheme_of(self.pack).members_by_id[attribute][self.id]
        except KeyError:
            raise AttributeError(self._lacks(attribute)) from None

    def _lacks(self, attribute: object) -> str:
        has = listed(map(repr, self.pack.attributes), "and")
        return f"a card of {self.pack} has {has}, but no {shown(attribute)}"

    def __getitem__(self, attribute: str) -> Value:
        try:
            return cast("dict[str, Value]", self.to_dict())[attribute]
        except KeyError:
            raise KeyError(self._lacks(attribute)) from None

    def __str__(self) -> str:
        return scheme_of(self.pack).names[self.id]

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        scheme = scheme_of(self.pack)
        values = scheme.values_of(self.id)
        if scheme.is_default:
            return f"Card{tuple(values.values())}"
        return f"{pack_in_code(self.pack)}.card({keywords_of(values)})"

    def __reduce__(self) -> "tuple[type[Card], tuple[PackBase, int]]":
        return PackCard, (self.pack, self.id)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a card cannot be changed")

    @classmethod
    def __get_pydantic_core_schema__(cls, _source: object, handler: object) -> object:
        def load(value: object, checked: Any, context: object) -> Card:
            if isinstance(value, str):
                return Card.parse(value, pack=pack_in(context))
            return cards_of_dicts([checked(value)], context)[0]

        def dump(card: Card) -> CardDict:
            name_pack_if_needed([fields := card.to_dict()], card.pack)
            return fields

        return field_schema(Card, handler, CardDict, dump, load, check_pack, takes_text=True)


@final
class PackCard(Card):
    """Makes a pack's card from its id. Every card of a pack but the standard one is of this class.

    >>> packs.PackCard(packs.QUADS, 63)
    packs.QUADS.card(number=4, color='orange', shape='triangle')
    """

    __slots__ = ()

    def __new__(cls, pack: "setcore.packs.Pack", id: int) -> "PackCard":
        return cast("PackCard", card_with_id(checked_pack(pack), id))


@public
def find_cards(
    text: str,
    notation: "str | setcore.Notation | None" = None,
    *,
    pack: "setcore.packs.Pack | None" = None,
) -> list[Card]:
    """Every whole card in up to 1 MB of any prose, in order, with repeats kept.

    >>> [card.code for card in find_cards("The set is a red open oval, 2GHO and **3pso**.")]
    ['1REO', '2GHO', '3PSO']

    Raises:
        ParseError: The text is over 1 MB.
        SetError: The pack has no such notation.
    """
    from .._notation import find_ids
    from .notation import dialect_for

    pack, dialect = dialect_for(notation, pack)
    return [pack.cards[id] for id in find_ids(text, dialect)]


public(PackCard, "setcore.packs")
