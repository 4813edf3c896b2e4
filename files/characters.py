"""A character to a file, and a file to an entry."""

from typing import Any

from campaigns.models import Seat, State, Subject, known_to, seen_by
from characters.entry import CharacterEntry
from characters.models import Character, HeldQuality, Item
from characters.services.gear import items
from characters.services.growth import imported_animals
from characters.validation import CharacterValidation
from families.kin import Kin
from files.catalog import Catalog
from files.families import Family
from files.reading import Reading, Source, imported, pop_visibility, with_unmatched
from houses.models import House
from rules.files.documents import Unreadable
from rules.files.reader import Mismatch
from rules.names import house_key
from rules.sifrp.character import checks, choices, drawbacks
from rules.sifrp.character.sheet import Origin, Sheet
from rules.sifrp.files import play_state
from rules.sifrp.files.character import CharacterReader
from rules.sifrp.rulebook import Rulebook
from rules.store import rulebook


def written(subject: Subject, seat: Seat, kin: Kin) -> dict[str, Any]:
    character, catalog = Character.with_sheets().get(pk=subject.pk), Catalog(seat.campaign)
    book = catalog.names
    sheet = character.sheet(book)
    rows = sorted(character.qualities.all(), key=lambda row: book.qualities[row.slug].is_drawback)
    things = list(character.items.all())
    houses: dict[object, str] = dict(House.objects.filter(known_to(seat)).values_list("pk", "name"))
    is_theirs, purse = character.is_run_by(seat), CharacterValidation(character, book, sheet).purse
    more = {
        "house": houses.get(character.house_id),
        "birth_house": houses.get(character.birth_house_id),
        **imported_animals.ties(character, seat),
        "notes": character.notes if is_theirs else "",
        # Requests are not exported, so the points set aside for it are free again.
        "destiny": character.destiny + character.destiny_reserved,
        # What a reopened draft has bought is in the file, so its price is not.
        "coin": max(purse.left, 0) if sheet.at_creation else character.coin,
        "adjustments": list(sheet.adjustments),
        "possessions": [_thing(each, rows, things, book) for each in things],
        "is_complete": True,
        "goals": character.pinned,
        "states": sorted(sheet.states),
        "state_counts": dict(sheet.state_counts),
    }
    used = [
        *(("qualities", slug) for slug in (*(row.slug for row in rows), *character.pinned)),
        *(("weapons", row.choice) for row in rows),
        *(each.good.partition("/")[::2] for each in things),
    ]
    specialties = {
        book.abilities[slug].name: {each.name: n for each in group if (n := sheet.rank(each.slug))}
        for slug, group in book.specialties_of.items()
    }
    return {
        "age": sheet.age.name,
        "sex": sheet.sex,
        "abilities": {
            e.name: sheet.rank(slug) for slug, e in book.abilities.items() if sheet.has(slug)
        },
        "specialties": {name: group for name, group in specialties.items() if group},
        "languages": dict(sheet.languages),
        "benefits": [_quality(r, book) for r in rows if r.slug in book.benefits],
        "drawbacks": [_quality(r, book) for r in rows if r.slug in book.drawbacks],
        # A horse's barding is its rider's, and is in that file.
        "armor": sheet.armor.name if sheet.armor and not sheet.beast else None,
        "weapons": [str(each.good) for each in sheet.weapons],
        "injuries": character.injuries,
        "wounds": character.wounds,
        **play_state.of_a_character(book).write(vars(character) | more),
        **Family.of_a_sheet(character.pk, kin).written(),
        **catalog.section(used),
    }


def read(source: Source, seat: Seat) -> Reading:
    reader = CharacterReader(rulebook(seat.campaign))
    source.prepare(reader)
    sheet = reader.sheet(source.document | ({"age": _ask_age(reader)} if source.lacks_age else {}))
    if sheet.beast and reader.family.people:
        raise Unreadable('A beast has no place on the family tree. Remove "family".')
    more = dict(reader.more)
    visibility = pop_visibility(more)
    if sheet.at_creation:
        more.setdefault("destiny", max(drawbacks.starting_destiny(sheet), 0))
        found = (each for each in checks.problems(sheet) if each.rule in checks.FOR_CREATION_ALONE)
        reader.remarks += [f"If this were a new character: {each.message}" for each in found]
    for key in ("house", "birth_house"):
        if key in more:
            more[key] = _house(more[key], reader, seat)
    heads = Character.objects.filter(house__isnull=False, is_head=True)
    if sheet.has_station("head") and heads.filter(house=more.get("house")).exists():
        reader.left_out(
            f"The house already has a Head, so {sheet.name} is imported without a house."
        )
        more["house"] = None
    kept = _with_their_choices(sheet, reader)
    listed = {
        place: thing
        for place, thing in enumerate(more.pop("possessions"), 1)
        if thing.get("good", "") in ("", *reader.book.goods)  # Nobody owns a fist.
    }
    places = {place: at for at, place in enumerate(listed)}
    things = [
        thing
        | {"granted_by": kept.get(thing.get("granted_by", 0) - 1)}
        | {"worn_by": places.get(thing.get("worn_by", 0))}
        for thing in listed.values()
    ]
    held = [sheet.qualities[at] for at in kept]
    dropped = (each for at, each in enumerate(sheet.qualities) if at not in kept)
    named = (f"{each.quality} {each.choice}" for each in dropped)
    more["notes"] = with_unmatched(more.get("notes", ""), reader, named)
    entry = {
        "name": sheet.name,
        "age": sheet.age.slug,
        "sex": sheet.sex,
        "ranks": sheet.ranks,
        "languages": sheet.languages,
        "qualities": [(each.quality.slug, each.choice) for each in held],
        "histories": {
            kept[at]: {
                "origin": each.origin,
                "given_name": reader.given_names[at],
                "is_quelled": each.penalties_removed,
            }
            for at, each in zip(kept, held, strict=True)
        },
        "things": things,
        "imported": imported(reader, more.pop("waivers", ()), reader.family, seat, reader.custom),
    }
    whole = CharacterEntry.model_validate({**more, **sheet.conditions, **entry})
    return Reading(whole, visibility, reader.mismatches)


def _ask_age(reader: CharacterReader) -> str:
    bands, chosen = reader.book.ages.names(), reader.matches.get("age", "")
    chosen = chosen if chosen in bands else ""
    reader.mismatches.append(
        Mismatch("age", "age", "", "", bands, chosen, True, "The file gives no age.")
    )
    return chosen


def _quality(row: HeldQuality, book: Rulebook) -> str | dict[str, Any]:
    held = row.held(book)
    is_test = held.quality.choice and held.quality.choice.of == "specialty" and row.choice
    choice = book.test_name(row.choice) if is_test else choices.choice_label(held, book)
    columns = vars(row) | {"is_quelled": row.penalties_removed}
    usual = {"origin": ""} if row.origin == Origin.CREATION else {}
    more = ({"choice": choice} if choice else {}) | play_state.QUALITY.write(columns | usual)
    return {"name": held.quality.name, **more} if more else held.quality.name


def _thing(
    item: Item, rows: list[HeldQuality], things: list[Item], book: Rulebook
) -> dict[str, Any]:
    good, name = book.goods.get(item.good), item.name_in(book)
    source = next((at for at, row in enumerate(rows, 1) if row.pk == item.granted_by_id), None)
    wearer = next((at for at, each in enumerate(things, 1) if each.pk == item.worn_by_id), None)
    return vars(item) | {
        "name": name,
        "good": item.good if good and good.name != name else "",
        "is_loot": not good,
        "granted_by": source,
        "worn_by": wearer,
        **{key: getattr(item, key) or None for key in items.HARM},
    }


def _with_their_choices(sheet: Sheet, reader: CharacterReader) -> dict[int, int]:
    """The new place of each quality that is kept, by its old one."""
    faults = {
        each.about: each.message
        for each in checks.problems(sheet)
        if each.rule == "choice" and not each.waivable
    }
    kept: dict[int, int] = {}
    for at, held in enumerate(sheet.qualities):
        if fault := faults.get(f"{held.quality.slug}:{held.choice}"):
            reader.left_out(f"{fault} {held.quality} is kept only in the private notes.")
        else:
            kept[at] = len(kept)
    return kept


def _house(name: str, reader: CharacterReader, seat: Seat) -> Any:
    houses = House.objects.filter(seen_by(seat), state=State.APPROVED)
    for house in houses.order_by("-visibility"):
        if house_key(house.name) == house_key(name):
            return house.pk
    reader.left_out(
        f"No house in play here is called {name}. To keep the character in it, add the house first."
    )
    return None
