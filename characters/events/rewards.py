from campaigns import topics
from campaigns.payloads import Payload


class DestinyRefreshed(Payload, kind="destiny-refresh"):
    topic = topics.AWARDS
