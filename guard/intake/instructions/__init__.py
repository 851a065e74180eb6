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

from guard.intake.instructions.keys import key_for
from guard.intake.instructions.mail import read_mail
from guard.intake.instructions.notes import read_note
from guard.intake.instructions.result import Heard, Instruction, Note, Question, Understanding

__all__ = ["Heard", "Instruction", "Note", "Question", "Understanding", "key_for", "read_mail", "read_note"]
