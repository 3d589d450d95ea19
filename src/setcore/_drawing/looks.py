"""Works out whether a pack can be drawn in symbols, and what each of its values then looks like."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from .._packs.built_in import WORDS
from .._packs.own import folded
from .._packs.scheme import Scheme, cached_in_scheme

# A look is a value's place among the built-in words of its attribute.
_LOOKS: Final = {
    kind: {word: look for look, word in enumerate(words)} for kind, words in WORDS.items()
}
_LOOKS["number"] |= {str(look + 1): look for look in _LOOKS["number"].values()}


class Feature(NamedTuple):
    """An attribute that can be drawn, as its pack spells it, with the look of each digit."""

    attribute: str
    looks: tuple[int, ...]


@cached_in_scheme(1)
def features_of(scheme: Scheme) -> Mapping[str, Feature]:
    """By the built-in name of each attribute. Empty unless the whole pack can be drawn."""
    features = {}
    for attribute, words in scheme.words.items():
        known = _LOOKS.get(folded(attribute), {})
        looks = tuple(known[word] for word in map(folded, words) if word in known)
        if len(set(looks)) < len(words):  # a word is unknown, or two look alike, as 1 and "one" do
            return {}
        features[folded(attribute)] = Feature(attribute, looks)
    return features


def colors_of(scheme: Scheme) -> list[str]:
    """The colors that a pack's cards are drawn in, if any, by digit."""
    color = features_of(scheme).get("color")
    return [WORDS["color"][look] for look in color.looks] if color else []
