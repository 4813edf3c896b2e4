"""The keys of ranks: `fighting`, `fighting.axes`, `language:Old Tongue`."""

FREE_RANK = 2
TONGUE = "language:"  # Before its name, where a tongue is keyed among the other ranks.


def is_specialty(key: str) -> bool:
    return "." in key and not key.startswith(TONGUE)


def free_rank(key: str) -> int:
    return 0 if "." in key or key.startswith(TONGUE) else FREE_RANK


def written_rank(key: str, rank: int) -> str:
    return f"{rank}B" if is_specialty(key) else str(rank)
