"""Vector instructions. A register is a list of its lanes, or of its bits."""

from digits import chunks
from ring import centre


def wrapped(lanes: list[int]) -> list[int]:
    """What signed 16-bit lanes keep of these numbers."""
    return [centre(z, 2**16) for z in lanes]


def interleave(a: list[int], b: list[int], size: int) -> list[list[int]]:
    """Two registers that take `size` lanes from a and b in turn, within each 8."""
    pieces = zip(chunks(a, size), chunks(b, size))
    blocks = chunks([z for s, t in pieces for z in s + t], 8)
    return [sum(blocks[0::2], []), sum(blocks[1::2], [])]


def blend(a: list[int], b: list[int]) -> list[list[int]]:
    """The even pairs of lanes of a and b in turn, and then the odd pairs."""
    pairs = [s + t for s, t in zip(chunks(a, 2), chunks(b, 2))]
    return [sum(pairs[0::2], []), sum(pairs[1::2], [])]


def shuffle_ones(x: list[list[int]]) -> list[list[int]]:
    """The first round of a transposition of eight registers."""
    return [row for k in (0, 2, 4, 6) for row in interleave(x[k], x[k + 1], 1)]


def shuffle_pairs(x: list[list[int]]) -> list[list[int]]:
    """The second round. With 16 lanes it blends, which is cheaper on AVX2."""
    if len(x[0]) == 16:
        return [row for k in (0, 1, 4, 5) for row in blend(x[k], x[k + 2])]
    return [row for k in (0, 1, 4, 5) for row in interleave(x[k], x[k + 2], 2)]


def shuffle_fours(x: list[list[int]]) -> list[list[int]]:
    """The third round. Blends leave the columns in another order."""
    rows = [row for k in range(4) for row in interleave(x[k], x[k + 4], 4)]
    return [rows[k] for k in (0, 2, 1, 3, 4, 6, 5, 7)] if len(x[0]) == 16 else rows


def bits_and(a: list[int], b: list[int]) -> list[int]:
    """1 where both have a 1."""
    return [s & t for s, t in zip(a, b)]


def bits_or(a: list[int], b: list[int]) -> list[int]:
    """1 where either has a 1."""
    return [s | t for s, t in zip(a, b)]


def bits_xor(a: list[int], b: list[int]) -> list[int]:
    """1 where they differ."""
    return [s ^ t for s, t in zip(a, b)]
