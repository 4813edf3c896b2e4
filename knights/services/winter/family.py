"""The Family step of a winter."""

from campaigns.models import Event
from knights.services.winter.step import Step


def finish(step: Step, note: str) -> Event:
    return step.record("Family news." if note else "No family news.", note=note)
