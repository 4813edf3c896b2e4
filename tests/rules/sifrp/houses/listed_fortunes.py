"""The table of House Fortunes, as the rules print it."""

# From a total of 2 to one of 42.
TABLE = """
Disaster Curse Decline Disaster Growth Decline Growth Curse Decline
Growth Boon Decline Blessing Growth Curse Decline Blessing Curse Blessing
Growth Growth Curse Growth Growth Blessing Blessing Boon Curse Blessing
Growth Growth Growth Growth Blessing Boon Growth Growth Growth Growth
Growth Boon
"""
