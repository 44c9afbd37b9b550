"""Rings of polynomials, with the operators that Sage's quotient rings have."""


class Ring:
    """Polynomials in which x^n becomes `rule`, and numbers are modulo q unless q = 0."""

    def __init__(self, n: int, rule: list[int], q: int = 0) -> None:
        self.n, self.rule, self.q = n, rule, q

    def __call__(self, coefficients: list[int]) -> "Element":
        a = list(coefficients) + [0] * (self.n - len(coefficients))
        while len(a) > self.n:
            top = a.pop()
            for i, c in enumerate(self.rule, len(a) - self.n):
                a[i] += top * c
        return Element(self, [c % self.q for c in a] if self.q else a)


class Element:
    """A polynomial of a ring. It can be added, subtracted and multiplied."""

    def __init__(self, ring: Ring, terms: list[int]) -> None:
        self.ring, self.terms = ring, terms

    def __add__(self, other: "Element") -> "Element":
        return self.ring([a + b for a, b in zip(self.terms, other.terms)])

    def __sub__(self, other: "Element") -> "Element":
        return self + -1 * other

    def __rmul__(self, number: int) -> "Element":
        return self.ring([number * a for a in self.terms])

    def __mul__(self, other: "Element") -> "Element":
        product = [0] * (2 * self.ring.n)
        for i, a in enumerate(self.terms):
            for k, b in enumerate(other.terms, i):
                product[k] += a * b
        return self.ring(product)


def coefficients(a: Element) -> list[int]:
    """The coefficients, from 0 to q - 1 if the ring has a modulus q."""
    return a.terms


def lifted(a: Element, low: int) -> list[int]:
    """The coefficients, from `low` to low + q - 1."""
    return [(c - low) % a.ring.q + low for c in a.terms]


def centred(a: Element) -> list[int]:
    """The coefficients, from -q/2 up to but not including q/2."""
    return [centre(c, a.ring.q) for c in a.terms]


def centre(z: int, q: int) -> int:
    """The remainder of z modulo q that lies from -q/2 up to but not including q/2."""
    return (z + q // 2) % q - q // 2


def centre_up(z: int, q: int) -> int:
    """The remainder of z modulo q that lies above -q/2, up to and including q/2."""
    return q // 2 - (q // 2 - z) % q


def less_multiple(a: list[int], c: int, k: int, b: list[int], p: int) -> list[int]:
    """The polynomial a - c x^k b modulo p, without leading zeros."""
    a = a + [0] * (k + len(b) - len(a))
    a[k : k + len(b)] = [(s - c * t) % p for s, t in zip(a[k:], b)]
    while a and a[-1] == 0:
        a.pop()
    return a


def euclid(a: Element) -> tuple[list[int], list[int]]:
    """The gcd r of a and the ring's polynomial, and u with u a = r, modulo q's prime."""
    ring = a.ring
    p = next(d for d in range(2, ring.q + 1) if ring.q % d == 0)
    r, u = less_multiple([0] * ring.n + [1], 1, 0, ring.rule, p), []
    s, v = less_multiple([], -1, 0, a.terms, p), [1]
    while s:
        while len(r) >= len(s):
            c, k = r[-1] * pow(s[-1], -1, p), len(r) - len(s)
            r, u = less_multiple(r, c, k, s, p), less_multiple(u, c, k, v, p)
        r, u, s, v = s, v, r, u
    scale = pow(r[-1], -1, p)
    return [scale * c % p for c in r], [scale * c % p for c in u]


def has_inverse(a: Element) -> bool:
    """Whether a shares no factor with the ring's polynomial."""
    return euclid(a)[0] == [1]


def inverse(a: Element) -> Element:
    """1/a, where q is a power of a prime: Euclid modulo the prime, then Newton."""
    gcd, u = euclid(a)
    if gcd != [1]:
        raise ZeroDivisionError("this polynomial has no inverse")
    b, one = a.ring(u), a.ring([1])
    while any((error := one - a * b).terms):
        b = b + b * error
    return b
