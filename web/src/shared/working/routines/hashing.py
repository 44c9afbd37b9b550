"""The hashes and the cipher of the KEMs, and the page's source of random bytes."""

import hashlib

from digits import chunks, to_digits


def random_bytes(seed: str, operation: int, request: int, length: int) -> bytes:
    """The page's stand-in for chance. Whoever knows the seed knows the keys."""
    label = bytes([operation, request])
    return hashlib.shake_256(label + seed.encode()).digest(length)


def prefixed_hash(prefix: int, data: bytes) -> bytes:
    """The first half of SHA-512 of one byte and the data."""
    return hashlib.sha512(bytes([prefix]) + data).digest()[:32]


def times_x(byte: int) -> int:
    """Doubling in the field of AES, where x^8 becomes x^4 + x^3 + x + 1."""
    return (byte << 1) ^ (0x11B if byte >= 128 else 0)


def aes_box() -> list[int]:
    """The S-box: each byte's inverse in the field, plus four rotations of it and 99."""
    powers = [1]
    for _ in range(254):
        powers.append(powers[-1] ^ times_x(powers[-1]))
    box = [99] * 256
    for k, byte in enumerate(powers):
        for turn in range(5):
            box[byte] ^= (257 * powers[-k] >> (8 - turn)) % 256
    return box


def aes_round_keys(key: bytes, box: list[int]) -> list[list[int]]:
    """The 15 round keys of AES-256."""
    schedule = list(key)
    for i in range(8, 60):
        word = [box[z] for z in schedule[-4:]] if i % 4 == 0 else schedule[-4:]
        if i % 8 == 0:
            word = [word[1] ^ (1 << (i // 8 - 1)), word[2], word[3], word[0]]
        schedule += [a ^ b for a, b in zip(word, schedule[-32:])]
    return chunks(schedule, 16)


def aes_stream(key: bytes, length: int) -> bytes:
    """AES-256 in counter mode, counting from 0. Python's own library has no AES."""
    box, stream = aes_box(), []
    round_keys = aes_round_keys(key, box)
    while len(stream) < length:
        state = to_digits(len(stream) // 16, 256, 16)[::-1]
        for number, round_key in enumerate(round_keys):
            if number > 0:  # Substitute the bytes, and shift the rows.
                state = [box[state[5 * i % 16]] for i in range(16)]
            if 0 < number < 14:  # Mix the columns.
                state = [
                    times_x(c[i] ^ c[i - 3]) ^ c[i - 3] ^ c[i - 2] ^ c[i - 1]
                    for c in chunks(state, 4)
                    for i in range(4)
                ]
            state = [a ^ b for a, b in zip(state, round_key)]
        stream += state
    return bytes(stream[:length])
