from __future__ import annotations

import base64
from datetime import UTC, datetime, timedelta

import pytest
from compressed_rtf import compress
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import rsa
from cryptography.hazmat.primitives.serialization import Encoding, pkcs7

from guard.domain.draft import Layer
from guard.reading import read_attachment, read_file
from guard.reading.office.compound import dump
from tests.reading.build import ANNA, BEN, mail, outlook_item, outlook_message, said, unread, winmail, word

HEAD = f"From: {ANNA}\r\nTo: {BEN}\r\nSubject: Harlow\r\n".encode()


def test_headers() -> None:
    draft = read_file(
        "a.eml",
        b"From: =?utf-8?q?Reyes=2C_Anna?= <Anna@ReyesLaw.example>\n"
        b'To: Stone, Ben <ben@stonewebb.example>; "x@y.example" <cat@stonewebb.example>, Deal Team:;\n'
        b"Cc: dan@court.example (Clerk)\nCc: eve@court.example\nBcc: Experts: fay@lab.example;\n"
        b"Subject: =?utf-8?b?wg==?=\n =?utf-8?b?ozUgb2ZmZXI=?=\nDate: Tue, 3 Mar 2026 09:12:00 +0000\n"
        b"Message-ID: <2@x>\nIn-Reply-To: <1@x>\nReferences: <0@x> <1@x>\n\nHello",
    )
    assert (draft.sender, draft.to, draft.unexpanded) == (ANNA, (BEN, "cat@stonewebb.example"), ("Deal Team",))
    assert (draft.cc, draft.bcc) == (("dan@court.example", "eve@court.example"), ("fay@lab.example",))
    assert (draft.subject, draft.dated) == ("£5 offer", datetime(2026, 3, 3, 9, 12, tzinfo=UTC))
    assert (draft.message_id, draft.thread) == ("<2@x>", ("<1@x>", "<0@x>"))


@pytest.mark.parametrize(
    ("text", "codec", "label"),
    [
        ("和解案を送ります", "iso2022_jp", "ISO-2022-JP"),
        ("“£5” – café", "cp1252", "iso-8859-1"),
        ("Мировое соглашение", "koi8-r", "koi8-r"),
        ("£5 café", "utf-8", "us-ascii"),
        ("£5 café", "cp1252", "x-unknown"),
        ("£5 café", "utf-16", "utf-16"),
    ],
)
def test_character_sets(text: str, codec: str, label: str) -> None:
    head = HEAD + f"Content-Type: text/plain; charset={label}\r\nContent-Transfer-Encoding: base64\r\n\r\n".encode()
    assert said(read_file("a.eml", head + base64.encodebytes(text.encode(codec)))) == [text]


@pytest.mark.parametrize(
    "rest",
    [
        b"X-Note: folded\r\nwithout its space\r\nContent-Transfer-Encoding: base64\r\n\r\nUHJvamVjdCBIZXJvbg",
        b"Content-Type: multipart/mixed; boundary=a\r\n\r\n--b\r\nContent-Type: text/plain\r\n\r\nProject Heron",
        b"Content-Type: multipart/mixed; boundary=a\r\n\r\n--a\r\n\r\nHi\r\n--a--\r\nProject Heron",
        b"Content-Transfer-Encoding: base64\r\n\r\nSGku\r\n\r\nProject Heron mailing list",
        b"Content-Type: text/plain; format=flowed; delsp=yes\r\n\r\nProject He \r\nron",
        b"Content-Type: text/rtf\r\n\r\n{\\rtf1 Project {\\b Her}on}",
    ],
)
def test_sloppy_mime_is_still_read(rest: bytes) -> None:
    assert "Project Heron" in " ".join(said(read_file("a.eml", HEAD + rest)))


def test_only_what_the_plain_version_adds_is_kept() -> None:
    message = mail("We decline <https://x.example/>.\n\nThe floor is £5.")
    message.add_alternative("<p>We <b>decline</b>.</p>", subtype="html")
    draft = read_file("a.eml", bytes(message))
    assert (said(draft), said(draft, Layer.HIDDEN)) == (["We decline."], ["The floor is £5."])


def test_an_attached_message_is_earlier_mail_with_its_own_files() -> None:
    earlier = mail(f"Take £5.\n\nFrom: {BEN}\nSent: Monday\n\nWe want £9.", files={"Advice é.docx": word("Weak case.")})
    message = mail()
    message.add_attachment(earlier, filename="Fwd.eml")
    attached, advice = read_file("a.eml", bytes(message)).documents
    found = {each.text: (each.layer, each.author, each.depth) for each in attached.passages}
    assert found["Take £5."] == found["Subject: Harlow"] == (Layer.QUOTED, ANNA, 1)
    assert found["We want £9."] == (Layer.QUOTED, BEN, 2)
    assert (advice.name, said(advice)) == ("Advice é.docx in Fwd.eml", ["Weak case."])


def test_a_memo_is_not_mail() -> None:
    memo = read_attachment("memo.txt", b"To: File\nFrom: Anna Reyes\n\nWe admit it.")
    assert said(memo)[-1] == "We admit it."


def test_outlook_message_with_an_attached_one() -> None:
    inner = outlook_message({0x1000: "The floor is £5."})
    message = outlook_message(
        {0x1013: "<p>Привет</p>".encode("cp1251"), 0x3FDE: 1251},
        outlook_item({0x3707: "Terms.docx", 0x3701: word("Clause one.")}),
        outlook_item({0x3001: "Advice", 0x3705: 5}) | {"__substg1.0_3701000D": inner},
        outlook_item({0x3707: "Bundle.pdf", 0x3705: 7}),
    )
    message["__recip_version1.0_#00000001"] = outlook_item({0x0C15: 2, 0x3001: "Deal Team", 0x3003: "/o=Reyes/cn=deal"})
    draft = read_file("renamed.bin", dump(message))
    assert (draft.sender, draft.to, draft.unexpanded, said(draft)) == (ANNA, (BEN,), ("Deal Team",), ["Привет"])
    assert said(draft.attachments[0]) == ["Clause one."]
    assert said(draft.attachments[1], Layer.QUOTED)[-1] == "The floor is £5."
    assert unread(draft) == ["Bundle.pdf is a link to cloud storage"]


def test_html_wrapped_in_rtf() -> None:
    rich = (
        rb"{\rtf1\ansi\fromhtml1{\fonttbl{\f0 Arial;}}{\*\htmltag1 <p>}\htmlrtf x\htmlrtf0 Pay \'a35{\*\htmltag2 </p>}}"
    )
    assert said(read_file("a.msg", dump(outlook_message({0x1009: compress(rich)})))) == ["Pay £5"]


def test_winmail_is_the_messages_own_body_and_files() -> None:
    rich = rb"{\rtf1 We offer \'a35.{\v Floor four.}\par\par From: Ben\par Sent: Monday\par\par Pay up.\par}"
    draft = read_file("a.eml", bytes(mail("", files={"winmail.dat": winmail(rich, {"a.txt": b"Enclosed."})})))
    assert (said(draft), said(draft, Layer.HIDDEN)) == (["We offer £5."], ["Floor four."])
    assert said(draft, Layer.QUOTED)[-1] == "Pay up."
    assert [(each.name, said(each)) for each in draft.documents] == [("a.txt", ["Enclosed."])]


@pytest.fixture(scope="module")
def identity() -> tuple[x509.Certificate, rsa.RSAPrivateKey]:
    key, name = rsa.generate_private_key(65537, 2048), x509.Name.from_rfc4514_string("CN=Anna")
    now = datetime.now(UTC)
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now, now + timedelta(days=1))
    return builder.sign(key, hashes.SHA256()), key


def test_smime(identity: tuple[x509.Certificate, rsa.RSAPrivateKey]) -> None:
    inside = b"Content-Type: text/plain\r\n\r\nWe admit it."
    signing = pkcs7.PKCS7SignatureBuilder().set_data(inside).add_signer(*identity, hashes.SHA256())
    wrapper = (
        HEAD + b"Content-Type: application/pkcs7-mime; name=smime.p7m\r\nContent-Transfer-Encoding: base64\r\n\r\n"
    )
    clear = signing.sign(Encoding.SMIME, [pkcs7.PKCS7Options.DetachedSignature])
    in_outlook = outlook_message({}, outlook_item({0x370E: "multipart/signed", 0x3701: clear}))
    for content in (HEAD + clear, wrapper + base64.encodebytes(signing.sign(Encoding.DER, [])), dump(in_outlook)):
        draft = read_file("a", content)
        assert (said(draft), draft.to, draft.attachments, unread(draft)) == (["We admit it."], (BEN,), (), [])
    sealed = pkcs7.PKCS7EnvelopeBuilder().set_data(inside).add_recipient(identity[0]).encrypt(Encoding.DER, [])
    assert unread(read_file("a.eml", wrapper + base64.encodebytes(sealed))) == ["The message is encrypted"]


def test_invitation() -> None:
    invitation = (
        "BEGIN:VCALENDAR\r\nBEGIN:VEVENT\r\nSUMMARY:Mediation\r\nDESCRIPTION:Agenda\\n\\nFloor of £250\\,0\r\n 00.\r\n"
        "ATTACH;ENCODING=BASE64;VALUE=BINARY;X-FILENAME=a.txt:SGVyb24=\r\nEND:VEVENT\r\nEND:VCALENDAR\r\n"
    )
    message = mail("Please come.")
    message.add_alternative(invitation, subtype="calendar")
    assert [said(each) for each in read_file("a.eml", bytes(message)).documents] == [
        ["Mediation", "Agenda", "Floor of £250,000."],
        ["Heron"],
    ]


def test_a_mailbox_gives_every_message() -> None:
    box = b"".join(b"From anna Tue Mar  3 09:12:00 2026\n" + bytes(mail(text)) + b"\n" for text in ("One.", "Two."))
    assert [said(each, Layer.QUOTED)[-1] for each in read_attachment("a", box).inner] == ["One.", "Two."]


def test_a_stray_bracket_does_not_swallow_a_recipient() -> None:
    assert BEN in read_file("a.eml", f"From: {ANNA}\nTo: {BEN} <and also cat@x.example>\n\n".encode()).to
