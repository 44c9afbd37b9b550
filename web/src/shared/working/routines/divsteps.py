"""Inverting a polynomial modulo a prime p and a polynomial m, step by step."""

from digits import from_digits, to_digits
from products import padded, reciprocal, schoolbook, shifted_sum
from ring import centre_up


def modulo(a: list[int], p: int) -> list[int]:
    """The coefficients, centred modulo p."""
    return [centre_up(c, p) for c in a]


def eliminated(g: list[int], f: list[int], f0: int, g0: int, p: int) -> list[int]:
    """The polynomial f0 g - g0 f, modulo p."""
    return modulo([f0 * s - g0 * t for s, t in zip(g, f)], p)


def euclid_start(m: list[int], a: list[int], p: int) -> list[list[int]]:
    """The rows f = m, g = a modulo m, v = 0 and r = 1."""
    a = padded(a, len(m))
    g = eliminated(a, m, 1, a[-1], p)
    return [modulo(m, p), g, padded([], len(m)), padded([1], len(m))]


def degree_of(a: list[int]) -> int:
    """The degree, which is -1 for the polynomial 0."""
    return max((i for i, c in enumerate(a) if c), default=-1)


def euclid_steps(rows: list[list[int]], count: int, p: int) -> list[list[int]]:
    """Each step cancels the leading term of g with a multiple of f."""
    f, g, v, r = rows
    for _ in range(count):
        if degree_of(g) < degree_of(f):
            f, g, v, r = g, f, r, v
        shift = [0] * (degree_of(g) - degree_of(f))
        c = g[degree_of(g)] * reciprocal(f[degree_of(f)], p)
        g, r = eliminated(g, shift + f, 1, c, p), eliminated(r, shift + v, 1, c, p)
    return [f, g, v, r]


def divstep_start(m: list[int], a: list[int], p: int) -> list:
    """A state is delta and the rows f, g, v, r. The rows f and g are backwards."""
    f, g, v, r = euclid_start(m, a, p)
    return [1, [f[::-1], g[-2::-1] + [0], v, r]]


def divsteps(state: list, count: int, p: int) -> list:
    """Each step cancels the constant term of g, and divides g by x."""
    delta, (f, g, v, r) = state
    for _ in range(count):
        v = [0] + v[:-1]
        if delta > 0 and g[0] != 0:
            delta, f, g, v, r = -delta, g, f, r, v
        delta += 1
        r = eliminated(r, v, f[0], g[0], p)
        g = eliminated(g, f, f[0], g[0], p)[1:] + [0]
    return [delta, [f, g, v, r]]


def forwards(row: list[int], degree: int) -> list[int]:
    """A row that is written backwards from this degree, with its constant term first."""
    return padded([row[i] for i in range(degree, -1, -1)], len(row))


def divided(a: list[int], z: int, p: int) -> list[int]:
    """The polynomial a / z, with coefficients from 0 to p - 1."""
    return [c * reciprocal(z, p) % p for c in a]


def row_times(row: list, column: list, p: int) -> list[int]:
    """A row of two polynomials times a column of two, modulo p."""
    return modulo(shifted_sum([schoolbook(s, t) for s, t in zip(row, column)], 0), p)


def first_half(task: list) -> list:
    """A task is delta, and as many low coefficients of f and g as it has steps."""
    delta, f, g = task
    return [delta, f[: len(f) // 2], g[: len(f) // 2]]


def second_half(task: list, first: list, p: int) -> list:
    """What is left of a task after `first`, the jump of its first half."""
    delta, matrix = first
    steps = len(task[1])
    return [delta] + [row_times(row, task[1:], p)[steps // 2 : steps] for row in matrix]


def matrix_times(second: list, first: list, p: int) -> list:
    """The product of two 2 by 2 matrices of polynomials, modulo p."""
    return [[row_times(row, column, p) for column in zip(*first)] for row in second]


def jump(task: list, p: int) -> list:
    """The new delta, and the matrix M with x^steps (new f, new g) = M (f, g)."""
    delta, f, g = task
    if len(f) > 1:
        first = jump(first_half(task), p)
        second = jump(second_half(task, first, p), p)
        return [second[0], matrix_times(second[1], first[1], p)]
    if delta > 0 and g[0] != 0:
        return [1 - delta, [[[0, 0], [0, 1]], [[g[0], 0], modulo([-f[0], 0], p)]]]
    return [1 + delta, [[[0, 1], [0, 0]], [modulo([-g[0], 0], p), [f[0], 0]]]]


def sliced(a: list[int]) -> list[int]:
    """Two integers, whose bits say which coefficients are non-zero and negative."""
    nonzero, negative = [int(c != 0) for c in a], [int(c < 0) for c in a]
    return [from_digits(nonzero, 2), from_digits(negative, 2)]


def planes(a: list[int], length: int) -> list[list[int]]:
    """The two rows of bits of a sliced polynomial."""
    return [to_digits(word, 2, length) for word in a]


def unsliced(a: list[int], length: int) -> list[int]:
    """The coefficients that two rows of bits spell."""
    return [z * (1 - 2 * s) for z, s in zip(*planes(a, length))]


def sliced_times(a: list[int], b: list[int]) -> list[int]:
    """The product modulo 3, in every place at once."""
    nonzero = a[0] & b[0]
    return [nonzero, nonzero & (a[1] ^ b[1])]


def sliced_plus(a: list[int], b: list[int]) -> list[int]:
    """The sum modulo 3. Equal terms give their own negative, and opposite ones 0."""
    nonzero = (a[0] ^ b[0]) | (a[0] & (a[1] ^ b[1] ^ -1))
    return [nonzero, nonzero & ((a[1] | b[1]) ^ (a[0] & b[0]))]


def sliced_swap(state: list) -> list:
    """The first half of a divstep: multiply v by x, and swap if that is due."""
    delta, (f, g, v, r) = state
    v = [word << 1 for word in v]
    if delta > 0 and g[0] & 1:
        return [1 - delta, [g, f, r, v]]
    return [1 + delta, [f, g, v, r]]


def sliced_multiple(f: list[int], g: list[int]) -> list[int]:
    """The number c = -f0 g0 in every place. The word -1 has all its bits set."""
    return sliced_times([-1, -1], [-(word & 1) for word in sliced_times(f, g)])


def sliced_divsteps(state: list, count: int) -> list:
    """Divsteps modulo 3 on sliced rows."""
    for _ in range(count):
        delta, (f, g, v, r) = sliced_swap(state)
        c = sliced_multiple(f, g)
        g = [word >> 1 for word in sliced_plus(g, sliced_times(c, f))]
        state = [delta, [f, g, v, sliced_plus(r, sliced_times(c, v))]]
    return state


def squarings(a: list[int], k: int) -> list[int]:
    """a^(2^k) modulo 2 and x^n - 1, which only moves x^i to x^(i 2^k mod n)."""
    moved = [0] * len(a)
    for i, c in enumerate(a):
        moved[i * 2**k % len(a)] = c
    return moved


def differences(rows: list[list[int]], others: list[list[int]]) -> list[int]:
    """For each place, 1 if f or g differs between two states, and otherwise 0."""
    return [int(s != t) for s, t in zip(zip(*rows[:2]), zip(*others[:2]))]
