"""The sample campaigns' journals, from the TOML files beside this one."""

import tomllib
from pathlib import Path
from typing import Literal

from django.db.models import Q
from pydantic import AliasChoices, BaseModel, Field

from campaigns.models import Seat
from journal.models import Page
from journal.pages import creating, news, revealing
from journal.text.saving import save_text


class Text(BaseModel, extra="forbid"):
    text: str
    readers: Literal["all"] | list[str] = []


class SamplePage(Text):
    kind: str = ""
    name: str = Field(validation_alias=AliasChoices("name", "about"))
    author: str = "Nora"
    secrets: list[Text] = []


def write(file: str, narrator: Seat) -> None:
    """A sample with no kind is the page of the person or the house that it is `about`."""
    seats = {each.name: each for each in narrator.campaign.seats.taken()}
    with (Path(__file__).parent / file).open("rb") as source:
        samples = [SamplePage.model_validate(each) for each in tomllib.load(source)["pages"]]
    for sample in samples:
        author = seats[sample.author]
        if sample.kind:
            page = creating.create_page(sample.kind, sample.name, sample.text, by=author)
        else:
            named = Q(subject__name=sample.name) | Q(person__name=sample.name)
            page = Page.objects.get(named, campaign=narrator.campaign)
            save_text(page.parts.get(), sample.text, 0, by=author)
        if sample.readers == "all":  # From before the story began, so the log has no line for it.
            Page.objects.filter(pk=page.pk).update(is_public=True)
        elif sample.readers:
            revealing.reveal(page, [seats[name] for name in sample.readers], by=narrator)
        for secret in sample.secrets:
            part = creating.add_secret(page, secret.text, by=narrator)
            if secret.readers:
                revealing.reveal_secret(part, [seats[e] for e in secret.readers], by=narrator)
    for seat in seats.values():  # Only what was revealed to that player is still new.
        news.mark_read(
            news.unread(seat).exclude(readers__seat=seat).filter(page__readers=None), seat
        )
