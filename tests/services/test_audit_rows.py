import csv
from dataclasses import replace

from guard.services.access import OPERATOR
from guard.services.audit.exports import COLUMNS
from guard.services.audit.log import Filter
from tests.store.office import COUNSEL, at, draft, matter

FIRST_COLUMNS = (
    "seq,at,kind,person,address,matter,check_id,door,verdict,reason,level,constraint,version,sentence,passage,where,"
    "note,outcome,acknowledged,marked_wrong,fingerprint,hash,model,"
)


def rows(firm, actor, **only):
    return list(csv.DictReader(firm.audit.export(actor, Filter(**only))))


def test_new_columns_come_after_the_old_ones():
    assert ",".join(COLUMNS).startswith(FIRST_COLUMNS)


def test_rows_say_whether_an_approval_was_granted(firm, staff):
    for decide, state in ((firm.approvals.refuse, "refused"), (firm.approvals.grant, "granted")):
        check = firm.checks.check(staff.tom, draft(f"oncology {state}", subject=f"HAR-014 {state}"), door="outlook")
        decide(staff.anna, firm.approvals.request(staff.tom, check.id)[0].id)
        for reader in (staff.anna, staff.ines):
            assert [row["approval"] for row in rows(firm, reader, check_id=check.id)] == [state, "waiting", state]
        assert [row["approval"] for row in rows(firm, staff.tom, check_id=check.id)] == [state]


def test_a_supervisors_export_names_the_message_and_an_auditors_does_not(firm, staff):
    mail = draft("Calloway.", subject="=HAR-014 terms", cc=("=jo@stonewebb.example",))
    check = firm.checks.check(staff.tom, mail, door="outlook")
    firm.replies.acknowledge(staff.tom, check.id, "Agreed")
    firm.outcomes.sent(staff.tom, replace(mail, message_id="<1@firm>"), check_id=check.id)
    late = firm.outcomes.sent(staff.tom, draft("oncology", message_id="<2@firm>")).check

    def named(reader, check_id):
        return {(e["subject"], e["recipients"], e["message_id"]) for e in rows(firm, reader, check_id=check_id)}

    assert named(staff.anna, check.id) == {("'=HAR-014 terms", f"{COUNSEL}, '=jo@stonewebb.example", "<1@firm>")}
    assert named(staff.anna, late.id) == {("HAR-014: next steps", COUNSEL, "<2@firm>")}
    seen = "".join(firm.audit.export(staff.ines, form="json"))
    assert not any(word in seen for word in ("terms", "stonewebb", "@firm>"))
    firm.matters.close(OPERATOR, "HAR-014")
    firm.matters.erase(OPERATOR, "HAR-014")
    assert named(OPERATOR, check.id) == {("", "", "")} and firm.audit.verify(OPERATOR).ok


def test_rows_say_whose_access_changed_and_how(firm, staff):
    people, dev, start = firm.people, staff.dev, len(rows(firm, staff.ines))
    people.enrol(dev, at("lee"), name="Lee", aliases=[at("lp")])
    people.set_roles(dev, at("lee"), auditor=True, administrator=False)
    people.set_delegate(dev, at("lee"), at("anna"))
    people.remove_address(dev, at("lp"))
    people.set_active(dev, at("lee"), False)
    people.rename(dev, at("lee"), "Lee Park")
    firm.matters.save(staff.anna, matter(team=[at("marcus")]))
    firm.matters.save(staff.anna, matter(team=[]))
    logged, lee = rows(firm, staff.ines)[start:], f"Lee Park ({at('lee')})"
    assert [row["whose_access"] for row in logged[:7]] == [*[lee] * 6, f"{at('marcus')}, {at('tom')}"]
    assert [row["access_change"].removeprefix(f"{lee}: ") for row in logged] == [
        f"enrolled at {at('lee')}, {at('lp')} with no account",
        "is now an auditor",
        f"made a delegate of Anna ({at('anna')})",
        f"address {at('lp')} removed",
        "access withdrawn",
        "renamed from Lee to Lee Park",
        f"{at('marcus')}: joined the team; {at('tom')}: left the team",
        f"{at('marcus')}: left the team; everyone in the firm: given access",
    ]
