"""A year in Salisbury: a Saxon raid, and the winter after it."""

from campaigns.models import Audience, Seat
from campaigns.services import log
from dice.core.source import Dice
from knights.models import Knight
from knights.services import cast, rewards, rolling, year
from knights.services.winter import Step


def summer(knight: Knight, lady: Knight, narrator: Seat, dice: Dice) -> None:
    news = "The Earl calls his knights to Sarum: there are Saxon sails off the coast."
    log.write_note(news, Audience.PUBLIC, by=narrator)
    cast.muster("saxon-raider", "", 2, by=narrator)
    for who, stat in (
        (knight, "skill:awareness"),
        (knight, "trait:valorous"),
        (knight, "skill:sword"),
        (lady, "skill:first-aid"),
    ):
        rolling.roll(who, rolling.Plan(stat), by=who.player or narrator, dice=dice)
    checks = ["skill:awareness", "skill:hunting", "trait:valorous"]
    reason = "Driving the raiders back to their boats"
    rewards.award([knight, lady], glory=100, checks=checks, reason=reason, by=narrator)
    plea = "She sat up three nights with a wounded Saxon."
    rewards.seek_check(lady, "trait:merciful", plea, by=lady.player or narrator)


def winter(knight: Knight, narrator: Seat, dice: Dice) -> None:
    """Left open at the knight's training, for a visitor to finish."""
    opened = year.open_winter(narrator.campaign.month, by=narrator)

    def step(name: str) -> Step:
        return Step(knight, opened.pk, name, knight.player or narrator, dice)

    step("experience").experience()
    step("aging").aging()
    step("economy").economy("ordinary", 0, "A wet harvest, but enough.")
    step("stable").stable("")
    step("family").family("His sister is betrothed to a knight of Dorset.")
