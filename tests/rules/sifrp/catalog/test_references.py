"""Whatever one entry of the catalog names, the catalog has."""

from dataclasses import fields

from dice.core.notation import read_sum
from rules.names import fold
from rules.sifrp.catalog.amounts import MEASURES
from rules.sifrp.catalog.effects import CHOSEN, Affecting, EffectTarget
from rules.sifrp.catalog.requirements import AgeAtLeast, HasQuality, Rank
from rules.sifrp.character import choices


def entry_maps(book):
    return {field.name: getattr(book, field.name) for field in fields(book)}


def rollable(book):
    return {*book.abilities, *book.specialties}


def effects(book):
    entries = [each for entry_map in entry_maps(book).values() for each in entry_map.values()]
    return [(e, effect) for e in entries if isinstance(e, Affecting) for effect in e.effects]


def test_requirements_name_real_ranks_qualities_and_ages(book):
    known = {Rank: ("rank", rollable(book)), HasQuality: ("quality", book.qualities)}
    known[AgeAtLeast] = ("age", book.ages)
    for quality in book.qualities.values():
        assert set(quality.replaces) <= set(book.qualities), quality.name
        for leaf in quality.requires.leaves():
            if type(leaf) in known:
                field, slugs = known[type(leaf)]
                assert getattr(leaf, field) in slugs, quality.name


def test_effects_name_real_tests_weapons_situations_and_measures(book):
    measures = {"", *MEASURES, *rollable(book), *book.conditions}
    for entry, effect in effects(book):
        assert {*effect.on, *effect.but} <= {CHOSEN, *rollable(book)}, entry.name
        assert effect.weapon in {"", CHOSEN, *book.weapons}, entry.name
        assert effect.having in {"", *book.traits}, entry.name
        assert {*effect.when, *effect.unless, effect.amid} <= {"", *book.situations}, entry.name
        assert {effect.by.of, effect.most.of if effect.most else ""} <= measures, entry.name


def test_effects_give_and_allow_only_what_the_rules_know(book):
    words = {
        EffectTarget.TRAIT: book.traits,
        EffectTarget.LOSE_TRAIT: book.traits,
        EffectTarget.SECOND_ROLL: {"better", "second"},
        EffectTarget.GRANT: {"weapon", "companion", "cohort", "cadre", "surname", *book.gear},
        EffectTarget.ALLOW: {
            "raising-status",
            "passing-seven",
            "making-goods",
            "seeing-in-dim-light",
            "speaking-first",
            *(f"keeping-{slug}" for slug in book.situations),
            "parrying-while-attacking",
        },
        EffectTarget.BAR: {"gifts", "greater-actions", *book.situations},
    }
    for entry, effect in effects(book):
        if effect.target in words:
            assert effect.word in words[effect.target], entry.name


def test_an_effect_on_the_chosen_thing_belongs_to_a_quality_that_chooses_one(book):
    for entry, effect in effects(book):
        if CHOSEN in effect.on:
            assert entry.choice.of in ("ability", "specialty"), entry.name
        if effect.weapon == CHOSEN:
            assert entry.choice.of == "weapon", entry.name
        if effect.choice:
            assert effect.choice in entry.choice.options, entry.name


def test_choices_name_real_things(book):
    for quality in book.qualities.values():
        if choice := quality.choice:
            options = choices.options(choice, book)
            assert bool(options) == (choice.of != "text"), quality.name
            assert {*choice.usual, choice.default} <= {None, "", *options}, quality.name
            assert choice.among in {"", *book.qualities}, quality.name


def test_a_qualitys_own_rolls_name_real_tests_states_and_stakes(book):
    own = (each for quality in book.qualities.values() for each in quality.rolls)
    for roll in (*own, *book.special_tests.values()):
        states = (*roll.success_states, *roll.failure_states, *roll.critical_states)
        named = {*roll.situation, roll.during, *(each.removeprefix("-") for each in states)}
        assert named <= {"", *book.situations}, roll.name
        assert set(roll.tests) <= rollable(book), roll.name
        assert roll.stake in {"", *book.gear}, roll.name
        if roll.pay:
            assert str(read_sum(roll.pay.on_success)) == roll.pay.on_success


def test_the_tables_name_real_abilities_traits_and_resources(book):
    for attack in (each for weapon in book.weapons.values() for each in weapon.attacks):
        assert attack.specialty in book.specialties
        assert attack.damage in {"", *book.abilities}
        assert set(attack.traits) <= set(book.traits)
    for technique in book.techniques.values():
        assert {technique.influence, technique.specialty, *technique.lying} <= rollable(book)
    assert {each.ability for each in book.specialties.values()} <= set(book.abilities)
    assert {each.limit for each in book.conditions.values()} <= set(book.abilities)
    assert {slug for age in book.ages.values() for slug in age.flaws_from} <= set(book.abilities)
    assert {slug for each in book.realms.values() for slug in each.modifiers} == set(book.resources)
    assert {each.within for each in book.situations.values()} <= {"", *book.situations}


def test_no_name_stands_for_two_entries_but_the_two_charms(book):
    shared = set()
    for entry_map in entry_maps(book).values():
        if entry_map is not book.situations:  # Those are never looked up by name.
            names = [
                name
                for each in entry_map.values()
                for name in {*map(fold, (each.name, *each.aliases))}
            ]
            shared |= {name for name in names if names.count(name) > 1}
    assert shared == {"charm"}
