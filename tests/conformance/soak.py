"""Random play, for as long as is wanted: `python -m tests.conformance.soak v5 0 10000`. It goes on past a fault."""

import argparse
import faulthandler
import sys
import time
import traceback

from tests.conformance import chaos
from tests.conformance.test_random_play import play_out

# An encounter that takes this long has hung. The stack is printed, and the run ends.
MOST_SECONDS = 300
A_REPORT = 500


def soak(rules, seeds):
    """Gives the seeds that failed."""
    failed, slowest = [], (0, 0)
    for played, seed in enumerate(seeds, 1):
        began = time.process_time()
        faulthandler.dump_traceback_later(MOST_SECONDS, exit=True)
        try:
            play_out(rules, seed)
        except Exception:
            failed.append(seed)
            print(f"{rules} {seed} failed.\n{traceback.format_exc()}", flush=True)
        slowest = max(slowest, (time.process_time() - began, seed))
        if played % A_REPORT == 0 or seed == seeds[-1]:
            spent = f"{time.process_time():.0f} s, and {slowest[0]:.1f} s for {slowest[1]}"
            print(f"{rules} {seeds[0]} to {seed}: {len(failed)} failed {failed}, in {spent}", flush=True)
    return failed


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules")
    parser.add_argument("first", type=int)
    parser.add_argument("end", type=int, help="the seed after the last")
    parser.add_argument("--few-bouts", action="store_true", help="price powers hastily, which is quicker")
    given = parser.parse_args()
    faulthandler.enable()
    for setting in chaos.FEW_BOUTS * given.few_bouts:
        setattr(*setting)
    sys.exit(bool(soak(given.rules, range(given.first, given.end))))
