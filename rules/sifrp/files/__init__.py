"""Reading the JSON files that people keep and type."""
