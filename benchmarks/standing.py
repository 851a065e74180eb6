"""What do standing instructions add to a check, in a store of 10,000 matters?

    python -m benchmarks.standing [--matters 10000] [--clients 1000]

Two SQLite stores are alike, as `benchmarks.scale` makes them, except that one has the whole firm pack at the level
`warn`, and two instructions for each of some clients. A third has those too, and only ten matters. A matter's own ten
constraints are literal, so no model runs for them, and the check that the pack is added to is the cheapest there is.
"""

from __future__ import annotations

import argparse
import shutil
import statistics
import tempfile
import time
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from benchmarks.scale import CONSTRAINTS, SMALL, add_matters, drafts, lawyer, matter, opened, sign_in
from guard.domain.scope import FIRM, NEW_CLIENT
from guard.intake.packs import FIRM_PACK, starters
from guard.services.access import OPERATOR
from guard.services.firm import Firm
from guard.settings import Settings


def add_standing(firm: Firm, clients: int, only: str | None) -> None:
    with firm.store.writing():
        firm.scopes.begin_firm(OPERATOR, "risk@firm.example")
        for each in starters(FIRM_PACK, firm.scopes.get(OPERATOR, FIRM), firm.clock.today()):
            if only not in (None, each.constraint.key):
                continue
            firm.constraints.save(OPERATOR, FIRM, each.constraint)
            firm.constraints.set_level(OPERATOR, FIRM, each.constraint.key, "warn")
        theirs = tuple(each.model_copy(update={"terms": (f"Client{each.terms[0]}",)}) for each in CONSTRAINTS[:2])
        # The matters that are timed have no client's instructions, so that the figure is the pack's.
        for like in map(matter, range(SMALL, SMALL + clients)):
            details = {"id": NEW_CLIENT, "parties": like.parties[:1], "constraints": theirs}
            firm.scopes.save(OPERATOR, like.model_copy(update=details))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--matters", type=int, default=10_000)
    parser.add_argument("--clients", type=int, default=1000)
    parser.add_argument("--rounds", type=int, default=100, help="checks of each sort in each store")
    parser.add_argument("--only", metavar="KEY", help="one rule of the pack, such as wrong-person")
    options = parser.parse_args()
    with ExitStack() as stack:
        small, bare = opened(stack, None), opened(stack, None)
        add_matters(bare, options.matters)
        bare.close()
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        shutil.copytree(bare.settings.home, home, dirs_exist_ok=True)
        bare, large = (stack.enter_context(Firm.open(each)) for each in (bare.settings, Settings(home=home)))
        add_standing(small, 0, options.only)
        add_standing(large, options.clients, options.only)
        firms = [(each, sign_in(each, lawyer(0))) for each in (bare, large, small)]
        print(f"Median processor ms: {options.matters:,} matters without the pack, and with it; {SMALL} with it")
        for label in drafts(0):
            times: list[list[float]] = [[] for _ in firms]
            for n in range(options.rounds):  # in turn, so that a busy moment on the machine falls on all
                for (firm, actor), taken in zip(firms, times, strict=True):
                    check = partial(firm.checks.check, actor, drafts(n % SMALL)[label], door="outlook")
                    started = time.process_time()
                    check()
                    taken.append(1000 * (time.process_time() - started))
            without, with_pack, few = map(statistics.median, times)
            print(f"  {label:28}{without:8.1f}{with_pack:8.1f}{with_pack / without - 1:+8.0%}{few:8.1f}", flush=True)


if __name__ == "__main__":
    main()
