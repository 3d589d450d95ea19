"""`setcore odds`."""

import argparse
import sys
from collections import Counter
from fractions import Fraction
from math import comb

import setcore
from setcore import Rules, SetError

from .._support.errors import counted
from .._support.intervals import wilson_interval
from . import options
from .errors import UsageError
from .loading import rules_from
from .output import print_json

ABOUT = "print the chance of no set for each size, or one size's distribution"

_CONFIDENCE = 0.95
_DEALS = 1_000_000
_FEWEST_DEALS = 10
_MOST_STEPS = 400_000_000  # a second or two


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "size",
        nargs="?",
        type=options.count,
        metavar="SIZE",
        help="a number of cards; what cannot be counted is estimated from fresh deals",
    )
    options.add_rules(parser)
    options.add_seed(parser)
    options.add_json(parser)


def run(arguments: argparse.Namespace) -> None:
    rules, size, as_json = rules_from(arguments.rules), arguments.size, arguments.json
    if size is not None and size > len(rules.cards):
        raise UsageError(f"cannot deal {size} from a deck that holds {len(rules.cards)} cards")
    try:
        hands = _set_free_hands(rules) if size is None else _distribution(rules, size)
    except SetError:  # they are past counting
        hands = None
    seed = options.seed_or_chosen(arguments.seed)
    if size is None and hands:
        _print_no_set(rules, hands, as_json)
    elif size is None:
        _estimate_no_set(rules, seed, as_json)
    elif hands:
        _print_distribution(size, hands, as_json)
    else:
        _estimate_distribution(rules, size, seed, as_json)


def _sizes(rules: Rules) -> range:
    return range(rules.set_size, len(rules.cards) + 1)


def _set_free_hands(rules: Rules) -> dict[int, int]:
    """By size, up to the first that always holds a set."""
    hands = {}
    for size in _sizes(rules):
        hands[size] = setcore.odds.set_free_hands(size, rules=rules)
        if not hands[size]:
            break
    return hands


def _distribution(rules: Rules, size: int) -> dict[int, int]:
    is_long = min(size, len(rules.cards) - size) >= 18 and sys.stderr.isatty()
    return setcore.odds.distribution(size, rules=rules, workers=-1, progress=is_long)


def _print_no_set(rules: Rules, set_free: dict[int, int], as_json: bool) -> None:
    totals = {size: comb(len(rules.cards), size) for size in set_free}
    if as_json:
        rows = [
            {"size": size, "hands": totals[size], "set_free_hands": n, "no_set": n / totals[size]}
            for size, n in set_free.items()
        ]
        print_json({"sizes": rows})
        return
    print(f"cards{'hands without a set':>23}{'chance':>19}")
    for size, hands in set_free.items():
        print(f"{size:5}{hands:23,}{_chance(Fraction(hands, totals[size]))}")


def _print_distribution(size: int, hands: dict[int, int], as_json: bool) -> None:
    total = sum(hands.values())
    if as_json:
        print_json({"size": size, "hands": total, "distribution": hands})
        return
    title = f"hands of {counted(size, 'card')}"
    width = max(23, len(f"{max(hands.values()):,}") + 2)
    chances = max(19, len(str(total // min(hands.values()))) + 5)
    print(f" sets{title:>{width}}{'chance':>{chances}}")
    for sets, holding in hands.items():
        print(f"{sets:5}{holding:{width},}{_chance(Fraction(holding, total), chances)}")


def _chance(chance: Fraction, width: int = 19) -> str:
    if not chance:
        return f"{'0%':>{width}}   never"
    decimals = max(2, len(str(int(1 / chance))))  # three or four significant digits
    one_in = f"{round(1 / chance):,}" if chance < Fraction(1, 100) else f"{float(1 / chance):.3g}"
    return f"{float(chance):{width}.{decimals}%}   1 in {one_in}"


def _estimate_no_set(rules: Rules, seed: int | str, as_json: bool) -> None:
    batch, set_free = setcore.batch, {}
    for size in _sizes(rules):
        tables = batch.deal(_DEALS, size, rules=rules, dtype="int16", seed=seed, workers=-1)
        set_free[size] = _DEALS - int(batch.has_set(tables, rules=rules, workers=-1).sum())
        if not set_free[size]:
            break
    if as_json:
        rows = [
            {"size": size, "set_free_deals": n, "no_set": n / _DEALS}
            | {"interval": _interval(n, _DEALS)}
            for size, n in set_free.items()
        ]
        print_json(_about_estimate(_DEALS, seed) | {"sizes": rows})
    else:
        _print_estimate("cards", "deals without a set", set_free, _DEALS, seed)


def _estimate_distribution(rules: Rules, size: int, seed: int | str, as_json: bool) -> None:
    batch, deals = setcore.batch, _DEALS
    # A search takes a step for each way to choose all of a set but one card.
    while deals * comb(size, rules.set_size - 1) > _MOST_STEPS:
        deals //= 10
    if deals < _FEWEST_DEALS:
        raise UsageError(
            f"tables of {size} cards have too many {rules.match} sets for a quick estimate; "
            "in Python, sample them with batch.deal and batch.count_sets"
        )
    tables = batch.deal(deals, size, rules=rules, dtype="int16", seed=seed, workers=-1)
    counts = Counter(batch.count_sets(tables, rules=rules, workers=-1).tolist())
    seen = dict(sorted(counts.items()))
    if as_json:
        rows = [
            {"sets": sets, "deals": n, "chance": n / deals, "interval": _interval(n, deals)}
            for sets, n in seen.items()
        ]
        print_json(_about_estimate(deals, seed) | {"size": size, "counts": rows})
    else:
        _print_estimate("sets", f"deals of {counted(size, 'card')}", seen, deals, seed)


def _about_estimate(deals: int, seed: int | str) -> dict[str, object]:
    return {"estimate": True, "deals": deals, "seed": seed, "confidence": _CONFIDENCE}


def _print_estimate(
    key: str, title: str, seen: dict[int, int], deals: int, seed: int | str
) -> None:
    print(f"# an estimate from {deals:,} fresh deals, not an exact count")
    print(f"# seed {seed if isinstance(seed, int) else repr(seed)}")
    width, decimals = max(5, len(str(max(seen)))), max(0, len(str(deals)) - 3)
    print(f"{key:>{width}}{title:>23}{'chance':>19}   {_CONFIDENCE:.0%} interval")
    for value, count in seen.items():
        interval = " to ".join(f"{end:.{decimals}%}" for end in _interval(count, deals))
        print(f"{value:{width}}{count:23,}{count / deals:19.{decimals}%}   {interval}")


def _interval(count: int, deals: int) -> tuple[float, float]:
    return wilson_interval(count / deals, deals, _CONFIDENCE)
