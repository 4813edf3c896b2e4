"""A generated house keeps every rule that a founded one must."""

from rules.sifrp.houses import checks, units
from rules.sifrp.houses.rivals.new import new_rival


def test_in_every_realm_and_of_every_age_it_is_founded_and_invested_legally(book):
    eras = [*book.eras, ""] * 2
    for seed, (realm, era) in enumerate(zip([*book.realms, "", "", "", ""], eras, strict=True)):
        rival = new_rival(book, "House Farrow", seed=seed, realm=realm, era=era)
        founding, estate = rival.founding, rival.estate
        assert not [*founding.problems({}), *checks.problems(estate), *checks.callouts(estate)]
        assert realm in ("", estate.realm.slug)
        assert era in ("", founding.when.answer)
        assert estate.resources == founding.scores
        assert all(each.thrown for each in founding.starts)
        assert founding.history
        assert rival.motto
        assert not rival.arms.fault
        assert all(estate.of_kind(kind) for kind in ("stronghold", "domain", "heir", "unit"))
        assert all(units.xp_left(each.unit, book) >= 0 for each in estate.of_kind("unit"))


def test_a_seed_gives_one_house_and_strength_orders_the_houses(book):
    weak, average, strong, again = (
        new_rival(book, "House Farrow", seed=3, strength=each).estate
        for each in ("weak", "average", "strong", "strong")
    )
    assert strong == again
    totals = [sum(each.resources.values()) for each in (weak, average, strong)]
    assert totals[0] < totals[1] < totals[2]
