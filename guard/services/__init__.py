"""The use cases that every door calls. Access is enforced here, so a door only says who is asking.

    from guard.services.firm import Firm
    from guard.services.access import OPERATOR, Actor, NotAllowedError, NotFoundError

    firm = Firm.open()                       # or Firm.open(settings); one a process; thread-safe; every call blocks
    with demonstration() as firm: ...        # guard.services.demo: a throw-away store with the invented firm

Who is asking (the first argument of nearly every call)
    firm.people.sign_in(tenant, object_id, name=, address=)   after validating a token; only the two ids count
    firm.people.actor(person_id)             the same person again, from a session cookie that holds `actor.id`
    actor.as_agent()                         their AI agent: only matters open to agents, never a supervisor's powers
    firm.people.on_behalf(OPERATOR, address) for the gateway and Sent Items: may be checked, may read nothing
    OPERATOR                                 the command line and background work: everything but the private status

Errors, all of them GuardError: NotFoundError (404, also for what the actor may not know of), NotAllowedError (403),
StoreUnavailableError (503: defer, never pass), and otherwise the user's own mistake (400).

A send: one email from its first check to its one outcome
    firm.checks.check(actor, draft, door=Door.OUTLOOK, matter_id=None, seconds=None, draft_key=None) -> Check
        Committed before it returns. `.verdict` is the answer, `.conflicts` fills a pane, `.verdict.needs` holds.
    firm.screening().screen(parcel, arrival)
        The gateway's check: what was answered in Outlook passes, and counts once.
    firm.checks.get(actor, check_id), .fingerprint(draft)
    firm.finder.matters_for(actor, draft), .choose(actor, thread_ids, matter_id)
    firm.replies.acknowledge(actor, check_id, reason), .mark_wrong(actor, check_id, note)
    firm.approvals.request(actor, check_id, note), .grant, .refuse, .get, .list
    firm.outcomes.sent(actor, draft, when=, check_id=) -> Departure
        For mail seen in Sent Items, or at a gateway that only logs: settles its warnings, and checks it after the
        fact if it met no hook. Safe to repeat. Also .record(actor, check_id, outcome), .waiting and .give_up.

A matter
    firm.matters      save, get, summary, list, open_to_agents, close, reopen, erase
    firm.constraints  save, lift, done, set_level, history, in_force_on
    firm.procedure    add, list
    firm.status       add, list, resolve (the supervisor alone); kept, hand_over (a former one)
    firm.supervision  questions (before saving), supervised_by, stranded, hand_over, withdraw
    firm.people       enrol, rename, get, list, set_roles, set_active, remove_address, set_delegate, unlinked

Standing instructions: the firm and each client is a scope, which `firm.constraints` takes in place of a matter
    firm.scopes       firm, list, begin_firm, begin_client, save, change, matters, offers_pack, erase_mail
    firm.exceptions   inherited, ask, grant, refuse, withdraw, list

The record
    firm.audit        list, entries, export, verify, checkpoint, overrides, past_warnings
    firm.reports      pilot, struggling

A new service takes its collaborators as arguments, and is wired in `firm.py`. It opens `store.reading()` or
`.writing()`, asks `MatterLookup.require`, and logs with `AuditTrail.add`. `key.derive("purpose")` gives a secret that
all processes share.
"""
