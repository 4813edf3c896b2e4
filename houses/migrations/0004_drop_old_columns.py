from django.db import migrations, models

OF_A_HOLDING = ("slug", "former_slug", "invested", "training", "types", "ranks", "is_upgraded")


class Migration(migrations.Migration):
    dependencies = [("houses", "0003_fill_investments_and_units")]

    operations = [
        migrations.AlterField(
            "householding",
            "entry",
            models.ForeignKey("rules.catalogentry", models.PROTECT, related_name="+"),
        ),
        *(migrations.RemoveField("householding", name) for name in OF_A_HOLDING),
        migrations.RemoveField("house", "realm"),
        migrations.RemoveField("person", "holding_key"),
        migrations.RemoveField("turn", "action"),
    ]
