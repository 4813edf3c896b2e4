"""What the players learn along with a hidden character."""

from campaigns.models import Seat, Subject
from characters.services.household.membership import check_house_known
from rules.services.house_rules import publish_held_by


def reveal(character: Subject, by: Seat) -> None:
    check_house_known(character, by)
    publish_held_by(character, by)
