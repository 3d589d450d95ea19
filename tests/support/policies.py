"""Policies that another process can import."""

import os


def any_set(game, sets, rng):
    return rng.choice(sets)


def dies_once(marker, game, sets, rng):
    if game.index == 150 and not marker.exists():
        marker.touch()
        os._exit(1)
    return sets[0]
