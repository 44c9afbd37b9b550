"""Distributions of whole numbers. Each lists the chances from -bound to bound."""

import math


def overlaps(n: int, marked: int, drawn: int) -> list[tuple[int, float]]:
    """How many `marked` places out of n a random `drawn` ones hit, with the chances."""
    return [
        (
            k,
            math.comb(marked, k)
            * math.comb(n - marked, drawn - k)
            / math.comb(n, drawn),
        )
        for k in range(max(0, marked + drawn - n), min(marked, drawn) + 1)
    ]


def added(a: list[float], scale: int, b: list[float]) -> list[float]:
    """The distribution of a + scale * b, for independent a and b."""
    total = [0.0] * (len(a) + scale * (len(b) - 1))
    for i, chance in enumerate(b):
        for k, other in enumerate(a, scale * i):
            total[k] += chance * other
    return total


def sums_of(term: list[float], most: int) -> list[list[float]]:
    """The distributions of the sums of 0, 1, ..., `most` independent terms."""
    sums = [[1.0]]
    for _ in range(most):
        sums.append(added(sums[-1], 1, term))
    return sums


def mixture(parts: list[tuple[float, list[float]]], bound: int) -> list[float]:
    """The distribution that is each of these with the chance beside it."""
    mixed = [0.0] * (2 * bound + 1)
    for share, part in parts:
        for k, chance in enumerate(part, bound - len(part) // 2):
            mixed[k] += share * chance
    return mixed


def cyclic_coefficient(n: int, weight: int, g_weight: int) -> list[float]:
    """A coefficient of f m + 3 r g modulo x^n - 1, where f and r have this weight."""
    signs = sums_of([0.5, 0.0, 0.5], min(weight, g_weight))
    hits = [(chance, signs[k]) for k, chance in overlaps(n, g_weight, weight)]
    return added(sums_of([1.0 / 3] * 3, weight)[-1], 3, mixture(hits, len(signs) - 1))


def prime_coefficient(n: int, weight: int) -> list[float]:
    """A coefficient of g r + 3 f m modulo x^n - x - 1, averaged over up to 48 places."""
    trits, groups, parts = sums_of([1.0 / 3] * 3, 2 * weight), min(n, 48), []
    for group in range(groups):
        first, end = group * n // groups, (group + 1) * n // groups
        # At this place, so many of a product's terms are sums of two coefficients.
        doubled = (first + end - 1 + group % 2) // 2
        hits = [
            (chance, trits[weight + k]) for k, chance in overlaps(n, doubled, weight)
        ]
        product = mixture(hits, 2 * weight)
        parts.append((float(end - first) / n, added(product, 3, product)))
    return mixture(parts, 8 * weight)
