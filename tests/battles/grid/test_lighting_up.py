import re

from django.template.loader import render_to_string

from battles.grid.drawing.picture import Picture
from battles.orders.page import Lit, Page
from rules.sifrp.warfare.field import Square
from tests.battles import armies


def drawn(table, battle, book, lit):
    picture = Picture(Page(battle, table.ada.seat, book), lit)
    return render_to_string("battles/grid/map.html", {"picture": picture})


def test_lit_squares_and_targets_can_be_pressed(table, battle, blue, red, book):
    ours, theirs = str(blue.pk), str(red.pk)
    links = dict.fromkeys([ours, theirs], "?")
    lit = Lit((ours,), links, {theirs: "72%"}, frozenset({Square(3, 3)}))
    page = drawn(table, battle, book, lit)
    assert re.findall(r'data-square="(.*?)".*?aria-label="(.*?)"', page) == [("3,3", "D4")]
    assert re.findall(r'data-target="(.*?)".*?aria-label=".* · (.*?)"', page) == [(theirs, "72%")]
    assert page.count("data-pick") == 1  # A target is no link.


def test_an_arrow_never_points_to_a_hidden_unit(table, battle, red, book):
    archers = armies.unit(battle.hosts.first(), x=0, y=0)
    archers.standing = {"slug": "attack", "unit": str(archers.pk), "targets": [str(red.pk)]}
    archers.save()
    assert '<path class="side-blue"' in drawn(table, battle, book, Lit())
    table.nora.does("battle-unit-hide", red, on="yes")
    assert '<path class="side-blue"' not in drawn(table, battle, book, Lit())
