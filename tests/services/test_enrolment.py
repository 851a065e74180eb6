import pytest

from guard.errors import GuardError
from guard.services.access import OPERATOR
from guard.services.people.roster import enrol_all
from tests.store.office import TENANT, at, object_id


def enrol(firm, address, name=None, account=None, **more):
    ids = {"tenant": TENANT, "object_id": object_id(account)} if account else {}
    return firm.people.enrol(OPERATOR, at(address), name=name, **ids, **more)


def roster(firm, *rows):
    lines = [f'"{name}",{at(address)},{object_id(account)}' for address, name, account in rows]
    content = "\n".join(["displayName,mail,id", *lines]).encode()
    return enrol_all(firm.store, firm.people, OPERATOR, "users.csv", content, TENANT)[0]


@pytest.mark.parametrize(
    ("address", "name", "account", "aliases", "owner"),
    [
        ("tom", "Tom Baker", None, [], "Tom"),
        ("tom", "Nia Cole", "tom", [], "Tom"),
        ("tom", None, "new", [], "Tom"),
        ("new", "Nia Cole", "tom", [], "Tom"),
        ("new", None, "tom", [], "Tom"),
        ("new", "Nia Cole", "new", ["tom"], "Tom"),
        ("lee", "Nia Cole", "new", [], "Lee Park"),
        ("lee", None, "tom", [], "Tom"),
        ("tom", None, None, ["lee"], "Lee Park"),
        ("new", "Nia Cole", "visitor", [], "Vi Sitor"),
        ("lee", None, "visitor", [], "Vi Sitor"),
    ],
)
def test_an_address_or_object_id_in_use_is_refused(firm, address, name, account, aliases, owner):
    enrol(firm, "lee", "Lee Park")
    firm.people.sign_in(TENANT, object_id("visitor"), name="Vi Sitor")
    before = firm.people.list(OPERATOR), firm.audit.checkpoint(OPERATOR)
    with pytest.raises(GuardError, match=f"belongs to {owner}"):
        enrol(firm, address, name, account, aliases=map(at, aliases))
    assert (firm.people.list(OPERATOR), firm.audit.checkpoint(OPERATOR)) == before


def test_the_same_person_can_be_given_an_account_and_more_addresses(firm):
    first = enrol(firm, "lee", "Lee Park")
    firm.people.on_behalf(OPERATOR, at("l.park"))
    person = enrol(firm, "lee", "Lee Park", "lee", aliases=[at("l.park")])
    assert (person.id, person.object_id, len(person.addresses)) == (first.id, object_id("lee"), 2)


def test_an_object_id_must_look_like_one_and_is_kept_as_a_token_spells_it(firm):
    for typed in ("nia", at("nia"), object_id("nia")[:-1]):
        with pytest.raises(GuardError, match="is not an Entra object id, which looks like"):
            firm.people.enrol(OPERATOR, at("nia"), tenant=TENANT, object_id=typed)
    typed = "{" + object_id("nia").upper().replace("-", "") + "}"
    assert firm.people.enrol(OPERATOR, at("nia"), tenant=TENANT, object_id=typed).object_id == object_id("nia")


def test_a_mistyped_object_id_from_an_older_store_can_be_corrected(firm):
    firm.people.sign_in(TENANT, "mistyped")
    person = firm.people.enrol(OPERATOR, at("nia"), tenant=TENANT, object_id="mistyped")
    assert enrol(firm, "nia", account="nia").id == person.id


def test_a_roster_can_be_imported_again_and_follows_entra(firm):
    enrol(firm, "nia", "Nia")
    rows = ("nia", "Cole, Nia", "nia"), ("tom", "Tom Okafor", "tom")
    first, end = roster(firm, *rows), firm.audit.checkpoint(OPERATOR)
    assert (roster(firm, *rows), firm.audit.checkpoint(OPERATOR)) == (first, end)
    [married] = roster(firm, ("nia", "Nia Webb", "nia"))
    assert married.id == first[0].id
    assert "renamed from Cole, Nia to Nia Webb" in firm.audit.list(OPERATOR)[0].access_change
    assert roster(firm, ("n.webb", "Nia Webb", "nia"))[0].addresses == (at("n.webb"), at("nia"))
    with pytest.raises(GuardError, match=r"line 2: The object id .* belongs to Tom Okafor"):
        roster(firm, ("lee", "Lee Park", "tom"))
