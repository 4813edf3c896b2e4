"""Reading and checking a file, whichever game it is for."""
