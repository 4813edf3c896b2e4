"""House rules: entries as forms, read back in words, and held to what the rules can apply."""
