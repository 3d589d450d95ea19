from setcore import Card, find_cards, find_positions, kind, third_card

# A recogniser's output, in reading order. It missed one card, and saw another twice.
labels = [
    "1-red-full-oval 0.97",
    "crops/2-green-empty-wave.jpg",
    "2-red-full-oval",
    "unknown",
    "3-red-full-oval",
    "2-red-full-oval",
]


def card_or_gap(label: str) -> Card | None:
    found = find_cards(label)
    return found[0] if len(found) == 1 else None


cards = [card_or_gap(label) for label in labels]
sets = find_positions(cards, allow_repeats=True)
for boxes in sets:
    print("outline the boxes", boxes, "of kind", kind(filter(None, (cards[n] for n in boxes))))
assert sets == [(0, 2, 4), (0, 4, 5)]

if cards[0] and cards[1]:
    print("boxes 0 and 1 need:", third_card(cards[0], cards[1]))
