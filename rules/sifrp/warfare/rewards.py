"""What is suggested for the winners of a battle. The Narrator has the last word."""

from rules.sifrp.rulebook import Rulebook

FIGURES = (
    "glory-commander",
    "glory-outnumbered",
    "glory-in-battle",
    "spoils-influence",
    "spoils-units",
)


def commanders_glory(own_units: int, enemy_units: int, book: Rulebook) -> int:
    return book.figure("glory-outnumbered" if own_units < enemy_units else "glory-commander")


def others_glory(book: Rulebook) -> int:
    """For each sub-commander and each attached character."""
    return book.figure("glory-in-battle")


def spoils(enemy_units_destroyed: int, book: Rulebook) -> dict[str, int]:
    for_a_point = book.figure("spoils-units")
    wealth = enemy_units_destroyed // for_a_point if for_a_point else 0
    found = {"influence": book.figure("spoils-influence"), "wealth": wealth}
    return {resource: amount for resource, amount in found.items() if amount}
