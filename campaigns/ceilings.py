"""The most that play can pile up. A file holds as much, so that every export imports again."""

LARGEST_COUNT = 2_000_000_000  # What an ordinary column holds.
LARGEST_SUM = 10**15  # Of coin.
