"""Roots and factors of a ring's polynomial, and linear equations over the ring."""

from ring import Element, Ring, centred, euclid, inverse


def value_at(a: list[int], t: int, q: int) -> int:
    """The polynomial with t in place of x, modulo q."""
    value = 0
    for c in reversed(a):
        value = (value * t + c) % q
    return value


def ring_roots(ring: Ring) -> list[int]:
    """The numbers t, centred modulo q, at which the ring's polynomial is 0."""
    n, q = ring.n, ring.q
    centred_numbers = range(q // 2 + 1 - q, q // 2 + 1)
    return [t for t in centred_numbers if pow(t, n, q) == value_at(ring.rule, t, q)]


def raised(a: Element, k: int) -> Element:
    """The power a^k for k > 0, by repeated squaring."""
    if k == 1:
        return a
    root = raised(a, k // 2)
    return root * root * a if k % 2 else root * root


def factor_degrees(ring: Ring) -> list[int]:
    """The degrees of the irreducible factors of the ring's polynomial, for a prime q."""
    x = ring([0, 1])
    frobenius, sieve, degrees = x, ring([1]), []
    for d in range(1, ring.n + 1):
        # Every irreducible polynomial of degree d divides x^(q^d) - x.
        frobenius = raised(frobenius, ring.q)
        sieve = sieve * raised(frobenius - x, ring.n)
        degree_so_far = len(euclid(sieve)[0]) - 1
        degrees += [d] * ((degree_so_far - sum(degrees)) // d)
    return degrees


def noisy_product(ring: Ring, a: list, s: list, e: list) -> list[list[int]]:
    """A s + e, for a matrix and two columns of polynomials."""
    return [
        centred(sum((ring(c) * ring(z) for c, z in zip(row, s)), ring(error)))
        for row, error in zip(a, e)
    ]


def ring_determinant(ring: Ring, rows: list) -> Element:
    """The determinant of a matrix of polynomials, expanded along its first row."""
    total = ring([] if rows else [1])
    for j in range(len(rows)):
        minor = [row[:j] + row[j + 1 :] for row in rows[1:]]
        total = total + (-1) ** j * ring(rows[0][j]) * ring_determinant(ring, minor)
    return total


def solve_in_ring(ring: Ring, a: list, t: list) -> list[list[int]]:
    """The column x of polynomials with A x = t, by Cramer's rule."""
    scale, solution = inverse(ring_determinant(ring, a)), []
    for j in range(len(a)):
        replaced = [row[:j] + [z] + row[j + 1 :] for row, z in zip(a, t)]
        solution.append(centred(scale * ring_determinant(ring, replaced)))
    return solution
