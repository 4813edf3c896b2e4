"""A knight or a lady to a file, and a file to an entry."""

from typing import Any

from campaigns.models import Seat, Subject
from campaigns.text import by_name
from families.kin import Kin
from files.families import Family
from files.reading import Reading, Source, imported, pop_visibility, with_unmatched
from knights.models import Knight
from knights.services.creation.builder import ORIGINS
from knights.services.creation.entry import KnightEntry
from knights.services.privacy import with_known_passions
from rules.pendragon import stats
from rules.pendragon.files import KnightReader
from rules.pendragon.play_state import of_a_knight
from rules.pendragon.sheet import Inspiration
from rules.pendragon.winter.phase import bonus_points, bonus_points_ahead
from rules.store import pendragon


def written(subject: Subject, seat: Seat, kin: Kin) -> dict[str, Any]:
    knight, book = Knight.objects.get(pk=subject.pk), pendragon(seat.campaign)
    sheet = knight.sheet(book)
    # Past 20 on one side, the other is 0 and says nothing.
    sides = [
        slug if sheet.traits.get(slug, 0) >= 0 else book.sides[slug].opposite
        for slug in book.traits
    ]
    directed = {name: each.value for name, each in stats.directed(sheet)}
    more = {
        "checks": [key for key in knight.checks if key in stats.of(sheet)],
        "bonus_points": bonus_points(knight.glory, knight.bonus_spent) or None,
        "bonus_points_ahead": bonus_points_ahead(knight.glory, knight.bonus_spent) or None,
        "belongings": list(knight.belongings.all()),
        "manors": list(knight.manors.all()),
        "other_income": knight.other_income or None,
        "is_supported": None,
        "wounds": [
            vars(each) | {"can_be_aided": not each.why_no_first_aid(seat.campaign.day)}
            for each in knight.wounds.all()
        ],
        "weeks_tended": knight.weeks_tended or None,
    }
    if not knight.is_run_by(seat):  # As on the sheet: these may come of private rolls.
        more |= dict.fromkeys(("notes", "checks", "inspiration", "affliction"))
        sheet = with_known_passions(knight, sheet)
    return {
        **{part: getattr(sheet, part).name for part in ORIGINS},
        "attributes": {slug.upper(): sheet.attributes[slug] for slug in book.attributes},
        "traits": {book.sides[slug].name: sheet.trait(slug) for slug in sides},
        "skills": {book.skills[slug].name: n for slug, n in sorted(sheet.skills.items())},
        "passions": {name: sheet.passions[name] for name in by_name(sheet.passions)},
        **({"directed_traits": directed} if directed else {}),
        "ideals": [book.ideals[slug].name for slug in sheet.picks],
        **of_a_knight(sheet).write(vars(knight) | more),
        **({} if knight.is_supported else {"is_supported": False}),
        **Family.of_a_sheet(knight.pk, kin).written(),
    }


def read(source: Source, seat: Seat) -> Reading:
    reader = KnightReader(pendragon(seat.campaign))
    source.prepare(reader)
    sheet = reader.sheet(source.document)
    more = dict(reader.more)
    visibility = pop_visibility(more)
    wounds = [each for each in more.pop("wounds", ()) if each["left"]]
    if inspiration := more.pop("inspiration", None):
        more["inspiration"] = vars(Inspiration(**inspiration))
    for each in more.get("belongings", ()):
        if each.get("kind", "gear") == "gear" and each.get("number"):
            reader.remarks.append(
                f"{each['name']} gives no protection until you set its kind to Armor or Shield."
            )
    entry = {
        "name": sheet.name,
        **{part: getattr(sheet, part).slug for part in ORIGINS},
        **{part: getattr(sheet, part) for part in ("attributes", "traits", "skills", "passions")},
        "picks": sheet.picks,
        "directed_traits": sheet.directed_traits,
        "notes": with_unmatched(more.get("notes", ""), reader, reader.details),
        "checks": list(dict.fromkeys(more.get("checks", ()))),
        "wounds": [each["left"] for each in wounds],
        "blows": {
            at: (max(each.get("dealt", 0), each["left"]), each.get("cause", ""))
            for at, each in enumerate(wounds)
        },
        "fresh_wounds": [at for at, each in enumerate(wounds) if each.get("can_be_aided")],
        "mortal_wounds": [at for at, each in enumerate(wounds) if each.get("is_mortal")],
        "as_foe": sheet.as_foe,
        "imported": imported(reader, more.pop("waivers", ()), reader.family, seat),
    }
    return Reading(KnightEntry.model_validate(more | entry), visibility, reader.mismatches)
