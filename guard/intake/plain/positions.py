"""Read "never say that ...", in its many forms, as the statement that must not be made."""

from __future__ import annotations

import re

from guard.intake.instructions.result import Question
from guard.intake.plain.audience import people_at
from guard.intake.plain.grammar import (
    AUXILIARY,
    BANNED,
    FINITE,
    MAIL,
    NEGATIVE,
    find,
    find_all,
    replaced,
    verbs,
    whole,
)
from guard.intake.plain.marks import WHO
from guard.intake.plain.sentence import Clause, Found, Sentence
from guard.intake.plain.speech import SPEAKS, from_phrase
from guard.intake.plain.statements import (
    POINTER,
    background,
    client_of,
    is_clause,
    is_negated,
    opposite,
    resolved,
    stated,
    unreported,
    with_person,
)

# "say, suggest or imply"
_RUN = (
    rf"{SPEAKS}(?:(?: to| on| at)?(?:,? (?:or|and|nor|let alone)|,|/) ?(?:even |otherwise )?"
    rf"(?:appear to |seem to )?{SPEAKS})*"
)
# Ends the thing said: "... in any letter to the court", "... unless the client agrees".
_WHERE = (
    r",? (?:(?:in|on) (?:any |an |our |the |all )?(?:open |written |outgoing |court |formal )?"
    rf"(?:{MAIL}|filings?|pleadings?|record$|open$)"
    r"(?=$|,| (?:to|with|that|we|going|sent|or|until|unless)\b)|openly|unless|until|only if|provided|except(?! as\b)"
    r"|(?:so|as) long as"
    r"|other than (?:to|with|in)|without (?:my|the client's|first|asking|checking|instructions)"
    r"|when (?:writing|dealing|you)|(?:to|with) (?:the other side|opposing counsel|any(?:one|body)|outsiders))\b.*"
)
_PASSIVE = (
    r"(?:,? (?:must|should|shall|may|can|will|is|are|has|have)\b(?: (?:not|never|to))*"
    rf"(?: be| been| being|(?<=is not)|(?<=are not)|(?<=is never)) {_RUN}|,? (?:is|are) (?:\w+ly )?{BANNED})"
)


def read_position(sentence: Sentence) -> Found | None:
    found = [each for clause in sentence.clauses if (each := _in_clause(sentence, clause))]
    whole_ones = [each for each in found if each.fields["never"]]
    # "We do not accept X, so never say that Y": the instruction is the clause that the others lead up to.
    ranked = sorted(
        whole_ones,
        key=lambda each: (
            bool(find(r"\b(?:it|them)(?: or|\.$)", each.fields["never"])),
            each.clauses[0].is_reason,
            each.clauses[0].joint != "so",
        ),
    )
    if disowned := find(r"\b(?:not|no part of) our (?:case|position)\b[^;]*?(?:; [^;]*?)? that ([^;]+)", sentence.text):
        return Found("position", {"never": stated(sentence, disowned[1])}, list(sentence.clauses))
    return next(iter(ranked), None) or _our_case(sentence) or next(iter(found), None)


def _in_clause(sentence: Sentence, clause: Clause) -> Found | None:
    text = clause.text
    if find(r"\bas anything (?:else|but|other)", text):
        return None  # it guards a fact
    if not clause.forbids or find(r"^no (?!one)(?:\w+ ){1,3}(?:was|were|ha(?:s|ve|d) been)\b", text):
        return None
    negative = find(NEGATIVE, text)
    passive = find(rf"^(?:no |any )?(.+?){_PASSIVE}", text)
    if (
        passive
        and not find(r"ing$", passive[0])
        and not find(r"^(?:it|nothing|nobody|no one|we|I|you)\b", text)
        and not find(r"^ that\b", text[passive.end() :])
    ):
        return _from_subject(sentence, clause, passive)
    runs = find_all(_RUN, text[negative.start() :]) if negative else []
    if not negative or not runs or len(text[negative.start() :][: runs[0].start()].split()) > 16:
        return None
    if len(runs) > 1 and find(r"^nothing (?:that )?we write (?:may|should|must|can) ", text):
        runs = runs[1:]
    # In "do not write anything that suggests X" and "do not run the argument that X", the last verb has the object.
    run = runs[0]
    for later in runs[1:]:
        between = text[negative.start() :][run.end() : later.start()]
        opens = find(r"^ that\b", text[negative.start() + later.end() :])
        if (
            between == " that "
            and find(r"\w(?:s|ing)$", later[0])
            and not find(r"^ (?:\w+ )?" + FINITE, text[negative.start() + later.end() :])
        ) or (
            whole(rf" (?:to \S+ )?(?:{MAIL}|{WHO})?.{{0,30}}", between)
            and (
                (
                    whole(r"write|writes|written|say|says", run[0])
                    and find(rf"^ (?:{MAIL} |to |(?:may|should|must|can) )", between)
                )
                or (opens and whole(r" (?:the|any|an?) (?:\w+ )?", between))
            )
        ):
            run = later
    head, rest = text[: negative.start() + run.end()], text[negative.start() + run.end() :]
    between, rest = _past_audience(sentence, run[0], rest)
    where = find(_WHERE, rest)
    content, scope = (rest[: where.start()], f"{head}{between} {where[0]}") if where else (rest, head + between)
    if not content.strip() and (fronted := find(r"^(?:that |whether )?(.+?),? (?:is something|is a point) ", head)):
        content = f"that {fronted[1]}"
    return _found(sentence, clause, run[0], content.strip(" ,:"), scope)


def _from_subject(sentence: Sentence, clause: Clause, passive: re.Match[str]) -> Found | None:
    """ "Liability is not to be admitted", and "Any suggestion that X is off limits"."""
    subject, predicate = passive[1], clause.text[passive.end(1) :]
    noun = find(rf"^(?:the |an? )?(?:\w+ )?({_RUN}) (?=that |of |to )", subject)
    verb = noun or find(f"({_RUN})", predicate)
    content = subject[noun.end() :] if noun else subject
    return _found(sentence, clause, verb[1], content, predicate) if verb else None


def _past_audience(sentence: Sentence, verb: str, rest: str) -> tuple[str, str]:
    """Split what follows the verb into the words that say where and to whom, and the thing said."""
    tells = find(r"(?:tell|told|assur|promis|offer|giv)\w*$", verb)
    opening = find(r"^,? (?:to|with|in|on|before|openly|anywhere|any(?:one|body)|outside|other than|except)\b", rest)
    people = people_at(sentence, rest, 1, expected=bool(find(r"^ the \w+ that ", rest))) if tells else None
    that = find(r",? that\b(?! (?:is|was|goes|leaves|we send)\b)", rest)
    to_people = find("^ (?:to|with) ", rest) and people_at(sentence, rest, rest.index(" ", 1) + 1)
    is_infinitive = find(r"^ to \w", rest) and not to_people
    if (
        that
        and (opening or people)
        and not is_infinitive
        and not find(rf" {FINITE}", replaced(r"\b(?:is|are) \w+ed|marked|headed|addressed", rest[: that.start()]))
    ):
        return rest[: that.start()], rest[that.start() :]
    if not people and to_people and not find(r"(?:agree|consent|commit|refer)\w*$", verb):
        people = to_people
    is_subject = people and find(rf"^ {FINITE}", rest[people.end :])
    return (rest[: people.end], rest[people.end :]) if people and not is_subject else ("", rest)


def _found(sentence: Sentence, clause: Clause, verb: str, content: str, scope: str) -> Found:
    found = Found("position", {"never": None}, [clause], scope)
    that, content = find(r"^(?:that|whether) (?=\S+ )", content), replaced(r"^(?:that|whether) (?=\S+ )", content)
    content = replaced(rf"(?<=^it),? (?:or|and) {SPEAKS}(?: \w+)? it$", content)
    elided = whole(rf"(?:{WHO}|he|she|it|they|we|there|one) {AUXILIARY}(?: (?:so|not|one|any|been))?", content)
    if not content and find("^apolog", verb):
        statement: str | None = f"{client_of(sentence)} apologises"
    elif not content and find("^admissions?$", verb):
        statement = f"{client_of(sentence)} is liable"
        found.questions.append(Question("never", "This was taken to mean admissions of liability. Is that right?"))
    elif content == "to" and (refused := find(r"\bwould (?:sooner|rather) [^;]+? than ([^;]+)", sentence.text)):
        statement = f"{client_of(sentence)} will {refused[1]}"
    elif not content or elided or whole(POINTER, content) or whole(r"(?:to do|on|to|of) (?:it|so|this|that)", content):
        statement = _pointed_to(sentence, clause, content, found)
    elif (
        that
        or (is_clause(content) and not find(r"^(?:to|of|for|on|any|an?)\b|\bas\b", content))
        or _only_says(verb, content)
    ):
        statement = resolved(sentence, content, clause)
        statement = opposite(statement) if find(r"^(?:den|disput|contest|challeng|question)", verb) else statement
    else:
        statement = from_phrase(sentence, verb, resolved(sentence, content, clause), clause)
    if statement:
        statement = with_person(sentence, statement, "never", found.questions)
        found.fields["never"] = stated(sentence, statement)
        if find(r"^(?:he|she|they|it)\b(?! is not true)", statement):
            found.questions.append(Question("never", f"Who or what is “{statement.split()[0]}”? A name works better."))
    else:
        found.questions.append(Question("never", "What must never be said? Give it as a plain statement."))
    return found


def _only_says(verb: str, content: str) -> bool:
    return bool(
        whole(rf"{verbs('say state tell')}|said|told", verb)
        and len(content.split()) > 2
        and not find(r"^(?:to|anything|about|on)\b", content)
    )


def _pointed_to(sentence: Sentence, clause: Clause, pointer: str, found: Found) -> str | None:
    if not (earlier := background(sentence, clause)):
        return None
    found.clauses.append(earlier)
    said = unreported(earlier.text)
    reverses = find(r"otherwise|contrary|opposite|else|different|\bnot$", pointer) and not find(
        r"\bden(?:y|ie)", earlier.text
    )
    return opposite(said) if reverses or is_negated(said) else said


def _our_case(sentence: Sentence) -> Found | None:
    """ "Our case is that X" forbids the opposite, and "We deny that X" forbids X."""
    for clause in sentence.clauses:
        holds = find(
            r"^(?:our|the client's|\S's) (?:\w+ )?(?:case|position|line|stance) (?:is|remains)(?: that)? (.+)"
            r"|^(?:always |we )+maintain (?:that )?(.+)",
            clause.text,
        )
        denies = find(r"^(?:we (?:deny|dispute|reject)|it is denied)(?: that)? (.+)", clause.text)
        said = (holds[1] or holds[2]) if holds else denies[1] if denies else ""
        if is_clause(said):
            others = [each for each in sentence.beside(clause) if each.directs]
            never = stated(sentence, opposite(said) if holds else said)
            return Found("position", {"never": never}, [clause, *others], "; ".join(each.text for each in others))
    return None
