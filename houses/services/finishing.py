"""Finish for me, for a house's draft. It keeps every roll and choice, and adds what is missing."""

from collections.abc import Callable
from random import Random

from campaigns.actions import one_action
from campaigns.builder import Report
from campaigns.models import Seat
from campaigns.services import drafts
from campaigns.words import listed
from dice.core.source import Dice, fair
from houses.events import HoldingChanged
from houses.ledger import HouseLedger
from houses.models import House
from houses.services import entering_play, founding, holdings, story
from rules.heraldry import random_arms
from rules.sifrp.houses.founding import Founding, die_key
from rules.sifrp.houses.rivals.holdings import invested
from rules.sifrp.houses.rivals.names import MOTTOS
from rules.store import rulebook

STEPS = ("realm", "resources", "history", "holdings", "arms")


@one_action()
def finish(house: House, step: str = "", *, by: Seat, dice: Dice = fair) -> Report:
    """With no step, all of them. A player never rolls another player's die."""
    drafts.open_draft(house, by)
    finisher = _Finisher(house, by, dice)
    every: dict[str, Callable[[], str]] = {name: getattr(finisher, name) for name in STEPS}
    lines = [line for name, do in every.items() if step in ("", name) and (line := do())]
    left = entering_play.problems(house, finisher.book)
    notes = [each.message for each in left if step in ("", each.step)]
    return Report("Filled in for you" if lines else "There was nothing to add", lines, notes)


class _Finisher:
    """Each step returns a sentence on what it added, if anything."""

    def __init__(self, house: House, by: Seat, dice: Dice) -> None:
        self.house, self.by, self.dice, self.book = house, by, dice, rulebook(by.campaign)
        self.chance = Random(house.pk.int + house.version)

    @property
    def now(self) -> Founding:
        return self.house.origins(self.book)

    def realm(self) -> str:
        return f"{self.now.where.line}." if self._roll("realm") else ""

    def resources(self) -> str:
        is_rolled = self._roll(*(each.key for each in self.now.starts))
        rolled = ["the starting resources"] if is_rolled else []
        for player in founding.players_of(self.house):
            now, key = self.now, die_key(player.pk)
            die = now.questions.get(key)
            if (not die or die.is_open) and (self.by.is_narrator or player == self.by):
                with_room = (slug for slug in now.scores if slug not in now.full)
                lowest = min(with_room, key=now.scores.__getitem__, default="")
                if resource := die.resource if die else lowest:
                    founding.add_die(self.house, player, resource, None, by=self.by, dice=self.dice)
                    rolled.append(f"{player}’s die")
        return f"Rolled {listed(rolled)}." if rolled else ""

    def history(self) -> str:
        before = self.house.version
        self._roll("era")
        self._roll("events")
        for key in [each.question.key for each in self.now.history]:
            self._roll(key)
            event = self.now.chapter(key).historical_event
            if event and event.picked and key not in self.now.notes.picks:
                picks = self.chance.sample([*self.book.resources], len(event.picked))
                founding.pick(self.house, key, picks, by=self.by)
            self._roll(*(each.key for each in self.now.chapter(key).changes))
        events = listed(each.historical_event for each in self.now.history)
        return f"History: {events}." if self.house.version != before else ""

    def holdings(self) -> str:
        founding.follow(self.house)
        ledger = HouseLedger(self.house, self.by)
        before = ledger.estate
        after = invested(before, self.chance)
        if not (added := after.holdings[len(before.holdings) :]):
            return ""
        holdings.add_all(ledger, added)
        text = f"Added to {self.house}: {listed(added)}."
        ledger.lines.clear()
        ledger.record(HoldingChanged(), text)
        return text

    def arms(self) -> str:
        house, added = self.house, []
        if not house.motto:
            motto, seen = self.chance.choice(MOTTOS), drafts.text_version("")
            story.write(house, "motto", motto, seen=seen, by=self.by)
            added.append(f"the motto “{motto}”")
        if not house.emblem:
            story.bear_arms(house, random_arms(self.chance), by=self.by)
            added.append("arms")
        return f"Chose {listed(added)}." if added else ""

    def _roll(self, *keys: str) -> bool:
        if unrolled := [key for key in keys if self.now.question(key).is_open]:
            founding.roll(self.house, unrolled, by=self.by, dice=self.dice)
        return bool(unrolled)
