"""What the gate and the link model cost: CPU a page, and memory over a long crawl.

    python -m benchmarks.links [--pages 1000] [--long 100000]

The pages are made up: 800 words by Zipf's law from an endless vocabulary, one in five on topic,
with 60 menu links and 40 in the text, half of those to URLs that are new.
"""

import argparse
import random
import resource
import tempfile
import time
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

from kyas.extraction.gate.gate import build_gate
from kyas.jobs.job import Job
from kyas.pipelines.stages.gate import GateStep
from kyas.scheduler.enqueuer import Enqueuer
from kyas.scheduler.link_model.features import LinkFeatures
from kyas.scheduler.link_model.model import LinkModel
from kyas.scheduler.link_model.scorer import LinkScorer
from kyas.store import Store
from tests.support.crawl_state import crawler

KEYWORDS = ["bee", "hive", "honey"]
JOB = Job(
    name="bees", topic={"keywords": KEYWORDS}, seeds=["http://h0.test/"], crawl={"tunnel": 99}
)
PARTS = {
    "gate": (GateStep, "judge"),
    "links: look up, score, store": (Enqueuer, "links"),
    "learning and rescoring, without the writes": (LinkScorer, "learn"),
    "scoring alone, also counted in links and learning": (LinkScorer, "score"),
}


def words(chance, count):
    return [f"w{int(chance.paretovariate(0.25)):x}"[:12] for _ in range(count)]


def html_of(url):
    chance = random.Random(url)
    parts = words(chance, 800)
    if chance.random() < 0.2:
        parts[:200:10] = chance.choices(KEYWORDS, k=20)
    for place in range(10, 800, 20):
        number = chance.randrange(10**9 if place % 40 == 10 else 500)
        name = words(random.Random(number), 3)
        target = f"http://h{number % 50}.test/{number}/{'-'.join(name)}"
        parts[place] = f'<a href="{target}">{" ".join(name)}</a>'
    menu = "".join(f'<a href="/section/{n}">Section {n}</a>' for n in range(60))
    text = "".join(f"<p>{' '.join(parts[n : n + 80])}.</p>" for n in range(0, 800, 80))
    return f"<title>{url}</title><nav>{menu}</nav><main><article>{text}</article></main>"


def timed(function, spent, name):
    def call(*args, **kwargs):
        start = time.thread_time()
        result = function(*args, **kwargs)
        spent[name] += time.thread_time() - start
        return result

    return call


def cpu(pages):
    spent = Counter()
    with ExitStack() as stack:
        for name, (owner, method) in PARTS.items():
            stack.enter_context(
                patch.object(owner, method, timed(getattr(owner, method), spent, name))
            )
        store = stack.enter_context(Store(Path(stack.enter_context(tempfile.TemporaryDirectory()))))
        step = stack.enter_context(crawler(store, JOB, html_of))
        for _ in range(pages):
            step()
    for name, seconds in spent.items():
        print(f"{1000 * seconds / pages:6.2f} ms  {name}")


class Text(SimpleNamespace):
    """All that the gate reads of a document."""

    __hash__ = object.__hash__


def memory(pages):
    """The models alone, since the frontier is on disk."""
    gate, chance = build_gate(JOB), random.Random(0)
    model = LinkModel(gate)
    for number in range(1, pages + 1):
        text = " ".join(words(chance, 200) + KEYWORDS * (number % 5 == 0) * 5)
        page = Text(title="", text=text)
        relevance = gate.relevance(page)
        gate.learn(page)
        url = f"http://h{number % 10_000}.test/{number}/{chance.random()}"
        model.learn(LinkFeatures(url, text[:30], text[:200], parent=url[:-1], parents=1), relevance)
        if number % max(1, pages // 5) == 0:
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
            state = (len(gate.dump()) + len(model.dump())) / 2**20
            print(f"{number:>9,} pages: peak {peak:.0f} MB, stored state {state:.1f} MB")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--pages", type=int, default=1000, help="for CPU; 0 leaves it out")
    parser.add_argument("--long", type=int, default=100_000, help="pages for memory")
    options = parser.parse_args()
    memory(options.long)
    if options.pages:
        cpu(options.pages)


if __name__ == "__main__":
    main()
