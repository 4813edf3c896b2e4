"""Knights as lines of the Narrator and Cast pages."""

from django.db.models import Q

from campaigns.kinds import SummaryRow
from campaigns.models import Seat
from campaigns.text import by_name
from knights.models import NUMBER_ROWS, Knight
from knights.services.health.harm import guards
from knights.services.rewards import in_play
from rules.pendragon import harm, stats
from rules.pendragon.derived import derive
from rules.pendragon.rulebook import Rulebook
from rules.store import pendragon


def summary_rows(seat: Seat, among: Q) -> list[SummaryRow]:
    book = pendragon(seat.campaign)
    loaded = in_play(seat).filter(among).select_related("player__account")
    knights = by_name(loaded.prefetch_related("belongings", "wounds", *NUMBER_ROWS))
    return [_summary_row(each, book) for each in knights]


def _summary_row(knight: Knight, book: Rulebook) -> SummaryRow:
    sheet = knight.sheet(book)
    derived, wounds = derive(sheet), [each.left for each in knight.wounds.all()]
    stops = guards(derived, knight.belongings.all())
    numbers = {
        "Hit Points": f"{harm.hit_points_left(derived, wounds)}/{derived.hit_points}",
        "Armor": stops.get("armor", 0) + stops.get("honor", 0),
        "Shield": stops.get("shield", 0),
        "Major Wound": derived.major_wound,
        "Knockdown": derived.knockdown,
        "Awareness": sheet.skill("awareness"),
        "Valorous": sheet.trait("valorous"),
        "Glory": f"{knight.glory:,}",
    }
    inspired = sheet.inspiration and f"Inspired by {sheet.inspiration.passion}"
    troubles = [harm.health_warning(derived, wounds), harm.bedridden(sheet)]
    troubles += ["Needs Chirurgery" * knight.needs_chirurgery]
    troubles += [knight.affliction.capitalize(), inspired or ""]

    def more() -> dict[str, list[str]]:
        every = stats.by_heading(sheet)
        famous = [each for each in every["Traits"] if each.is_famous]
        shown = {"Famous traits": famous, "Passions": every["Passions"]}
        return {name: [f"{s.name} {s.value}" for s in each] for name, each in shown.items() if each}

    return SummaryRow(knight, numbers, [each for each in troubles if each], more)
