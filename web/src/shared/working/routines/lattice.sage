# Gram-Schmidt lengths are the diagonal of a QR decomposition.


def log_heights(basis):
    """For each row, log2 of its distance from the span of the rows above it."""
    _, triangle = matrix(RDF, basis).transpose().QR()
    return [abs(height).log2() for height in triangle.diagonal()]
