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
NAMES = {topic: name for topic, (name, _) in TOPICS.items()}
_OF_KIND = {kind: topic for topic, (_, kinds) in TOPICS.items() for kind in kinds.split()}


def topic_of(kind: str) -> str:
    return _OF_KIND.get(kind, OTHER)
