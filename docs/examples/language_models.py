import json
from pathlib import Path
from typing import Any

from setcore import Table, find_cards, is_set, kind, make_puzzle


def question(sets: int, number: int) -> dict[str, Any]:
    table = make_puzzle(12, sets, seed=f"benchmark/{sets}/{number}")
    picture = Path(f"{sets}-{number}.png")
    picture.write_bytes(table.to_png())
    return {
        "cards": table.format("code"),
        "prompt": f"Find a set. End with a line that names its three cards.\n\n{table}",
        "picture": picture.name,
        "boxes": table.boxes(),
        # Fewer sets are harder to find, and so are sets of a higher kind.
        "sets": sets,
        "easiest_kind": min(map(kind, table.find_sets())),
    }


def is_right(question: dict[str, Any], answer: str) -> bool:
    """Only the last line with a card counts, so listing every card earns nothing."""
    named = [cards for line in answer.splitlines() if (cards := find_cards(line))]
    if not named or len(named[-1]) != 3:
        return False
    # is_set is false for a repeated card, though its attributes are all alike.
    return set(named[-1]) <= set(Table.parse(question["cards"])) and is_set(*named[-1])


questions = [question(sets, number) for sets in (1, 3, 6) for number in range(2)]
Path("questions.jsonl").write_text("".join(json.dumps(each) + "\n" for each in questions))

first = questions[0]
table = Table.parse(first["cards"])
a, b, c = table.find_sets()[0]
assert is_right(first, f"Maybe {table[0]}? No.\nAnswer: {a}, **{b.code}** and {c}.")
assert not is_right(first, f"{a}, {a} and {a}")
assert not is_right(first, table.format("code"))
