import uuid

import django.contrib.postgres.fields
import django.contrib.postgres.indexes
import django.db.models.deletion
import django.db.models.manager
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0011_visibility"),
        ("scenes", "0009_dispositions"),
    ]

    operations = [
        migrations.CreateModel(
            name="Part",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("is_secret", models.BooleanField()),
                ("is_public", models.BooleanField()),
                ("text", models.TextField(default="")),
                ("version", models.PositiveIntegerField(default=0)),
                ("is_deleted", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "author",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
            ],
            options={
                "ordering": ["is_secret", "created_at"],
            },
        ),
        migrations.CreateModel(
            name="Visit",
            fields=[
                (
                    "seat",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="campaigns.seat",
                    ),
                ),
                ("at", models.DateTimeField()),
                ("seen", models.PositiveBigIntegerField()),
                ("since", models.PositiveBigIntegerField()),
            ],
        ),
        migrations.CreateModel(
            name="NextSession",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("starts_at", models.DateTimeField(null=True)),
                ("title", models.CharField(default="", max_length=60)),
                ("place", models.CharField(default="", max_length=200)),
                ("after", models.PositiveIntegerField(default=0)),
                ("calendar_id", models.UUIDField(default=uuid.uuid4)),
                (
                    "campaign",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Page",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("person", "Person"),
                            ("house", "House"),
                            ("place", "Place"),
                            ("map", "Map"),
                            ("plot", "Plot"),
                            ("handout", "Handout"),
                            ("note", "Note"),
                            ("recap", "Recap"),
                        ]
                    ),
                ),
                ("title", models.CharField(default="", max_length=80)),
                ("is_public", models.BooleanField(default=False)),
                ("is_deleted", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "author",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="pages",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "picture",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.picture",
                    ),
                ),
                (
                    "subject",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="page",
                        to="campaigns.subject",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Map",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("width", models.PositiveIntegerField()),
                ("height", models.PositiveIntegerField()),
                (
                    "picture",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="campaigns.picture",
                    ),
                ),
                (
                    "page",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="map",
                        to="journal.page",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="PageDisposition",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("disposition", models.CharField()),
                (
                    "page",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="journal.page",
                    ),
                ),
                (
                    "toward",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.subject",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="PageReader",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                (
                    "page",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="readers",
                        to="journal.page",
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="PartWords",
            fields=[
                (
                    "part",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="words",
                        serialize=False,
                        to="journal.part",
                    ),
                ),
                ("text", models.TextField()),
                (
                    "links",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.UUIDField(), default=list, size=None
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="part",
            name="page",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="parts", to="journal.page"
            ),
        ),
        migrations.CreateModel(
            name="Link",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("is_current", models.BooleanField(default=True)),
                ("is_read_aloud", models.BooleanField(default=False)),
                ("name", models.CharField()),
                ("key", models.CharField()),
                ("has_words", models.BooleanField()),
                (
                    "pages",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.UUIDField(), default=list, size=None
                    ),
                ),
                (
                    "unseen",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.UUIDField(), default=list, size=None
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "writer",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "part",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="links",
                        to="journal.part",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="PartRead",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("version", models.PositiveIntegerField()),
                (
                    "part",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="journal.part",
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="PartReader",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                (
                    "part",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="readers",
                        to="journal.part",
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Pin",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("x", models.PositiveSmallIntegerField()),
                ("y", models.PositiveSmallIntegerField()),
                ("is_hidden", models.BooleanField(default=True)),
                (
                    "author",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "map",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="pins",
                        to="journal.map",
                    ),
                ),
                (
                    "page",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="pins",
                        to="journal.page",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="PreparedScene",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("name", models.CharField(max_length=80)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("fight", "Fight"),
                            ("intrigue", "Intrigue"),
                            ("no-turns", "Scene with no turns"),
                        ]
                    ),
                ),
                ("place", models.PositiveIntegerField(default=0)),
                ("notes", models.TextField(default="")),
                ("read_aloud", models.TextField(default="")),
                ("logs_read_aloud", models.BooleanField(default=False)),
                (
                    "party_side",
                    models.CharField(
                        choices=[
                            ("blue", "Blue"),
                            ("red", "Red"),
                            ("green", "Green"),
                            ("gold", "Gold"),
                            ("purple", "Purple"),
                            ("teal", "Teal"),
                        ],
                        default="",
                    ),
                ),
                ("side_names", models.JSONField(default=dict)),
                ("shows_sides", models.BooleanField(default=False)),
                ("reveals_cast", models.BooleanField(default=False)),
                ("version", models.PositiveIntegerField(default=0)),
                ("started_at", models.DateTimeField(null=True)),
                ("is_running", models.BooleanField(default=False)),
                ("is_deleted", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="prepared_scenes",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "scene",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="scenes.scene",
                    ),
                ),
            ],
            options={
                "ordering": ["place", "pk"],
            },
        ),
        migrations.CreateModel(
            name="PageToReveal",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                (
                    "page",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="journal.page",
                    ),
                ),
                (
                    "prepared",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="reveals",
                        to="journal.preparedscene",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="CastMember",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                (
                    "side",
                    models.CharField(
                        choices=[
                            ("blue", "Blue"),
                            ("red", "Red"),
                            ("green", "Green"),
                            ("gold", "Gold"),
                            ("purple", "Purple"),
                            ("teal", "Teal"),
                        ]
                    ),
                ),
                (
                    "subject",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.subject",
                    ),
                ),
                (
                    "prepared",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="cast",
                        to="journal.preparedscene",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="TextPicture",
            fields=[
                (
                    "picture",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="campaigns.picture",
                    ),
                ),
                ("uploaded_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("is_saved", models.BooleanField(default=False)),
                ("width", models.PositiveIntegerField()),
                ("height", models.PositiveIntegerField()),
                (
                    "uploader",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
            ],
            managers=[
                ("in_use", django.db.models.manager.Manager()),
            ],
        ),
        migrations.CreateModel(
            name="Version",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("number", models.PositiveIntegerField()),
                ("is_current", models.BooleanField(default=True)),
                ("text", models.TextField()),
                (
                    "pictures",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.UUIDField(), default=list, size=None
                    ),
                ),
                (
                    "origin",
                    models.CharField(
                        choices=[
                            ("edited", "Edited"),
                            ("merged", "Combined with another edit"),
                            ("overlapped", "Kept both edits of a paragraph"),
                            ("restored", "Restored an earlier version"),
                        ],
                        default="edited",
                    ),
                ),
                ("saved_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("was_public", models.BooleanField()),
                (
                    "readers",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.UUIDField(), default=list, size=None
                    ),
                ),
                (
                    "author",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "part",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="versions",
                        to="journal.part",
                    ),
                ),
            ],
            options={
                "ordering": ["-number"],
            },
        ),
        migrations.CreateModel(
            name="Webhook",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("address", models.CharField()),
                ("rolls_after", models.PositiveBigIntegerField(null=True)),
                ("house_after", models.PositiveBigIntegerField(null=True)),
                ("recaps_after", models.PositiveBigIntegerField(null=True)),
                ("turns_after", models.PositiveBigIntegerField(null=True)),
                ("cursor", models.PositiveBigIntegerField()),
                ("rest", models.JSONField(default=list)),
                ("separate_until", models.PositiveBigIntegerField(default=0)),
                ("last_turn", models.CharField(default="")),
                ("lease", models.UUIDField(null=True)),
                ("leased_until", models.DateTimeField(null=True)),
                ("limited_until", models.DateTimeField(null=True)),
                ("retry_at", models.DateTimeField(null=True)),
                ("failures", models.PositiveIntegerField(default=0)),
                ("is_stopped", models.BooleanField(default=False)),
                ("failure", models.TextField(default="")),
                ("failed_at", models.DateTimeField(null=True)),
                ("posted_at", models.DateTimeField(null=True)),
                (
                    "test",
                    models.CharField(
                        choices=[
                            ("", "None"),
                            ("waiting", "Waiting"),
                            ("posted", "Posted"),
                            ("failed", "Failed"),
                        ],
                        default="",
                    ),
                ),
                ("tested_at", models.DateTimeField(null=True)),
                (
                    "campaign",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="PostedEvent",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveBigIntegerField()),
                (
                    "webhook",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="posted",
                        to="journal.webhook",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="GameSession",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("number", models.PositiveIntegerField()),
                ("title", models.CharField(default="", max_length=60)),
                ("first", models.PositiveBigIntegerField()),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="game_sessions",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "ending",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.event",
                    ),
                ),
                (
                    "start",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.event",
                    ),
                ),
            ],
            options={
                "ordering": ["-number"],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("campaign", "number"), name="sessions_in_order"
                    ),
                    models.UniqueConstraint(
                        condition=models.Q(("ending", None)),
                        fields=("campaign",),
                        name="one_session_under_way",
                    ),
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="page",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("subject__isnull", False),
                    models.Q(("title", ""), _negated=True),
                    _connector="OR",
                ),
                name="page_has_a_name",
            ),
        ),
        migrations.AddConstraint(
            model_name="pagedisposition",
            constraint=models.UniqueConstraint(
                fields=("page", "toward"), name="one_disposition_a_page"
            ),
        ),
        migrations.AddConstraint(
            model_name="pagereader",
            constraint=models.UniqueConstraint(fields=("page", "seat"), name="page_revealed_once"),
        ),
        migrations.AddConstraint(
            model_name="part",
            constraint=models.UniqueConstraint(
                condition=models.Q(("is_secret", False)),
                fields=("page",),
                name="one_public_text_a_page",
            ),
        ),
        migrations.AddConstraint(
            model_name="part",
            constraint=models.CheckConstraint(
                condition=models.Q(("is_secret", True), ("is_public", True), _connector="OR"),
                name="only_secrets_are_secret",
            ),
        ),
        migrations.AddField(
            model_name="link",
            name="prepared",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="links",
                to="journal.preparedscene",
            ),
        ),
        migrations.AddConstraint(
            model_name="link",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("part__isnull", True), ("prepared__isnull", True), _connector="XOR"
                ),
                name="link_in_one_text",
            ),
        ),
        migrations.AddIndex(
            model_name="link",
            index=models.Index(fields=["campaign", "key"], name="links_by_name"),
        ),
        migrations.AddIndex(
            model_name="link",
            index=django.contrib.postgres.indexes.GinIndex(fields=["pages"], name="links_by_page"),
        ),
        migrations.AddConstraint(
            model_name="partread",
            constraint=models.UniqueConstraint(fields=("part", "seat"), name="part_read_once"),
        ),
        migrations.AddConstraint(
            model_name="partreader",
            constraint=models.UniqueConstraint(
                fields=("part", "seat"), name="secret_revealed_once"
            ),
        ),
        migrations.AddConstraint(
            model_name="pin",
            constraint=models.CheckConstraint(
                condition=models.Q(("x__lte", 10000), ("y__lte", 10000)), name="pin_is_on_its_map"
            ),
        ),
        migrations.AddConstraint(
            model_name="preparedscene",
            constraint=models.UniqueConstraint(
                condition=models.Q(("is_running", True)),
                fields=("campaign",),
                name="one_running_scene_with_no_turns",
            ),
        ),
        migrations.AddConstraint(
            model_name="preparedscene",
            constraint=models.CheckConstraint(
                condition=models.Q(("kind__in", ["fight", "intrigue", "no-turns"])),
                name="known_kind_of_prepared_scene",
            ),
        ),
        migrations.AddConstraint(
            model_name="castmember",
            constraint=models.UniqueConstraint(
                fields=("prepared", "subject"), name="in_a_cast_once"
            ),
        ),
        migrations.AddIndex(
            model_name="version",
            index=django.contrib.postgres.indexes.GinIndex(
                fields=["pictures"], name="versions_by_picture"
            ),
        ),
        migrations.AddConstraint(
            model_name="version",
            constraint=models.UniqueConstraint(
                fields=("part", "number"), name="one_version_a_number"
            ),
        ),
        migrations.AddConstraint(
            model_name="version",
            constraint=models.UniqueConstraint(
                condition=models.Q(("is_current", True)),
                fields=("part",),
                name="one_current_version",
            ),
        ),
        migrations.AddConstraint(
            model_name="postedevent",
            constraint=models.UniqueConstraint(fields=("webhook", "number"), name="posted_once"),
        ),
    ]
