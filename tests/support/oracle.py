"""The rules in words, as plainly as they can be written. It shares no code with setcore."""

from functools import cache
from itertools import combinations


def digits(id):
    return id // 27, id // 9 % 3, id // 3 % 3, id % 3


def no_attribute_has_two_alike(*vectors):
    return all(len(set(values)) != 2 for values in zip(*vectors))


def is_set(*ids):
    return len(set(ids)) == 3 and no_attribute_has_two_alike(*map(digits, ids))


# Found by trying every triple; it only saves the other tests from doing so again.
SETS = {frozenset(triple) for triple in combinations(range(81), 3) if is_set(*triple)}
THIRD = {(a, b): c for found in SETS for a in found for b in found - {a} for c in found - {a, b}}


def positions(ids):
    """The positions of every set. Anything that is not an id is a gap."""
    return [
        (i, j, k)
        for i, j, k in combinations(range(len(ids)), 3)
        if (ids[i], ids[j]) in THIRD and THIRD[ids[i], ids[j]] == ids[k]
    ]


def is_ultra(a, b, c, d):
    splits = ((a, b), (c, d)), ((a, c), (b, d)), ((a, d), (b, c))
    return any(THIRD[one] == THIRD[other] for one, other in splits)


def is_ghost(*ids):
    return all(sum(values) % 3 == 0 for values in zip(*map(digits, ids)))


MATCHES = {"set": is_set, "ultra": is_ultra, "ghost": is_ghost}


def arithmetic_of(pack):
    """How many values each attribute has, and how many attributes there are."""
    return len(pack.values(pack.attributes[0])), len(pack.attributes)


@cache
def vectors_of(values, attributes):
    """The digits of each id, from the highest."""
    places = [values**power for power in reversed(range(attributes))]
    return [tuple(id // place % values for place in places) for id in range(values**attributes)]


def digits_in(pack, id):
    return vectors_of(*arithmetic_of(pack))[id]


def is_alike_different_or_pairs(values):
    return sorted(map(values.count, set(values))) in ([4], [1, 1, 1, 1], [2, 2])


# Whether the digits of one attribute pass, for the matches that take attributes one at a time.
PASSES = {
    "set": cache(lambda digits: len(set(digits)) != 2),
    "ghost": cache(lambda digits: sum(digits) % 3 == 0),
    "quad": cache(is_alike_different_or_pairs),
}


def matcher(rules):
    """Whether distinct ids are a set under the rules' match and pack."""
    return matcher_for(rules.match, *arithmetic_of(rules.pack))


@cache
def matcher_for(match, values, attributes):
    vectors = vectors_of(values, attributes)
    if match != "ultra":
        return lambda *ids: all(map(PASSES[match], zip(*map(vectors.__getitem__, ids))))

    @cache
    def third(a, b):
        return [x if x == y else 3 - x - y for x, y in zip(vectors[a], vectors[b])]

    return lambda a, b, c, d: (
        third(a, b) == third(c, d) or third(a, c) == third(b, d) or third(a, d) == third(b, c)
    )
