"""Founding a house. Its scores are replayed from the dice and choices, step by step."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from operator import itemgetter
from typing import Any

from campaigns.problems import Problem, Refusal
from campaigns.words import counted, listed
from dice.core.notation import read_sum
from dice.core.plain import Sum
from dice.core.source import Dice
from rules.sifrp.catalog.houses import HistoricalEvent, Realm
from rules.sifrp.houses.estate import Scores, moved
from rules.sifrp.houses.questions import Notes, Question
from rules.sifrp.rulebook import Rulebook


def d6(count: int) -> Sum:
    return Sum(((count, 6),))


def die_key(player: object) -> str:
    return f"die-{player}"


@dataclass(frozen=True)
class Chapter:
    """One event of the house's history."""

    question: Question
    changes: Sequence[Question]
    story: str
    before: Scores

    @property
    def historical_event(self) -> HistoricalEvent | None:
        found: HistoricalEvent | None = self.question.row
        return found

    @property
    def after(self) -> Scores:
        return moved(self.before, {each.resource: each.number for each in self.changes})

    @property
    def open_changes(self) -> list[Question]:
        return [each for each in self.changes if each.is_open]

    @property
    def has_dice(self) -> bool:
        return any(each.thrown for each in self.changes)

    @property
    def is_settled(self) -> bool:
        return bool(self.changes) and not self.open_changes


@dataclass(frozen=True)
class Founding:
    book: Rulebook
    notes: Notes

    @cached_property
    def where(self) -> Question:
        return Question(self.notes, "realm", "Realm", d6(3), self.book.realms, "Another realm")

    @property
    def realm(self) -> Realm | None:
        found: Realm | None = self.where.row
        return found

    @cached_property
    def starts(self) -> list[Question]:
        dice = d6(self.book.figure("founding-dice"))
        return [
            Question(self.notes, slug, resource.name, dice, resource=slug)
            for slug, resource in self.book.resources.items()
        ]

    @property
    def open_starts(self) -> list[Question]:
        return [each for each in self.starts if each.is_open]

    @cached_property
    def extra_dice(self) -> list[Question]:
        found = []
        for key, player in sorted(self.notes.players.items(), key=itemgetter(1)):
            [slug] = self.notes.picks[key]
            title = f"{player}’s die for {self.book.resources[slug]}"
            found.append(Question(self.notes, key, title, d6(1), resource=slug, is_change=True))
        return found

    @cached_property
    def full(self) -> dict[str, int]:
        """The resources that can take no more extra dice, with how many too many each has."""
        most = self.book.figure("most-extra-dice")
        counts = Counter(each.resource for each in self.extra_dice)
        return {slug: count - most for slug, count in counts.items() if count >= most}

    @cached_property
    def when(self) -> Question:
        return Question(self.notes, "era", "Age of the house", d6(1), self.book.eras)

    @cached_property
    def how_many(self) -> Question | None:
        if not (era := self.when.row):
            return None
        return Question(self.notes, "events", "Number of events", read_sum(era.events), floor=1)

    @cached_property
    def in_realm(self) -> Scores:
        starts = {each.resource: each.number for each in self.starts}
        return moved(starts, self.realm.modifiers if self.realm else {})

    @cached_property
    def before_history(self) -> Scores:
        scores = self.in_realm
        for die in self.extra_dice:
            scores = moved(scores, {die.resource: die.number})
        return scores

    @cached_property
    def history(self) -> list[Chapter]:
        """Events past the number called for keep their dice, in case it rises again."""
        chapters, scores = [], self.before_history
        for place in range(1, (self.how_many.number if self.how_many else 0) + 1):
            key = f"event-{place}"
            event = Question(self.notes, key, f"Event {place}", d6(3), self.book.historical_events)
            story = self.notes.stories.get(key, "")
            chapters.append(Chapter(event, list(self._changes(event)), story, scores))
            scores = chapters[-1].after
        return chapters

    @property
    def scores(self) -> Scores:
        return self.history[-1].after if self.history else self.before_history

    @property
    def before_the_events(self) -> list[Question]:
        every = [self.where, *self.starts, *self.extra_dice, self.when, self.how_many]
        return [each for each in every if each]

    @cached_property
    def questions(self) -> dict[str, Question]:
        """All that are asked as things stand, in order."""
        every = self.before_the_events
        for chapter in self.history:
            every += [chapter.question, *chapter.changes]
        return {each.key: each for each in every}

    def question(self, key: str) -> Question:
        if key not in self.questions:
            raise Refusal("The founding has changed, and no longer has that step.")
        return self.questions[key]

    def chapter(self, key: str) -> Chapter:
        if not (found := [each for each in self.history if each.question.key == key]):
            raise Refusal("The history has changed, and no longer has that event.")
        return found[0]

    def parts(self, key: str) -> list[Question]:
        """The question, and an event's changes with it."""
        self.question(key)
        return [each for at, each in self.questions.items() if key in (at, at.partition(".")[0])]

    def rolling(self, key: str, dice: Dice) -> "Founding":
        faces = self.notes.faces | {key: self.question(key).faces_after_rolling(dice)}
        return self._answered(key, faces=faces, chosen=_without(self.notes.chosen, [key]))

    def choosing(self, key: str, answer: int | str) -> "Founding":
        self.question(key).check(answer)
        return self._answered(key, chosen=self.notes.chosen | {key: answer})

    def setting_aside(self, key: str) -> "Founding":
        """An event's changes are set aside with it."""
        if not (rolled := [each for each in self.parts(key) if each.thrown]):
            raise Refusal(f"{self.question(key).title} has not been rolled yet.")
        line = ", ".join(f"{each.title}: {each.roll_in_words}" for each in rolled)
        faces = {at: each for at, each in self.notes.faces.items() if at.partition(".")[0] != key}
        faces = _without(faces, [key])
        return self._answered(key, faces=faces, set_aside=[*self.notes.set_aside, line])

    def placing_die(self, key: str, player: str, resource: str) -> "Founding":
        players, picks = self.notes.players | {key: player}, self.notes.picks | {key: [resource]}
        return self._with(players=players, picks=picks)

    def picking(self, key: str, resources: Sequence[str]) -> "Founding":
        historical_event = self.chapter(key).historical_event
        if not historical_event or not historical_event.picked:
            raise Refusal("That event has no resources to choose.")
        if not len(resources) == len(set(resources)) == len(historical_event.picked):
            raise Refusal(
                f"{historical_event} needs {len(historical_event.picked)} different resources."
            )
        return self._with(picks=self.notes.picks | {key: list(resources)})

    def telling(self, key: str, story: str) -> "Founding":
        self.chapter(key)
        return self._with(stories=self.notes.stories | {key: story})

    def problems(self, players: Mapping[str, str]) -> Iterator[Problem]:
        """`players` are the names of those who each add a die, by its key."""
        if self.where.is_open:
            yield _to_do("realm", "Roll or choose the realm.")
        if left := [each.title for each in self.open_starts]:
            yield _to_do("resources", f"Roll or choose {listed(left)}.")
        for key, name in players.items():
            if key not in self.questions or self.questions[key].is_open:
                message = f"{name} must add an extra die to a resource."
                yield Problem("extra-die", message, key, "resources", unfinished=True)
        most = self.book.figure("most-extra-dice")
        for slug, excess in self.full.items():
            if excess:
                resource = self.book.resources[slug]
                message = f"{resource} can take at most {most} extra dice, not {most + excess}."
                yield Problem("extra-dice", message, slug, "resources", excess)
        if not self.how_many:
            yield _to_do("history", "Roll or choose when the house was founded.")
        elif self.how_many.is_open:
            yield _to_do("history", "Roll or choose the number of historical events.")
        elif unsettled := sum(not each.is_settled for each in self.history):
            yield _to_do(
                "history", f"Roll or choose {counted(unsettled, 'more historical event')}."
            )

    def _changes(self, event: Question) -> Iterator[Question]:
        if not (historical_event := event.row):
            return
        picked = zip(self.notes.picks.get(event.key, []), historical_event.picked, strict=False)
        # In the resources' own order: the stored catalog does not keep a table's.
        fixed = [
            (at, historical_event.changes[at])
            for at in self.book.resources
            if at in historical_event.changes
        ]
        for place, (slug, dice) in enumerate([*fixed, *picked], 1):
            key, title = f"{event.key}.{place}", self.book.resources[slug].name
            yield Question(self.notes, key, title, read_sum(dice), resource=slug, is_change=True)

    def _answered(self, key: str, **notes: Any) -> "Founding":
        """Later dice are kept. Later choices go, if they were made for what no longer stands."""
        after = self._with(**notes)
        if after.question(key).answer == self.question(key).answer:
            return after
        stale = [at for at in after.notes.chosen if at.startswith(f"{key}.")]
        if (count := after.how_many) and not count.least <= count.number <= count.most:
            stale.append(count.key)
        return after._with(chosen=_without(after.notes.chosen, stale))

    def _with(self, **notes: Any) -> "Founding":
        return Founding(self.book, replace(self.notes, **notes))


def _without(notes: Mapping[str, Any], keys: Sequence[str]) -> dict[str, Any]:
    return {key: value for key, value in notes.items() if key not in keys}


def _to_do(step: str, message: str) -> Problem:
    return Problem(f"founding-{step}", message, step=step, unfinished=True, waivable=False)
