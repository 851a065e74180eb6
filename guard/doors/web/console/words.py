"""The console's names for the record's values."""

from __future__ import annotations

from guard.domain.door import Door
from guard.domain.scope import FIRM, is_scope, serial_of

DONE = {
    "opened": "The matter is open. Record its first instruction below, or start from a pack.",
    "handed_over": "Saved. The matter is with its supervising lawyer, and is not among yours.",
    "saved": "Saved.",
    "supervisor_named": "The matter and its waiting requests are with the new supervisor.",
    "notes_handed_over": "Your notes are now the supervisor’s.",
    "recorded": "Recorded.",
    "imported": "The matters were imported.",
    "lifted": "Lifted. Its history is kept.",
    "restored": "The constraint is no longer lifted.",
    "step_done": "The step is marked done.",
    "step_open": "The step is open again.",
    "confirmed": "Confirmed. Warnings will now cite today’s date.",
    "acknowledged": "Your reason is logged, and you may go ahead.",
    "wrong": "Marked as wrong. It counts against this constraint in the report.",
    "asked": "Your request is waiting for the supervising lawyer.",
    "granted": "Approved, for this one draft to these recipients.",
    "refused": "Refused.",
    "out_of_date": "Not approved: this request is out of date.",
    "address_added": "The address is added, and mail to it is now recognised.",
    "dismissed": "Dismissed.",
    "recoverable": "Dismissed. You can recover it from the list below.",
    "recovered": "The proposal is waiting again.",
    "risk_named": "The risk partner is named, and will be offered the recommended pack on opening the console.",
    "owner_named": "Saved. These instructions, and any waiting requests, are with their new owner.",
    "pack_declined": "The pack will not be offered again. You can still start from it below.",
    "client_begun": "Whatever you record here applies to all of this client’s matters.",
    "client_known": "A colleague already keeps this client’s standing instructions.",
    "exception_waiting": "Your request is waiting. The instruction applies until it is granted.",
    "exception_granted": "Granted. The instruction no longer applies to that matter.",
    "exception_refused": "Refused.",
    "exception_withdrawn": "Withdrawn. The instruction applies to the matter.",
}
LEVELS = {
    "warn": "Warn the sender",
    "stop": "Stop until approved",
    "shadow": "Shadow: only log it",
}
ROLES = {
    "client": "Client",
    "opponent": "Opposing party",
    "opposing_counsel": "Opposing counsel",
    "court": "Court",
    "expert": "Expert",
    "insurer": "Insurer",
    "co_counsel": "Co-counsel",
    "mediator": "Mediator",
    "regulator": "Regulator",
    "third_party": "Third party",
}
VERDICTS = {"warn": "Warning", "unchecked": "Unchecked", "silent": "Silent"}
OUTCOMES = {
    "changed_and_sent": "Changed, then sent",
    "sent_anyway": "Sent anyway",
    "approved": "Sent with approval",
    "sent_unchecked": "Sent unchecked",
    "sent_unwarned": "Sent before the warning arrived",
    "cleared": "Sent after a clear check",
    "superseded": "Checked again",
    "not_sent": "Not sent",
    "unknown": "Not known",
    "waiting": "Not known yet",
}
APPROVALS = {"waiting": "Waiting", "granted": "Approved", "refused": "Refused", "out_of_date": "Out of date"}
PROPOSALS = {"supersede": "Supersedes", "done": "Step done", "lift": "Lifts"}
MISSED = {
    "unverified": "it did not pass Microsoft’s checks on its sender. Make sure that it is genuine before acting on it.",
    "unplaced": "it does not show which matter it is about. Drop it on the Proposals page, and choose the matter.",
    "partly_read": "part of it could not be read. Look for instructions in it yourself.",
}
DOORS = {
    Door.OUTLOOK: "Outlook",
    Door.WORD: "Word",
    Door.API: "the API",
    Door.CONSOLE: "the console",
    Door.CLI: "the command line",
    Door.AGENT: "an AI agent",
    Door.GATEWAY: "the mail gateway",
    Door.SENT_ITEMS: "Sent Items",
}
CHANGES = {
    "recorded": "Recorded",
    "superseded": "Superseded",
    "lifted": "Lifted",
    "restored": "Restored",
    "done": "Step done",
    "undone": "Step reopened",
    "level": "Level changed",
}
STEPS = {"tried": "Tried", "worked": "Worked", "failed": "Failed", "done": "Done", "decided": "Decided not to run"}
NOTES = {"own": "Your note", "doubt": "The guard was unsure", "unwarned": "Left without a warning"}
EVENTS = {
    "check": "Check",
    "also_checked": "Check, further matter",
    "acknowledged": "Went ahead",
    "marked_wrong": "Marked wrong",
    "outcome": "Outcome",
    "approval": "Approval",
    "constraint_saved": "Constraint saved",
    "exception": "Exception",
    "matter_opened": "Matter opened",
    "matter_changed": "Matter changed",
    "matter_closed": "Matter closed",
    "large_model_called": "Large model called",
    "kept_from_large_model": "Kept from the large model",
    "opened_to_large_model": "Opened to the large model",
    "procedure_added": "Procedure record",
    "person_enrolled": "Person enrolled",
    "person_changed": "Access changed",
    "delegate_set": "Delegate changed",
}
TROUBLES = {
    400: "That could not be done",
    401: "Sign in",
    403: "You cannot do that",
    404: "Not found",
    413: "That is too large",
    503: "Try again shortly",
}


def name_of(names: dict[str, str], value: object) -> str:
    return names.get(str(value)) or str(value).replace("_", " ").capitalize()


def holder(matter_id: str) -> str:
    """A client is not named, since whoever sees a count may not be on its matters."""
    if not is_scope(matter_id):
        return matter_id
    return "The firm’s instructions" if matter_id == FIRM else f"Client {serial_of(matter_id)}’s instructions"


def counted(number: int, thing: str, things: str = "") -> str:
    return f"{number:,} {thing if number == 1 else things or thing + 's'}"
