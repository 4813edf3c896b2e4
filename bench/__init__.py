"""`bin/bench`: how quick the real server is. It is no part of the wheel."""
