from campaigns.services.drafts import text_version
from knights.models import Knight
from knights.services.creation import builder
from tests.knights import drafts
from tests.knights.cast import knight
from tests.seats import ITS_PLAYER, NARRATOR, SEATED, action, page


def begun(stage):
    return builder.begin("Wyl", stage.ada.seat, by=stage.ada.seat)


def finished(stage):
    """Every die shows 6, which makes him both Religious and Romantic."""
    return drafts.finished(stage, 6)


def an_npc(stage):
    npc = knight(stage)
    Knight.objects.filter(pk=npc.pk).update(player=None)
    return npc


URLS = {
    "knight-new": page(SEATED),
    "knight-draft-aim": action(ITS_PLAYER, begun, ideal="romantic"),
    "knight-draft-keep-glory": action(ITS_PLAYER, begun, keeps="true"),
    "knight-draft-finish": action(ITS_PLAYER, begun, step="glory", ideal="romantic"),
    "knight-npc": action(NARRATOR, name="Sir Gorm", archetype="hunter", ideal="", culture="pict"),
    "knight-set-numbers": action(NARRATOR, an_npc, age=40, glory=10),
    "knight-begin": action(SEATED, name="Sir Wyl", player=""),
    "knight-builder": page(ITS_PLAYER, begun, "skills"),
    "knight-draft-text": action(
        ITS_PLAYER, begun, field="gender", text="Woman", seen=lambda stage: text_version("")
    ),
    "knight-draft-choose": action(ITS_PLAYER, begun, set="culture=pict"),
    "knight-draft-place": action(ITS_PLAYER, begun, pool="skills", set="skill:read=2"),
    "knight-draft-prefer": action(ITS_PLAYER, finished, ideal="romantic"),
    "knight-draft-add-feature": action(ITS_PLAYER, begun, feature="A limp"),
    "knight-draft-remove-feature": action(ITS_PLAYER, begun, feature="A limp"),
    "knight-draft-roll": action(ITS_PLAYER, begun, table="attributes"),
    "knight-draft-another-roll": action(ITS_PLAYER, finished, table="traits"),
}
