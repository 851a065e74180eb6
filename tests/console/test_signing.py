"""Signing in through the real msal, against the stand-in for Entra."""

import pytest
from lxml import html

from guard.doors.cli.server import create_server
from guard.doors.web.callers import DEMO_COOKIE
from guard.doors.web.state import state_of
from guard.microsoft.entra import Https
from guard.services.access import OPERATOR
from guard.services.firm import Firm
from tests.console.browsing import Page
from tests.console.office import ANNA, DEV, MATTER, NEW, TOM, URL


def at_entra(office, client, who: str, path: str = "/sign-in") -> dict[str, str]:
    """What Entra's page would post back."""
    office.microsoft.entra.at_keyboard = who
    while not (path := client.get(path, follow_redirects=False).headers["location"]).startswith("https://"):
        pass
    form = html.fromstring(Https(state_of(office.app).outlook).get(path).text).xpath("//form")[0]
    assert form.action == f"{URL}/auth/callback"
    return dict(form.form_values())


def test_a_link_leads_through_sign_in_to_its_page_whichever_process_answers(office):
    first = office.client()
    answer = at_entra(office, first, ANNA, f"{MATTER}/status?resolved=true")
    with Firm.open(office.firm.settings, now=office.firm.clock.now) as firm:
        second = office.client(app=create_server(firm, office.microsoft.settings(URL)))
        second.cookies = first.cookies
        response = second.post("/auth/callback", data=answer)
    assert str(response.url) == f"{URL}{MATTER}/status?resolved=true"
    cookie = response.history[0].headers.get_list("set-cookie")[0]
    assert cookie.startswith("__Host-guard_session=") and cookie.endswith("HttpOnly; Path=/; SameSite=lax; Secure")
    first.cookies = second.cookies
    assert Page(first, response).press("Sign out").path == "/signed-out"


@pytest.mark.parametrize(
    "onward", ["https://elsewhere.example", "//elsewhere.example", "/\\elsewhere.example", "/\t/x"]
)
def test_sign_in_leads_only_to_this_server(office, onward):
    client = office.client()
    answer = at_entra(office, client, ANNA, str(client.build_request("GET", "/sign-in", params={"next": onward}).url))
    assert client.post("/auth/callback", data=answer, follow_redirects=False).headers["location"] == "/"


@pytest.mark.parametrize("wrong", [{"aud": "another"}, {"tid": "another"}, {"exp": 1}, {"nonce": "another"}])
def test_an_id_token_that_is_not_for_this_sign_in_is_refused(office, wrong):
    client, office.microsoft.entra.id_token_changes = office.client(), wrong
    assert client.post("/auth/callback", data=at_entra(office, client, ANNA)).status_code == 401
    assert "__Host-guard_session" not in client.cookies


def test_an_answer_counts_only_in_the_browser_that_asked(office):
    answer, other = at_entra(office, office.client(), ANNA), office.client()
    assert "did not begin in this browser" in Page(other, other.post("/auth/callback", data=answer)).text


def test_entra_s_refusal_is_shown(office):
    client = office.client()
    state = at_entra(office, client, ANNA)["state"]
    refusal = {"state": state, "error": "access_denied", "error_description": "AADSTS50105: Not assigned.\nTrace"}
    page = Page(client, client.post("/auth/callback", data=refusal))
    assert page.texts("//*[@role='alert']") == ["Microsoft did not sign you in: AADSTS50105: Not assigned."]


def test_signing_out_ends_the_session_on_the_server(office):
    office.open(ANNA, "/").press("Sign out")
    assert office.client(ANNA).get("/", follow_redirects=False).headers["location"] == "/sign-in?next=%2F"


def test_a_session_that_ran_out_hands_back_what_was_typed(office):
    page = office.open(ANNA, f"{MATTER}/status")
    office.wait(hours=10)
    page = page.press("Add", {"text": "A long and careful note."})
    assert (page.status, page.value("typed-1")) == (401, "A long and careful note.")


def test_withdrawn_access_ends_at_once(office):
    office.open(DEV, "/people").follow("Tom").press("Withdraw access")
    page = office.open(TOM, MATTER)
    assert page.status == 403 and "has been withdrawn" in page.text


def test_someone_new_is_on_no_team_until_an_administrator_enrols_them(office):
    office.firm.matters.save(OPERATOR, office.matter().model_copy(update={"team": (NEW,)}))
    assert "not enrolled yet" in office.open(NEW, "/").text
    assert office.open(NEW, MATTER).status == 404
    person = office.open(DEV, "/people").press("Enrol")
    assert office.open(NEW, MATTER).status == 200
    person = person.press("Add", {"address": "Nadia <N.New@firm.example>"}).press("Save roles", {"role": "auditor"})
    assert office.actor(NEW).addresses == {NEW, "n.new@firm.example"} and office.actor(NEW).auditor
    person.press("Remove n.new@firm.example")
    assert office.actor(NEW).addresses == {NEW}


def test_the_demonstration_s_cookie_means_nothing_to_a_real_server(office):
    client = office.client()
    client.cookies.set(DEMO_COOKIE, office.actor(ANNA).id)
    assert client.get(MATTER, follow_redirects=False).status_code == 303
