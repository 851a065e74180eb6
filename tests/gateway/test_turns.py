import threading
from concurrent.futures import ThreadPoolExecutor
from email import message_from_bytes, policy

from guard.reading.pool import POOL
from guard.runtime.workers import SHORT_DRAFT, is_long
from guard.services.held_mail.screening import Screening
from tests.gateway.hop import until
from tests.gateway.office import LEAK, mail
from tests.reading.rooms import occupied, scan


def scanned(n):
    message = message_from_bytes(mail(f"Scan {n} is attached."), policy=policy.SMTP)
    message.add_attachment(scan(f"Exhibit {n}"), "application", "pdf", filename="Exhibit.pdf")
    return message.as_bytes()


def test_short_mail_passes_scans_and_too_many_scans_are_left_with_postfix(start):
    office = start(gateway_checks_at_once=1, gateway_mode="log")
    with ThreadPoolExecutor() as pool, occupied(POOL.rooms.scans) as waiting:
        sent = [pool.submit(office.send, scanned(n)) for n in range(4)]
        until(lambda: waiting and any(each.done() for each in sent), 300)
        assert office.send(mail("Lunch?")) == 250
        assert [each.message.get_content().strip() for each in office.hop.deliveries] == ["Lunch?"]
        assert [each.result() for each in sent if each.done()] == [451]
    assert sorted(each.result() for each in sent) == [250, 250, 250, 451]


def test_released_mail_does_not_wait_for_a_long_message_that_was_released_before_it(office, monkeypatch):
    begun, gate, real = threading.Event(), threading.Event(), Screening.still_released

    def still_released(screening, held_id, arrival):
        if is_long(arrival.draft):
            begun.set()
            assert gate.wait(300)
        return real(screening, held_id, arrival)

    monkeypatch.setattr(Screening, "still_released", still_released)
    long = office.hold(mail(f"{LEAK}\n\n" + "Tuesday suits us.\n\n" * (SHORT_DRAFT // 15), Subject="HAR-014: long"))
    short = office.hold(mail(LEAK, Subject="HAR-014: short"))
    try:
        office.press(long, "release", reason="The client agreed.")
        assert begun.wait(300)
        office.press(short, "release", reason="The client agreed.")
        assert office.hop.next().message["Subject"] == "HAR-014: short"
    finally:
        gate.set()
    assert office.hop.next().message["Subject"] == "HAR-014: long"
    until(lambda: not office.held())
    assert office.hop.deliveries == []
