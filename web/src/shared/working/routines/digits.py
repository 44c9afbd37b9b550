"""Numbers as digits and bytes, always with the lowest first."""


def from_digits(digits: list[int], base: int) -> int:
    """The number with these digits, lowest first."""
    number = 0
    for digit in reversed(digits):
        number = number * base + digit
    return number


def to_digits(number: int, base: int, count: int) -> list[int]:
    """The lowest `count` digits of a number, lowest first."""
    digits = []
    for _ in range(count):
        number, digit = divmod(number, base)
        digits.append(digit)
    return digits


def chunks(items: list, size: int) -> list[list]:
    """The items, `size` at a time."""
    return [items[i : i + size] for i in range(0, len(items), size)]


def pack(numbers: list[int], bits: int) -> bytes:
    """The low `bits` bits of each number, lowest bit first."""
    whole = from_digits([z % 2**bits for z in numbers], 2**bits)
    return bytes(to_digits(whole, 256, (len(numbers) * bits + 7) // 8))


def unpack(data: bytes, bits: int) -> list[int]:
    """All the numbers of `bits` bits that the bytes hold, lowest bit first."""
    return to_digits(from_digits(data, 256), 2**bits, 8 * len(data) // bits)


def flip_bit(data: bytes, bit: int) -> bytes:
    """The bytes with one bit changed. Bit 8i + k is the one worth 2^k in byte i."""
    changed = bytearray(data)
    changed[bit // 8] ^= 1 << bit % 8
    return bytes(changed)


def nearest(numerator: int, denominator: int) -> int:
    """The whole number nearest to a fraction. A half goes up."""
    return (2 * numerator + denominator) // (2 * denominator)
