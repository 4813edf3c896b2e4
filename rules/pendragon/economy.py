"""A year's income, and the standard of living that it pays for."""

MOST_MANORS = 100
LARGEST_INCOME = 1000  # In pounds, from one source.
OLDEST = 99  # Of a horse or a squire.
