"""The kinds of event, gathered under the words that the log is filtered by."""

ROLLS, OTHER = "rolls", "other"
TOPICS = {
    ROLLS: ("Rolls", "roll consequence"),
    "notes": ("Notes", "note"),
    "awards": ("Awards and income", "award income destiny"),
    "growth": ("Growth", "growth naming ideal passion"),
    "goods": ("Gear, coin and gifts", "gear coin gift belongings"),
    "harm": ("Harm and healing", "harm"),
    "scenes": ("Fights and intrigues", "scene"),
    "house": (
        "Fortunes and holdings",
        "house house-action house-fortune house-stretch house-founded holding building",
    ),
    "lives": ("Posts, deaths and heirs", "household succession standing cohort"),
    "time": ("Time and winters", "time season winter birthday"),
    "making": ("Creation", "draft cast approval founding-rolls knight-creation-rolls"),
    "requests": ("Requests and calls", "request answer consent call"),
    "rulings": ("The Narrator’s rulings", "adjustment waiver house-rule"),
    "mistakes": ("Mistakes undone", "reversal"),
    OTHER: ("The table", "seat archive renaming"),
}
# Rolls to a reader. They are stored under OTHER, since the rolls that follow one do not amend it.
D20_ROLLS = ("d20", "d20-consequence")
NAMES = {topic: name for topic, (name, _) in TOPICS.items()}
_OF_KIND = {kind: topic for topic, (_, kinds) in TOPICS.items() for kind in kinds.split()}


def topic_of(kind: str) -> str:
    return _OF_KIND.get(kind, OTHER)


def name_for(kind: str, topic: str) -> str:
    return NAMES[ROLLS if kind in D20_ROLLS else topic]
