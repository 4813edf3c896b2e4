from campaigns.services import calls
from characters.models import HeldQuality
from characters.services.growth import qualities
from characters.services.narrator import cast
from rules.store import rulebook
from tests.seats import NARRATOR, action, the


def open_call(stage):
    terms = {"hides_number": False, "reason": "", "by": stage.nora.seat}
    return calls.call_for("will", [stage.knight], 9, **terms)


def known_guard(stage, name=""):
    guard = cast.create_from_template("guard", name, 1, by=stage.nora.seat)[0]
    guard.visibility = "open"
    guard.save()
    return guard


def benefit(stage):
    """One leader serves both the URL and the form."""
    ours = HeldQuality.objects.filter(character__campaign=stage.campaign)
    held = ours.filter(entry__slug="cohort", character__name="The Captain")
    if not held:
        captain, book = known_guard(stage, "The Captain"), rulebook(stage.campaign)
        qualities.give(captain, book.qualities["cohort"], "", captain.sheet(book))
    return held.get()


def the_leader(stage):
    return benefit(stage).character


URLS = {
    "call-for": action(NARRATOR, test="will", number=9, reason="Ghosts", subjects=the("knight")),
    "call-close": action(NARRATOR, open_call),
    "cast-from-template": action(NARRATOR, source="guard", name="Gate guard", count=1),
    "npc-create": action(NARRATOR, source="template:guard", name="Gate guard", count=1, age="old"),
    "npc-rank": action(NARRATOR, known_guard, test="will", rank=4),
    "rival-house-create": action(NARRATOR, name="House Farrow", realm="north", sheets="none"),
    "cast-hidden": action(NARRATOR, known_guard, hidden="true"),
    "cast-visibility": action(NARRATOR, known_guard, visibility="known"),
    "character-cohort": action(NARRATOR, the_leader, row=benefit, cohort=known_guard),
}
