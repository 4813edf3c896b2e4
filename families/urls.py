from django.urls import include, path

from families.views import lives, people, relatives, secrets

PERSON = "people/<uuid:pk>/"  # A person's id, or their sheet's.

urlpatterns = [
    path("", include("families.tree.urls")),
    path("people/new/", people.show_new, name="person-new"),
    path("people/add/", people.add, name="person-add"),
    path(PERSON, people.show, name="person"),
    path(f"{PERSON}edit/", people.show_edit, name="person-edit"),
    path(f"{PERSON}save/", people.edit, name="person-save"),
    path(f"{PERSON}pictures/<slug:slot>/upload/", people.upload, name="person-upload"),
    path(
        f"{PERSON}pictures/<slug:slot>/remove/", people.remove_portrait, name="person-no-portrait"
    ),
    path(f"{PERSON}sheet/link/", people.link_sheet, name="person-link"),
    path(f"{PERSON}sheet/unlink/", people.unlink_sheet, name="person-unlink"),
    path(f"{PERSON}merge/", people.merge, name="person-merge"),
    path(f"{PERSON}remove/", people.remove, name="person-remove"),
    path(f"{PERSON}add/<slug:relation>/", relatives.show, name="person-relative"),
    path(f"{PERSON}add/<slug:relation>/save/", relatives.add, name="person-add-relative"),
    path(f"{PERSON}parents/<uuid:parent>/remove/", relatives.remove_parent, name="parent-remove"),
    path(f"{PERSON}death/", lives.show_death, name="person-death"),
    path(f"{PERSON}death/save/", lives.die, name="person-die"),
    path(f"{PERSON}death/remove/", lives.bring_back, name="person-bring-back"),
    path(f"{PERSON}legitimize/", lives.legitimize, name="person-legitimize"),
    path(f"{PERSON}hide/", secrets.hide, name="person-hide"),
    path(f"{PERSON}reveal/", secrets.reveal, name="person-reveal"),
    path(f"{PERSON}true-parent/reveal/", secrets.reveal_parent, name="true-parent-reveal"),
    path(f"{PERSON}true-parent/remove/", secrets.drop_parent, name="true-parent-remove"),
    path("marriages/<uuid:pk>/end/", lives.end_marriage, name="marriage-end"),
    path("marriages/<uuid:pk>/year/", lives.date_marriage, name="marriage-year"),
    path("marriages/<uuid:pk>/remove/", lives.remove_marriage, name="marriage-remove"),
    path("wardships/<uuid:pk>/end/", lives.end_wardship, name="wardship-end"),
]
