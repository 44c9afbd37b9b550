"""The ways in which the KEMs write polynomials as bytes."""

from digits import chunks, from_digits, to_digits
from ring import centre


def pack_trits(a: list[int]) -> bytes:
    """All but the last coefficient, as digits in base 3, five to a byte."""
    return bytes(from_digits([z % 3 for z in five], 3) for five in chunks(a[:-1], 5))


def unpack_trits(data: bytes, n: int) -> list[int]:
    """The n coefficients that pack_trits wrote, of which the last is 0."""
    trits = [centre(z, 3) for byte in data for z in to_digits(byte, 3, 5)]
    return trits[: n - 1] + [0]


def with_sum_zero(a: list[int]) -> list[int]:
    """The coefficients, and one more that makes their sum 0."""
    return a + [-sum(a)]


def top(z: int, q: int, tau0: int, tau1: int) -> int:
    """Four bits that say roughly where z lies modulo q."""
    return (tau1 * (centre(z, q) + tau0) + 2**14) // 2**15


def merged_base(pair: list[int], limit: int) -> tuple[int, int]:
    """For digits of these bases: how many bytes split off, and the base that is left."""
    count, base = 0, pair[0] * (pair[1] if len(pair) == 2 else 1)
    while base >= limit:
        count, base = count + 1, (base + 255) // 256
    return count, base


def merge_pairs(digits: list[int], bases: list[int]) -> tuple[bytes, list, list]:
    """One pass of the encoder: the bytes written, and the digits and bases kept."""
    written, kept, kept_bases = [], [], []
    for two, pair in zip(chunks(digits, 2), chunks(bases, 2)):
        merged = from_digits(two, pair[0])
        count, base = merged_base(pair, 16384 if len(digits) > 1 else 2)
        written += to_digits(merged, 256, count)
        kept.append(merged // 256**count)
        kept_bases.append(base)
    return bytes(written), kept, kept_bases


def encode(digits: list[int], bases: list[int]) -> bytes:
    """NTRU Prime's encoding: pass after pass, until a single digit is written out."""
    written, kept, kept_bases = merge_pairs(digits, bases)
    return written + encode(kept, kept_bases) if len(digits) > 1 else written


def decode(data: bytes, bases: list[int]) -> list[int]:
    """The digits that `encode` wrote."""
    if len(bases) == 1:
        return [from_digits(data, 256) % bases[0]]
    pairs = chunks(bases, 2)
    counts, kept_bases = zip(*[merged_base(pair, 16384) for pair in pairs])
    digits = []
    for pair, count, kept in zip(
        pairs, counts, decode(data[sum(counts) :], kept_bases)
    ):
        merged, data = from_digits([*data[:count], kept], 256), data[count:]
        digits += [merged % pair[0], merged // pair[0] % pair[-1]][: len(pair)]
    return digits


def encode_groups(digits: list[int], base: int, size: int, length: int) -> bytes:
    """The encoding of 2017: each `size` digits are one number of `length` bytes."""
    numbers = [from_digits(group, base) for group in chunks(digits, size)]
    return bytes(byte for z in numbers for byte in to_digits(z, 256, length))


def decode_groups(data: bytes, base: int, size: int, length: int, n: int) -> list[int]:
    """The n digits that encode_groups wrote. A group's top digit takes what is left."""
    digits = []
    for group in chunks(data, length):
        z, lower = from_digits(group, 256), min(size, n - len(digits)) - 1
        digits += to_digits(z, base, lower) + [z // base**lower]
    return digits
