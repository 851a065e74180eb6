"""What the pane offers to mend, and what a click does, in Chromium under the stand-in for Outlook."""

import base64

import pytest
from playwright.sync_api import expect

from guard.domain.draft import Layer
from guard.kinds import build_constraint
from guard.reading import read_attachment
from guard.services.access import OPERATOR
from tests.reading.build import deleted, inserted, run, said, word, zipped
from tests.web.browser import open_outlook, press
from tests.web.running import ANNA, CLEAN, COUNSEL, COURT, LEAK, MARCUS, OPPONENT, STOPPED, SUBJECT, TOM, harlow

COPY = {"kind": "copy", "required": [ANNA]}
LEGEND = {"kind": "wording", "requires": ["Without prejudice <&>", "FRE 408"]}
HYGIENE = {"kind": "hygiene", "forbid": ["tracked_changes", "hidden_text", "failed_redaction"]}
NOTHING = "Checked again, and there is nothing to say. Press Send."
REDLINE = word(f"<w:p>{run('We offer ')}{deleted('Calloway')}{inserted('Tuesday')}</w:p>")
HIDING = word(f"<w:p>{run(CLEAN)}{run(LEAK, '<w:vanish/>')}</w:p>")
REPLACE = "Replace Terms.docx with a clean copy"
FAIL = "() => Promise.reject({code: 5001})"


def quoting(words):
    return f"{CLEAN}\n\nFrom: Sam <sam@harlow.example>\nSent: 3 March 2026 09:00\nTo: Tom\nSubject: Money\n\n{words}"


def file(content, name="Terms.docx"):
    return {"name": name, "content": base64.b64encode(content).decode()}


def record(guard, *constraints):
    given = {"says": "As the client asked.", "source": "client call", "recorded": "2026-02-03"}
    more = [build_constraint(given | {"key": f"more-{n}"} | each) for n, each in enumerate(constraints)]
    guard.firm.matters.save(OPERATOR, harlow().model_copy(update={"constraints": (*harlow().constraints, *more)}))


def warned(page, guard, *constraints, **draft):
    """The pane, open on the draft's warning."""
    record(guard, *constraints)
    open_outlook(page, guard, **({"to": [COUNSEL], "subject": SUBJECT, "body": CLEAN} | draft))
    press(page, "Send")
    press(page, "Don’t Send")
    press(page, "Guard")
    pane = page.frame_locator("#pane iframe")
    expect(pane.locator("#mends button").first).to_be_visible()
    return pane


def field(page, label):
    return page.get_by_label(label, exact=True)


def fault(page, call, behaviour):
    page.evaluate(f"() => {{ outlook.faults[{call!r}] = {behaviour} }}")


def attached(page):
    return [(each["name"], base64.b64decode(each["content"])) for each in page.evaluate("outlook.message.attachments")]


def writes(page):
    changing = ("addAsync", "prependAsync", "Base64Async", "removeAttachmentAsync", "to.setAsync", "body.setAsync")
    return [each for each in page.evaluate("outlook.calls") if each.endswith(changing)]


def offered(guard, who=TOM, **draft):
    check = guard.api("GET", f"checks/{guard.check(who=who, **draft)['check_id']}", who)
    return [each["mend"] and (each["mend"]["action"], *each["mend"]["values"]) for each in check["conflicts"]]


def test_a_mend_is_offered_only_where_it_fits(guard):
    clean = ("clean_copy", "Terms.docx")
    assert offered(guard, body=LEAK) == [None]
    assert offered(guard, body=quoting(LEAK)) == [("cut_history",)]
    assert offered(guard, to=OPPONENT) == [("remove_recipient", OPPONENT)]
    assert {*offered(guard, attachments=[file(HIDING)]), *offered(guard, attachments=[file(REDLINE)])} == {clean}
    assert offered(guard, attachments=[file(word(f"<w:p>{run(LEAK)}{deleted('Soon.')}</w:p>"))]) == [None]
    assert offered(guard, attachments=[file(zipped({"Terms.docx": HIDING}), "Bundle.zip")]) == [None]
    assert offered(guard, attachments=[file(f"Subject: x\r\n\r\n{LEAK}".encode(), "Earlier.eml")]) == [None]
    assert offered(guard, MARCUS, to=OPPONENT) == []  # behind the wall
    record(guard, HYGIENE, {"kind": "copy", "required": ["insurer.example"]})
    blacked = word("<w:p>" + run("The sum is ") + run("ten pounds", '<w:highlight w:val="black"/>') + "</w:p>")
    assert offered(guard, attachments=[file(blacked)]) == [None, None]


def test_every_mend_in_turn_and_nothing_before_a_click(guard, page):
    draft = {"to": [COUNSEL, OPPONENT], "body": quoting(LEAK), "attachments": [file(REDLINE)]}
    pane = warned(page, guard, COPY, LEGEND, HYGIENE, **draft)
    labels = [f"Remove {OPPONENT}", "Cut the quoted history", f"Copy {ANNA}", "Add “Without prejudice <&>”"]
    assert sorted(pane.locator("#mends button").all_inner_texts()) == sorted([*labels, REPLACE, "Add “FRE 408”"])
    assert writes(page) == []
    for label in labels:
        press(pane, label)
        expect(pane.get_by_role("button", name=label)).to_have_count(0)
    press(pane, REPLACE)
    press(pane, "Accept them all")
    expect(pane.locator("#status")).to_have_text(NOTHING)
    expect(pane.locator("#mended")).to_contain_text("2 tracked changes (accepted)")
    expect(pane.locator("#undos button")).to_have_count(3)

    assert [field(page, each).input_value() for each in ("To", "Cc")] == [COUNSEL, ANNA]
    assert field(page, "Message").input_value() == f"Without prejudice <&>\n\n{CLEAN}\n"
    [(name, content)] = attached(page)
    copy = read_attachment(name, content)
    assert (name, said(copy), said(copy, Layer.DELETED)) == ("Terms.docx", ["We offer Tuesday"], [])
    press(page, "Send")
    expect(page.locator("#result")).to_have_text("Sent. The guard said nothing.")
    guard.read_sent_items()
    outcomes = [each.facts["outcome"] for each in guard.firm.audit.entries(OPERATOR) if each.kind == "outcome"]
    assert (guard.firm.reports.pilot(OPERATOR).total.sends, outcomes[-1]) == (1, "changed_and_sent")


def test_a_second_click_does_nothing_more(guard, page):
    pane = warned(page, guard, LEGEND)
    pane.locator("#mends").evaluate("(mends) => [0, 0, 1].forEach((n) => mends.children[n].onclick())")
    expect(pane.locator("#status")).to_have_text(NOTHING)
    assert writes(page) == ["body.prependAsync"]


def test_a_draft_that_changed_is_checked_again_before_it_is_mended(guard, page):
    pane = warned(page, guard, COPY, body=quoting(LEAK))
    field(page, "Cc").fill(ANNA)
    press(pane, f"Copy {ANNA}")
    expect(pane.locator("#mended")).to_contain_text("no longer needs that")
    assert writes(page) == []
    field(page, "Message").fill(f"Calloway is typed since.\n{quoting(LEAK)}")
    press(pane, "Cut the quoted history")
    expect(pane.locator("#mending")).to_be_hidden()
    expect(pane.locator("blockquote")).to_contain_text("Calloway is typed since.")
    expect(field(page, "Message")).to_have_value(f"Calloway is typed since.\n{CLEAN}\n")


def test_words_typed_during_a_cut_are_kept_and_a_stop_is_lifted_and_comes_back_with_undo(guard, page):
    pane = warned(page, guard, to=[COURT], body=quoting(STOPPED))
    typed = f"Also.\n{quoting(STOPPED)}"
    page.route("**/mend/history", lambda route: (field(page, "Message").fill(typed), route.continue_()), times=1)
    press(pane, "Cut the quoted history")
    expect(pane.get_by_role("alert")).to_contain_text("nothing was cut")
    expect(field(page, "Message")).to_have_value(typed)
    press(pane, "Cut the quoted history")
    expect(pane.locator("#status")).to_have_text(NOTHING)
    assert page.evaluate("outlook.properties.stopped") is False
    press(pane, "Put the quoted history back")
    expect(pane.locator("#sentence.stop")).to_be_visible()
    expect(field(page, "Message")).to_have_value(typed)


def test_a_body_that_outlook_half_wrote_can_be_put_back(guard, page):
    pane = warned(page, guard, body=quoting(LEAK))
    fault(page, "body.setAsync", "() => { outlook.faults = {}; outlook.message.body = ''; throw {code: 5001} }")
    press(pane, "Cut the quoted history")
    expect(pane.get_by_role("alert")).to_contain_text("Outlook did not change the message")
    press(pane, "Put the quoted history back")
    expect(pane.locator("#mended")).to_contain_text("The quoted history is back")
    assert LEAK in page.evaluate("outlook.message.body")


@pytest.mark.parametrize("platform", ["OfficeOnline", "PC"])
def test_a_replacement_that_fails_half_way_loses_nothing_and_can_be_finished(guard, page, platform):
    files = [file(b"First.", "A.txt"), file(HIDING), file(b"Last.", "Z.txt")]
    pane = warned(page, guard, host={"platform": platform}, attachments=files)
    before = attached(page)
    fault(page, "addFileAttachmentFromBase64Async", FAIL)
    press(pane, REPLACE)
    expect(pane.get_by_role("alert")).to_contain_text("the one that was there is kept")
    assert attached(page) == before
    page.evaluate("outlook.faults = {}")
    fault(page, "removeAttachmentAsync", FAIL)
    press(pane, REPLACE)
    expect(pane.get_by_role("alert")).to_contain_text("both are attached")
    *kept, copy = attached(page)
    assert kept == before
    page.evaluate("outlook.faults = {}")
    press(pane, REPLACE)
    expect(pane.locator("#status")).to_have_text(NOTHING)
    assert attached(page) == [before[0], before[2], copy]
    press(pane, "Put the original Terms.docx back")
    expect(pane.locator("#sentence")).to_be_visible()
    assert attached(page) == [before[0], before[2], before[1]]


def test_a_line_is_not_rewritten_if_someone_would_be_lost_nor_for_a_member_of_a_list(guard, page):
    guard.microsoft.graph.groups["parties@firm.example"] = [ANNA, OPPONENT]
    pane = warned(page, guard, to=["parties@firm.example"])
    press(pane, f"Remove {OPPONENT}")
    expect(pane.get_by_role("alert")).to_contain_text("is in a list")
    page.evaluate(f"outlook.message.to = [{OPPONENT!r}, {{emailAddress: '', displayName: 'Experts'}}]")
    press(pane, f"Remove {OPPONENT}")
    expect(pane.get_by_role("alert")).to_contain_text("cannot be changed without losing someone")
    assert writes(page) == []


def test_recipients_that_outlook_drops_half_way_are_put_back(guard, page):
    pane = warned(page, guard, to=[COUNSEL, OPPONENT, ANNA])
    fault(page, "to.setAsync", "() => { outlook.message.to = []; throw {code: 5001} }")
    press(pane, f"Remove {OPPONENT}")
    expect(pane.get_by_role("alert")).to_contain_text("Outlook did not change the To line")
    expect(field(page, "To")).to_have_value(f"{COUNSEL}, {ANNA}")


def test_a_mend_that_cannot_be_checked_again_is_not_called_clean(guard, page):
    pane = warned(page, guard, to=[COUNSEL, OPPONENT])
    page.route("**/api/v1/check", lambda route: route.abort())
    press(pane, f"Remove {OPPONENT}")
    expect(pane.get_by_role("alert")).to_contain_text("so it was not checked again")
    expect(pane.locator("#mended")).to_contain_text(f"Removed {OPPONENT}.")
    press(pane, f"Put {OPPONENT} back")
    expect(field(page, "To")).to_have_value(f"{COUNSEL}, {OPPONENT}")


def test_the_mends_need_a_token_and_refuse_what_they_cannot_do(guard):
    assert guard.call("POST", "/api/v1/mend/history", None, json={}).status_code == 401
    assert guard.call("POST", "/api/v1/mend/file", json={"changes": "all"}).status_code == 422
    refused = guard.call("POST", "/api/v1/mend/file", json={"file": file(b"%PDF-1.7")})
    assert refused.status_code == 400 and "only a .docx file" in refused.json()["detail"]


@pytest.mark.parametrize(
    ("markup", "mend"),
    [
        (f'<w:ins w:id="1" w:author="Calloway">{run("Soon.")}</w:ins>', ("clean_copy", "Terms.docx")),
        (f'<w:hyperlink w:tooltip="Calloway">{run("Soon.")}</w:hyperlink>', None),
        (f'<w:fldSimple w:instr="HYPERLINK https://bank.example/Calloway">{run("Soon.")}</w:fldSimple>', None),
    ],
    ids=["reviewer", "tip", "link"],
)
def test_a_clean_copy_is_offered_only_for_the_properties_that_it_removes(guard, markup, mend):
    assert offered(guard, attachments=[file(word(f"<w:p>{markup}</w:p>"))]) == [mend]
