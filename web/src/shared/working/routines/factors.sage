# Sage factors polynomials, and has matrices over any ring.


def ring_roots(ring):
    """The numbers t, centred modulo q, at which the ring's polynomial is 0."""
    field = GF(ring.base_ring().order())
    return sorted(t.lift_centered() for t, _ in ring.modulus().change_ring(field).roots())


def factor_degrees(ring):
    """The degrees of the irreducible factors of the ring's polynomial, for a prime q."""
    factors = ring.modulus().change_ring(GF(ring.base_ring().order())).factor()
    return sorted(f.degree() for f, times in factors for _ in range(times))


def over_ring(ring, a, *columns):
    """A matrix and some vectors, from their polynomials' coefficients."""
    rows = [[ring(c) for c in row] for row in a]
    return matrix(ring, rows), *[vector(ring, [ring(c) for c in v]) for v in columns]


def noisy_product(ring, a, s, e):
    """A s + e, for a matrix and two columns of polynomials."""
    a, s, e = over_ring(ring, a, s, e)
    return [centred(entry) for entry in a * s + e]


def solve_in_ring(ring, a, t):
    """The column x of polynomials with A x = t. The ring need not be a field."""
    a, t = over_ring(ring, a, t)
    return [centred(inverse(a.det()) * entry) for entry in a.adjugate() * t]
