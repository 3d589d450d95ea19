from setcore import Card, ParseError, find_positions, third_card

# A recogniser's output, in reading order. It missed one card, and saw another twice.
labels = [
    "1-red-full-oval",
    "2-green-empty-wave",
    "2-red-full-oval",
    "unknown",
    "3-red-full-oval",
    "2-red-full-oval",
]


def card_or_gap(label: str) -> Card | None:
    try:
        return Card.parse(label)
    except ParseError:
        return None


cards = [card_or_gap(label) for label in labels]
sets = find_positions(cards, allow_repeats=True)
print("outline these boxes:", sets)
assert sets == [(0, 2, 4), (0, 4, 5)]

if cards[0] and cards[1]:
    print("boxes 0 and 1 need:", third_card(cards[0], cards[1]))
