from django.apps import AppConfig


class FamiliesConfig(AppConfig):
    name = "families"

    def ready(self) -> None:
        from campaigns import kinds as subject_kinds
        from campaigns.ledger import rows
        from campaigns.pictures import storage
        from families import events, kinds, pictures, sheets, tracked  # noqa: F401
        from families.services import linking

        rows.FOLLOWERS["subject"].append(rows.Follower(sheets.follow, sheets.follow_undo))
        subject_kinds.APPROVED.append(linking.on_approval)
        subject_kinds.ABANDONED.append(linking.on_abandoning)
        subject_kinds.PICTURE_HOLDERS.append(pictures.is_seen_by)
        storage.PICTURES_IN_USE.append(pictures.in_use)
        kinds.SHOWS.update(f"log.{each.kind}" for each in events.FamilyEvent.__subclasses__())
