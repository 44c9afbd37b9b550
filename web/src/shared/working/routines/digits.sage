# Sage's integers know their digits.


def to_digits(number, base, count):
    """The lowest `count` digits of a number, lowest first."""
    return (ZZ(number) % base^count).digits(base, padto=count)
