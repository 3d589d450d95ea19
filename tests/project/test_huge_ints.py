import pytest

from setcore import Card, Deck, Game, Rules, SetError, batch, make_puzzle, odds, simulate

CALLS = {
    "simulate": lambda n: simulate(2 * n + 1),
    "start": lambda n: simulate(1, start=2 * n),
    "batch.deal": lambda n: batch.deal(n),
    "empty tables": lambda n: batch.deal(n, 0),
    "Games": batch.Games,
    "Card": Card.from_id,
    "Deck": lambda n: Deck().deal(n),
    "Rules": lambda n: Rules(table_size=n),
    "at": lambda n: Game().deal_more(at=-n),
    "puzzle": lambda n: make_puzzle(12, n),
    "odds": odds.distribution,
}


@pytest.mark.parametrize("huge", [2**63, 10**5000, -(10**5000)], ids=["64 bits", "huge", "-huge"])
@pytest.mark.parametrize("name", CALLS)
def test_huge_int_gives_our_own_error(name, huge):
    with pytest.raises((SetError, MemoryError)) as caught:
        CALLS[name](huge)
    assert caught.type is not MemoryError or "bytes of memory" in str(caught.value)
