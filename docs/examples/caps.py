from itertools import product

import numpy as np

from setcore import geometry

points = np.array(list(product(range(3), repeat=6)))
rng = np.random.default_rng(1)

best = geometry.greedy_cap(rng.random(len(points)))
print("at random:", len(best))

# Large caps often lie on a quadric, so offer its points first.
for _ in range(3000):
    form = rng.integers(3, size=(6, 6))
    on_quadric = (points @ form * points).sum(axis=1) % 3 == rng.integers(3)
    cap = geometry.greedy_cap(on_quadric + 0.5 * rng.random(len(points)) * rng.integers(2))
    best = max(best, cap, key=len)

print("on a quadric:", len(best))
assert geometry.is_cap(best)
assert len(best) > 2**6
