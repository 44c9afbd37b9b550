"""The parts of fast products. A polynomial is a list of coefficients, lowest first."""

import math

from digits import chunks
from plane import inner_product


def padded(a: list[int], length: int) -> list[int]:
    """The first `length` coefficients, with zeros where there are too few."""
    return (a + [0] * length)[:length]


def limbs_of(a: list[int], ways: int) -> list[list[int]]:
    """The polynomial cut into equal pieces, the last of them padded with zeros."""
    size = (len(a) + ways - 1) // ways
    return chunks(padded(a, ways * size), size)


def weighted_sum(weights: list[int], rows: list[list[int]]) -> list[int]:
    """The sum of the rows, each times its weight."""
    return [inner_product(weights, column) for column in zip(*rows)]


def shifted_sum(rows: list[list[int]], shift: int) -> list[int]:
    """The sum of the rows, with row k moved up by k * shift places."""
    total = [0] * max(k * shift + len(row) for k, row in enumerate(rows))
    for k, row in enumerate(rows):
        for i, c in enumerate(row, k * shift):
            total[i] += c
    return total


def schoolbook(a: list[int], b: list[int]) -> list[int]:
    """The product, by long multiplication."""
    return shifted_sum([[c * z for z in a] for c in b], 1)


def column_terms(a: list[int], b: list[int], k: int) -> list[int]:
    """The terms a_(k-j) b_j, which add up to coefficient k of the product."""
    return [a[k - j] * c for j, c in enumerate(b) if 0 <= k - j < len(a)]


def fold(a: list[int], n: int, rule: list[int]) -> list[int]:
    """The polynomial, with x^n replaced by the polynomial `rule`."""
    low = padded(a, n)
    for i, c in enumerate(a[n:]):
        for k, z in enumerate(rule, i):
            low[k] += c * z
    return low


def less_top(a: list[int]) -> list[int]:
    """The polynomial modulo 1 + x + ... + x^(n-1), where it has n coefficients."""
    return [c - a[-1] for c in a]


def reciprocal(z: int, modulus: int) -> int:
    """The number whose product with z is 1 modulo the modulus."""
    return int(pow(z, -1, modulus))


def twos_in(z: int) -> int:
    """How many times 2 divides z."""
    return 0 if z % 2 else 1 + twos_in(z // 2)


def divide_word(word: int, divisor: int) -> int:
    """Division in 16 bits: a shift for each factor 2, then a product for the rest."""
    shift = twos_in(divisor)
    return (word >> shift) * reciprocal(divisor >> shift, 2**16) % 2**16


def powers_at(point: float, count: int) -> list[int]:
    """The weights that give a value at the point. Infinity takes the top term."""
    if point == float("inf"):
        return [0] * (count - 1) + [1]
    return [point**k for k in range(count)]


def interpolation(points: list[float]) -> list[list[int]]:
    """The inverse of the Vandermonde matrix. Each row ends with its divisor."""
    columns, scales = [], []
    for point in points:
        # Lagrange's polynomial is zero at every other point.
        column = [1]
        for other in points:
            if other != point:
                root = [1, 0] if other == float("inf") else [-other, 1]
                column = schoolbook(column, root)
        columns.append(column)
        scales.append(inner_product(powers_at(point, len(points)), column))
    common = math.lcm(*scales)
    rows = [[c * common // s for c, s in zip(row, scales)] for row in zip(*columns)]
    return [[c // math.gcd(common, *row) for c in row + [common]] for row in rows]


def toeplitz_times(diagonals: list[int], v: list[int]) -> list[int]:
    """A matrix times v. Its diagonals are listed from top right to bottom left."""
    n = len(v)
    return [sum(diagonals[n - 1 + i - j] * v[j] for j in range(n)) for i in range(n)]


def toeplitz_quarters(diagonals: list[int]) -> list[list[int]]:
    """The diagonals of the quarters U, T and L. An odd size is padded with zeros."""
    n = (len(diagonals) + 1) // 2
    half = (n + 1) // 2
    whole = padded([0] * (n % 2) + diagonals, 4 * half - 1)
    return [whole[k * half : (k + 2) * half - 1] for k in range(3)]


def butterflies(a: list[int], gap: int, omega: int, p: int) -> list[int]:
    """One layer of the NTT: (u, v) becomes (u + v, (u - v) omega^k) modulo p."""
    a = list(a)
    for i in range(len(a)):
        if i // gap % 2 == 0:
            twiddle = int(pow(omega, i % gap * len(a) // (2 * gap), p))
            u, v = a[i], a[i + gap]
            a[i], a[i + gap] = (u + v) % p, (u - v) * twiddle % p
    return a


def butterflies_back(a: list[int], gap: int, omega: int, p: int) -> list[int]:
    """One layer undone, but for a factor 2: (u, v) becomes u ± v omega^-k."""
    a = list(a)
    for i in range(len(a)):
        if i // gap % 2 == 0:
            twiddle = int(pow(omega, -(i % gap) * len(a) // (2 * gap), p))
            u, v = a[i], a[i + gap] * twiddle
            a[i], a[i + gap] = (u + v) % p, (u - v) % p
    return a


def hybrid_blocks(n: int, d: int) -> list[list[int]]:
    """Where each block of side d starts in a and in b, diagonal by diagonal."""
    starts = range(0, n, d)
    return [[i, k - i] for k in range(0, 2 * n, d) for i in starts if k - i in starts]


def first_ahead(sizes: list[int], costs: list[float], rival: list[float]) -> int:
    """The size from which the costs stay below the rival's, or 0 if there is none."""
    losses = [i for i in range(len(sizes)) if costs[i] >= rival[i]]
    return (sizes + [0])[max(losses, default=-1) + 1]
