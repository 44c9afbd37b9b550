"""The cost of finding a key, in bits. Equations are those of the NTRU Prime paper."""

import math

from chance import overlaps


def guess_entropy(n: int, weight: int, guessed: int) -> float:
    """The entropy of `guessed` coefficients of a random f of this weight, in bits."""
    return sum(
        chance * (k + math.log2(math.comb(guessed, k)) - math.log2(chance))
        for k, chance in overlaps(n, guessed, weight)
        if chance > 0
    )


def log_ball_radius(d: int) -> float:
    """The Gaussian heuristic: log2 of the radius of a ball of volume 1."""
    return (math.lgamma(d / 2 + 1) / d - math.log(math.pi) / 2) / math.log(2)


def bkz_rounds(dimension: int, block: int, log_delta: float) -> int:
    """Chen and Nguyen's simulation: rounds from LLL to this root Hermite factor."""
    profile = [math.log2(1.0219) * (dimension - 1 - 2 * i) for i in range(dimension)]
    for count in range(1, 65):
        volume, changed = sum(profile[: block - 1]), False
        for k in range(dimension):
            volume += sum(profile[k + block - 1 : k + block])
            size = min(block, dimension - k)
            expected = volume / size + (log_ball_radius(size) if size > 1 else 0)
            changed = changed or expected < profile[k]
            profile[k] = expected if changed else profile[k]
            volume -= profile[k]
        if profile[0] <= log_delta * dimension:
            return count
    raise ValueError("this block is too small")


def primal_block_size(n: int, q: int, f_weight: int, g_weight: int) -> int:
    """The least block from 50 up in which the key's projection is short, or 0."""
    log_q, log_scale = math.log2(q), math.log2(g_weight / f_weight) / 2
    # The attacker scales f to match g, and keeps the best number d of dimensions.
    volumes = {
        d: ((d - n) * log_q + n * log_scale) / d for d in range(n + 1, 2 * n + 1)
    }
    for b in range(50, 2 * n + 1):
        base = math.pow(math.pi * b, 1 / b) * b / (2 * math.pi * math.e)
        log_delta = math.log2(base) / (2 * (b - 1))
        heights = [(2 * b - d) * log_delta + v for d, v in volumes.items() if d >= b]
        if math.log2(b * g_weight / n) / 2 <= max(heights):
            return b
    return 0
