"""What runs before and around Django: the data folder, PostgreSQL and the web server."""


class CannotStart(Exception):
    """Something the user can mend, said in one line."""


def first_line(error: Exception) -> str:
    """PostgreSQL follows its reason with lines of detail."""
    return str(error).partition("\n")[0]
