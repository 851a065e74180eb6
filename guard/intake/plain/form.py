"""Read instructions about form: words that must or must not appear, and marks of drafting in attachments."""

from __future__ import annotations

import re

from guard.domain.draft import TraceKind
from guard.intake.instructions.result import Question
from guard.intake.plain.grammar import BANNED, MAIL, NEGATIVE, any_of, find, find_all, replaced, verbs
from guard.intake.plain.marks import BATES, FIGURE, QUOTE
from guard.intake.plain.sentence import Clause, Found, Sentence

_TRACES = {
    TraceKind.TRACKED_CHANGES: any_of(
        r"track(?:ed)?[-_]changes? red-?lines? black-?lines? mark-?ups? revisions? "
        r"tracking tracked_\w+ accept_all_changes"
    ),
    TraceKind.COMMENTS: any_of(
        r"comments comment_bubbles? (?:margin(?:al)?|drafting)_(?:notes?|comments?) annotations?"
    ),
    TraceKind.HIDDEN_TEXT: any_of(
        r"hidden(?:_or_\w+)?_(?:text|content|sheets?|rows?|data|material|columns?) white_text anything_hidden"
    ),
    TraceKind.FAILED_REDACTION: any_of(r"redact\w+ black(?:ed)?[-_](?:box\w*|out|bars?)"),
}
_CLEAN = any_of(
    r"metadata clean_(?:cop(?:y|ies)|versions?|documents?|attachments?|drafts?) (?:be|go|goes|out|are)_clean scrubbed"
)
_CLEANS = (
    rf"{NEGATIVE}|{verbs('strip scrub remove clear clean check flatten delete accept burn')}"
    r"|\b(?:free (?:of|from)|must|without|only|make sure|ensure|no)\b"
)
_UNDONE = "|".join([*_TRACES.values(), _CLEAN, verbs("strip scrub remove check flatten clean")])
_LEGENDS = any_of(
    r"without[-_]prejudice(?:,?_save_as_to_costs)? subject[-_]to[-_]contract "
    r"(?:rule|FRE|CRE|ER)_408 attorney[-_]work[-_]product "
    r"privileged_(?:and|&)_confidential (?:strictly_)?private_(?:and|&)_confidential attorney-client_privileged? "
    r"attorneys'_eyes_only confidential_treatment_requested for_settlement_purposes_only"
)
_MARKS = (
    verbs(
        "mark head label carry bear include contain quote cite say state put add stamp caption flag need require "
        "have use keep show open end"
    )
    + r"|\b(?:legend|heading|header|words|must (?:be|go)|goes out|subject line)\b"
)
_WORDS = r"\b(?:words?|phrases?|terms?|expressions?|labels?|language|wording)\b"
_USES = (
    verbs("use say write call describe refer label characterise characterize appear put mark head avoid ban log type")
    + r"|\b(?:written|said)\b"
)
_REFERENCE = rf"\b(?:reference|ref|number|no\u2024?)\b,? (?:is )?({BATES}|{FIGURE}|(?-i:[A-Z\d][\w/:.-]*\d[\w/-]*))"
_BARE_REFERENCE = (
    rf"^(?:always )?(?:put|quote|cite|include) ({BATES}|(?-i:(?=[\w/-]*\d)(?=[\w/-]*[A-Z])[A-Z\d][\w/-]{{4,}}))"
    r" (?:on|in) (?:all|every|each)\b"
)


def read_hygiene(sentence: Sentence) -> Found | None:
    named = [
        each for each in sentence.clauses + sentence.asides if find("|".join([*_TRACES.values(), _CLEAN]), each.text)
    ]
    if any(each.sort in {"percent", "money"} for each in sentence.marks.values(FIGURE, sentence.text)):
        # Beside a rate or a sum, a markup is a margin.
        named = [e for e in named if find("|".join([*_TRACES.values(), _CLEAN]), replaced(r"mark-?ups?", e.text))]
    ruling = [each for each in named if not each.allows or find(r"\bonly\b", each.text)]
    text = "; ".join(each.text for each in ruling)
    speaks = find(
        rf"{verbs('say concede admit suggest state reveal mention argue allege accuse')}"
        r"|\bma[kd]\w+ (?:any |no )?comments|comments (?:on|about|to the press)",
        text,
    )
    if not ruling or speaks or not any(find(_CLEANS, each.text) for each in sentence.clauses):
        return None
    excused = find(r"\b(?:except|other than|apart from)\b[^;,]*", text)
    allowed = "; ".join([*(each.text for each in named if each not in ruling), excused[0] if excused else ""])
    forbid = [kind for kind, words in _TRACES.items() if find(words, text)]
    found = Found(
        "hygiene",
        {},
        [
            *named,
            *(
                e
                for e in sentence.clauses
                if e.directs and e not in named and find(rf"{MAIL}|{_UNDONE}|\bto\b", e.text)
            ),
        ],
    )
    if find(_CLEAN, text) and (not forbid or (find("metadata", text) and forbid == [TraceKind.FAILED_REDACTION])):
        forbid = [*list(_TRACES)[:3], *forbid]
    if find("metadata", text):
        found.questions.append(
            Question("forbid", "The guard does not look at authors' names and other properties. Is the rest enough?")
        )
    found.fields["forbid"] = [kind.value for kind in forbid if not find(_TRACES[kind], allowed)] or None
    found.scope = "; ".join(each.text for each in found.clauses)
    found.kept = [
        *(each[0] for each in find_all(r"\b(?:without|until|unless|only \w+) [^,;]+", text) if find(_UNDONE, each[0])),
        *([excused[0]] if excused and find("|".join(_TRACES.values()), excused[0]) else []),
    ]
    return found


def read_wording(sentence: Sentence) -> Found | None:
    found = Found("wording", {}, [])
    phrases: dict[str, list[str]] = {"requires": [], "forbids": []}
    for clause in sentence.clauses:
        side, words = _phrases(sentence, clause)
        if words:
            phrases[side] += words
            found.clauses.append(clause)
    if not found.clauses:
        return None
    # 'Say "incident", never "accident"' does not ask for "incident" in every message.
    if phrases["forbids"] and not find(
        r"\b(?:mark|head|label|legend|every|all)", "; ".join(e.text for e in found.clauses if not e.forbids)
    ):
        phrases["requires"] = []
    found.fields = {side: list(dict.fromkeys(words)) for side, words in phrases.items() if words}
    text = "; ".join(each.text for each in found.clauses)
    if len(phrases["requires"]) > 1 and find(rf"{QUOTE},? and {QUOTE}", text):
        found.questions.append(
            Question("requires", "Any one of these phrases will do. To require both, record each alone.")
        )
    found.scope = replaced(_LEGENDS, text, "…")
    if not phrases["requires"]:
        found.scope = replaced(rf"(?:{_USES})(?: to)? .*? as (?:an? )?{QUOTE}", found.scope, "…")
    inner = (
        rf"\b(?:without|unless|if|whenever|only \w+) \S+(?:(?<={QUOTE})|(?=(?: [\w-]+){{0,4}} (?:{QUOTE}|{_LEGENDS})))"
    )
    found.kept = [each[0] for each in find_all(rf"{_LEGENDS}|{inner}", text)]
    return found


def _phrases(sentence: Sentence, clause: Clause) -> tuple[str, list[str]]:
    text = clause.text
    quoted = sentence.marks.values(QUOTE, text)
    negative = find(rf"{NEGATIVE}|{BANNED}|\b(?:log|flag|ban|drop)\b", text) or (
        find(r"\blog\b", sentence.text) and find(_USES, text)
    )
    if (
        find(
            r"\b(?:code[- ]?(?:name|word)|codenamed?|secret|reveal\w*|disclos(?:e|ed)|leak\w*|mention\w*)\b",
            sentence.text,
        )
        and negative
        and not find(_WORDS + "|mark|head", replaced(r"code[- ]?word", text))
    ):
        return "", []
    if find(rf"{verbs('say concede admit suggest state agree accept argue tell imply')}.*\bthat \S+ \S", text) or find(
        r"\b(?:fine|ok|okay|allowed|permitted)\b", text
    ):
        return "", []
    undone = find(r"\b(?:unless|without(?![- ]prejudice| warning)|forget|omit|leave off|unmarked)\b", text)
    if negative and not undone:
        if part := find(rf"(.*?){QUOTE}.*\b(?:instead|rather)\b|, (?:not|never) ({QUOTE})", text):
            quoted = sentence.marks.values(QUOTE, part[2]) if part[2] else quoted
        bare = find(
            rf"{_WORDS} ((?:[\w-]+(?:, | or | and ))*[\w-]+)"
            r"(?=$|,| (?:in|to|with|when|about|for|is|are|must|anywhere)\b)",
            text,
        )
        if not quoted and bare and find(r"\bthe (?:words?|phrase|term)\b", text) and find(_USES, text):
            quoted = [sentence.marks.written(each) for each in re.split(r", | or | and ", bare[1])]
        if not quoted and find(verbs("mark head label"), text):
            quoted = [each[0] for each in find_all(_LEGENDS, text)]
        is_about_words = find(
            rf"{_WORDS}|{_USES}|{BANNED}|^(?:no|not|never) {QUOTE}|out of|\b(?:go|be|goes) in(?:to)?\b"
            rf"|\bwant to (?:see|read) {QUOTE}",
            text,
        )
        return "forbids", quoted if is_about_words else []
    if part := find(
        rf"(?:,| and)? (?:not|rather than|instead of) (?:an? |the )?({QUOTE}.*)|\bkeep .*?({QUOTE}.*) out of", text
    ):
        return "forbids", sentence.marks.values(QUOTE, part[1] or part[2])
    if negative and find(
        verbs("concede admit suggest agree argue discuss reveal mention accuse allege threaten promise"),
        text[: undone.start() if undone else 0],
    ):
        return "", []
    legends = [
        each[0].replace("-", " ") if find("^(?:without|subject)", each[0]) else each[0]
        for each in find_all(_LEGENDS, text)
    ]
    references = [
        sentence.marks.written(each[1]) for each in find_all(_REFERENCE, text) if find(MAIL + "|subject", text)
    ]
    references += [sentence.marks.written(each[1]) for each in find_all(_BARE_REFERENCE, text)]
    is_rule = clause.directs or find(rf"^(?:all|every|any|each)\b|{MAIL}|\bneeds?\b", text)
    if any(each.forbids and each is not clause for each in sentence.clauses) and find(r"\b(?:only|may|can)\b", text):
        return "", []
    return "requires", (quoted or legends or references) if is_rule and find(_MARKS, text) else []
