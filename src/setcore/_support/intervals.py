"""Confidence intervals."""

from math import sqrt
from statistics import NormalDist


def wilson_interval(rate: float, trials: float, confidence: float) -> tuple[float, float]:
    z = -NormalDist().inv_cdf((1 - confidence) / 2)
    pull = z * z / trials
    center = (rate + pull / 2) / (1 + pull)
    half = sqrt(pull * rate * (1 - rate) + pull * pull / 4) / (1 + pull)
    return max(0.0, min(rate, center - half)) if rate else 0.0, min(1.0, max(rate, center + half))
