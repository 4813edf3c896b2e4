"""Knights who come into the campaign as they stand."""

import pytest

from campaigns.problems import Refusal
from campaigns.services import requests
from families.kin import Kin
from files import knights as files
from files.reading import Source
from knights.models import Knight
from knights.services import year
from knights.services.creation import cast
from knights.services.creation.entry import enter_existing_knight
from tests.knights.winters import open_winter


def brought_in(table, **fields):
    ada = table.ada.seat
    document = {"format": "seneschal.knight", "name": "Sir Amig", **fields}
    entry = files.read(Source(document), ada).entry
    asked = enter_existing_knight(entry, ada, by=ada)
    knight = Knight.objects.get(pk=asked.subject_id)
    requests.grant(asked, by=table.nora.seat, version=knight.version)
    knight.refresh_from_db()
    return knight


@pytest.mark.parametrize(
    ("says", "due"), [({}, 0), ({"bonus_points": 1}, 1), ({"stage": "creation"}, 4)]
)
def test_the_glory_of_past_years_pays_no_bonus_points_again(round_table, says, due):
    amig = brought_in(round_table, glory=4900, **says)
    assert (
        files.written(amig, round_table.ada.seat, Kin.of(round_table.ada.seat)).get(
            "bonus_points", 0
        )
        == due
    )
    open_winter(round_table)
    amig.glory += 100
    (progress,) = year.progress(year.open_winter_of(round_table.campaign), [amig])
    assert progress.bonus_points == due + 1


def test_glory_lost_and_won_again_pays_nothing_after_an_export(round_table):
    amig = brought_in(round_table, glory=4100)
    type(amig).objects.filter(pk=amig.pk).update(glory=3900)
    written = files.written(amig, round_table.ada.seat, Kin.of(round_table.ada.seat))
    carried = {key: written[key] for key in ("glory", "bonus_points_ahead")}
    copy = brought_in(round_table, **carried)
    open_winter(round_table)
    for glory, due in ((4100, 0), (5000, 1)):
        copy.glory = glory
        (progress,) = year.progress(year.open_winter_of(round_table.campaign), [copy])
        assert progress.bonus_points == due


@pytest.mark.parametrize("horse", [{"number": 600}, {"quantity": 500_000}])
def test_a_stable_that_could_not_be_rolled_for_is_refused(round_table, horse):
    with pytest.raises(Refusal, match="at most"):
        brought_in(round_table, belongings=[{"kind": "horse", "name": "Charger", **horse}])


def test_a_copy_has_the_bonus_points_that_its_original_has_left(round_table):
    amig = brought_in(round_table, glory=4900, bonus_points=1)
    [twin] = cast.copy(amig, "Twin", 1, by=round_table.nora.seat)
    assert (
        files.written(twin, round_table.nora.seat, Kin.of(round_table.nora.seat))["bonus_points"]
        == 1
    )
