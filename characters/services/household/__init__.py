"""A character's place in a house: posts, gifts, inheritance and succession."""
