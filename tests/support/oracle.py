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

# The number of values and of attributes, by the name of a pack.
PACKS = {None: (3, 4), "mega": (3, 5), "quads": (4, 3), "big-quads": (4, 4)}


@cache
def digits_in(pack, id):
    values, attributes = PACKS[pack and pack.name]
    return tuple(id // values**place % values for place in range(attributes))


def is_alike_different_or_pairs(values):
    return sorted(map(values.count, set(values))) in ([4], [1, 1, 1, 1], [2, 2])


@cache
def matcher(rules):
    """Whether ids are a set under the rules' match and pack."""
    if not rules.pack:
        return MATCHES[rules.match]
    passes = cache(
        is_alike_different_or_pairs if rules.match == "quad" else lambda v: len(set(v)) != 2
    )
    vectors = [digits_in(rules.pack, id) for id in range(len(rules.pack.cards))]
    return lambda *ids: all(map(passes, zip(*map(vectors.__getitem__, ids))))
