"""Comparing results that are not whole numbers."""

import math


def is_close(found: object, shown: object, within: float = 0) -> bool:
    """Whether numbers, or lists of them, agree to nine digits or `within` a margin."""
    if isinstance(shown, list):
        pairs = zip(found, shown)
        return len(found) == len(shown) and all(is_close(*p, within) for p in pairs)
    return math.isclose(found, shown, abs_tol=within)
