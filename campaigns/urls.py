from django.contrib.auth.views import LogoutView
from django.urls import path

from campaigns.views import accounts, desk, log, screen, table

urlpatterns = [
    path("", accounts.home, name="home"),
    path("sign-in/", accounts.SignIn.as_view(), name="sign-in"),
    path("sign-out/", LogoutView.as_view(), name="sign-out"),
    path("password/", accounts.change_password, name="password"),
    path("setup/<slug:token>/", accounts.setup, name="setup"),
    path("join/<slug:token>/", accounts.join, name="join"),
    path("demo/<token>/", accounts.demo_sign_in, name="demo-sign-in"),
    path("reset/<slug:uidb64>/<slug:token>/", accounts.reset, name="reset"),
    path("people/", accounts.people, name="people"),
    path("people/<uuid:pk>/reset/", accounts.issue_reset, name="issue-reset"),
]

BY_MONTHS = {"game": "sifrp"}

in_a_campaign = [
    path("", table.table, name="table"),
    path("sheet/", table.my_sheet, name="my-sheet"),
    path("screen/", screen.show, name="screen"),
    path("screen/time/", screen.pass_time, name="pass-time"),
    path("screen/month/end/", screen.end_month, BY_MONTHS, name="end-month"),
    path("screen/month/undo/", screen.undo_month, BY_MONTHS, name="undo-month"),
    path("screen/date/", screen.set_date, BY_MONTHS, name="set-date"),
    path("group/", table.group, name="group"),
    path("invitations/", table.invite, name="invite"),
    path("invitations/<uuid:pk>/revoke/", table.revoke, name="revoke-invitation"),
    path("seats/<uuid:pk>/role/", table.change_role, name="change-role"),
    path("seats/<uuid:pk>/remove/", table.remove_seat, name="remove-seat"),
    path("log/", log.log, name="log"),
    path("log/stream/", log.stream, name="stream"),
    path("log/note/", log.note, name="note"),
    path("desk/", desk.desk, name="desk"),
    path("desk/<uuid:pk>/", desk.show_request, name="request"),
    path("desk/<uuid:pk>/answer/", desk.answer, name="answer"),
    path("desk/<uuid:pk>/withdraw/", desk.withdraw, name="withdraw"),
    path("desk/<uuid:pk>/word/", desk.give_word, name="give-word"),
    path("subjects/<uuid:pk>/submit/", desk.submit, name="submit"),
    path("subjects/<uuid:pk>/abandon/", desk.abandon, name="abandon"),
    path("subjects/<uuid:pk>/waive/", desk.waive, name="waive"),
    path("subjects/<uuid:pk>/player/", table.hand_over, name="hand-over"),
    path("waivers/<uuid:pk>/revoke/", desk.revoke_waiver, name="revoke-waiver"),
]
