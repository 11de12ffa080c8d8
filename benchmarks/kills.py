"""Nothing lost and nothing twice: site and focused crawls get `kill -9` at random moments.

From the checkout: python -m benchmarks.kills [--kills 1000] [--at-once 3] [--seed 0]
"""

import argparse
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager
from itertools import count, cycle
from multiprocessing import get_context
from pathlib import Path

from tests.support import kills
from tests.support.cli import Cli
from tests.support.web import Web


@contextmanager
def new_project() -> Iterator[tuple[Cli, Web]]:
    with (
        tempfile.TemporaryDirectory() as folder,
        Web() as web,
        closing(Cli(Path(folder), web.origin, timeout=1800)) as kyas,
    ):
        yield kyas, web


def undisturbed(scenario: kills.Scenario) -> kills.Baseline:
    with new_project() as (kyas, web):
        kyas("version")  # or the first start would include that of the fork server
        return kills.undisturbed(kyas, web, scenario)


def disturbed(
    scenario: kills.Scenario, baseline: kills.Baseline, most: int, seed: str
) -> kills.Outcome:
    with new_project() as (kyas, web):
        outcome = kills.disturbed(kyas, web, scenario, baseline, kills=most, seed=seed)
    verdict = "; ".join(outcome.faults) or "whole"
    print(f"{scenario.job}, seed {seed}, {outcome.kills.total()} kills: {verdict}", file=sys.stderr)
    return outcome


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--kills-a-crawl", type=int, default=25)
    parser.add_argument("--pages", type=int, default=300, help="of each crawl")
    parser.add_argument("--at-once", type=int, default=3, help="crawls")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    started_at = time.monotonic()
    scenarios = list(kills.scenarios(options.pages, options.seed).values())

    total, numbers = kills.Outcome(), count()
    # Threads would take each other's exit statuses, as multiprocessing polls all its children.
    with ProcessPoolExecutor(options.at_once, get_context("spawn")) as pool:
        turns = cycle(list(zip(scenarios, pool.map(undisturbed, scenarios), strict=True)))
        # A crawl may end before its kill, which then does not count.
        while left := options.kills - total.kills.total():
            step = options.kills_a_crawl
            shares = [min(step, left - given) for given in range(0, left, step)]
            crawls = [
                pool.submit(disturbed, *next(turns), share, f"{options.seed}.{next(numbers)}")
                for share in shares
            ]
            for crawl in crawls:
                total.add(crawl.result())

    phases = ", ".join(f"{number} while {phase}" for phase, number in total.kills.most_common())
    print(f"{total.kills.total():,} kills ({phases})")
    print(f"{next(numbers)} crawls of {options.pages} pages, {time.monotonic() - started_at:.0f} s")
    for name, expected in total.expected.items():
        print(
            f"{name}: {expected:,} expected; {total.lost[name]} lost, {total.doubled[name]} doubled"
        )
    print(f"{len(total.surprises)} errors or unasked exits", *total.surprises, sep="\n")
    return int(bool(total.faults))


if __name__ == "__main__":
    sys.exit(main())
