import uuid

import django.contrib.postgres.fields
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0004_waiver_amounts_and_accounts"),
    ]

    operations = [
        migrations.RenameField("event", "reverses", "undoes"),
        migrations.CreateModel(
            name="CallAnswer",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
            ],
            options={
                "ordering": ["subject__created_at"],
            },
        ),
        migrations.CreateModel(
            name="Change",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("action", models.UUIDField(db_index=True)),
                ("number", models.PositiveBigIntegerField()),
                (
                    "type",
                    models.CharField(
                        choices=[
                            ("number", "Number"),
                            ("state", "State"),
                            ("use", "Use"),
                            ("turn", "Turn"),
                            ("wait", "Wait"),
                            ("row", "Row"),
                            ("reliance", "Reliance"),
                        ]
                    ),
                ),
                ("row_kind", models.CharField()),
                ("row_id", models.CharField()),
                ("key", models.CharField(default="")),
                ("before", models.JSONField(null=True)),
                ("after", models.JSONField(null=True)),
                (
                    "links",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.CharField(), default=list, size=None
                    ),
                ),
                ("resets", models.BooleanField(default=False)),
                ("undone_by", models.UUIDField(db_index=True, null=True)),
            ],
            options={
                "ordering": ["number", "pk"],
            },
        ),
        migrations.RemoveIndex(
            model_name="event",
            name="answers_by_call",
        ),
        migrations.AddField(
            model_name="event",
            name="batch",
            field=models.UUIDField(null=True),
        ),
        migrations.AddField(
            model_name="event",
            name="can_be_undone",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="event",
            name="emblem",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="event",
            name="helper",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="campaigns.subject",
            ),
        ),
        migrations.AddField(
            model_name="event",
            name="target",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="campaigns.subject",
            ),
        ),
        migrations.AddField(
            model_name="request",
            name="event",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="requests",
                to="campaigns.event",
            ),
        ),
        migrations.AlterField(
            model_name="event",
            name="follows",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="followers",
                to="campaigns.event",
            ),
        ),
        migrations.AlterField(
            model_name="event",
            name="undoes",
            field=models.OneToOneField(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="undone_by",
                to="campaigns.event",
            ),
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(
                condition=models.Q(("batch", None), _negated=True),
                fields=["batch"],
                name="events_by_batch",
            ),
        ),
        migrations.AddField(
            model_name="callanswer",
            name="call",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT,
                related_name="answers",
                to="campaigns.call",
            ),
        ),
        migrations.AddField(
            model_name="callanswer",
            name="roll",
            field=models.OneToOneField(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="call_answer",
                to="campaigns.event",
            ),
        ),
        migrations.AddField(
            model_name="callanswer",
            name="subject",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT,
                related_name="call_answers",
                to="campaigns.subject",
            ),
        ),
        migrations.AddField(
            model_name="change",
            name="campaign",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="campaigns.campaign",
            ),
        ),
        migrations.AddField(
            model_name="change",
            name="outcome_of",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="outcome",
                to="campaigns.event",
            ),
        ),
        migrations.AddField(
            model_name="change",
            name="subject",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="campaigns.subject",
            ),
        ),
        migrations.AddConstraint(
            model_name="callanswer",
            constraint=models.UniqueConstraint(fields=("call", "subject"), name="one_answer_each"),
        ),
        migrations.AddIndex(
            model_name="change",
            index=models.Index(fields=["campaign", "number"], name="changes_in_order"),
        ),
        migrations.AddIndex(
            model_name="change",
            index=models.Index(fields=["row_id", "key", "number"], name="changes_by_value"),
        ),
        migrations.AddConstraint(
            model_name="change",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("type__in", ["number", "state", "use", "turn", "wait", "row", "reliance"])
                ),
                name="known_type_of_change",
            ),
        ),
        migrations.AddConstraint(
            model_name="change",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("key", ""), ("type", "row")),
                    models.Q(
                        models.Q(("type", "row"), _negated=True),
                        models.Q(("key", ""), _negated=True),
                    ),
                    _connector="OR",
                ),
                name="only_a_whole_row_has_no_key",
            ),
        ),
    ]
