"""The closed classes of words that instructions are built from. Patterns are matched without letter case."""

from __future__ import annotations

import re
from functools import lru_cache

from guard.intake.plain.marks import WHO


@lru_cache(maxsize=2048)
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


def find(pattern: str, text: str) -> re.Match[str] | None:
    return _compiled(pattern).search(text)


def find_all(pattern: str, text: str) -> list[re.Match[str]]:
    return list(_compiled(pattern).finditer(text))


def whole(pattern: str, text: str) -> re.Match[str] | None:
    return _compiled(pattern).fullmatch(text)


def replaced(pattern: str, text: str, by: str = "") -> str:
    return " ".join(_compiled(pattern).sub(by, text).split()).strip(" ,")


def any_of(words: str) -> str:
    """One of these words; an underscore stands for a space."""
    return rf"\b(?:{'|'.join(words.split()).replace('_', ' ')})\b"


def verbs(words: str) -> str:
    """One of these verbs, in any regular form."""
    stems = (re.sub("e$", "e?", re.sub("(?<=[^aeiou])y$", "(?:y|ie)", word)) for word in words.split())
    return rf"\b(?:{'|'.join(stems)})(?:s|es|d|[a-z]?ed|[a-z]?ing)?\b"


AUXILIARY = any_of("is are was were am has have had does did do will would shall should must may might can could")
PAST = any_of(
    "knew made took gave got went came saw sold bought paid lost won left told said wrote sent broke stole lied hid "
    "ran began held kept met spent built drove fell found thought brought chose drank struck withdrew forgot put quit "
    "hit cut shut puts thinks believes expects faces suffers meant owes owns needs wants means plans intends knows "
    "lives works holds says agrees accepts lacks "
    "show employ sells operates expires ends runs starts begins applies covers belongs remains stands totals comes "
    "shows employs earns"
)
# A verb with a tense, which makes a clause. After an article, an "-ed" word is an adjective.
FINITE = (
    rf"(?:{AUXILIARY}|{PAST}|(?<!\bthe )(?<!\ban )(?<!\ba )(?<!'s )(?<![-\w])\w+[^e\W]ed\b(?<!\bred)(?<!\bbed)"
    r"|\bagreed\b)"
)
DETERMINER = any_of("the a an any our its his her their my your this that these those all every each")
PREPOSITION = any_of(
    "to of in on at by for with from about as into over under than through via without before after until against"
)
FUNCTION_WORD = (
    rf"(?:{AUXILIARY}|{DETERMINER}|{PREPOSITION}|"
    + any_of("and or nor but not no never if unless so be been it we i you they he she me us which who when except")
    + ")"
)

NOBODY = any_of(r"nobody no_one none nothing neither no_outsiders? not_a_(?:word|soul|hint|whisper)")
_NEVER = any_of(
    r"never under_no_circumstances? in_no_(?:circumstances?|event|case) on_no_account at_no_(?:point|time|stage)"
)
_OPENS = r"(?:^|(?<=, ))(?:(?:please|and|so|but|also|just|absolutely|strictly|then|now|again) )*"
# Whatever turns a clause into a prohibition: "do not", "must never", "nobody", "give no", "flag it if we".
NEGATIVE = (
    rf"(?:{_OPENS}(?:do not|no(?! other)|not(?= (?:an?|one|even|to)\b)|avoid|refrain from|stop|steer clear of"
    r"|stay (?:away from|off)|hold off(?: on)?)\b"
    r"|\b(?:must|should|shall|may|can|ought|will|(?:is|are) to) (?:\w+ly )?(?:not|avoid|on no account|be no|have no)\b"
    r"|\b(?:is|are|am) (?:\w+ly )?not(?: (?:allowed|permitted|authori[sz]ed|going))? to\b|\bnot to\b"
    r"|\b(?:fatal|wrong|a mistake|dangerous|disastrous|unwise|improper|too (?:early|soon)) (?:for us )?to\b"
    r"|\b(?:we|you|I|please|so|just|and|but|then|for now|meanwhile) (?:\w+ly )?do not\b"
    r"|(?<=\S )do not(?= (?:go|leave|get|say|tell|send|use))"
    r"|\b(?:track|log|flag|warn|watch|catch|alert|stop|block)\b[^;]{0,40}?\b"
    r"(?:(?:if|whether|when|whenever) (?:we|any\w+|some\w+)|any\w*)\b"
    r"|\b(?:we are|I am) not\b|\bdoes not (?:want|wish|go|leave|get)\b|\b(?:no|not have) (?:authority|instructions)\b"
    rf"|{_NEVER}|{NOBODY}|{verbs('give make send waive offer file serve issue produce want put accept use')} no\b"
    r"|\bno (?:[\w'-]+ ){1,6}(?:is to|are to|may|should|must|can|goes|go|gets?|leaves?)\b)"
)
BANNED = any_of(r"off[-_]limits off_the_table out_of_bounds prohibited forbidden barred banned a_no-go ruled_out")
# An order to do something: an opening imperative, or "must" and its kin.
POSITIVE = (
    rf"(?:{_OPENS}"
    + any_of(
        "always keep make_sure ensure check copy cc bcc mark label head use get obtain wait hold strip scrub remove "
        "include put add stay stick reject log remember treat send write watch go only"
    )
    + r"|\b(?:must|should|shall|needs? to|ha(?:s|ve) to|(?:is|are) to|stays?)\b)"
)
# Leave to do something: "redlines are fine", "the insurer may know".
ALLOWED = (
    r"(?:\b(?:is|are) (?:\w+ly )?(?:fine|ok(?:ay)?|allowed|permitted|acceptable|expected|exempt|excepted|welcome"
    r"|cleared"
    r"|(?:the|an) (?:\w+ )?exceptions?)\b|^(?:fine|ok(?:ay)?)\b|\b(?:may|can)\b(?! not)|\bfree(?:ly| to)\b"
    r"|\b(?:already )?knows?\b(?! that)|\b(?:is|are) (?:already )?aware\b|\binstead$)"
)
# Words for a piece of mail, which a sentence uses to say where an instruction applies.
MAIL = any_of(
    r"anything everything nothing correspondence communications? letters? e-?mails? mail messages? documents? drafts? "
    r"attachments? papers? writing exchanges? dealings discussions? negotiations?"
)
SUBJECT = rf"(?:{WHO}|{any_of('we i you they he she it this that there')})"
