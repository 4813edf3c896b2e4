"""A Foundry VTT chroniclesystem character, rewritten as a character file."""
