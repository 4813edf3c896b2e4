from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("knights", "0003_typed_events")]

    operations = [
        migrations.RemoveField(model_name="knight", name=name)
        for name in ("attributes", "traits", "skills", "passions")
    ]
