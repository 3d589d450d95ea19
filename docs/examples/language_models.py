import json
import re
from pathlib import Path
from typing import Any

from setcore import SetError, Table, is_set, kind, make_puzzle

PROMPT = "Find a set. End with 'Answer:' and its three cards, and write nothing after them."
MARKER = re.compile(r"(?im)(?:^|[.!?] )[ #*_]*(?:(?:my|the|final) )*answer[ *_]*(?::|$)")
# What may stand beside the cards. Without ":", "=" and "#", no label or comment can hide a word.
PADDING = re.compile(
    r"(?i)\bcard #?\d+:|\b(?:the|these|here|is|are|form|make|valid|set|cards)\b|[:=#!]"
)


def question(sets: int, number: int) -> dict[str, Any]:
    table = make_puzzle(12, sets, seed=f"benchmark/{sets}/{number}")
    picture = Path(f"{sets}-{number}.png")
    picture.write_bytes(table.to_png())
    return {
        "cards": table.format("code"),
        "prompt": f"{PROMPT}\n\n{table}",
        "picture": picture.name,
        "boxes": table.boxes(),
        # Fewer sets are harder to find, and so are sets of a higher kind.
        "sets": sets,
        "easiest_kind": min(map(kind, table.find_sets())),
    }


def is_right(question: dict[str, Any], answer: str) -> bool:
    """What follows the last "Answer:" must be three cards of the table, and say nothing else."""
    text = PADDING.sub(" ", MARKER.split(answer)[-1])
    titles: list[str] = []
    try:
        # find_cards would pass over a "not", or a card that does not exist.
        cards = Table.parse(text, on_skip=lambda _, line: titles.append(line))
    except SetError:
        return False
    is_on_table = set(cards) <= set(Table.parse(question["cards"]))
    return not titles and len(cards) == 3 and is_on_table and is_set(*cards)


questions = [question(sets, number) for sets in (1, 3, 6) for number in range(2)]
Path("questions.jsonl").write_text("".join(json.dumps(each) + "\n" for each in questions))

first = questions[0]
table = Table.parse(first["cards"])
a, b, c = table.find_sets()[0]
assert is_right(first, f"Maybe {table[0]}? No.\nAnswer: {a}, **{b.code}** and {c}.")
assert is_right(first, f"Answer:\n1. {a}\n2. {b}\n3. {c}")
assert not is_right(first, f"Answer: {a}, {b} and {c} is NOT a set.")
assert not is_right(first, f"Answer: {a}, {b}, {c} and four pink solid stars")
