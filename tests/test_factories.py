"""The factories skip the builder, and must still make what it would have."""

from dataclasses import replace

import pytest

from campaigns.services import approval, requests
from tests.characters.in_play_helpers import now
from tests.table import KNIGHT, validation


@pytest.mark.parametrize("more", [[], ["wealthy"], ["lucky", "wealthy", "debt"]], ids=str)
def test_a_character_in_play_is_as_the_narrator_would_have_approved_it(table, more):
    recipe = replace(KNIGHT, qualities=[*KNIGHT.qualities, *more])
    made, draft = table.character(recipe), table.draft(recipe)
    asked = approval.submit(draft, by=table.ada.seat)
    requests.grant(asked, by=table.nora.seat, version=draft.version)

    def facts(character):
        items = character.items.values_list("entry", "place", "quantity", "price", "origin")
        return character.state, character.coin, character.destiny, sorted(items)

    assert facts(now(made)) == facts(now(draft))
    assert validation(made).problems == []
