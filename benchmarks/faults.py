"""Nothing lost and nothing twice: a cluster is killed about while it crawls a made-up web.

From the checkout: python -m benchmarks.faults [--pages 2000] [--kills 30] [--seed 0]
It needs PostgreSQL, nats-server and MinIO, found as the tests find them.
"""

import argparse
import os
import shutil
import sys
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path

from tests.support import faults, minio, postgres
from tests.support.cli import Cli
from tests.support.nats import Nats
from tests.support.web import Web


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pages", type=int, default=2000)
    parser.add_argument("--kills", type=int, default=30)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    programs = postgres.find_programs(), shutil.which("nats-server"), minio.find_program()
    if not all(programs):
        parser.error("needs PostgreSQL with pgvector, nats-server and MinIO")

    with ExitStack() as stack:
        enter = stack.enter_context
        folder, web = Path(enter(tempfile.TemporaryDirectory())), enter(Web())
        database = enter(postgres.serve(programs[0], options=""))
        broker = enter(Nats(programs[1], folder / "nats"))
        bucket = enter(minio.Minio(programs[2], folder / "minio"))
        os.environ.update(bucket.environment, no_proxy="127.0.0.1")
        kyas = enter(closing(Cli(folder, web.origin, timeout=1800)))
        web.update(site := faults.dances(options.pages, options.seed))

        alone = faults.undisturbed(kyas, site)
        faults.configure(kyas, database.new_database(), broker.url, bucket.new_place())
        servers = [database, broker, bucket]
        cluster = faults.disturbed(kyas, web, site, servers, kills=options.kills, seed=options.seed)

    print(f"{len(site):,} pages, {options.kills} kills, one restart of each server")
    print(f"one process: {alone.seconds:.0f} s; the cluster: {cluster.seconds:.0f} s")
    for name in ("subjects", "facts", "citations", "decisions"):
        wanted, found = getattr(alone, name), getattr(cluster, name)
        lost, extra = (wanted - found).total(), (found - wanted).total()
        print(f"{name}: {wanted.total():,} undisturbed; {lost} lost, {extra} extra or twice")
    print(f"{cluster.bodies_left} bodies left behind; {cluster.fetched_again} pages fetched again")
    print(
        f"{len(cluster.orphans)} orphans for `kyas db collect`", *cluster.orphans[:20], sep="\n  "
    )
    print(f"{len(cluster.surprises)} tracebacks or unasked exits", *cluster.surprises, sep="\n")
    return int(bool(cluster.library != alone.library or cluster.bodies_left or cluster.surprises))


if __name__ == "__main__":
    sys.exit(main())
