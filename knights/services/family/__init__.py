"""A sheet's place in its family: age, relatives, heirs and inheritance."""
