"""Lattices in two dimensions, in exact whole numbers."""


def inner_product(a: list[int], b: list[int]) -> int:
    """The sum of the products of the coordinates."""
    return sum(s * t for s, t in zip(a, b))


def signed_area(a: list[int], b: list[int]) -> int:
    """The determinant of the matrix with rows a and b."""
    return a[0] * b[1] - a[1] * b[0]


def nearest_quotient(a: int, b: int) -> int:
    """The whole number nearest to a / b. A half goes up."""
    return (2 * a + b) // (2 * b)


def plus_multiple(a: list[int], k: int, b: list[int]) -> list[int]:
    """The vector a + k b."""
    return [a[0] + k * b[0], a[1] + k * b[1]]


def gauss_reduced(u: list[int], v: list[int]) -> list[list[int]]:
    """A reduced basis of the same lattice, with a shortest vector first."""
    while True:
        swapped = inner_product(u, u) > inner_product(v, v)
        short, long = (v, u) if swapped else (u, v)
        overlap, square = inner_product(u, v), inner_product(short, short)
        if 2 * abs(overlap) <= square:
            return [short, long]
        long = plus_multiple(long, -nearest_quotient(overlap, square), short)
        u, v = (long, short) if swapped else (short, long)


def rounded_point(u: list[int], v: list[int], t: list[int]) -> list[int]:
    """Writes t as a u + b v, and rounds a and b."""
    a = nearest_quotient(signed_area(t, v), signed_area(u, v))
    b = nearest_quotient(signed_area(u, t), signed_area(u, v))
    return plus_multiple([a * u[0], a * u[1]], b, v)
