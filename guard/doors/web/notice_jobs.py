"""When the server empties the outbox."""

from __future__ import annotations

from guard.runtime.jobs import Jobs
from guard.services.notices import Outbox

APPROVALS_JOB, DIGEST_JOB, NOTICES_JOB = "approval notices", "digest of overrides", "held mail notices"
PROPOSALS_JOB, ALLOWED_JOB = "notices of waiting proposals", "notices of drafts that a proposal would allow"


def schedule(jobs: Jobs, outbox: Outbox) -> None:
    jobs.every(10, NOTICES_JOB, outbox.send_held_mail)  # without a mailer too, to log that nobody can be told
    if outbox.enabled:
        jobs.every(20, APPROVALS_JOB, outbox.send_approvals)
        jobs.every(1800, DIGEST_JOB, outbox.send_digests)
        jobs.every(1800, PROPOSALS_JOB, outbox.send_waiting_proposals)
        jobs.every(20, ALLOWED_JOB, outbox.send_allowed_drafts)
