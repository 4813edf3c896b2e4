"""The numbers of the rules' tables, kept apart from the catalog so that each checks the other."""

# ruff: noqa: E501 (a row of a table stays on one line)


def rows(table):
    return [[cell.strip() for cell in line.split("|")] for line in table.strip().splitlines()]


# Ability, action or time, specialties
SPECIALTIES = rows("""
Agility | lesser | Acrobatics
Agility | free | Balance, Quickness
Agility | greater | Contortions, Dodge
Animal Handling | 1 minute | Charm
Animal Handling | greater | Drive
Animal Handling | lesser | Ride
Animal Handling | special | Train
Athletics | lesser | Climb, Jump, Throw
Athletics | greater | Run, Strength, Swim
Awareness | free | Empathy, Notice
Cunning | greater | Decipher, Logic
Cunning | free | Memory
Deception | lesser | Act, Bluff, Disguise
Deception | free | Cheat
Endurance | free | Resilience
Endurance | special | Stamina
Fighting | attack | Axes, Bludgeons, Brawling, Fencing, Long Blades
Fighting | attack | Polearms, Shields, Short Blades, Spears
Healing | greater | Diagnose
Healing | 1 minute | Treat Ailment
Healing | varies | Treat Injury
Knowledge | free | Education
Knowledge | 1 day | Research
Knowledge | varies, or 1 hour | Streetwise
Marksmanship | attack | Bows, Crossbows, Thrown
Marksmanship | attack, or varies | Siege
Persuasion | special | Bargain, Charm, Convince, Incite, Intimidate, Seduce, Taunt
Status | free | Breeding, Reputation
Status | varies | Stewardship, Tournaments
Stealth | lesser | Blend In
Stealth | move | Sneak
Survival | varies | Forage, Hunt
Survival | once in 4 hours | Orientation
Survival | once in 2 hours | Track
Thievery | 1 minute | Pick Lock
Thievery | lesser | Sleight of Hand, Steal
Warfare | special | Command
Warfare | free | Strategy, Tactics
Will | greater | Coordinate, Dedication
Will | free | Courage
""")

# Age, 3d6, years, ability XP, highest rank, specialty XP, Destiny, most benefits
AGES = rows("""
Youth | 3 | 0-9 | 120 | 4 | 40 | 7 | 3
Adolescent | 4 | 10-13 | 150 | 4 | 40 | 6 | 3
Young Adult | 5-6 | 14-18 | 180 | 5 | 60 | 5 | 3
Adult | 7-11 | 18-30 | 210 | 7 | 80 | 4 | 3
Middle Age | 12-15 | 30-50 | 240 | 6 | 100 | 3 | 3
Old | 16 | 50-70 | 270 | 5 | 160 | 2 | 2
Very Old | 17 | 70-80 | 330 | 5 | 200 | 1 | 1
Venerable | 18 | 80+ | 360 | 5 | 240 | 0 | 0
""")

# Weapon, specialty, training, reach, damage, qualities, stags (* is rare)
WEAPONS = rows("""
Battleaxe|Axes|-|1|Ath|Adaptable|50
Crowbill|Axes|-|1|Ath-1|Shattering 1|60
Hand Axe|Axes|-|1|Ath-1|Defensive 1,Off-hand 1|30
Longaxe|Axes|1B|3|Ath+3|Bulk 1,Reach,Two-Handed,Vicious|500
Mattock|Axes|-|2|Ath+1|Powerful,Slow,Two-Handed|50
Woodsman's Axe|Axes|-|2|Ath+1|Two-Handed|40
Ball and Chain|Bludgeons|1B|2|Ath|Powerful,Shattering 1|40
Cudgel/Club|Bludgeons|-|1|Ath-1|Off-hand 1|20
Flail|Bludgeons|2B|3|Ath+3|Powerful,Shattering 1,Two-Handed|100
Mace|Bludgeons|-|1|Ath|-|50
Maul|Bludgeons|-|2|Ath+1|Bulk 1,Shattering 1,Slow,Staggering,Two-Handed|80
Morningstar|Bludgeons|-|1|Ath|Shattering 1,Vicious|80
Quarterstaff|Bludgeons|-|3|Ath|Fast,Two-Handed|-
Warhammer|Bludgeons|-|2|Ath|Bulk 1,Powerful,Shattering 2,Slow,Two-Handed|100
Fist|Brawling|-|1|Ath-3|Grab,Off-hand 1|-
Gauntlet|Brawling|-|1|Ath-2|Grab,Off-hand 1|-
Improvised|Brawling|-|1|Ath-1|Slow|-
Knife|Brawling|-|1|Ath-2|Fast,Off-hand 1|5
Whip|Brawling|2B|4|Agi-1|Entangling,Reach|5
Braavosi Blade|Fencing|1B|2|Agi|Defensive 1,Fast|800*
Left-Hand Dagger|Fencing|1B|1|Agi-1|Defensive 2,Off-hand 1|20
Small Sword|Fencing|-|1|Agi-1|Fast|300
Arakh|Long Blades|1B|2|Ath|Adaptable,Fast|450*
Bastard Sword|Long Blades|1B|2|Ath+1|Adaptable|700
Greatsword|Long Blades|-|3|Ath+3|Powerful,Slow,Two-Handed,Unwieldy,Vicious|800
Longsword|Long Blades|-|2|Ath+1|-|500
Halberd|Polearms|1B|3|Ath+3|Bulk 1,Powerful,Two-Handed|100
Peasant Tool|Polearms|-|2|Ath+2|Fragile,Two-Handed,Unwieldy|10
Pole-Axe|Polearms|1B|3|Ath+3|Bulk 1,Powerful,Reach,Two-Handed,Unwieldy|80
Buckler|Shields|-|1|Ath-2|Defensive 1,Off-hand 1|25
Shield|Shields|-|1|Ath-2|Defensive 2|30
Shield, Large|Shields|1B|1|Ath-2|Bulk 1,Defensive 4|40
Shield, Tower|Shields|2B|1|Ath-2|Bulk 2,Defensive 6|60
Dagger|Short Blades|-|1|Agi-2|Defensive 1,Off-hand 1|20
Dirk|Short Blades|-|1|Agi-2|Off-hand 2|20
Stiletto|Short Blades|1B|1|Agi|Piercing 2|30
Boar Spear|Spears|1B|4|Ath+1|Impale,Powerful,Slow,Two-Handed|40
Frog Spear|Spears|1B|3|Agi+1|Adaptable|25
Pike|Spears|-|7|Ath+2|Impale,Set for Charge,Slow,Two-Handed,Unwieldy|80
Spear|Spears|-|4|Ath|Fast|50
Tourney Lance|Spears|1B|5|AH+3|Bulk 1,Fragile,Mounted,Powerful,Reach,Slow|40
Trident|Spears|-|3|Ath|Adaptable,Slow|30
War Lance|Spears|1B|4|AH+4|Bulk 2,Impale,Mounted,Powerful,Slow,Vicious|60
Bow, Double-Curved|Bows|1B|100|Agi+1|Long Range,Powerful,Two-Handed|500
Bow, Hunting|Bows|-|100|Agi|Long Range,Two-Handed|100
Longbow|Bows|1B|100|Agi+2|Long Range,Piercing 1,Two-Handed,Unwieldy|900
Crossbow, Heavy|Crossbows|-|100|Agi+2|Long Range,Piercing 2,Reload (Greater),Slow,Two-Handed,Vicious|950
Crossbow, Light|Crossbows|-|100|Agi+1|Long Range,Reload (Lesser),Slow|150
Crossbow, Medium|Crossbows|-|100|Agi+1|Long Range,Piercing 1,Reload (Lesser),Slow,Two-Handed|400
Crossbow, Myrish|Crossbows|1B|100|Agi+1|Fast,Long Range,Piercing 1,Reload (Lesser),Two-Handed|2000*
Frog Spear|Thrown|1B|10|Agi+1|Close Range|25
Hand Axe|Thrown|-|10|Ath|Close Range|30
Javelin|Thrown|-|10|Ath|Close Range|20
Knife|Thrown|-|10|Agi-1|Close Range,Fast|5
Net|Thrown|1B|10|None|Close Range,Entangling|20
Sling|Thrown|-|100|Ath-1|Long Range|-
Spear|Thrown|-|10|Ath|Close Range|50
Trident|Thrown|-|10|Ath|Close Range|30
""")

# Armor, rating, penalty, Bulk, stags
ARMOR = rows("""
Clothing | 0 | 0 | 0 | -
Robes, Vestments | 1 | 0 | 1 | 3
Padded | 1 | 0 | 0 | 200
Leather, Soft | 2 | -1 | 0 | 300
Leather, Hard | 3 | -2 | 0 | 400
Bone or Wood | 4 | -3 | 1 | 300
Ring | 4 | -2 | 1 | 600
Hide | 5 | -3 | 3 | 400
Mail | 5 | -3 | 2 | 500
Breastplate | 5 | -2 | 3 | 800
Scale/Coin | 6 | -3 | 2 | 600
Splint | 7 | -3 | 3 | 1000
Brigandine | 8 | -4 | 3 | 1200
Half Plate | 9 | -5 | 3 | 2000
Full Plate | 10 | -6 | 3 | 3000
""")

# 3d6, realm, and what it adds to Defense, Influence, Lands, Law, Population, Power and Wealth
REALMS = rows("""
3 | King's Landing | +5 -5 -5 +20 +5 -5 -5
4 | Dragonstone | +20 -5 -5 +5 0 0 -5
5-6 | The North | +5 +10 +20 -10 -5 -5 -5
7 | Iron Islands | +10 -5 -5 0 0 +10 0
8-9 | The Riverlands | -5 -5 +5 0 +10 0 +5
10-11 | Mountains of the Moon | +20 +10 -5 -10 -5 0 0
12-13 | The Westerlands | -5 +10 -5 -5 -5 0 +20
14-15 | The Reach | -5 +10 0 -5 +5 0 +5
16-17 | The Stormlands | +5 0 -5 +10 -5 +5 0
18 | Dorne | 0 -5 +10 -5 0 +10 0
""")
