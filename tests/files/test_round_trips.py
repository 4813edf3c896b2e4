import io
import json
import zipfile
from datetime import UTC
from urllib.parse import unquote

import pytest
from asgiref.sync import async_to_sync
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.models import Audience, Campaign
from campaigns.services.log import write_note
from characters.models import Character
from families.models import Wardship
from files import exporting
from houses.models import House
from knights.models import Knight
from rules.files import formats
from rules.files.documents import parse
from rules.services.house_rules import add_entry
from rules.store import rulebook
from tests.characters.households import listed
from tests.characters.in_play_helpers import improved
from tests.files.uploads import WYL, bring_in, exported, file_of
from tests.houses.holding_helpers import stored
from tests.knights.cast import knight, set_numbers
from tests.table import validation


def carried_over(table, subject):
    """The copy in another campaign, whose own export must be the same file."""
    document = exported(table.nora, subject)
    assert formats.validate(parse(json.dumps(document).encode())).problems == []
    table.otto.does("import-read", file=file_of(document))
    assert table.otto.get("import").context["upload"]["entry"]["imported"]["unmatched"] == []
    assert not table.otto.campaign.house_rules.exists()
    copy = bring_in(table.otto, document, is_hidden="false")
    assert copy.in_play
    waived_anew = {"waivers": None}
    assert exported(table.otto, copy) | waived_anew == document | waived_anew
    assert subject.name in table.otto.reads(copy.kind, copy)
    return copy


@pytest.fixture
def two_campaigns(table):
    table.otto.campaign = table.otto.seat.campaign
    return table


def test_a_character_crosses_campaigns_with_custom_entries(two_campaigns):
    table, nora = two_campaigns, two_campaigns.nora.seat
    first = add_entry("qualities", {"name": "Marsh Born", "group": "ability"}, by=nora)
    needs = {"name": "Bog Lord", "group": "ability", "requires": [{"quality": first.slug}]}
    second = add_entry("qualities", needs, by=nora)
    suit = add_entry("armor", {"name": "Eelskin", "rating": 2, "penalty": 0, "bulk": 1}, by=nora)
    aldo = table.character()
    own = f"{table.campaign.pk}/qualities/{second.slug}"
    aldo.qualities.create(entry_id=own, origin="imposed", given_name="Old Tom")
    improved(aldo, "expertise=persuasion.charm", ranks={"language:Braavosi": 2})
    aldo.items.create(entry_id=f"{table.campaign.pk}/{suit.key}", place="stored", dents=1)
    sting = {"given_name": "Sting", "make": "superior", "place": "stored", "notches": 2}
    aldo.items.create(entry_id="sifrp/weapons/dagger", **sting)
    aldo.items.create(given_name="Longsword", quantity=3)
    aldo.set_goal_place("tough", 1)
    aldo.adjustments.create(number="health", amount=-2, reason="Greyscale")
    played = {"xp": 12, "glory": 2, "damage": 3, "fatigue": 1, "wounds": 1, "destiny_burned": 1}
    texts = {"notes": "A secret.\n\n  Kept.", "description": "Tall — ünd <b>grim</b>"}
    more = {"concept": {"goal": ["Revenge"]}}
    Character.objects.filter(pk=aldo.pk).update(**played, **texts, **more, house=None)

    copy = Character.objects.get(pk=carried_over(table, aldo).pk)
    aldo.refresh_from_db()
    for field in (*played, *texts, *more, "coin", "destiny", "pinned", "age", "sex"):
        assert getattr(copy, field) == getattr(aldo, field), field
    sheet, was = validation(copy).sheet, validation(aldo).sheet
    assert (sheet.ranks, sheet.languages) == (was.ranks, {"Braavosi": 2})
    columns = (
        "entry__slug",
        "given_name",
        "make",
        "place",
        "quantity",
        "price",
        "dents",
        "notches",
    )
    assert list(copy.items.values(*columns)) == list(aldo.items.values(*columns))
    columns = ("entry__slug", "choice", "origin", "given_name")
    assert set(copy.qualities.values_list(*columns)) == set(aldo.qualities.values_list(*columns))
    assert validation(copy).sheet.book.qualities[first.slug].name == "Marsh Born"
    assert "notes" in exported(table.ada, aldo)
    assert "notes" not in exported(table.ben, aldo)

    bring_in(table.nora, exported(table.nora, aldo))
    assert table.campaign.house_rules.count() == 3


def test_two_entries_that_rule_each_other_out_both_arrive(table):
    def ruling_out(slug, other):
        data = {"name": slug.title(), "group": "ability"}
        data["requires"] = [{"not": {"quality": other}}]
        return {"kind": "qualities", "slug": slug, "data": data}

    custom = [ruling_out("sunward", "moonward"), ruling_out("moonward", "sunward")]
    wyl = bring_in(table.nora, WYL | {"benefits": ["Sunward"], "custom": custom})
    again = exported(table.nora, wyl)["custom"]
    assert [bool(each["data"]["requires"]) for each in again] == [True, True]


def holdings_of(house):
    book = rulebook(Campaign.objects.get(pk=house.campaign_id))
    return [
        (
            row.slug,
            row.name,
            row.invested,
            row.months,
            row.months_done,
            row.disposition,
            row.plain(book).unit,
        )
        for row in house.holdings.order_by("entry__slug")
    ]


def test_a_house_crosses_campaigns_with_its_works_and_household(two_campaigns):
    table = two_campaigns
    house, data = table.house, {"name": "Eel Weir", "cost": {"wealth": 5}}
    weir = add_entry("holdings", data, by=table.nora.seat)
    hills = stored(house, "hills", name="The Downs", invested={"lands": 7})
    works = {"months": 6, "months_done": 2, "invested": {"wealth": 4}}
    stored(house, weir.slug, domain=hills, **works)
    stored(house, "banner", name="House Reed", disposition="dislike")
    unit = {"training": "veteran", "types": ["infantry"], "ranks": {"fighting": 4}}
    stored(house, "unit", name="Old Guard", is_upgraded=True, **unit)
    first = next(each for each in rulebook(table.campaign).holdings.values() if each.kind == "heir")
    heir = stored(house, first.slug, invested={"influence": 20})
    listed(house, "Edda", "heir", holding=heir)
    arms = {"division": "plain", "field": "vert", "second": "gules", "charge": ""}
    founding = {"faces": {"era": [3], "event-1": [1, 2, 3]}, "chosen": {"events": 1}}
    story = {"motto": "We Wait", "coffer": 99, "arms": arms | {"tincture": "or", "number": 1}}
    story["founding"] = founding | {"stories": {"event-1": "The flood."}}
    House.objects.filter(pk=house.pk).update(**story)

    copy = House.objects.get(pk=carried_over(table, house).pk)
    assert {field: getattr(copy, field) for field in story} == story
    ours, theirs = (holdings_of(each) for each in (house, copy))
    assert theirs == ours
    assert copy.positions.get().holding_id == copy.holdings.get(entry__slug=first.slug).pk


def test_a_knight_crosses_campaigns_with_wounds_and_family(round_table):
    table = round_table
    table.otto.campaign = table.otto.seat.campaign
    played = {"glory": 1200, "money": 500, "age": 34, "notes": "Hush.", "features": ["A scar"]}
    played |= {"checks": ["skill:sword", "trait:lazy", "passion:Honor"], "gender": "man"}
    played["inspiration"] = {"passion": "Honor", "is_critical": True, "skill": "skill:sword"}
    elad = knight(table, **played)
    set_numbers(elad, "trait", {"chaste": -2, "valorous": 23})
    elad.save()
    elad.belongings.create(kind="horse", name="Charger", number=6, note="Bites.")
    elad.wounds.create(dealt=9, left=4, cause="A boar")

    copy = Knight.objects.get(pk=carried_over(table, elad).pk)
    for field in (*played, "traits", "skills", "passions", "attributes"):
        assert getattr(copy, field) == getattr(elad, field), field
    assert list(copy.wounds.values_list("dealt", "left", "cause")) == [(9, 4, "A boar")]
    assert copy.belongings.get().note == "Bites."
    assert not exported(table.ben, elad).keys() & {"notes", "checks", "inspiration"}
    assert "this campaign plays" in table.ada.is_refused("import-read", file=file_of(WYL))


@pytest.mark.parametrize(
    ("name", "safe"),
    [('../Ser "Öd"\r\n', "ser-öd"), ("Сир Борис", "сир-борис"), ("CON", "con-character")],
)
def test_a_download_is_named_safely_and_recognisably(table, name, safe):
    aldo = table.character()
    Character.objects.filter(pk=aldo.pk).update(name=name)
    header = table.nora.get("export-sheet", aldo)["Content-Disposition"]
    assert f"{safe}.json" in unquote(header)


def test_a_waiver_in_an_older_versions_words_keeps_its_reason(table):
    wyl = bring_in(table.nora, WYL | {"benefits": ["Accurate"]})
    wyl.waivers.update(rule="Accurate wants Marksmanship 4.", reason="Trained at Oldtown.")
    assert [each["reason"] for each in exported(table.nora, wyl)["waivers"]] == [
        "Trained at Oldtown."
    ]


def test_the_zip_reads_the_tree_as_often_for_many_sheets_as_for_one(table):
    async def drained():
        return [each async for each in exporting.as_zip(table.nora.seat, UTC)]

    def readings():
        with CaptureQueriesContext(connection) as queries:
            async_to_sync(drained)()
        return sum(f'FROM "{Wardship._meta.db_table}"' in each["sql"] for each in queries)

    table.character()
    once = readings()
    table.character(), table.character()
    assert readings() == once > 0


def test_the_zip_holds_every_sheet_and_the_log_without_details(table):
    aldo, *_ = table.character(), table.character(), table.draft()
    write_note("A raven.", Audience.PUBLIC, by=table.nora.seat)
    table.nora.does("character-roll", aldo, test="agility")
    assert "roll_options" in json.dumps(table.last_event.details)
    response = table.nora.get("export-campaign")
    assert response.is_async

    async def drained():
        return b"".join([each async for each in response.streaming_content])

    archive = zipfile.ZipFile(io.BytesIO(async_to_sync(drained)()))
    sheets = ["characters/ser-aldo.json", "characters/ser-aldo-2.json"]
    others = [each for each in archive.namelist() if not each.startswith("journal/")]
    assert others == [*sheets, "log.md", "log.csv"]
    assert formats.validate(parse(archive.read(sheets[1]))).problems == []
    for log in map(archive.read, ("log.md", "log.csv")):
        assert b"A raven." in log
        assert b"roll_options" not in log
