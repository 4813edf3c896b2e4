"""New names for a campaign, and for a character, knight or house that has left the builder."""

from campaigns import kinds
from campaigns.actions import lock, one_action
from campaigns.events import Renamed, SettingChanged
from campaigns.models import Campaign, Event, Seat, Subject
from campaigns.models.subjects import HAS_PLAYED
from campaigns.problems import Refusal
from campaigns.services.log import record


@one_action()
def rename_subject(subject: Subject, name: str, *, by: Seat) -> Event:
    """The log's earlier entries keep the name that they were written with."""
    lock(by, subject)
    if subject.state not in HAS_PLAYED:
        raise Refusal(f"{subject} is not in play. A draft is renamed in the builder.")
    former = _changed(subject.name, name)
    ledger = kinds.ledger_of(subject, by)
    ledger.alter("Name", name, ledger.subject, name=name)
    return ledger.record(Renamed(), f"{former} is renamed {name}.")


@one_action()
def rename_campaign(name: str, *, by: Seat) -> Event:
    lock(by)
    campaign = Campaign.objects.filter(pk=by.campaign_id)
    former = _changed(campaign.get().name, name)
    campaign.update(name=name)
    return record(by, SettingChanged(), f"The campaign {former} is renamed {name}.")


def _changed(former: str, name: str) -> str:
    if name == former:
        raise Refusal(f"The name is already {name}.")
    return former
