"""Making a knight or a lady, in the group's order."""
