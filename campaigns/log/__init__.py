"""Reading the log: an event in words, scenes folded, search and the exports."""
