"""What the ids of each pack mean."""

from typing import Final, NamedTuple

from .attributes import ATTRIBUTES, WORDS

ALL_WORDS: Final = {
    "number": (*WORDS["number"], "four"),
    "color": (*WORDS["color"], "orange"),
    "shading": (*WORDS["shading"], "checked"),
    "border": ("bare", "framed", "dotted"),
    "shape": (*WORDS["shape"], "triangle"),
}


class Scheme(NamedTuple):
    name: str
    attributes: tuple[str, ...]  # in the order of an id's digits
    radix: int  # how many values each has

    @property
    def size(self) -> int:
        return int(self.radix ** len(self.attributes))

    @property
    def words(self) -> dict[str, tuple[str, ...]]:
        """Each attribute's values by digit, in the order that they are spoken."""
        return {
            name: words[: self.radix]
            for name, words in ALL_WORDS.items()
            if name in self.attributes
        }

    def digits(self, id: int) -> dict[str, int]:
        places = enumerate(reversed(self.attributes))
        return {name: id // self.radix**place % self.radix for place, name in places}

    def words_of(self, id: int, color_words: tuple[str, ...] = ALL_WORDS["color"]) -> str:
        digits, words = self.digits(id), self.words | {"color": color_words}
        spoken = " ".join(values[digits[name]] for name, values in words.items())
        return spoken + "s" if digits["number"] else spoken


STANDARD: Final = Scheme("standard", ATTRIBUTES, 3)
MEGA: Final = Scheme("mega", ("border", *ATTRIBUTES), 3)
QUADS: Final = Scheme("quads", ATTRIBUTES[1:], 4)
BIG_QUADS: Final = Scheme("big-quads", ATTRIBUTES, 4)
