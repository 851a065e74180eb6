"""The lines that mail programs put above an earlier message, and whom they name."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

_FROM = "from|von|de|van|da|fra|från|od|от|lähettäjä|发件人|寄件者|差出人|보낸 사람"
_SENT = (
    "sent|gesendet|envoyé|enviado(?: el)?|enviada em|verzonden|inviato|sendt|skickat|wysłano|отправлено|lähetetty"
    "|发送时间|送信日時|보낸 날짜"
)
_OTHER = (
    "date|to|cc|bcc|subject|reply-to|sent by|importance|attachments|when|where|datum|an|betreff|à|objet|para|asunto"
    "|assunto|fecha|data|aan|onderwerp|a|oggetto|til|emne|till|ämne|kopia|do|temat|кому|копия|тема|дата"
    "|收件人|抄送|主题|宛先|件名|받는 사람|참조|제목"
)
_FIELD = re.compile(rf"\*?(?:(?P<from>{_FROM})|(?P<sent>{_SENT})|(?P<other>{_OTHER}))\s?[:：]\*?\s*(?P<value>.*)", re.I)
_IN_ENGLISH = {
    "to": "an|à|para|aan|a|til|till|do|кому|收件人|宛先|받는 사람",
    "cc": "kopia|копия|抄送|참조",
    "subject": "betreff|objet|asunto|assunto|onderwerp|oggetto|emne|ämne|temat|тема|主题|件名|제목",
}
_TITLES = (
    "original (?:message|appointment|e-?mail)|forwarded message|reply message|ursprüngliche nachricht"
    "|original-nachricht|weitergeleitete nachricht|message d['’]origine|message (?:original|transféré)"
    "|mensaje (?:original|reenviado)|mensagem (?:original|encaminhada)|messaggio (?:originale|inoltrato)"
    "|oorspronkelijk bericht|oprindelig meddelelse|исходное сообщение|пересылаемое сообщение|原始邮件|邮件原件"
)
_TITLE = re.compile(
    rf"[-_=]{{2,}} ?(?:(?:{_TITLES}) ?[-_=]{{2,}}$|forwarded (?:by|message from) .)"
    r"|(?:begin forwarded message|anfang der weitergeleiteten nachricht|début du message (?:réexpédié|transféré)) ?:$",
    re.I,
)
_RULE = re.compile(r"[-_=]{8,}$")
_WROTE = re.compile(
    r"\b(?:wrote|writes|a écrit|schrieb|escribió|escreveu|ha scritto|schreef|skrev|napisał|написал|пишет|kirjoitti)"
    r"|写道|のメッセージ|작성",
    re.I,
)
_OPENS = re.compile(r"(?:On|Le|Am|El|Em|Il|Op|Den|W dniu|At|In a message dated)\s|\d")
_ADDRESS = re.compile(r"[\w.+'=-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}")
_CLOCK = re.compile(r"\d{1,2}:\d\d(?::\d\d)?(?:\s?[AP]\.?M\.?)?(?: [-+]\d{4}| [A-Z]{1,2}[SDM]T\b)?", re.I)
_YEAR = re.compile(r"\b(?:19|20)\d\d\b|\b\d\d?[/.]\d\d?[/.]\d\d\b")
_DATED_SENDER = re.compile(r"\d{4}[-/]\d\d?[-/]\d\d?\b.{0,120}<[^<>]+@[^<>]+>:?$")
_NOTES_STAMP = re.compile(r"\d\d/\d\d/\d{2,4} \d\d:\d\d(?::\d\d)?(?: [AP]M)?(?: [A-Z]{3})?$")
_LONGEST = 400


class Banner(NamedTuple):
    length: int  # in lines
    author: str | None
    introduces: bool = False  # "On ... wrote:", which usually stands above marked lines
    certain: bool = True  # false where the same words could be the sender's own, unless marked lines follow


def banner_at(lines: Sequence[str], start: int) -> Banner | None:
    """`lines` are stripped, and all at one level of quotation."""
    line = lines[start]
    if not line or len(line) > _LONGEST:
        return None
    if _TITLE.match(line) or _RULE.match(line):
        after = next((at for at in range(start + 1, min(start + 5, len(lines))) if lines[at]), start + 1)
        titled = not _RULE.match(line)
        if fields := _fields(lines, after, announced=True) or (titled and _notes(lines, after)):
            return Banner(after - start + fields.length, fields.author)
        return Banner(1, None) if titled else None
    return _fields(lines, start, announced=False) or _attribution(lines, start) or _notes(lines, start)


def banner_fields(lines: Sequence[str]) -> tuple[dict[str, str], int]:
    """What the banner at the top of one earlier message gives as from, to, cc and subject, and its length in lines."""
    fields: dict[str, str] = {}
    length, last = 0, ""
    for at, line in enumerate(lines[:20]):
        if (field := _FIELD.match(line)) and (name := _in_english(_name(field))) not in fields:
            fields[last := name] = field["value"]
        elif last in ("to", "cc") and any(_FIELD.match(each) for each in lines[at + 1 : at + 4]):
            fields[last] += f" {line}"  # a long list, wrapped
        elif fields or not _is_above_fields(lines, at):
            break
        length = at + 1
    return fields, length


def _is_above_fields(lines: Sequence[str], at: int) -> bool:
    stamped = any(_NOTES_STAMP.search(each[-40:]) for each in lines[at : at + 2])
    return stamped or bool(_TITLE.match(lines[at]) or _attribution(lines, at))


def _name(field: re.Match[str]) -> str:
    return "from" if field["from"] else "sent" if field["sent"] else field["other"].lower()


def _in_english(name: str) -> str:
    return next((english for english, others in _IN_ENGLISH.items() if name in others.split("|")), name)


def author_in(text: str) -> str | None:
    if address := _ADDRESS.search(text):
        return address[0].lower().strip("'")
    return " ".join(re.split(r"[<\[]", text)[0].split()).strip(" \"'*,:") or None


def _fields(lines: Sequence[str], start: int, *, announced: bool) -> Banner | None:
    """Outlook's From, Sent, To and Subject. A memo typed into the body has such lines too, and is no banner."""
    seen: dict[str, str] = {}
    end = at = start
    while at < min(len(lines), start + 40) and at - end < (6 if seen else 1):
        if field := _FIELD.match(lines[at][:_LONGEST]):
            name = _name(field)
            if name in seen or not (seen or announced or name == "from"):
                break
            seen[name], end = field["value"], at + 1
        elif "subject" in seen and not (announced and not lines[at] and "from" not in seen):
            break
        at += 1
    if "from" not in seen or len(seen) < 2:
        return None
    stamped = any(_CLOCK.search(value) and _YEAR.search(value) for value in seen.values())
    addressed = len(seen) > 2 and "@" in seen["from"]
    if announced or "sent" in seen or stamped or addressed:
        return Banner(end - start, author_in(seen["from"]))
    return None


def _attribution(lines: Sequence[str], start: int) -> Banner | None:
    opens = _OPENS.match(lines[start])
    text = ""
    for length, line in enumerate(lines[start : start + (3 if opens else 1)], 1):
        if not line or len(line) > _LONGEST or (length > 1 and (text.endswith(".") or line.startswith("On "))):
            return None
        text = f"{text} {line}".strip()
        if _DATED_SENDER.match(text):
            return Banner(length, author_in(text), introduces=True, certain=False)
        if text.endswith((":", "：")) and (wrote := _WROTE.search(text)):
            # "On 3 March 2026 your client wrote:" is a lawyer's sentence; a program adds the time or an address.
            certain = bool(opens and _YEAR.search(text) and (_CLOCK.search(text) or _ADDRESS.search(text)))
            return Banner(length, _writer(text, wrote), introduces=True, certain=certain)
    return None


def _writer(text: str, wrote: re.Match[str]) -> str | None:
    if _ADDRESS.search(text):
        return author_in(text)
    after = text[wrote.end() :].strip(" :：")
    name = after if len(after) > 4 else text[: wrote.start()]
    return author_in(_YEAR.split(_CLOCK.split(name)[-1])[-1])


def _notes(lines: Sequence[str], start: int) -> Banner | None:
    """Lotus Notes: a name, a time stamp, then To, cc and Subject."""
    stamp = next((at for at in range(start, min(start + 2, len(lines))) if _NOTES_STAMP.search(lines[at][-40:])), None)
    if stamp is None or len(lines[start]) > 150 or (stamp > start and not _NOTES_STAMP.match(lines[stamp])):
        return None
    following = [line[:8].lower() for line in lines[stamp + 1 : stamp + 25]]
    subject = next((at for at, line in enumerate(following) if line == "subject:"), None)
    if subject is None or not any(line.startswith("to:") for line in following[: min(subject, 6)]):
        return None
    name = _NOTES_STAMP.sub("", lines[start]).strip().removesuffix(" on").removeprefix("From:")
    return Banner(stamp + subject + 2 - start, author_in(name))
