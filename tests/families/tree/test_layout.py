"""Where people and lines go."""

from collections import Counter
from itertools import combinations, pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from families.tree import paper
from families.tree.labels import NAME_SIZE, ROOM, labels, width
from families.tree.layout.charts import lay_out
from families.tree.layout.joining import join
from families.tree.layout.lines import Fork, levels
from families.tree.layout.values import ABOVE, BELOW, CARD, Bond, Couple, Descent, Family, Link


def family(couples=(), children=(), people=None):
    """`children` maps each child to their parents."""
    links = [Link(child, frozenset(parents)) for child, parents in dict(children).items()]
    everyone = {*(p for pair in couples for p in pair), *(link.child for link in links)}
    everyone |= {parent for link in links for parent in link.parents}
    married = [Couple(*pair, Bond.MARRIED) for pair in couples]
    return Family(people or sorted(everyone), married, links)


def cards(drawn):
    [chart] = lay_out(drawn).charts
    assert not any(card.is_repeat for card in chart.cards)
    return {card.person: card for card in chart.cards}


@st.composite
def tangles(draw):
    """Anyone may marry anyone, or be anyone's ward. Only parents must be older."""
    count = draw(st.integers(2, 30))
    anyone = st.integers(0, count - 1)
    two = st.frozensets(anyone, min_size=2, max_size=2)
    pairs, links = draw(st.lists(two, max_size=count // 2)), []
    for child in range(1, count):
        if parents := draw(st.frozensets(st.integers(0, child - 1), max_size=2)):
            links.append(Link(child, parents))
            pairs += [parents] * (len(parents) == 2)
    for descent in (Descent.WARD, Descent.TRUE):
        for elder, child in map(sorted, draw(st.lists(two, max_size=3, unique=True))):
            ends = (child, elder) if descent == Descent.TRUE else (elder, child)
            links.append(Link(ends[0], frozenset(ends[1:]), descent))
    couples = [Couple(*sorted(pair), Bond.MARRIED) for pair in dict.fromkeys(pairs)]
    return Family(draw(st.permutations(range(count))), couples, links)


@given(tangles())
@settings(max_examples=150)
def test_everyone_has_one_card_of_their_own_and_no_two_cards_overlap(tangle):
    drawing = lay_out(tangle)
    placed = [(c, c.x + each.left, c.y + each.top) for each in drawing.charts for c in each.cards]

    assert Counter(c.person for c, _, _ in placed if not c.is_repeat) == Counter(tangle.people)
    for (_, x, y), (_, other_x, other_y) in combinations(placed, 2):
        assert abs(x - other_x) >= CARD or abs(y - other_y) >= ABOVE + BELOW
    for _, x, y in placed:
        assert CARD / 2 <= x <= drawing.width - CARD / 2
        assert ABOVE <= y <= drawing.height - BELOW
    assert lay_out(tangle) == drawing


@given(tangles())
@settings(max_examples=150)
def test_every_child_is_one_row_below_their_parents_and_every_couple_is_joined(tangle):
    branches, joined = join(tangle)
    rows = {block: (n, row) for n, b in enumerate(branches) for block, (_, row) in b.at.items()}

    assert Counter(each.link for each in joined) == Counter(tangle.links)
    for each in joined:
        branch, row = rows[each.above]
        assert rows[each.below] == (branch, row + 1)
        assert each.link.parents <= set(each.above.people)
        assert each.link.child in each.below.people
    pairs = [(block, pair) for block in rows for pair in block.pairs]
    assert Counter(pair.couple for _, pair in pairs) == Counter(tangle.couples)
    assert len({(block, pair.knot) for block, pair in pairs}) == len(pairs)
    for block, pair in pairs:
        ends = {block.people[pair.inner], block.people[pair.outer]}
        assert ends == {pair.couple.first, pair.couple.second}


def test_children_stand_in_order_of_birth_with_their_parents_above_the_middle():
    at = cards(family([(0, 1)], {4: (0, 1), 2: (0, 1), 3: (0, 1)}))

    assert at[2].x < at[3].x < at[4].x
    assert (at[0].x + at[1].x) / 2 == at[3].x
    assert at[0].y == at[1].y < at[2].y == at[3].y == at[4].y


def test_someone_who_remarries_stands_between_the_two_and_half_siblings_keep_to_their_side():
    at = cards(family([(0, 1), (0, 2)], {3: (0, 1), 4: (0, 2), 5: (0, 1)}))

    assert at[1].x < at[0].x < at[2].x
    assert at[3].x < at[5].x < at[4].x


def test_cousins_who_marry_are_each_shown_once():
    parents = {1: (0,), 2: (0,), 3: (1,), 4: (2,), 5: (3, 4)}
    at = cards(family([(3, 4)], parents))

    assert abs(at[3].x - at[4].x) == CARD
    assert at[0].y < at[1].y == at[2].y < at[3].y == at[4].y < at[5].y


def test_each_side_of_someones_ancestors_keeps_together():
    parents = {0: (1, 2), 1: (3, 4), 2: (5, 6), 3: (7, 8), 4: (9, 10), 5: (11, 12), 6: (13, 14)}
    at = cards(family(parents.values(), parents))

    for row in (range(3, 7), range(7, 15)):
        assert all(at[left].x < at[right].x for left, right in pairwise(row))


def test_a_niece_who_marries_her_uncle_is_shown_again_beneath_her_father():
    [chart] = lay_out(family([(2, 3)], {1: (0,), 2: (0,), 3: (1,)})).charts

    assert [card.person for card in chart.cards if card.is_repeat] == [3]


def test_a_line_of_two_thousand_generations_is_drawn():
    at = cards(family(children={n + 1: (n,) for n in range(2000)}))

    assert len({card.y for card in at.values()}) == 2001


def test_a_line_that_starts_above_anothers_child_runs_higher_so_the_two_never_merge():
    left, right = Fork(0, [(100, Descent.BORN)]), Fork(100, [(200, Descent.BORN)])
    apart = Fork(900, [(1000, Descent.BORN)])

    assert levels([left, right, apart]) == {right: 0, left: 1, apart: 0}


@given(tangles())
def test_everyone_is_whole_on_some_piece_of_paper(tangle):
    drawing = lay_out(tangle)
    pieces = paper.pieces(drawing)

    for each in pieces:
        assert each.scale >= 0.6
        assert each.printed[0] <= paper.ACROSS + 1
        assert each.printed[1] <= paper.DOWN + 1
    for place, chart in enumerate(drawing.charts):
        for card in chart.cards:
            assert any(
                each.left + CARD / 2 <= card.x <= each.left + each.width - CARD / 2
                and each.top + ABOVE <= card.y <= each.top + each.height - BELOW
                for each in pieces
                if each.chart in (place, None)
            )


def test_a_name_is_broken_between_words_and_its_details_follow():
    lines = labels("Ser Tomas Ashby of Greywater", "b. 270", "")

    assert " ".join(each.text for each in lines if each.is_name) == "Ser Tomas Ashby of Greywater"
    assert [each.text for each in lines if not each.is_name] == ["b. 270"]


@given(st.text(min_size=1, max_size=80))
def test_no_name_runs_into_its_neighbour(name):
    lines = labels(name, "b. 270", "Bastard")

    assert len(lines) <= 4
    assert all(width(each.text, NAME_SIZE) <= ROOM + 1e-6 for each in lines if each.is_name)
