"""The frame that every builder shares: steps in any order, and what is still wrong in each."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse

from campaigns.models import Request, Subject
from campaigns.problems import Problem
from campaigns.services import approval
from campaigns.templatetags.common import path_of
from campaigns.views.responses import go_to


@dataclass(frozen=True)
class Step:
    slug: str
    title: str
    can_finish: bool = False  # Whether "Finish for me" can do this step alone.


@dataclass(frozen=True)
class Tab:
    step: Step
    url: str
    problems: Sequence[Problem]
    is_current: bool

    @property
    def is_broken(self) -> bool:
        return any(not problem.unfinished for problem in self.problems)


@dataclass(frozen=True)
class Report:
    """What the builder did for someone, in sentences."""

    title: str
    lines: Sequence[str] = ()
    notes: Sequence[str] = ()  # What it could not do.


def new_draft(request: HttpRequest, noun: str, begin: str) -> dict[str, Any]:
    """Context for `builder/new.html`. `begin` names the action that its form posts to."""
    return {"noun": noun, "begin": begin, "is_blank": "blank" in request.GET}


def show_report(request: HttpRequest, subject: Subject, step: str, report: Report) -> HttpResponse:
    """Opens the step, with the report above it until the draft next changes."""
    request.session["report"] = [_report_key(subject, step), asdict(report)]
    return go_to(request, path_of(f"{subject.kind}-builder", subject.campaign_id, subject.pk, step))


def report_for(request: HttpRequest, subject: Subject, step: str) -> Report | None:
    key, report = request.session.get("report", ("", {}))
    return Report(**report) if key == _report_key(subject, step) else None


def _report_key(subject: Subject, step: str) -> str:
    return f"{subject.pk} {subject.version} {step}"


def builder_frame(
    subject: Subject, steps: Sequence[Step], current: str, problems: Sequence[Problem]
) -> dict[str, Any]:
    """Context for `builder/frame.html`. The subject's kind names a URL `<kind>-builder`.

    A builder with "Finish for me" adds `finish`, the name of that action, and `report`.
    """
    tabs = [
        Tab(
            step,
            path_of(f"{subject.kind}-builder", subject.campaign_id, subject.pk, step.slug),
            [problem for problem in problems if problem.step == step.slug],
            step.slug == current,
        )
        for step in steps
    ]
    place = next((index for index, tab in enumerate(tabs) if tab.is_current), None)
    if place is None:
        raise Http404
    requests = list(subject.requests.all())
    verdicts = [each for each in requests if each.kind == approval.KIND]
    sent_back = verdicts and verdicts[-1].answer == Request.Answer.REFUSED
    return {
        "subject": subject,
        "tabs": tabs,
        "tab": tabs[place],
        "previous_tab": tabs[place - 1] if place else None,
        "next_tab": tabs[place + 1] if place + 1 < len(tabs) else None,
        "problems": problems,
        "is_broken": any(not problem.unfinished for problem in problems),
        "sent_back": verdicts[-1] if sent_back else None,
        "waiting": [each for each in requests if each.is_waiting],
    }
