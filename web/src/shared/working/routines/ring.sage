# What ring.py does, for the elements of Sage's quotient rings.


def coefficients(a):
    """The coefficients, from 0 to q - 1 if the ring has a modulus q."""
    return [ZZ(c) for c in a.list()]


def lifted(a, low):
    """The coefficients, from `low` to low + q - 1."""
    return [ZZ(c - low) + low for c in a.list()]


def centred(a):
    """The coefficients, from -q/2 up to but not including q/2."""
    return lifted(a, -(a.base_ring().order() // 2))


def modulo_prime(a):
    """The polynomial a and that of its ring, modulo the prime of which q is a power."""
    P = GF(a.base_ring().order().radical())["x"]
    return P(a.lift().change_ring(ZZ)), P(a.parent().modulus().change_ring(ZZ))


def has_inverse(a):
    """Whether a shares no factor with the ring's polynomial."""
    return gcd(*modulo_prime(a)) == 1


def inverse(a):
    """1/a, where q is a power of a prime: Euclid modulo the prime, then Newton."""
    f, modulus = modulo_prime(a)
    b = a.parent()(f.inverse_mod(modulus).change_ring(ZZ))
    while a * b != 1:
        b *= 2 - a * b
    return b
