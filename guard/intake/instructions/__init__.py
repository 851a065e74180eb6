"""Read instructions into typed constraints. A trained model proposes forms, and code checks them against the words.

`read_note` takes what a supervising lawyer typed, and gives a `Note`:

- `instructions`, in the order of the note. Each has one reading, or up to three to choose from when it is not
  `is_sure`. A reading that is not `placed` lacks something, such as an address, and its `questions` say what.
- `not_kept`, the sentences that went into no instruction. Show them.
- where there is no instruction, or no model, a `refusal` to show and a `form` with what code alone could fill in.

`read_mail` takes one paragraph of a client's mail, and gives what it does to the matter's constraints: each `Heard`
is a new constraint, a changed limit, a finished step or a lift, with a confidence.

The forms are described in `training/instructions/README.md`. In tests, `fake_reader(forms=...)` stands for the model.
"""

from __future__ import annotations

from datetime import date
from typing import Any

from guard.deciding.acts import Acts, load_acts
from guard.domain.matter import Matter
from guard.intake.instructions.forms import BadFormError, forms_in
from guard.intake.instructions.keys import key_for
from guard.intake.instructions.result import Heard, Instruction, Note, Question, Understanding
from guard.intake.instructions.typed import Said, understood
from guard.language.sentences import sentences_of
from guard.models.protocols import ModelUnavailableError
from guard.models.reader import Reader

__all__ = ["Heard", "Instruction", "Note", "Question", "Understanding", "key_for", "read_mail", "read_note"]

SURE = 0.7


def read_note(
    note: str,
    matter: Matter,
    reader: Reader,
    *,
    today: date,
    author: str | None = None,
    acts: Acts | None = None,
    key: str | None = None,
) -> Note:
    """Never raises on the note, nor for want of a model.

    `today` gives a year to "by 5 May". `author` is the address that "me" stands for, by default the supervisor's.
    The keys are new to the matter, or with `key` they are KEY, KEY-2 and so on.
    """
    said = Said(" ".join(note.split()), matter, today, author or matter.supervisor, acts or load_acts())
    blank = Understanding({"key": key or key_for({}, matter), "says": said.words}, False, "It has not been read.")
    if reader.models.writer is None:
        from guard.intake.plain import understand

        read = understand(note, matter, today=today, author=author, acts=acts)
        read.fields["key"] = key or read.fields["key"]
        if "kind" in read.fields:
            return Note((Instruction((read,)),), blank)
        return Note((), blank, tuple(sentences_of(said.words)), read.read_back)
    try:
        written = list(reader.models.writer(said.words, None))
    except ModelUnavailableError as error:
        return Note((), blank, (), str(error))
    instructions: list[Instruction] = []
    for n, form in enumerate(forms_in(written[0].forms)):
        base = key or key_for(form, matter)
        head = {"key": f"{base}-{n + 1}" if n else base, "says": said.words}
        readings = []
        for each in written[: 1 if written[0].chance >= SURE else 3]:
            try:
                readings += [understood(other, said, head) for other in forms_in(each.forms)[n : n + 1]]
            except BadFormError:
                continue
        instructions += [Instruction(tuple(readings), written[0].chance >= SURE)] if readings else []
    if not instructions:
        return Note((), blank, tuple(sentences_of(said.words)), "The guard found no instruction that it can check.")
    return Note(tuple(instructions), blank)


def read_mail(
    paragraph: str, matter: Matter, reader: Reader, *, today: date, author: str | None = None, acts: Acts | None = None
) -> tuple[Heard, ...]:
    """Raises ModelUnavailableError, so that a failure does not look like mail with no instruction in it.

    `today` is the day of the mail, and `author` its sender, whom "me" stands for. The model is shown the constraints
    in force that are nearest to the paragraph, numbered in the matter's order: all of them, if there are five or fewer.
    """
    said = Said(" ".join(paragraph.split()), matter, today, author or matter.supervisor, acts or load_acts())
    if reader.models.writer is None:
        return ()
    recorded = [each for each in matter.constraints if each.kind and each.in_force(today)]
    written = next(iter(reader.models.writer(said.words, [f"kind: {each.kind}" for each in recorded])))
    heard = []
    for form in forms_in(written.forms):
        action: Any = next((each for each in ("change", "done", "lift") if each in form), "new")
        onto = {"key": key_for(form, matter)} if action == "new" else recorded[int(form.pop(action)) - 1].as_fields()
        if action == "done":
            form["done"] = form.pop("on", today.isoformat())
        onto |= {"lifted": today} if action == "lift" else {} if action == "done" else {"says": said.words}
        try:
            heard.append(Heard(action, understood(form, said, onto), written.chance, said.words))
        except BadFormError:
            continue
    return tuple(heard)
