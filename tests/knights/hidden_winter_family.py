"""A player's Family step, in a family that has a hidden wife, child and sister."""

from tests.families.factories import make_marriage, make_person, on_the_tree
from tests.knights.cast import knight
from tests.knights.winters import Wintering

CANARIES = {
    "a knight's hidden wife": "Tormentil",
    "a knight's hidden child": "Eyebright",
    "a knight's hidden sister": "Saxifrage",
}


def hide(stage):
    campaign, mine = stage.campaign, knight(stage, name="Sir Bedwyr")
    father = make_person(campaign, "Bedrawd", sex="male")
    own = on_the_tree(mine, sex="male", father=father)
    make_marriage(own, make_person(campaign, "Tormentil", sex="female", is_hidden=True))
    make_person(campaign, "Eyebright", father=own, born=campaign.month // 12, is_hidden=True)
    make_person(campaign, "Saxifrage", sex="female", father=father, is_hidden=True)
    # The Narrator takes the step for the player: a sister marries.
    Wintering(stage, mine, "family", by=stage.nora).takes("family", 5, 12)
    return [("knight-winter", (mine,), {})]
