"""How a rider sits in a joust."""

from rules.entries import Entry


class Stance(Entry):
    """Its numbers are multiplied by one that the rider picks, from 1 to `most`."""

    most: int = 1
    lance: int = 0  # On the Fighting result.
    passive: int = 0  # On passive Animal Handling, which the foe rolls against.
    ride: int = 0  # On the Ride result, to stay mounted.
    exposure: int = 0  # On the foe's base damage.

    def changes(self, times: int = 1) -> list[str]:
        """`+2 to hit`, and so on."""
        named = {
            "to hit": self.lance,
            "defense": self.passive,
            "to stay on": self.ride,
            "foe’s damage": self.exposure,
        }
        return [f"{amount * times:+} {what}" for what, amount in named.items() if amount]
