"""Every route against every role."""

import re

import pytest
from fastapi.routing import iter_route_contexts
from lxml import html

from guard.doors.cli.server import create_server
from guard.services.access import OPERATOR
from tests.console.office import ANNA, DEV, MARKUP, MATTER, PRIVATE, PRIVILEGED, TOM, open_office
from tests.console.routes import DEMONSTRATION, OTHERS, PAGES, ROLES, Route

FORMS = [each for each in PAGES if each.line.startswith("POST") and each.allowed]


@pytest.fixture(scope="module")
def full(microsoft_server, tmp_path_factory, reader):
    with open_office(microsoft_server, tmp_path_factory.mktemp("roles"), reader) as office:
        office.ids = office.fill() | {"matter_id": "HAR-014", "which": office.path("refinancing").rpartition("/")[2]}
        office.ids |= office.fill_standing()
        office.shown = office.open(TOM, f"/held/{office.ids['held_id']}").value("shown")
        pages = {"{details}": f"{MATTER}/details", "{settings}": "/matters/_client-1/settings"}
        office.loaded = {name: office.open(ANNA, path).value("loaded") for name, path in pages.items()}
        office.tokens = {who: office.token(who) for who in ROLES.values() if who}
        office.keep()
        yield office


def ask(office, route: Route, who: str | None, *, token: str | None = None, headers: dict | None = None):
    office.reset()
    method, pattern = route.line.split()
    path = pattern.format(**(office.ids | {name: office.ids.get(value, value) for name, value in route.at.items()}))
    stand_ins = {
        "{me}": who or "",
        "{held_check}": office.shown,
        "{inherited}": office.ids["inherited"],
    } | office.loaded
    body = {name: stand_ins.get(str(value), value) for name, value in route.body.items()}
    if route in OTHERS:
        client, options = office.client(), {"headers": office.microsoft.entra.bearer(who) if who else {}, "json": body}
    else:
        form = body | {"csrf": office.tokens.get(who, "") if token is None else token}
        client, options = office.client(who), {"headers": headers, "data": form, "files": route.files}
    if method == "GET":
        options = {"headers": options["headers"], "params": body}
    return client.request(method, path, follow_redirects=False, **options)


def routes_of(app) -> set[str]:
    """A mounted application has no methods, and so is not in the table."""
    return {f"{m} {r.path}" for r in iter_route_contexts(app.routes) for m in r.methods or ["ANY"] if m != "HEAD"}


def test_the_table_has_every_route(full):
    table = {each.line for each in (*PAGES, *OTHERS)}
    assert routes_of(full.app) == table
    assert routes_of(create_server(full.firm, demo=True)) == table | set(DEMONSTRATION)


@pytest.mark.parametrize("route", (*PAGES, *OTHERS), ids=lambda each: each.line)
def test_each_role_gets_only_what_is_theirs(full, route):
    answered = ""
    for letter, who in ROLES.items():
        response = ask(full, route, who)
        sent_to_sign_in = response.headers.get("location", "").startswith("/sign-in")
        if response.status_code < 400 and not sent_to_sign_in:
            answered += letter
        else:
            assert response.status_code in ((401, 403, 404) if who else (303, 401)), (letter, response.text)
        said = (response.text + str(response.headers)).lower()
        if letter != "S" or route.line != "GET /matters/{matter_id}/status":
            assert PRIVATE.lower() not in said, letter
        if letter not in "ST":
            # A refusal hands back the visitor's own typing, which in this table is one of the privileged words.
            typed = str(route.body).lower()
            assert [word for word in PRIVILEGED if word.lower() in said and word.lower() not in typed] == [], letter
        if response.headers.get("content-type", "").startswith("text/html") and response.text:
            assert "<blink" not in said, letter
    assert answered == route.allowed


def test_the_words_that_the_table_looks_for_are_really_in_the_record(full):
    full.reset()
    assert f"{PRIVATE} {MARKUP}" in full.open(ANNA, f"{MATTER}/status").text
    log = full.client(ANNA).get("/audit/export.json?show=all").text + full.open(ANNA, "/").text
    assert [word for word in PRIVILEGED if word not in log] == []
    assert "Constraint #2, version 1" in full.open(DEV, "/audit").text


def test_the_team_is_not_shown_that_there_is_a_private_status(full):
    full.reset()
    assert "Private status" in full.open(ANNA, MATTER).text
    assert "Private status" not in full.open(TOM, MATTER).text


@pytest.mark.parametrize("route", FORMS, ids=lambda each: each.line)
def test_a_form_needs_its_own_session_s_token_and_site(full, route):
    who = ROLES[route.allowed[0]]
    full.reset()
    before, someone_else = full.firm.audit.checkpoint(OPERATOR), full.tokens[DEV if who != DEV else ANNA]
    for wrong in (
        {"token": ""},
        {"token": someone_else},
        {"headers": {"Sec-Fetch-Site": "same-site"}},
        {"headers": {"Origin": "https://intranet.firm.example"}},
    ):
        assert ask(full, route, who, **wrong).status_code == 403
        assert full.firm.audit.checkpoint(OPERATOR) == before


def test_a_console_session_does_not_open_the_api(full):
    full.reset()
    assert full.client(ANNA).get("/api/v1/me").status_code == 401


@pytest.mark.parametrize(
    "route", [e for e in PAGES if re.match("GET /(?!static|sign|exceptions|.*/export)", e.line)], ids=lambda e: e.line
)
def test_a_page_loads_nothing_from_elsewhere_and_labels_every_box(full, route):
    tree = html.fromstring(ask(full, route, ROLES[route.allowed[0]]).text)
    assert [link for *_, link, _ in tree.iterlinks() if "//" in link] == []
    assert [link for *_, link, _ in tree.iterlinks() for word in PRIVILEGED if word in link] == []
    assert tree.xpath("//*[@style] | //style | //script[not(@src)]") == []  # the content policy would block them
    ids = tree.xpath("//@id")
    assert len(ids) == len(set(ids)) and len(tree.xpath("//h1")) == 1
    labelled = set(tree.xpath("//label/@for"))
    boxes = tree.xpath("//*[self::input or self::select or self::textarea][not(@type='hidden' or @aria-label)]")
    assert [e.name for e in boxes if e.get("id") not in labelled and not e.xpath("ancestor::label")] == []
