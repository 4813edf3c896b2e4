"""A drawback that a player writes, and the Narrator accepts into the catalog."""

from campaigns import ledger
from campaigns.actions import one_action
from campaigns.models import Request, Seat, Subject
from campaigns.services import requests
from campaigns.services.calendar import hold
from rules.events import ProposedDrawback
from rules.services.house_rules import add, start
from rules.sifrp.house_rules.boxes import Answers
from rules.sifrp.house_rules.draft import Draft
from rules.sifrp.house_rules.reading import read_back

KIND = "custom-drawback"


@one_action()
def propose(character: Subject, answers: Answers, *, by: Seat) -> Request:
    draft = Draft(start(hold(by), "drawback"), answers).validated()
    title = f"New drawback for {character}: {draft.entry} (written by the player)"
    key = draft.entry.name.casefold()
    return requests.ask(character, KIND, title, by=by, key=key, details=_proposed(draft))


@one_action()
def accept(request: Request, answers: Answers, *, by: Seat) -> None:
    """With the Narrator's edits."""
    draft = Draft(start(hold(by), "drawback"), answers).validated()
    request.details = _proposed(draft).model_dump(mode="json")
    ledger.save(request, "details", by=by)
    requests.grant(request, by=by, version=request.subject.version)


def grant(request: Request, by: Seat) -> None:
    add("drawback", request.details_as(ProposedDrawback).answers, by=by)


def _proposed(draft: Draft) -> ProposedDrawback:
    parts = [draft.own, *(part for section in draft.sections for part in section.parts)]
    return ProposedDrawback(
        answers={box.name: box.value for part in parts for box in part.boxes},
        callouts=tuple(read_back(draft.entry, draft.book)),
    )
