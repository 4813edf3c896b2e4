from campaigns import topics
from campaigns.payloads import Payload


class SceneOpened(Payload, kind="scene-opened"):
    """One with no turns. A fight or an intrigue logs its own start."""

    topic = topics.JOURNAL

    name: str


class SceneClosed(Payload, kind="scene-closed"):
    topic = topics.JOURNAL


class ReadAloud(Payload, kind="read-aloud", in_scene=True):
    topic = topics.NOTES


class ReadAloudWithNoTurns(Payload, kind="read-aloud-no-turns"):
    """Never filed under a fight, though the same action may have ended one."""

    topic = topics.NOTES


class PreparedSceneDeleted(Payload, kind="prepared-scene-deleted"):
    topic = topics.JOURNAL
