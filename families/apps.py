from django.apps import AppConfig


class FamiliesConfig(AppConfig):
    name = "families"

    def ready(self) -> None:
        from campaigns import kinds as subject_kinds
        from campaigns.ledger import rows
        from families import events, kinds, sheets, tracked  # noqa: F401
        from families.services import linking

        rows.FOLLOWERS["subject"].append(rows.Follower(sheets.follow, sheets.follow_undo))
        subject_kinds.APPROVED.append(linking.on_approval)
        subject_kinds.ABANDONED.append(linking.on_abandoning)
        kinds.SHOWS.update(f"log.{each.kind}" for each in events.FamilyEvent.__subclasses__())
