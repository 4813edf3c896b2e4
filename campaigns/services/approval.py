"""A draft's way into play."""

from campaigns import kinds
from campaigns.actions import one_action
from campaigns.events import DraftChanged
from campaigns.models import Request, Seat, State, Subject
from campaigns.models.requests import APPROVAL
from campaigns.problems import Problem, Refusal, worst
from campaigns.services import requests, waivers
from campaigns.services.drafts import open_draft
from campaigns.services.log import record
from campaigns.words import counted

KIND = APPROVAL


def review(subject: Subject) -> kinds.Review:
    if subject.entry:
        try:
            return kinds.ENTRIES[subject.kind].review(subject)
        except Refusal as refusal:
            # The campaign has changed under it. The Narrator must still be able to send it back.
            return kinds.Review([Problem("entry", str(refusal), waivable=False)])
    return kinds.SUBJECTS[subject.kind].review(subject)


def check_entry(subject: Subject) -> list[Problem]:
    """What approving the entry would waive. Refuses one that no waiver could fix."""
    found = waivers.unwaived(subject, review(subject).problems)
    if stuck := [each.message for each in found if not each.waivable]:
        raise Refusal(" ".join(stuck))
    return worst(found)


@one_action()
def submit(subject: Subject, *, by: Seat) -> Request:
    """The draft stays as it is from now until the Narrator answers or its player withdraws it."""
    open_draft(subject, by)
    asks_party = _legal(subject).asks_party and subject.is_open
    move(subject, State.SUBMITTED)
    return requests.ask(subject, KIND, f"Approve {subject}", by=by, asks_party=asks_party)


@one_action()
def abandon(subject: Subject, *, by: Seat) -> None:
    """The draft is kept, since the Narrator sees a player's abandoned rolls when approving."""
    open_draft(subject, by, or_entry=True)
    if subject.requests.filter(kind=KIND, answer=Request.Answer.GRANTED).exists():
        raise Refusal(f"{subject} has been in play, and cannot be abandoned as a draft.")
    requests.withdraw_all(subject, by=by)
    move(subject, State.ABANDONED)
    for then in kinds.ABANDONED:
        then(subject, by)
    if subject.entry:  # It can be a whole file, and can never be approved now.
        subject.entry = {"name": subject.name}
        subject.save(update_fields=["entry"])
    record(
        by,
        DraftChanged(),
        f"The draft of {subject} was abandoned.",
        subject=subject,
        for_player=True,
    )


def grant(request: Request, by: Seat) -> None:
    if request.subject.entry:
        _grant_entry(request.subject, by)
    else:
        _grant_draft(request.subject, by)
    for then in kinds.APPROVED:
        then(request.subject, by)


def drop(request: Request, by: Seat) -> None:
    move(request.subject, State.DRAFT)


def move(subject: Subject, state: State) -> None:
    subject.state = state
    subject.version += 1
    subject.save(update_fields=["state", "version"])


def _grant_draft(subject: Subject, by: Seat) -> None:
    # Checked again: what the subject leans on, such as its house, may have changed meanwhile.
    _legal(subject)
    # Whatever else was asked for the draft can no longer be granted to it.
    requests.withdraw_all(subject, by=by)
    move(subject, State.APPROVED)
    kinds.SUBJECTS[subject.kind].approve(subject, by)


def _grant_entry(subject: Subject, by: Seat) -> None:
    for each in check_entry(subject):
        waivers.waive(subject, each, "Entered from an existing sheet.", by=by)
    requests.withdraw_all(subject, by=by)
    move(subject, State.APPROVED)
    kinds.ENTRIES[subject.kind].approve(subject, by)
    Subject.objects.filter(pk=subject.pk).update(entry=None)
    subject.refresh_from_db()


def _legal(subject: Subject) -> kinds.Review:
    found = review(subject)
    if found.problems:
        more = len(found.problems) - 1
        others = f" Also fix {counted(more, 'other problem')}." if more else ""
        raise Refusal(f"{subject} is not ready. {found.problems[0].message}{others}")
    return found
