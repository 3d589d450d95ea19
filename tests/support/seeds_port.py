"""A port of docs/seeds.md, written from that page alone."""

import hashlib
import struct
from functools import lru_cache

COLUMNS_THEN_DIAGONALS = [
    *[(0, 4, 8, 12), (1, 5, 9, 13), (2, 6, 10, 14), (3, 7, 11, 15)],
    *[(0, 5, 10, 15), (1, 6, 11, 12), (2, 7, 8, 13), (3, 4, 9, 14)],
]


def key(seed):
    text = f"str:{seed}" if isinstance(seed, str) else f"int:{seed:x}"
    return hashlib.sha256(text.encode("utf-8", "surrogatepass")).digest()


@lru_cache(64)
def chacha8(key, block, purpose, index):
    start = struct.unpack(
        "<16I", b"expand 32-byte k" + key + struct.pack("<IIQ", block, purpose, index)
    )
    x = list(start)
    for a, b, c, d in COLUMNS_THEN_DIAGONALS * 4:
        for total, added, mixed, by in (a, b, d, 16), (c, d, b, 12), (a, b, d, 8), (c, d, b, 7):
            x[total] = (x[total] + x[added]) % 2**32
            word = x[mixed] ^ x[total]
            x[mixed] = (word << by | word >> (32 - by)) % 2**32
    return struct.pack("<16I", *((a + b) % 2**32 for a, b in zip(x, start)))


class Stream:
    def __init__(self, seed, index, purpose):
        self.key, self.index, self.purpose = key(seed), index, purpose
        self.drawn = self.rejections = 0

    def below(self, bound):
        while bound > 65536:
            value = 65536 * self.below(-(-bound // 65536)) + self.below(65536)
            if value < bound:
                return value
        block, place = divmod(self.drawn, 32)
        self.drawn += 1
        attempt = 0
        while True:
            values = chacha8(self.key, block, self.purpose + 256 * attempt, self.index)
            x = struct.unpack("<32H", values)[place]
            if x * bound % 65536 >= 65536 % bound:
                return x * bound // 65536
            attempt += 1
            self.rejections += 1

    def shuffled(self, cards, count=None):
        left = list(cards)
        return [left.pop(self.below(len(left))) for _ in range(count or len(left))]


def shuffled(seed, index=0, cards=range(81)):
    return Stream(seed, index, 0).shuffled(cards)
