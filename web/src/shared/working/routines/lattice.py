"""What a basis of a lattice looks like."""

import math


def log_heights(basis: list[list[int]]) -> list[float]:
    """For each row, log2 of its distance from the span of the rows above it."""
    directions, heights = [], []
    for row in basis:
        for direction in directions:
            along = sum(a * b for a, b in zip(row, direction))
            row = [a - along * b for a, b in zip(row, direction)]
        height = math.hypot(*row)
        directions.append([a / height for a in row])
        heights.append(math.log2(height))
    return heights
