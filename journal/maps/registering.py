from campaigns import kinds
from campaigns.ledger import track
from campaigns.ledger.rows import FOLLOWERS, Follower
from campaigns.ledger.values import columns
from campaigns.pictures import storage
from journal.maps import services, telling
from journal.models import Map, Pin


def register() -> None:
    track("map", Map, columns("page_id", "picture_id", "width", "height"), is_private=True)
    track(
        "pin",
        Pin,
        columns("map_id", "page_id", "x", "y", "is_hidden", "author_id"),
        is_private=True,
    )
    kinds.PICTURE_HOLDERS.append(services.shows_picture)
    storage.PICTURES_IN_USE.append(services.pictures_in_use)
    FOLLOWERS["map"].append(Follower(saved=telling.after_map_saved))
    FOLLOWERS["pin"].append(
        Follower(saved=telling.after_pin_saved, deleting=telling.before_pin_deleted)
    )
