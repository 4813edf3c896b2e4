"""A house to a file, and a file to an entry."""

from typing import Any

from campaigns.models import Seat, Subject, seen_by
from characters.models import Character
from families.kin import Kin, people_known_to
from files.catalog import Catalog
from files.families import Family
from files.reading import Reading, Source, imported, pop_visibility
from houses.models import House, HouseHolding, Position
from houses.models.house import PARTS_OF_A_HOLDING
from houses.services.entry import HouseEntry
from rules import heraldry
from rules.models import slug_of
from rules.sifrp.files import play_state
from rules.sifrp.files.house import OWN_REALM, HouseReader
from rules.sifrp.houses.estate import Holding
from rules.sifrp.rulebook import Rulebook
from rules.store import rulebook


def written(subject: Subject, seat: Seat, kin: Kin) -> dict[str, Any]:
    house, catalog = House.objects.get(pk=subject.pk), Catalog(seat.campaign)
    book, rows = catalog.names, list(house.holdings.prefetch_related(*PARTS_OF_A_HOLDING))

    def of(kind: str, domain: object = None) -> list[HouseHolding]:
        return [r for r in rows if (book.holdings[r.slug].kind, r.domain_id) == (kind, domain)]

    def listed(kind: str, domain: object = None) -> list[Any]:
        found = (_holding(row, book, catalog.book) for row in of(kind, domain))
        return [each["name"] if len(each) == 1 else each for each in found]

    heirs: dict[object, int] = {row.pk: at for at, row in enumerate(of("heir"), 1)}
    people = house.positions.filter(people_known_to(seat, "person__"))
    line = list(
        house.line_places.filter(people_known_to(seat, "person__")).order_by(
            "place", "person__added_at"
        )
    )
    members = Character.objects.filter(seen_by(seat), house=house).values_list("pk", flat=True)
    family = Family(
        kin,
        [
            *(each.person_id for each in people),
            *(each.person_id for each in line),
            *(found.id for pk in members if (found := kin.find(pk))),
            *(each.id for each in kin.people.values() if each.house and each.house.pk == house.pk),
        ],
    )

    def row_of(person: Position) -> dict[str, Any]:
        is_seen = seat.is_narrator or not person.character or person.character.is_open
        status = person.status if is_seen else None
        name = person.name or person.person.name
        who = {"name": name, "id": family.id_of(person.person_id, name)}
        return vars(person) | who | {"heir": heirs.get(person.holding_id), "status": status}

    no_secret = {each.person_id for each in people if each.listed_as and not each.character_id}
    more = {
        "is_resting": not house.is_active,
        "household": [row_of(each) for each in people],
        "succession": [
            # In order and unnumbered, so that no gap betrays someone hidden.
            {"name": family.ids[e.person_id], "is_passed_over": not e.place, "reason": e.reason}
            for e in line
            if e.person_id in family.ids
        ],
        "inheritance": house.succession,
    }
    return {
        "realm": book.realms[house.realm].name if house.realm else OWN_REALM,
        "resources": {each.name: getattr(house, slug) for slug, each in book.resources.items()},
        "strongholds": listed("stronghold"),
        "heirs": listed("heir"),
        "banners": listed("banner"),
        "domains": [
            {
                "terrain": book.holdings[row.slug].name,
                **_details(row, book, catalog.book),
                "features": listed("feature", row.pk),
                "holdings": listed("wealth", row.pk),
            }
            for row in of("domain")
        ],
        "units": [
            {
                "training": book.trainings[slug_of(row.unit.training_id)].name,
                "types": [book.unit_types[slug].name for slug in row.unit.type_slugs],
                **_details(row, book, catalog.book),
            }
            for row in of("unit")
        ],
        **play_state.of_a_house(book).write(vars(house) | more),
        **family.written(() if house.is_open else no_secret),
        **catalog.section(
            ("holdings", slug) for row in rows for slug in (row.slug, row.former_slug)
        ),
    }


def read(source: Source, seat: Seat) -> Reading:
    reader = HouseReader(rulebook(seat.campaign))
    source.prepare(reader)
    reader.read(source.document)
    estate, more = reader.estate, dict(reader.more)
    visibility = pop_visibility(more)
    if more.get("arms"):
        more["arms"] = vars(heraldry.Arms(**more["arms"]))
    holdings = []
    for each in estate.holdings:
        if each.unit and not each.unit.types:
            reader.left_out(f"A {each} unit has no type, and is left out.")
        elif not each.domain:
            contents = [_held(inside, reader) for inside in estate.contents(each.key)]
            holdings.append(_held(each, reader) | {"contents": contents})
        elif each.domain not in reader.details:
            reader.left_out(f"{each} is left out, because its domain is left out.")
    entry = {
        "name": estate.name,
        "realm": estate.realm.slug if estate.realm else "",
        "resources": estate.resources,
        "holdings": holdings,
        "imported": imported(reader, more.pop("waivers", ()), reader.family, seat, reader.custom),
    }
    return Reading(HouseEntry.model_validate(more | entry), visibility, reader.mismatches)


def _holding(row: HouseHolding, names: Rulebook, book: Rulebook) -> dict[str, Any]:
    entry, details = names.holdings[row.slug], _details(row, names, book)
    name = details.pop("called", entry.name) if entry.kind == "banner" else entry.name
    return {"name": name, **({"choice": row.choice} if row.choice else {}), **details}


def _details(row: HouseHolding, names: Rulebook, book: Rulebook) -> dict[str, Any]:
    """What was paid is always given, since prices differ between campaigns and over time."""
    unit = row.plain(book).unit
    more = {
        "called": row.name,
        "invested": row.invested,
        "former": row.former_slug,
        "is_upgraded": bool(unit and unit.is_upgraded),
        "months": row.months or None,
        "months_done": row.months_done or None,
        "ranks": dict(unit.ranks) if unit else None,
    }
    return {"invested": {}} | play_state.of_a_holding(names).write(vars(row) | more)


def _held(holding: Holding, reader: HouseReader) -> dict[str, Any]:
    held = reader.details[holding.key] | {"slug": holding.entry.slug, "choice": holding.choice}
    held["name"] = held.pop("called", "")
    if unit := holding.unit:
        held |= {"training": unit.training.slug, "types": [each.slug for each in unit.types]}
    return held
