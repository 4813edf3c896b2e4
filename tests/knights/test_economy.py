"""The Economy step: income, the standard of living, the harvest, and the Narrator's tables."""

import re

import pytest

from campaigns.actions import one_action
from knights.models import Knight
from knights.services.winter.step import Step
from tests.knights.cast import knight
from tests.knights.households import wife_of
from tests.knights.play_helpers import undo_listed
from tests.knights.winters import Wintering, next_winter, set_options
from tests.table import hidden

POUND = 240


@pytest.fixture
def at_economy(round_table):
    def begin(manors=0, pounds=0, **fields):
        made = knight(round_table, money=pounds * POUND, **fields)
        for _ in range(manors):
            round_table.ada.does("manor-gain", made)
        return Wintering(round_table, made, "economy")

    return begin


def test_someone_without_a_manor_lives_an_ordinary_year_for_nothing(at_economy):
    it = at_economy()
    assert "Ordinary, £6 Keeps 1 squire. Leaves you £0." in it.page
    assert "You are £3 short" in it.page
    assert "£3 short of £9" in it.is_refused("economy", standard="rich")
    assert "holds no manor" in it.is_refused("harvest")
    it.takes("economy", standard="ordinary")
    assert it.knight.money == 0
    assert "A lord or family pays £6" in it.page


def test_manors_and_other_income_pay_for_the_standard_chosen_last_year(at_economy, round_table):
    it = at_economy(manors=2)
    round_table.ada.does("knight-income", it.knight, other_income=1)
    assert "from £9 to £12" in it.is_refused("economy", standard="rich", **{"spent-rich": 13})
    it.takes("economy", standard="rich", **{"spent-rich": 11, "spent-superlative": "x"})
    assert it.knight.money == (20 - 6 + 1 - 11) * POUND
    it.takes("stable")
    assert "Rich, £11" in next_winter(it, round_table).page.partition("Choose another")[0]


def test_land_and_rich_living_each_give_a_glory_for_a_pound(at_economy, round_table):
    it = at_economy(manors=2)
    it.takes("economy", standard="superlative")
    it.takes("stable")
    set_options(round_table, family_as_note=1)
    it.takes("note", step="family")
    it.takes("train", statistic="skill:boating")
    assert "Land 20" in it.page
    assert "Superlative living 13" in it.page


def test_the_harvests_chances_of_less_the_same_and_more_add_up_its_results(at_economy):
    page = at_economy(manors=1).page
    summed = re.findall(r"(\S+)% (?:risk of less|usual income|chance of more)", page)
    each = {int(n): float(p) for n, p in re.findall(r"(\d+)% of the income ?([\d.]+)%", page)}
    wanted = [each[25] + each[50] + each[75], each[100], each[150] + each[200]]
    assert list(map(float, summed)) == pytest.approx(wanted, abs=0.2)  # Each is rounded.


def test_a_ruined_harvest_forces_one_lean_year_and_no_more(at_economy, round_table):
    it = at_economy(manors=1, pounds=2)
    it.takes("harvest", 3, 3, 3, 20, 14, steward=10)
    assert "already rolled" in it.is_refused("harvest")
    assert "Next for Sir Elad: Economy" in it.is_refused("stable")
    assert "cannot pay for Ordinary living" in it.page
    it.takes("economy", standard="poor")
    # £2, and a quarter of the manor's £7, less £3.
    assert it.knight.money == 180
    assert "Ordinary, £6" in next_winter(it, round_table).page.partition("Choose another")[0]


def test_the_narrator_can_require_the_harvest_and_it_takes_real_dice(at_economy, round_table):
    it = at_economy(manors=1, skills={"stewardship": 10})
    set_options(round_table, harvest_required=1)
    round_table.nora.does("real-dice", allowed="true")
    assert "harvest first" in it.is_refused("economy", standard="ordinary")
    assert "3d6 for the weather, then 1d20 each for Stewardship and Misfortune" in it.page
    assert "needs 5 numbers" in it.is_refused("harvest", faces="3 3 3")
    it.takes("harvest", faces="3 3 3 10 15")
    it.takes("economy", standard="ordinary")
    assert it.knight.money == (14 - 6) * POUND


def test_years_of_poor_living_add_up_until_a_better_one(at_economy, round_table):
    it, modifiers = at_economy(), []
    for standard in "poor", "poor", "ordinary", "poor":
        it.takes("economy", standard=standard)
        modifiers.append(round_table.last_event.payload.living.child_survival)
        it = next_winter(it, round_table)
    assert modifiers == [-3, -6, 0, -3]


@pytest.mark.parametrize(("face", "con"), [(14, 14), (15, 13)])
def test_an_impoverished_year_wears_the_armor_and_tests_con(at_economy, round_table, face, con):
    it = at_economy(manors=1)
    mail = it.knight.belongings.create(kind="armor", name="Chainmail", number=10)
    it.takes("economy", face, standard="impoverished")
    mail.refresh_from_db()
    assert (mail.number, it.knight.attributes["con"], it.knight.money) == (9, con, 7 * POUND)
    undo_listed(round_table, round_table.last_event)
    mail.refresh_from_db()
    now = Knight.objects.get(pk=it.knight.pk)
    assert (mail.number, now.attributes["con"], now.money) == (10, 14, 0)


def test_losing_the_last_point_of_con_is_death(at_economy):
    it = at_economy(attributes={"siz": 14, "dex": 11, "str": 13, "con": 1, "app": 11})
    it.takes("economy", 9, standard="impoverished")
    assert it.knight.state == "dead"
    assert "dies of hunger and cold" in it.page


def test_a_page_that_showed_another_income_pays_nothing(at_economy, round_table):
    it = at_economy(manors=1)
    shown = hidden(round_table.ada.get("knight-winter", it.knight), "shown")
    round_table.nora.does("manor-lose", it.knight, row=it.knight.manors.get().pk)
    assert "have changed" in it.is_refused("economy", standard="ordinary", shown=shown)
    shown = hidden(round_table.ada.get("knight-winter", it.knight), "shown")
    it.takes("economy", standard="ordinary", shown=shown)


def test_undoing_a_manor_undoes_the_income_that_it_paid(at_economy, round_table):
    it = at_economy()
    round_table.ada.does("manor-gain", it.knight, name="Durnford")
    gained = round_table.last_event
    it.takes("economy", standard="ordinary")
    assert "Income from land: £10" in " ".join(undo_listed(round_table, gained))
    assert Knight.objects.get(pk=it.knight.pk).money == 0


def test_an_economy_that_was_only_recorded_goes_on_and_its_income_is_kept(at_economy, round_table):
    it = at_economy()
    set_options(round_table, economy_as_note=1)
    assert "changed how this step is played" in it.is_refused("economy", standard="poor")
    assert "counts only for Glory" in it.page
    it.takes("note", step="economy", standard="poor", income=8)
    set_options(round_table, economy_as_note=0)
    it.knight.belongings.create(kind="horse", name="Charger")
    it.takes("stable", 3)
    assert (it.knight.money, it.knight.belongings.count()) == (0, 1)
    it = next_winter(it, round_table)
    assert "As typed in an earlier winter" in it.page
    assert "Poor, £3 Horse survival -3," in it.page
    round_table.ada.does("manor-gain", it.knight)
    assert "As typed in an earlier winter" not in it.page


def test_income_typed_before_manors_gives_glory_and_living_but_no_money(at_economy, round_table):
    it = at_economy(pounds=1)
    with one_action():  # As the step was recorded then.
        step = Step(it.knight, it.winter, "economy", round_table.ada.seat)
        step.record("Standard of living: rich.", standard="rich", income=20)
    it.takes("stable")
    assert it.knight.money == POUND
    it = next_winter(it, round_table)
    assert "Leaves you £1." in it.page.partition("Choose another")[0]
    it.takes("economy", standard="rich", income=20)
    assert (it.knight.money, round_table.last_event.payload.income) == (POUND, 20)


def test_a_noted_income_does_not_outlast_the_manor_that_gave_it(at_economy, round_table):
    it = at_economy(manors=1)
    set_options(round_table, economy_as_note=1)
    it.takes("note", step="economy", standard="ordinary", income=10)
    set_options(round_table, economy_as_note=0)
    round_table.ada.does("manor-lose", it.knight, row=it.knight.manors.get().pk)
    next_winter(it, round_table).takes("economy", standard="ordinary")
    assert round_table.last_event.payload.income == 0


def test_a_manor_that_changes_hands_pays_once_in_a_winter(at_economy, round_table):
    first, second = at_economy(manors=1), at_economy(name="Sir Rhun")
    first.takes("economy", standard="ordinary")
    row = first.knight.manors.get().pk
    round_table.ada.does("manor-pass", first.knight, row=row, to=second.knight.pk)
    assert "Already paid to an earlier holder this winter: Manor 1." in second.page
    second.takes("economy", standard="ordinary")
    assert (first.knight.money, second.knight.money) == (POUND, 0)
    next_winter(second, round_table).takes("economy", standard="ordinary")
    assert Knight.objects.get(pk=second.knight.pk).money == POUND


def test_no_other_step_can_be_passed_over_with_a_note(at_economy):
    assert "changed how this step is played" in at_economy().is_refused("note", step="economy")


def test_the_narrator_edits_a_standard_within_its_neighbors(at_economy, round_table):
    it, nora = at_economy(manors=1), round_table.nora
    table = dict.fromkeys(("horse_survival", "child_survival", "childbirth", "armor_loss"), 0)
    table |= {"is_cumulative": 0, "needs_con_roll": 0, "has_births": 1}
    table |= {"squires": 2, "glory_a_pound": 0}
    for least in 3, 9:
        nora.is_refused("pendragon-table-save", "standards", "ordinary", least=least, **table)
    nora.does("pendragon-table-save", "standards", "ordinary", least=4, **table)
    nora.does("pendragon-table-save", "figures", "manor-income", value=6)
    nora.does("pendragon-table-save", "figures", "estate-costs", value=0)
    assert "Ordinary, £4 Keeps 2 squires. Leaves you £2" in it.page
    assert "Superlative" in nora.reads("catalog", q="superlative")


def test_the_pages_queries_do_not_grow_with_manors(at_economy, round_table):
    few, many, ada = at_economy(manors=1).knight, at_economy(manors=6).knight, round_table.ada
    for page in "knight-winter", "knight-belongings":
        ada.reads(page, few)
        assert ada.queries(page, many) == ada.queries(page, few)


def test_a_spouse_can_run_the_manors(round_table, elad):
    elad.manors.create(name="Tisbury")
    wife, it = wife_of(elad), Wintering(round_table, elad, "economy")
    # A Cymric Lady's Distaff of 10 stands in for Stewardship.
    assert "Adwen, Stewardship 10" in it.page
    assert "no longer run the manors" in it.is_refused("harvest", spouse=elad.pk)
    it.takes("harvest", 3, 3, 3, 9, 15, spouse=wife.pk)
    assert "150% of their usual income" in it.page
