"""What time does to characters."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from django.db.models import Q, QuerySet

from campaigns import kinds
from campaigns.events import Harmed, MonthEnded
from campaigns.ledger import put
from campaigns.models import Change, ChangeType, Event, Seat, State
from campaigns.topics import TIME
from campaigns.words import counted
from characters.events.play import IncomeFellDue
from characters.ledger import STATE, Ledger
from characters.models import SHEET_ROWS, Character, HeldQuality, Item
from characters.services.horses import harm as horse_harm
from dice.core.source import fair
from dice.records import RollRecord
from rules.sifrp.character import horses, states
from rules.sifrp.combat.harm import is_dead
from rules.sifrp.economy.income import incomes, paying_qualities
from rules.sifrp.economy.money import coins
from rules.sifrp.rolling.plans import PreparedRoll
from rules.sifrp.rolling.roll_effects import roll_effects
from rules.store import catalog_key, rulebook

MENDED_BY_A_SCENE = ("damage", "influence", "frustration")


def time_passes(span: str, by: Seat) -> None:
    book, changed = rulebook(by.campaign), _changed_since_wiped(by)
    fighting = {pk for each in kinds.STILL_FIGHTING if span == "scene" for pk in each(by)}
    for character in _in_play(by, _may_have_something_to_wipe(changed)):
        ledger = Ledger(character, by, book)
        _wipe(ledger, span, changed[str(character.pk)], keeps_damage=character.pk in fighting)
        if character.pk not in fighting:
            _rest_horses(ledger, changed)
        if any(line.is_change for line in ledger.lines):
            ledger.record(Harmed(), f"{character} recovers as the scene ends.", for_player=False)


def mend_damage(characters: Iterable[Character], when: str, by: Seat) -> None:
    """And their horses', after a fight that is no scene. The caller holds the lock."""
    book, changed = rulebook(by.campaign), _changed_since_wiped(by)
    afresh = Character.objects.filter(pk__in=[each.pk for each in characters])
    for character in afresh.prefetch_related(*SHEET_ROWS):
        ledger = Ledger(character, by, book)
        _mend(ledger, "damage", changed[str(character.pk)])
        _rest_horses(ledger, changed)
        if any(line.is_change for line in ledger.lines):
            ledger.record(Harmed(), f"{character} recovers {when}.", for_player=False)


def _in_play(by: Seat, among: Q) -> QuerySet[Character]:
    living = Character.objects.filter(among, campaign=by.campaign_id, state=State.APPROVED)
    return living.prefetch_related(*SHEET_ROWS)


def _may_have_something_to_wipe(changed: Mapping[str, set[str]]) -> Q:
    """Most of a large cast has been nowhere near the scene, and is not even read."""
    rows = [
        row
        for row, keys in changed.items()
        if any(key in MENDED_BY_A_SCENE or key.startswith(STATE) for key in keys)
    ]
    riders = Item.objects.filter(Q(damage__gt=0) | Q(pk__in=rows)).values("character")
    is_untouched = Q(states={}, used={}, **dict.fromkeys(MENDED_BY_A_SCENE, 0))
    return ~is_untouched | Q(pk__in=rows) | Q(pk__in=riders)


def _mend(ledger: Ledger, number: str, changed: set[str]) -> None:
    if (before := getattr(ledger.character, number)) or number in changed:
        put(ledger.character, number, 0, resets=True, by=ledger.by)
        ledger.show(number, before, 0)


def _wipe(ledger: Ledger, span: str, changed: set[str], *, keeps_damage: bool) -> None:
    """Even what was mended or ended early, so that undoing that does not bring it back now."""
    character, by = ledger.character, ledger.by
    for number in MENDED_BY_A_SCENE:
        if not (number == "damage" and keeps_damage):
            _mend(ledger, number, changed)
    ended_early = {key.removeprefix(STATE) for key in changed if key.startswith(STATE)}
    for key in sorted({*character.states, *ended_early}):
        # A house rule's own situation may have been deleted since it ended.
        situation = ledger.book.situations.get(key.partition(":")[0])
        if situation and not states.outlasts(situation.ends, span):
            put(character, STATE + key, None, resets=True, by=by)
    for key, per in sorted(character.used.items()):
        if not states.outlasts(per, span):
            put(character, f"use:{key}", None, resets=True, by=by)


def _rest_horses(ledger: Ledger, changed: Mapping[str, set[str]]) -> None:
    for item in ledger.character.items.all():
        if (before := item.damage) or "damage" in changed.get(str(item.pk), ()):
            horse = horses.find(ledger.character.sheet(ledger.book), item.pk)
            if horse and is_dead(horse.sheet):
                continue
            put(item, "damage", 0, resets=True, by=ledger.by)
            if horse:
                ledger.lines.append(horse_harm.line(horse, "damage", before, 0))


def _changed_since_wiped(by: Seat) -> dict[str, set[str]]:
    """The ledger's keys, by row. Nothing that time wipes is older than the month."""
    endings = by.campaign.events.in_force().filter(topic=TIME.key, kind=MonthEnded.kind)
    # The latest ending may be the one that is going by now.
    since = endings.values_list("number", flat=True)[1:2].first() or 0
    changes = Change.objects.in_force().filter(
        campaign=by.campaign_id, number__gt=since, row_kind__in=("character", "item")
    )
    latest = changes.exclude(type=ChangeType.RELIANCE).order_by("row_id", "key", "-number", "-pk")
    found = defaultdict(set)
    for row, key, resets in latest.distinct("row_id", "key").values_list("row_id", "key", "resets"):
        if not resets:
            found[row].add(key)
    return found


def month_ends(ending: Event, months: int, by: Seat) -> None:
    """Income that nobody claimed is rolled now, so that none is lost."""
    book = rulebook(by.campaign)
    paying = [catalog_key(by.campaign, "qualities", each.slug) for each in paying_qualities(book)]
    earners = HeldQuality.objects.filter(entry__in=paying).values("character")
    for character in _in_play(by, Q(pk__in=earners) | ~Q(used={})):
        ledger = Ledger(character, by, book)
        claimed = [key for key, per in character.used.items() if per == "month"]
        if claimed:
            text = f"{character}'s monthly benefits can be used again."
            ledger.record(IncomeFellDue(), text, for_player=False, follows=ending)
        for income in incomes(character.sheet(book)):
            unclaimed = months - 1 if income.plan.test in claimed else months
            if unclaimed:
                _collect(ledger, income, unclaimed, ending)


def _collect(ledger: Ledger, income: PreparedRoll, months: int, ending: Event) -> None:
    results = [income.test.roll(fair, income.difficulty) for _ in range(months)]
    pay = sum(roll_effects(income, each, fair).pay for each in results)
    ledger.add("coin", pay)
    text = f"{ledger.character} collects {coins(pay)} for {counted(months, 'unclaimed month')}."
    payload = IncomeFellDue(
        totals=tuple(each.total for each in results),
        roll=RollRecord.of_test(results[0]) if months == 1 else None,
    )
    ledger.record(payload, text, for_player=False, follows=ending)
