"""Exactly once: entries go to a failing stand-in for PDBI while `kyas publish` is killed.

From the checkout: python -m benchmarks.delivery [--entries 500] [--kills 10] [--seed 0]
"""

import argparse
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from tests.support.cli import Cli
from tests.support.storm import weather
from tests.support.web import Web


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entries", type=int, default=500)
    parser.add_argument("--kills", type=int, default=10)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Web() as web,
        closing(Cli(Path(folder), web.origin)) as kyas,
    ):
        outcome = weather(kyas, web, settle=2, **vars(options))
    print(f"{options.kills} kills, {outcome.faults} dropped replies, 500s and 504s")
    for copies, entries in sorted(outcome.copies.items()):
        print(f"{entries} entries arrived {copies} time(s)")
    print(f"{outcome.published} entries are recorded as published")
    print(f"{outcome.humans_changed} of {outcome.humans} human entries changed")
    once = outcome.copies[1] == outcome.published == options.entries
    return int(not once or outcome.humans_changed > 0)


if __name__ == "__main__":
    sys.exit(main())
