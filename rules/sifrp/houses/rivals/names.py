"""Words from which a generated house takes its motto and the names of its places."""

MOTTOS = (
    "We Do Not Forget",
    "First to the Wall",
    "What We Take, We Keep",
    "Deep Roots",
    "Slow to Kneel",
    "Our Word Is Iron",
    "Awake While Others Sleep",
    "Blood Answers Blood",
    "Bend, Never Break",
    "By Patience",
    "No Debt Unpaid",
    "Higher Yet",
    "The Fire Is Kept",
    "We Were Here Before",
    "Ask Nothing, Owe Nothing",
    "Last to Leave the Field",
    "Sharp and Silent",
    "The Tide Returns",
    "Plenty from Little",
    "Count Us Twice",
    "True in All Weathers",
    "Let Them Come",
    "We Sow for Our Sons",
    "Neither Bought nor Beaten",
)
PLACES = (
    *("Ash", "Black", "Bright", "Cold", "Crow", "Elder", "Fox", "Grim", "Harrow", "Hawk"),
    *("Heron", "High", "Iron", "Mist", "Oak", "Raven", "Red", "Rook", "Salt", "Stone"),
    *("Swan", "Thorn", "White", "Wind", "Wolf", "Yew"),
)
STRONGHOLDS = ("hold", "watch", "gate", "guard", "wall", "mont", "hall", "ford")
