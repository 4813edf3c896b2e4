from campaigns.services import accounts
from tests.seats import (
    ALLOWED,
    ANYONE,
    ITS_PLAYER,
    NARRATOR,
    NOBODY,
    SEATED,
    SERVER_OWNER,
    SIGNED_IN,
    action,
    page,
    the,
)

PASSWORD = "winter is coming"
NEW_PASSWORD = {"new_password1": PASSWORD, "new_password2": PASSWORD}

URLS = {
    "home": action(SIGNED_IN, name="A new campaign", game="sifrp", key="once"),
    "sign-in": action(ANYONE, username="Ada", password=PASSWORD, next="/"),
    "sign-out": action(SIGNED_IN),
    "password": action(SIGNED_IN, old_password="forgotten", **NEW_PASSWORD),
    "setup": page(NOBODY, lambda stage: accounts.setup_token()),
    "join": action(ANYONE, the("invitation.token"), name="Cleo", password=PASSWORD),
    "demo-sign-in": page(NOBODY, lambda s: accounts.demo_path(s.ada.seat.account).split("/")[2]),
    "reset": action(ANYONE, "nobody", "spent", **NEW_PASSWORD),
    "people": page(SERVER_OWNER),
    "issue-reset": action(SERVER_OWNER, the("ada.seat.account")),
    "rename-account": action(SIGNED_IN, name="Adela"),
    "delete-account": action(
        SERVER_OWNER | {"ada": ALLOWED}, the("ada.seat.account"), password=PASSWORD
    ),
    "make-owner": action(SERVER_OWNER, the("ada.seat.account"), password=PASSWORD),
    "campaign": page(SEATED),
    "my-sheet": page(SEATED),
    "group": page(SEATED),
    "invite": action(NARRATOR, days=7),
    "revoke-invitation": action(NARRATOR, the("invitation")),
    "change-role": action(NARRATOR, the("ada.seat"), role="narrator"),
    "remove-seat": action(NARRATOR, the("ada.seat")),
    "leave-campaign": action(SEATED | {"nora": 422}),
    "log": page(SEATED, event=the("last_event"), q="Aldo", year=298),
    "stream": page(SEATED, event=the("last_event")),
    "note": action(SEATED, text="We ride at dawn.", audience="private", key="once"),
    "requests": page(SEATED),
    "request": page(SEATED | {"ben": 404}, the("request")),
    "answer": action(
        NARRATOR, the("request"), answer="grant", version=the("request.subject.version"), reply="Go"
    ),
    "withdraw": action(ITS_PLAYER, the("request")),
    "give-word": action(
        SEATED | {"ada": 403}, the("party_request"), player=the("ben.seat"), agrees="true"
    ),
    "submit": action(ITS_PLAYER, the("finished")),
    "abandon": action(ITS_PLAYER, the("finished")),
    "waive": action(ITS_PLAYER, the("begun"), rule=the("rule"), reason="Born lucky."),
    "hand-over": action(NARRATOR, the("knight"), player=the("ben.seat")),
    "rename-subject": action(ITS_PLAYER, the("knight"), name="Ser Aldous"),
    "rename-campaign": action(NARRATOR, name="The Second Test"),
    "revoke-waiver": action(NARRATOR, the("waiver")),
}
