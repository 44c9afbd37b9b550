"""Small polynomials from random bytes, and the network that shuffles them."""

from digits import unpack
from ring import centre


def plus(a: list[int]) -> list[int]:
    """Negates every other coefficient, if neighbours tend to differ in sign."""
    agreement = sum(left * right for left, right in zip(a, a[1:]))
    return [-z if agreement < 0 and i % 2 == 0 else z for i, z in enumerate(a)]


def fixed_type(coins: bytes, weight: int) -> list[int]:
    """Equally many 1s and -1s, shuffled by sorting them under random 30-bit keys."""
    keys = [centre(key, 2**30) for key in unpack(coins, 30)]
    tags = [1] * (weight // 2) + [2] * (weight // 2) + [0] * (len(keys) - weight)
    return [centre(tag, 3) for _, tag in sorted(zip(keys, tags))] + [0]


def short(coins: bytes, weight: int, signed: bool = False) -> list[int]:
    """`weight` random signs among zeros, shuffled by sorting them under random keys."""
    words = [centre(z, 2**32) if signed else z for z in unpack(coins, 32)]
    values = [(z & 2) - 1 if i < weight else 0 for i, z in enumerate(words)]
    return [value for _, value in sorted(zip([z >> 2 for z in words], values))]


def sorting_network(n: int) -> list[list[tuple[int, int]]]:
    """Batcher's merge exchange on n places: for each layer, the pairs that it orders."""
    powers = [2**k for k in reversed(range(n)) if 2**k < n]
    layers = []
    for bit in powers:
        merges = [(bit, top - bit) for top in powers if top > bit]
        for side, gap in [(0, bit)] + merges:
            layers.append([(i, i + gap) for i in range(n - gap) if i & bit == side])
    return layers


def after_layers(words: list[int], layers: list[list[tuple[int, int]]]) -> list[int]:
    """The words, once each pair of each layer has been put in order."""
    words = list(words)
    for layer in layers:
        for i, j in layer:
            words[i], words[j] = sorted([words[i], words[j]])
    return words
