"""House rules' events and proposals take their new types."""

from django.db import migrations

from campaigns.migrations._version_1 import Log, rewriting


def rewrite(log: Log) -> None:
    log.events.filter(kind="house-rule").update(details={}, can_be_undone=False)
    for request in log.apps.get_model("campaigns", "Request").objects.filter(
        kind="custom-drawback"
    ):
        request.details = {name: request.details[name] for name in ("answers", "callouts")}
        request.save(update_fields=["details"])


class Migration(migrations.Migration):
    dependencies = [("rules", "0003_one_catalog_table"), ("campaigns", "0006_typed_events")]

    operations = [rewriting(rewrite)]
