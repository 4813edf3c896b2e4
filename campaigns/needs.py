"""What waits for a seat to act, apart from what the banners show."""

from django.db.models import Q

from campaigns import kinds
from campaigns.kinds import Need
from campaigns.models import Request, Seat, State, Subject, seen_by
from campaigns.models.subjects import for_a_list, houses_in_full
from campaigns.services import approval
from campaigns.text import by_name
from campaigns.waiting import waiting_on, with_arms

TEMPLATE = "campaigns/needs.html"
SHOWN = 4  # The rest are folded.


def section(seat: Seat) -> dict[str, list[Need]]:
    """What holds up the whole group comes first, and one's own drafts last."""
    if seat.campaign.is_archived:
        return {}
    sources = (*kinds.NEEDS[seat.campaign.game], _requests, _drafts)
    needs = [need for each in sources for need in each(seat)]
    return {"needs": needs[:SHOWN], "more_needs": needs[SHOWN:]}


def _requests(seat: Seat) -> list[Need]:
    return [_request(each, seat) for each in with_arms(waiting_on(seat))]


def _request(asked: Request, seat: Seat) -> Need:
    is_to_agree = asked.asks_party and not seat.is_narrator
    hint = (
        f"{asked.asked_by} asks if you agree" if is_to_agree else f"Request from {asked.asked_by}"
    )
    return Need(asked.subject, asked.title, hint, asked.get_absolute_url(), "Answer")


def _drafts(seat: Seat) -> list[Need]:
    own = Q(player=None) if seat.is_narrator else Q(player=seat) | Q(is_shared=True)
    drafts = by_name(for_a_list(Subject.objects.filter(seen_by(seat), own, state=State.DRAFT)))
    asked = Request.objects.filter(subject__in=drafts, kind=approval.KIND).select_related("subject")
    latest = {each.subject_id: each for each in asked.defer("subject__entry")}
    return [_draft(each, latest.get(each.pk), seat) for each in houses_in_full(drafts)]


def _draft(draft: Subject, asked: Request | None, seat: Seat) -> Need:
    url = draft.get_absolute_url()
    if asked and asked.answer == Request.Answer.REFUSED:
        note = f"The Narrator’s note: “{asked.reply}”" if asked.reply_is_for(seat) else ""
        return Need(draft, f"{draft} was sent back", note, url, "Edit")
    return Need(draft, f"Finish {draft}", "Still a draft", url, "Continue")
