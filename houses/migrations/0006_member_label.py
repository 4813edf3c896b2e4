from django.db import migrations, models

POSTS = [
    ("lord", "Head of House"),
    ("heir", "Heir"),
    ("maester", "Maester"),
    ("septon", "Septon or septa"),
    ("other", "Member"),
]


class Migration(migrations.Migration):
    dependencies = [("houses", "0005_typed_events")]

    operations = [migrations.AlterField("person", "post", models.CharField(choices=POSTS))]
