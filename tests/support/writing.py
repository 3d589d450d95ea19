"""Writes cards as people do."""

from setcore import Card, Notation
from setcore._notation.vocabulary import DOUBTFUL, SYNONYMS

CONTEST = Notation(
    order=("number", "shape", "shading", "color"),
    number={"1": 1, "2": 2, "3": 3},
    shape={"D": "diamond", "S": "squiggle", "O": "oval"},
    shading={"S": "solid", "T": "striped", "O": "open"},
    color={"R": "red", "G": "green", "P": "purple"},
)


def spelled(id, random):
    """Its number, color, shading and shape, each as some harmless synonym in some case."""
    words = str(Card.from_id(id)).removesuffix("s").split()
    case = random.choice([str.lower, str.upper, str.title])
    choices = ([word, *(each for each in SYNONYMS[word] if each not in DOUBTFUL)] for word in words)
    return [case(random.choice(each)) for each in choices]
