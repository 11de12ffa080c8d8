"""Memory while `kyas crawl site` renders 500 script-only pages. Needs Linux and Chromium.

python -m benchmarks.rendering
"""

from __future__ import annotations

import os
import re
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.shells import SHOW, content, script, shell
from tests.support.web import Reply, Web

PAGES = 500
STEP = 100
ROOT = "http://app.test"
KYAS = [sys.executable, "-c", "from kyas.cli.main import main; main()"]
SETTINGS = ["--set=DOWNLOAD_DELAY=0", "--set=CONCURRENT_REQUESTS_PER_DOMAIN=4"]
# Each page also holds on to 8 MB, which a page that was not closed would show.
APP = f"""{SHOW} window.state = new Float64Array(1e6).fill(1);
fetch('/api' + location.pathname).then(r => r.text()).then(show)"""


def serve(web: Web) -> None:
    listed = "".join(f"<url><loc>{ROOT}/post-{n}</loc></url>" for n in range(1, PAGES))
    web[f"{ROOT}/sitemap.xml"] = Reply(f"<urlset>{listed}</urlset>", content_type="text/xml")
    web[f"{ROOT}/"] = web[f"{ROOT}/post-*"] = shell(src="/app.js")
    web[f"{ROOT}/app.js"] = script(APP)
    web[f"{ROOT}/api/*"] = lambda visit: content(f"Notes on {visit.path}")


def descendants(root: int) -> Iterator[int]:
    children = defaultdict(list)
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            children[int(stat.read_text().rpartition(")")[2].split()[1])].append(stat.parent.name)
    waiting = [root]
    while waiting:
        found = [int(pid) for pid in children[waiting.pop()]]
        waiting += found
        yield from found


def megabytes(pid: int) -> float:
    """The proportional set size, which counts memory that processes share only once."""
    with suppress(OSError):
        if found := re.search(r"Pss: +(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text()):
            return int(found[1]) / 1024
    return 0.0


def main() -> None:
    samples = defaultdict(list)
    with Web() as web, TemporaryDirectory() as home:
        serve(web)
        environment = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith("KYAS_") and not name.lower().endswith("_proxy")
        } | {"KYAS_HOME": home, "http_proxy": web.origin, "https_proxy": web.origin}
        began = time.monotonic()
        command = [*KYAS, "crawl", "site", "-a", f"url={ROOT}/", *SETTINGS]
        crawl = subprocess.Popen(command, env=environment)
        while crawl.poll() is None:
            if 0 < (done := len(web.visits("/api/"))) < PAGES:
                others = sum(map(megabytes, descendants(crawl.pid)))
                samples[done // STEP].append((megabytes(crawl.pid), others))
            time.sleep(2)
        seconds = time.monotonic() - began
        exported = subprocess.check_output([*KYAS, "export", "records"], env=environment)

    print(f"{len(exported.splitlines())} records of {PAGES} pages in {seconds:.0f} s")
    print("pages     crawler, peak   browser and driver, mean and peak (MB)")
    for step, taken in sorted(samples.items()):
        own, others = zip(*taken, strict=True)
        span = f"{step * STEP + 1}-{(step + 1) * STEP}"
        print(f"{span:9} {max(own):13.0f} {sum(others) / len(others):10.0f} {max(others):6.0f}")


if __name__ == "__main__":
    main()
