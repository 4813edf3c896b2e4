"""Links between pages: how they are written, and where they lead."""
