from django.urls import URLPattern, URLResolver, include, path

from knights.views import hurts, narrating, rolling, sheet

of_a_knight = [
    path("", sheet.show, name="knight"),
    path("belongings/", sheet.belongings, name="knight-belongings"),
    path("ledger/", sheet.ledger, name="knight-ledger"),
    path("write/", sheet.text, name="knight-write"),
    path("blow/", sheet.blow, name="knight-blow"),
    path("major-wound/", hurts.major_wound, name="knight-major-wound"),
    path("fall/", hurts.fall, name="knight-fall"),
    path("check/", sheet.check, name="knight-check"),
    path("new-passion/", sheet.passion, name="knight-new-passion"),
    path("directed-trait/", sheet.directed_trait, name="knight-directed-trait"),
    path("features/", sheet.features, name="knight-set-features"),
    path("pick-ideal/", sheet.ideal, name="knight-pick-ideal"),
    path("gain/", sheet.gain, name="knight-gain"),
    path("amend/", sheet.amend, name="knight-amend"),
    path("lose/", sheet.lose, name="knight-lose"),
    path("purse/", sheet.purse, name="knight-purse"),
    path("panel/", rolling.panel, name="knight-panel"),
    path("roll/", rolling.roll, name="knight-roll"),
    path("last-roll/", rolling.last_roll, name="knight-last-roll"),
    path("roll-again/", rolling.roll_again, name="knight-roll-again"),
    path("damage/", rolling.damage, name="knight-damage"),
    path("inspire/", rolling.inspire, name="knight-inspire"),
    path("fail-task/", rolling.fail_task, name="knight-fail-task"),
    path("narrator/", narrating.show, name="knight-narrator"),
    path("adjust/", narrating.adjust, name="knight-adjust"),
    path("numbers/", narrating.set_numbers, name="knight-set-numbers"),
    path("rub-out/", narrating.rub_out, name="knight-rub-out"),
    path("restore/", narrating.restore, name="knight-restore"),
    path("leave/", narrating.leave, name="knight-leave"),
    path("bring-back/", narrating.bring_back, name="knight-bring-back"),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("<uuid:pk>/", include(of_a_knight)),
    path("npc/", narrating.create_npc, name="knight-npc"),
    path("award/", narrating.award, name="knights-award"),
    path("meeting/", narrating.begin_meeting, name="knights-meeting"),
]
