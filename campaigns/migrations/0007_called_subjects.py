from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0006_typed_events")]

    operations = [
        migrations.RemoveField("call", "subjects"),
        migrations.RenameField("call", "is_veiled", "hides_number"),
    ]
