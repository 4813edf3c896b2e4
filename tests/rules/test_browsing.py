"""Searching and filtering the catalog."""

from rules.browsing import matching, tags_of
from rules.sifrp.browsing.chapters import CHAPTERS
from rules.sifrp.rulebook import shipped_rulebook

CHAPTER = {each.slug: each for each in CHAPTERS}


def found(chapter, query="", tag=""):
    return [each.name for each in matching(CHAPTER[chapter], shipped_rulebook(), query, tag)]


def test_with_no_query_a_chapter_is_whole():
    assert len(found("benefits")) == 118


def test_a_name_is_found_however_it_is_typed():
    assert found("drawbacks", " NAIVE ") == ["Naïve"]
    assert found("weapons", "pole axe") == found("weapons", "poleaxe") == ["Pole-Axe"]
    assert found("armor", "chain mail") == ["Mail"]
    assert found("weapons", "handaxe") == ["Hand Axe"]
    assert "Longsword" in found("weapons", "sword")


def test_names_come_before_entries_that_only_mention_the_word():
    assert found("benefits", "sponsor") == [
        "Sponsor",
        "Landed",
        "Man of the Kingsguard",
        "Anointed",
    ]


def test_a_word_is_not_found_inside_the_other_words_of_a_summary():
    ruled_out_by_heir = ["Brother of the Night's Watch", "Head of House"]
    assert found("benefits", "heir") == ["Heir", "Heirloom", *ruled_out_by_heir]


def test_a_search_finds_only_what_a_reader_could_see():
    assert "Lucky" not in found("benefits", "never")


def test_weapons_are_found_by_quality_and_specialty():
    assert found("weapons", "vicious two-handed") == ["Longaxe", "Greatsword", "Heavy Crossbow"]
    assert found("weapons", tag="Short Blades") == ["Dagger", "Dirk", "Stiletto"]


def test_benefits_are_filtered_by_group(book):
    groups = {"Ability", "Fate", "Heritage", "Martial", "Social"}
    assert groups <= set(tags_of(CHAPTER["benefits"], book))
    assert len(found("benefits", tag="Heritage")) == 8
    assert found("benefits", "massive", "Social") == []


def test_benefits_are_found_by_what_they_do():
    assert found("benefits", "reroll") == found("benefits", "re-roll")
    assert {"Furtive", "Lucky", "Keen Senses"} <= set(found("benefits", "Rerolls"))
    assert "Tough" not in found("benefits", "reroll")
    assert found("benefits", "joust") == found("benefits", "jousting") == ["Tourney Knight"]


def test_a_search_that_matches_nothing_says_so(table):
    for query in ("zzz", "???", "🐺"):
        assert "Nothing matches" in table.ada.reads("catalog", q=query)


def test_an_archetype_shows_how_it_plays_and_is_found_by_what_it_is_good_at(table, book):
    assert book.archetypes["hunter"].summary in table.ada.reads("catalog", chapter="archetypes")
    assert found("archetypes", "healing") == ["Maester"]


def test_the_marks_are_explained_once_wherever_they_appear(table):
    assert table.ada.reads("catalog", q="persuasion").count("What the marks mean") == 1
    assert "What the marks mean" not in table.ada.reads("catalog", chapter="armor")


def test_a_long_chapter_is_folded_by_kind_but_a_search_in_it_is_not(table):
    assert "Heritage benefits 8 entries" in table.ada.reads("catalog", chapter="benefits")
    assert "entries" not in table.ada.reads("catalog", chapter="benefits", q="blood")


def test_orders_and_formations_are_in_the_catalog(table):
    read = table.ada.reads("catalog", q="charge")
    assert "Set for Charge Difficulty +3" in read
    assert "In later rounds: it attacks." in read
    assert "Wedge Difficulty +3" in read
