"""Making a character, or entering an existing one, up to approval."""
