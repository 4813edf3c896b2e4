"""Completes any draft of a knight or a lady. The same seed and dice give the same result."""
