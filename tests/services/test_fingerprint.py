from dataclasses import replace
from email.message import EmailMessage

import pytest
from hypothesis import given
from hypothesis import strategies as st

from guard.domain.draft import Document, Draft
from guard.reading import read_attachment, read_body, read_file
from guard.services.checking.fingerprint import fingerprint
from guard.store.key import Key
from tests.store.office import CLIENT, COUNSEL, draft

KEY = Key("k" * 32)
COMPOSED = """<div style="font-family:Aptos">Dear Helen,</div><div>Our client’s figure is <b>£250,000</b>. See
<a href="https://x.example/a">the schedule</a>.<img src="blob:1" alt="logo"></div>
<hr><div id="divRplyFwdMsg"><b>From:</b> Helen &lt;helen@stonewebb.example&gt;<br>
<b>Sent:</b> 3 March 2026<br><b>Subject:</b> Offer</div><div>What is it?</div>"""


def test_the_add_in_sent_items_and_the_gateway_see_one_draft():
    body, unread = read_body(COMPOSED, html=True)
    files = (read_attachment("Schedule.txt", b"Item 1"),)
    in_outlook = Draft(to=(COUNSEL,), bcc=(CLIENT,), subject="RE: Offer", body=body, unread=unread, attachments=files)

    message = EmailMessage()
    message["To"], message["Bcc"], message["Subject"] = f"Helen <{COUNSEL.upper()}>", CLIENT, "Re:  Offer"
    message.set_content("Dear Helen,\nOur client's figure is £250,000. See the\nschedule<https://x.example/a>. [cid:1]")
    rewritten = COMPOSED.replace("blob:1", "cid:1").replace("’", "&#8217;").replace(". See", ".&nbsp; See")
    message.add_alternative(f"<html><head><style>p {{margin:0}}</style></head><body>{rewritten}", subtype="html")
    message.get_payload()[1].add_related(b"GIF89a\1\0\1\0", "image", "gif", cid="<1>", disposition="inline")
    message.add_attachment(b"Item 1", "application", "octet-stream", filename="Schedule.txt")
    in_sent_items = read_file("sent.eml", message.as_bytes())
    assert fingerprint(in_sent_items, KEY) == (whole := fingerprint(in_outlook, KEY))

    copy = fingerprint(replace(in_sent_items, to=(CLIENT,), bcc=()), KEY)
    assert copy.content == whole.content
    assert (copy.goes_to(whole.listed, partly=True), copy.goes_to(whole.listed, partly=False)) == (True, False)


@pytest.mark.parametrize(
    "other",
    [
        draft("We offer $2.50."),
        draft("We offer £250."),
        draft("We offer £2.50.", subject="Other"),
        draft("We offer £2.50.", cc=(CLIENT,)),
        draft("We offer £2.50.", attachments=(Document("a.txt", "0"),)),
    ],
)
def test_a_change_that_matters_changes_it(other):
    assert str(fingerprint(other, KEY)) != str(fingerprint(draft("We offer £2.50."), KEY))


def test_it_is_keyed_and_versioned():
    assert str(fingerprint(draft("Yes."), KEY)).startswith("v1.")
    assert fingerprint(draft("Yes."), KEY).content != fingerprint(draft("Yes."), Key("j" * 32)).content


@given(st.lists(st.text("abcXYZ019£.,’-", min_size=1), min_size=1), st.data())
def test_rewrapping_never_changes_it(words, data):
    spaces = st.sampled_from([" ", "  ", "\u00a0", "\t", "\r\n", "\0"])
    rewrapped = "".join(word + data.draw(spaces) for word in words)
    assert fingerprint(draft(*rewrapped.split("\0")), KEY) == fingerprint(draft(" ".join(words)), KEY)
