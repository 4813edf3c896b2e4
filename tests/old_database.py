"""A database as the first release made it, to be filled and then migrated."""

from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.state import ProjectState


class OldDatabase:
    """Tables of their own that hide the test database's, until the test is rolled back."""

    def __init__(self):
        self.graph, self.state = MigrationLoader(None).graph, ProjectState()
        self.applied = set()
        with connection.cursor() as cursor:
            cursor.execute("CREATE SCHEMA old; SET LOCAL search_path TO old, public")

    def migrate(self, *targets):
        """To each app and migration given, or else all the way."""
        for target in targets or self.graph.leaf_nodes():
            for key in self.graph.forwards_plan(target):
                if key not in self.applied:
                    connection.check_constraints()
                    with connection.schema_editor() as editor:
                        self.state = self.graph.nodes[key].apply(self.state, editor)
                    self.applied.add(key)

    def rows(self, model):
        return self.state.apps.get_model(model).objects
