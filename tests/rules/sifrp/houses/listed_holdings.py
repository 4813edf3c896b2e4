"""The tables of holdings and units, as the rules print them."""

# Defense, months, and the bonus to its defenders.
STRONGHOLDS = {
    "Superior Castle": (50, "10d6+144", 12),
    "Castle": (40, "10d6+96", 8),
    "Small Castle": (30, "10d6+72", 6),
    "Hall": (20, "10d6+60", 4),
    "Tower": (10, "10d6+36", 3),
}
HEIRS = {"First heir": 20, "Second heir": 10, "Other heir": 5}
TERRAINS = {"Hills": 7, "Mountains": 9, "Plains": 5, "Wetlands": 3}
FEATURES = {
    "Coast": 3,
    "Community - Hamlet": 10,
    "Community - Small Town": 20,
    "Community - Large Town": 30,
    "Community - Small City": 40,
    "Community - Large City": 50,
    "Grassland": 1,
    "Island": 10,
    "Road": 5,
    "Ruin": 3,
    "Water - Stream": 1,
    "Water - River": 3,
    "Water - Pond": 5,
    "Water - Lake": 7,
    "Woods - Light": 3,
    "Woods - Dense": 5,
}
WEALTH = {
    "Artisan": ({"wealth": 10}, "2d6"),
    "Godswood": ({"wealth": 5}, "2d6+24"),
    "Guilds": ({"wealth": 15}, "2d6"),
    "Maester": ({"wealth": 10}, "1d6"),
    "Marketplace": ({"wealth": 10}, "1d6"),
    "Mine": ({"wealth": 10}, "2d6+24"),
    "Port": ({"wealth": 10}, "3d6"),
    "Sept": ({"wealth": 15}, "2d6+12"),
    "Bazaar": ({"wealth": 15}, "3d6"),
    "Granary": ({"wealth": 10}, "2d6"),
    "Sharecropper Farms": ({"wealth": 5, "influence": 2}, "2d6"),
    "Tournament Field": ({"wealth": 20}, "2d6+12"),
}
REALMS = {
    "Dorne": "Hills Mountains Plains Coast Community Island Road Ruin Water",
    "Dragonstone": "Hills Plains Wetlands Coast Community Grassland Island Road Ruin",
    "Iron Islands": "Hills Plains Coast Community Grassland Island Road Ruin",
    "King's Landing": "Plains Coast Community Grassland Road Ruin Water Woods",
    "Mountains of the Moon": "Hills Mountains Coast Community Grassland Island Road Ruin Water",
    "The North": "Hills Mountains Plains Wetlands "
    "Coast Community Grassland Island Road Ruin Water Woods",
    "The Reach": "Plains Coast Community Grassland Island Road Ruin Water",
    "The Riverlands": "Hills Plains Wetlands Community Grassland Road Ruin Water",
    "The Stormlands": "Hills Mountains Plains Wetlands "
    "Coast Community Grassland Island Road Ruin Water Woods",
    "The Westerlands": "Hills Mountains Plains Coast Community Grassland Island Road Ruin Water",
}
# Power, Discipline, XP, and the Wealth paid to mercenaries.
TRAINING = {
    "Green": (1, 9, 20, 1),
    "Trained": (3, 6, 60, 3),
    "Veteran": (5, 3, 100, 6),
    "Elite": (7, 0, 140, 9),
}
# Power, Discipline and key abilities.
TYPES = {
    "Archers": (3, 3, "agility awareness marksmanship"),
    "Cavalry": (5, -3, "agility animal-handling fighting"),
    "Criminals": (1, 6, "endurance fighting stealth"),
    "Crusaders": (4, 0, "athletics endurance fighting"),
    "Engineers": (2, 3, "endurance fighting warfare"),
    "Garrison": (2, -3, "awareness endurance fighting"),
    "Guerrillas": (2, 3, "athletics marksmanship stealth"),
    "Infantry": (4, 0, "athletics endurance fighting"),
    "Mercenaries": (1, 3, "athletics endurance fighting"),
    "Peasant Levies": (0, 3, "animal-handling awareness survival"),
    "Personal Guards": (6, -6, "athletics endurance fighting"),
    "Raiders": (3, 3, "agility endurance fighting"),
    "Sailors": (4, 0, "agility awareness fighting"),
    "Scouts": (2, 3, "awareness endurance stealth"),
    "Special": (4, 0, ""),
    "Support": (2, 3, "animal-handling endurance healing"),
    "Warships": (7, 0, "awareness fighting marksmanship"),
}
ATH, AGI, AH = "athletics", "agility", "animal-handling"
# Starting and upgraded: armor, penalty, Bulk, Fighting damage, Marksmanship damage.
EQUIPMENT = {
    "Archers": ((2, 3), (-1, -2), (0, 0), (ATH, -1, 0), (AGI, 2, 3, "long")),
    "Cavalry": ((5, 9), (-3, -5), (2, 3), (AH, 3, 5), None),
    "Criminals": ((1, 4), (0, -2), (0, 1), (ATH, 1, 2), None),
    "Crusaders": ((3, 4), (-2, -2), (0, 1), (ATH, 1, 2), None),
    "Engineers": ((2, 5), (-1, -3), (0, 2), (ATH, -1, 0), None),
    "Garrison": ((3, 5), (-2, -3), (0, 2), (ATH, 1, 2), None),
    "Guerrillas": ((1, 3), (0, -2), (0, 0), (ATH, 0, 1), (AGI, 1, 2, "close")),
    "Infantry": ((3, 4), (-2, -2), (0, 1), (ATH, 1, 2), None),
    "Mercenaries": ((4, 5), (-2, -3), (1, 2), (ATH, 1, 3), None),
    "Peasant Levies": ((0, 2), (0, -1), (0, 0), (ATH, -1, 0), (ATH, -1, 0, "close")),
    "Personal Guards": ((6, 10), (-3, -6), (2, 3), (ATH, 1, 2), None),
    "Raiders": ((2, 5), (-1, -2), (0, 2), (ATH, 1, 2), None),
    "Sailors": ((0, 2), (0, -1), (0, 0), (ATH, 1, 2), None),
    "Scouts": ((2, 3), (-1, -2), (0, 0), (ATH, 0, 1), (AGI, 0, 1, "long")),
    "Special": ((2, 6), (-1, -3), (0, 2), (ATH, 0, 1), (AGI, 0, 1, "close or long")),
    "Support": ((0, 2), (0, -1), (0, 0), (ATH, -1, 0), None),
    "Warships": ((5, 10), (0, 0), (0, 0), (ATH, 1, 4), (AGI, 1, 3, "long")),
}
