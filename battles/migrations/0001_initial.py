import uuid

import django.contrib.postgres.fields
import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0014_final_and_filed_calls"),
        ("characters", "0009_horses_and_beasts"),
        ("houses", "0006_member_label"),
        ("knights", "0006_gear_foes_and_healing"),
        ("scenes", "0013_rounds_of_melee"),
    ]

    operations = [
        migrations.CreateModel(
            name="OptionalRules",
            fields=[
                (
                    "campaign",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="campaigns.campaign",
                    ),
                ),
                ("facing", models.BooleanField(default=False)),
                ("formations", models.BooleanField(default=False)),
                ("siege", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="Battle",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("name", models.CharField(max_length=80)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("winner", models.PositiveSmallIntegerField(null=True)),
                ("edits", models.PositiveIntegerField(default=0)),
                (
                    "step",
                    models.CharField(
                        choices=[
                            ("setup", "Being set up"),
                            ("initiative", "Initiative"),
                            ("siege", "Siege weapons"),
                            ("first-characters", "First character phase"),
                            ("orders", "Orders"),
                            ("second-characters", "Second character phase"),
                            ("standing-orders", "Standing orders"),
                            ("survivors", "Survivors"),
                            ("ended", "Ended"),
                        ],
                        default="setup",
                    ),
                ),
                ("round", models.PositiveIntegerField(default=0)),
                ("has_grid", models.BooleanField(default=True)),
                ("width", models.PositiveSmallIntegerField(default=24)),
                ("height", models.PositiveSmallIntegerField(default=16)),
                ("light", models.CharField(default="")),
                ("weather", models.CharField(default="")),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="battles",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "end",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.event",
                    ),
                ),
                (
                    "land_of",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="houses.house",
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
                (
                    "stop",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.event",
                    ),
                ),
                (
                    "war",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.event",
                    ),
                ),
            ],
            options={
                "ordering": ["created_at"],
            },
        ),
        migrations.CreateModel(
            name="BattleUnit",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("number", models.PositiveSmallIntegerField()),
                ("name", models.CharField(max_length=80)),
                ("holding_key", models.UUIDField(null=True)),
                ("banner_key", models.UUIDField(null=True)),
                ("training", models.CharField()),
                (
                    "types",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.CharField(), size=None
                    ),
                ),
                ("ranks", models.JSONField(default=dict)),
                ("is_upgraded", models.BooleanField(default=False)),
                ("x", models.PositiveSmallIntegerField(null=True)),
                ("y", models.PositiveSmallIntegerField(null=True)),
                (
                    "stands_in",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.CharField(), default=list, size=None
                    ),
                ),
                ("facing", models.PositiveSmallIntegerField(default=0)),
                ("formation", models.CharField(default="battle")),
                ("state", models.CharField(default="undamaged")),
                ("damage", models.PositiveIntegerField(default=0)),
                ("times_disorganized", models.PositiveSmallIntegerField(default=0)),
                ("has_left", models.BooleanField(default=False)),
                ("is_hidden", models.BooleanField(default=False)),
                ("was_seen", models.BooleanField(default=False)),
                ("standing", models.JSONField(null=True)),
                ("orders_this_round", models.PositiveSmallIntegerField(default=0)),
                ("effects", models.JSONField(default=dict)),
                (
                    "equipment",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.CharField(), default=list, size=None
                    ),
                ),
                ("survivors_die", models.PositiveSmallIntegerField(null=True)),
                (
                    "cadre_of",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
                (
                    "house",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="houses.house",
                    ),
                ),
            ],
            options={
                "ordering": ["host__place", "number"],
            },
        ),
        migrations.CreateModel(
            name="Combatant",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("was_attached", models.BooleanField(default=False)),
                ("is_detaching", models.BooleanField(default=False)),
                ("has_left", models.BooleanField(default=False)),
                ("acted_in", models.CharField(default="")),
                ("rounds_used", models.PositiveSmallIntegerField(default=0)),
                ("is_done", models.BooleanField(default=False)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
                (
                    "unit",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="attached",
                        to="battles.battleunit",
                    ),
                ),
            ],
            options={
                "ordering": ["host__place", "character__created_at"],
            },
        ),
        migrations.CreateModel(
            name="BattleHit",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("amount", models.PositiveIntegerField()),
                (
                    "combatant",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="hits",
                        to="battles.combatant",
                    ),
                ),
            ],
            options={
                "ordering": ["amount", "id"],
            },
        ),
        migrations.CreateModel(
            name="Fire",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("damage", models.PositiveIntegerField()),
                ("last_round", models.PositiveIntegerField()),
                (
                    "unit",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="fires",
                        to="battles.battleunit",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Host",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("place", models.PositiveSmallIntegerField()),
                ("name", models.CharField(max_length=80)),
                (
                    "battle",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="hosts",
                        to="battles.battle",
                    ),
                ),
                (
                    "house",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="houses.house",
                    ),
                ),
            ],
            options={
                "ordering": ["place"],
            },
        ),
        migrations.AddField(
            model_name="combatant",
            name="host",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT,
                related_name="combatants",
                to="battles.host",
            ),
        ),
        migrations.AddField(
            model_name="battleunit",
            name="host",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="units", to="battles.host"
            ),
        ),
        migrations.CreateModel(
            name="KnightBattle",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("name", models.CharField(max_length=80)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("edits", models.PositiveIntegerField(default=0)),
                ("size", models.CharField(default="")),
                ("odds", models.CharField(default="even")),
                ("ground", models.CharField(default="neither")),
                ("enemy", models.CharField(default="table:saxon")),
                ("shooters", models.CharField(default="")),
                ("is_on_foot", models.BooleanField(default=False)),
                ("followers", models.PositiveIntegerField(default=20)),
                ("our_rounds", models.PositiveSmallIntegerField(default=6)),
                ("their_rounds", models.PositiveSmallIntegerField(default=6)),
                ("is_raid", models.BooleanField(default=False)),
                ("other_knights", models.PositiveIntegerField(default=0)),
                ("kin", models.PositiveIntegerField(default=0)),
                ("levy", models.PositiveIntegerField(default=0)),
                ("raiders_battle", models.PositiveSmallIntegerField(default=10)),
                ("round", models.PositiveSmallIntegerField(default=0)),
                (
                    "criticals",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.CharField(), default=list, size=None
                    ),
                ),
                ("outcome", models.CharField(default="")),
                ("awards", models.JSONField(default=dict)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "end",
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
                "ordering": ["created_at"],
            },
        ),
        migrations.CreateModel(
            name="Commander",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                (
                    "rank",
                    models.CharField(
                        choices=[
                            ("army", "Army commander"),
                            ("battalion", "Battalion leader"),
                            ("unit", "Unit leader"),
                        ]
                    ),
                ),
                ("value", models.PositiveSmallIntegerField(default=15)),
                ("grade", models.CharField(default="")),
                (
                    "knight",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="knights.knight",
                    ),
                ),
                (
                    "battle",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="commanders",
                        to="battles.knightbattle",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="BattleRound",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("number", models.PositiveSmallIntegerField()),
                ("event", models.CharField(default="")),
                ("retreat", models.CharField(default="")),
                ("leader", models.CharField(default="")),
                ("order", models.CharField(default="")),
                ("fate", models.CharField(default="")),
                ("losses", models.JSONField(default=dict)),
                (
                    "battle",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="rounds",
                        to="battles.knightbattle",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="Leader",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("is_commander", models.BooleanField(default=False)),
                ("has_command", models.BooleanField(default=True)),
                (
                    "precedence",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.IntegerField(), default=list, size=None
                    ),
                ),
                ("orders_used", models.PositiveSmallIntegerField(default=0)),
                ("rallies_used", models.PositiveSmallIntegerField(default=0)),
                ("has_passed", models.BooleanField(default=False)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
                (
                    "host",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="leaders",
                        to="battles.host",
                    ),
                ),
            ],
            options={
                "ordering": ["-is_commander", "character__created_at"],
            },
        ),
        migrations.CreateModel(
            name="SiegePiece",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("kind", models.CharField()),
                ("number", models.PositiveSmallIntegerField(default=1)),
                ("damage", models.PositiveIntegerField(default=0)),
                ("is_lost", models.BooleanField(default=False)),
                ("used_in", models.PositiveIntegerField(default=0)),
                ("held_in", models.PositiveIntegerField(default=0)),
                (
                    "bought_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="houses.house",
                    ),
                ),
                (
                    "unit",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="siege_pieces",
                        to="battles.battleunit",
                    ),
                ),
            ],
            options={
                "ordering": ["unit__host__place", "unit__number", "kind", "number"],
            },
        ),
        migrations.CreateModel(
            name="Stroke",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "squares",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=django.contrib.postgres.fields.ArrayField(
                            base_field=models.PositiveSmallIntegerField(), size=2
                        ),
                        size=None,
                    ),
                ),
                ("terrain", models.CharField(default="")),
                ("sapped", models.PositiveSmallIntegerField(default=0)),
                (
                    "battle",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="strokes",
                        to="battles.battle",
                    ),
                ),
            ],
            options={
                "ordering": ["created_at"],
            },
        ),
        migrations.CreateModel(
            name="UnitFight",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("men", models.JSONField(default=list)),
                (
                    "scene",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="scenes.scene",
                    ),
                ),
                (
                    "unit",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="fights",
                        to="battles.battleunit",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="UnitKnight",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("has_left", models.BooleanField(default=False)),
                ("is_unhorsed", models.BooleanField(default=False)),
                ("stays_back", models.BooleanField(default=False)),
                ("out", models.CharField(default="")),
                ("way", models.CharField(default="")),
                (
                    "battle",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="unit",
                        to="battles.knightbattle",
                    ),
                ),
                (
                    "knight",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="knights.knight",
                    ),
                ),
            ],
            options={
                "ordering": ["knight__created_at"],
            },
        ),
        migrations.CreateModel(
            name="Encounter",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("foe", models.CharField(default="")),
                ("modifier", models.SmallIntegerField(default=0)),
                ("result", models.CharField(default="")),
                (
                    "exchange",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.event",
                    ),
                ),
                (
                    "round",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="encounters",
                        to="battles.battleround",
                    ),
                ),
                (
                    "member",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="battles.unitknight",
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="battle",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    (
                        "step__in",
                        [
                            "setup",
                            "initiative",
                            "siege",
                            "first-characters",
                            "orders",
                            "second-characters",
                            "standing-orders",
                            "survivors",
                            "ended",
                        ],
                    )
                ),
                name="known_step",
            ),
        ),
        migrations.AddConstraint(
            model_name="battle",
            constraint=models.UniqueConstraint(
                condition=models.Q(("step__in", ["setup", "ended"]), _negated=True),
                fields=("campaign",),
                name="one_battle_under_way",
            ),
        ),
        migrations.AddConstraint(
            model_name="host",
            constraint=models.UniqueConstraint(fields=("battle", "place"), name="one_host_a_place"),
        ),
        migrations.AddConstraint(
            model_name="host",
            constraint=models.CheckConstraint(
                condition=models.Q(("place__lte", 1)), name="two_hosts"
            ),
        ),
        migrations.AddConstraint(
            model_name="combatant",
            constraint=models.UniqueConstraint(fields=("host", "character"), name="in_a_host_once"),
        ),
        migrations.AddConstraint(
            model_name="combatant",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("unit__isnull", False), ("is_detaching", False), _connector="OR"
                ),
                name="only_the_attached_detach",
            ),
        ),
        migrations.AddConstraint(
            model_name="battleunit",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("state__in", ["undamaged", "damaged", "disorganized", "routed", "destroyed"])
                ),
                name="known_state_of_unit",
            ),
        ),
        migrations.AddConstraint(
            model_name="knightbattle",
            constraint=models.UniqueConstraint(
                condition=models.Q(("end", None), ("start__isnull", False)),
                fields=("campaign",),
                name="one_knight_battle_under_way",
            ),
        ),
        migrations.AddConstraint(
            model_name="commander",
            constraint=models.UniqueConstraint(fields=("battle", "rank"), name="one_of_each_rank"),
        ),
        migrations.AddConstraint(
            model_name="battleround",
            constraint=models.UniqueConstraint(fields=("battle", "number"), name="each_round_once"),
        ),
        migrations.AddConstraint(
            model_name="leader",
            constraint=models.UniqueConstraint(fields=("host", "character"), name="leads_once"),
        ),
        migrations.AddConstraint(
            model_name="leader",
            constraint=models.UniqueConstraint(
                condition=models.Q(("is_commander", True)), fields=("host",), name="one_commander"
            ),
        ),
        migrations.AddConstraint(
            model_name="stroke",
            constraint=models.CheckConstraint(
                condition=models.Q(("terrain", ""), ("sapped", 0), _connector="XOR"),
                name="paints_or_saps",
            ),
        ),
        migrations.AddConstraint(
            model_name="unitknight",
            constraint=models.UniqueConstraint(fields=("battle", "knight"), name="in_a_unit_once"),
        ),
        migrations.AddConstraint(
            model_name="encounter",
            constraint=models.UniqueConstraint(fields=("round", "member"), name="one_foe_a_round"),
        ),
    ]
