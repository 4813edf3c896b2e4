from django.contrib.auth.views import LogoutView
from django.urls import path

from campaigns.views import accounts, archive, calls, cast, desk, entry, log, screen, table

urlpatterns = [
    path("", accounts.home, name="home"),
    path("sign-in/", accounts.SignIn.as_view(), name="sign-in"),
    path("sign-out/", LogoutView.as_view(), name="sign-out"),
    path("password/", accounts.ChangePassword.as_view(), name="password"),
    path("setup/<slug:token>/", accounts.setup, name="setup"),
    path("join/<slug:token>/", accounts.join, name="join"),
    path("demo/<token>/", accounts.demo_sign_in, name="demo-sign-in"),
    path("reset/<slug:uidb64>/<slug:token>/", accounts.reset, name="reset"),
    path("people/", accounts.people, name="people"),
    path("people/<uuid:pk>/reset/", accounts.issue_reset, name="issue-reset"),
]

BY_MONTHS = {"game": "sifrp"}
RESTORING = {"is_archived": False, "when_archived": True}

in_a_campaign = [
    path("", table.table, name="table"),
    path("sheet/", table.my_sheet, name="my-sheet"),
    path("screen/", screen.show, name="screen"),
    path("screen/time/", screen.pass_time, name="pass-time"),
    path("screen/month/end/", screen.end_month, BY_MONTHS, name="end-month"),
    path("screen/month/undo/", screen.undo_month, BY_MONTHS, name="undo-month"),
    path("screen/date/", screen.set_date, BY_MONTHS, name="set-date"),
    path("screen/calls/", calls.call_for, name="call-for"),
    path("screen/calls/<uuid:pk>/close/", calls.close, name="call-close"),
    path("screen/cast/", cast.muster, name="cast-muster"),
    path("subjects/<uuid:pk>/hidden/", cast.set_hidden, name="cast-hidden"),
    path("group/", table.group, name="group"),
    path("name/", table.rename_campaign, name="rename-campaign"),
    path("leave/", table.leave, {"when_archived": True}, name="leave-campaign"),
    path("invitations/", table.invite, name="invite"),
    path("invitations/<uuid:pk>/revoke/", table.revoke, name="revoke-invitation"),
    path("seats/<uuid:pk>/role/", table.change_role, name="change-role"),
    path("seats/<uuid:pk>/remove/", table.remove_seat, name="remove-seat"),
    path("log/", log.log, name="log"),
    path("log/stream/", log.stream, name="stream"),
    path("log/note/", log.note, name="note"),
    path("log/export.md", log.download, {"suffix": "md"}, name="log-markdown"),
    path("log/export.csv", log.download, {"suffix": "csv"}, name="log-csv"),
    path("log/<uuid:pk>/", log.show_event, name="event"),
    path("log/<uuid:pk>/undo/", log.undo, name="undo-event"),
    path("archive/", archive.show, name="archive"),
    path("archive/add/", archive.put_away, name="archive-subject"),
    path("archive/<uuid:pk>/restore/", archive.restore, name="restore-subject"),
    path("archive/close/", archive.shelve_campaign, {"is_archived": True}, name="archive-campaign"),
    path("archive/reopen/", archive.shelve_campaign, RESTORING, name="restore-campaign"),
    path("desk/", desk.desk, name="desk"),
    path("desk/<uuid:pk>/", desk.show_request, name="request"),
    path("desk/<uuid:pk>/answer/", desk.answer, name="answer"),
    path("desk/<uuid:pk>/withdraw/", desk.withdraw, name="withdraw"),
    path("desk/<uuid:pk>/word/", desk.give_word, name="give-word"),
    path("bring-in/<slug:kind>/", entry.new, name="bring-in"),
    path("bring-in/<slug:kind>/send/", entry.send, name="bring-in-send"),
    path("subjects/<uuid:pk>/entry/", entry.show, name="entry"),
    path("subjects/<uuid:pk>/entry/correct/", entry.correct, name="entry-correct"),
    path("subjects/<uuid:pk>/submit/", desk.submit, name="submit"),
    path("subjects/<uuid:pk>/abandon/", desk.abandon, name="abandon"),
    path("subjects/<uuid:pk>/waive/", desk.waive, name="waive"),
    path("subjects/<uuid:pk>/name/", table.rename_subject, name="rename-subject"),
    path("subjects/<uuid:pk>/player/", table.hand_over, name="hand-over"),
    path("waivers/<uuid:pk>/revoke/", desk.revoke_waiver, name="revoke-waiver"),
]
