"""An archetype's priorities, fitted to one character and varied by the seed."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules.sifrp.catalog.archetypes import Archetype, Homeland
from rules.sifrp.catalog.effects import EffectTarget
from rules.sifrp.character.sheet import Sheet
from rules.sifrp.generator import weapons
from rules.sifrp.generator.draft import Seed, chance
from rules.sifrp.ranks import FREE_RANK, TONGUE
from rules.sifrp.rulebook import Rulebook

BODILY = ("agility", "athletics", "endurance")
# Anyone is glad of these, since Defense, Health and Composure come from them.
USEFUL = (*BODILY, "awareness", "cunning", "will")
UNLISTED = 0.7  # The aim for an ability that the archetype does not name.


@dataclass(frozen=True)
class Priorities:
    archetype: Archetype
    homeland: Homeland
    weapon_skill: str  # Empty for someone who does not fight.
    # The rank to aim for. Fractions order the ranks that cannot all be had.
    aims: Mapping[str, float]

    def aim(self, key: str) -> float:
        return self.aims.get(key, 0)


def homeland_of(book: Rulebook, realm: str) -> Homeland:
    return book.homelands.get(realm) or next(iter(book.homelands.values()))


def priorities(sheet: Sheet, archetype: Archetype, realm: str, seed: Seed) -> Priorities:
    draw = chance(seed, "priorities")
    aims = {
        slug: UNLISTED - 0.6 if slug in archetype.flaws else UNLISTED + 0.8 * (slug in USEFUL)
        for slug in sheet.book.abilities
    }
    tongues = {TONGUE + name: rank for name, rank in archetype.languages.items()}
    for ranks in (archetype.abilities, archetype.specialties, tongues):
        aims |= {key: rank + 0.3 - 0.06 * at for at, (key, rank) in enumerate(ranks.items())}
    skill = _weapon_skill(sheet, archetype, seed)
    if skill:
        ability = skill.partition(".")[0]
        aims[skill] = max(archetype.weapon_rank + 0.75, aims.get(skill, 0))
        if skill not in archetype.weapon_skills:
            aims[ability] = max(aims[ability], FREE_RANK + 1)
            _favor_damage(aims, weapons.damage_ability(sheet.book, skill))
    for slug in BODILY:
        aims[slug] -= 0.25 * sheet.age.flaws
    for held in sheet.drawbacks:
        if held.quality.is_flaw and held.choice in aims:
            aims[held.choice] -= 0.5
        for effect in held.quality.effects:
            if effect.target == EffectTarget.FORBID and not effect.when:
                aims |= {key: -3 for key in aims if key.partition(".")[0] in effect.on}
    varied = {key: aim + draw.uniform(-0.35, 0.35) for key, aim in aims.items()}
    return Priorities(archetype, homeland_of(sheet.book, realm), skill, varied)


def _weapon_skill(sheet: Sheet, archetype: Archetype, seed: Seed) -> str:
    """The one that the player has chosen, by rank, benefit or purchase, comes first."""
    if own := weapons.skills_chosen(sheet):
        return own[0]
    skills = archetype.weapon_skills
    return chance(seed, "weapon").choice([*skills[:1], *skills]) if skills else ""


def _favor_damage(aims: dict[str, float], ability: str) -> None:
    """A fencer needs Agility where an axeman needs Athletics."""
    pair = ("agility", "athletics")
    if ability in pair:
        other = pair[pair[0] == ability]
        aims[other], aims[ability] = sorted((aims[other], aims[ability]))
