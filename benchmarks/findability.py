"""Does a search for a page's topic find it in the top three, among all indices of a store?

From the checkout, after a crawl: python -m benchmarks.findability HOME [--index technical]
Each page is asked for by its title, by the last step of its URL, and by its first subheading
that no other page has.
"""

import argparse
import re
from collections import Counter
from pathlib import Path
from urllib.parse import urlsplit

from kyas.config import Config
from kyas.search import Query
from kyas.search.indexing.indexer import Indexer
from kyas.search.searcher import Searcher
from kyas.store import Store


def pages(searcher: Searcher, index: str) -> list:
    found = []
    while hits := searcher.search(Query(indices=[index], offset=len(found), limit=100)).hits:
        found += hits
    return found


def topics(hits: list) -> dict[str, dict[str, str]]:
    headings = {hit.id: [h["heading"] for h in hit.document.get("outline", [])] for hit in hits}
    uses = Counter(heading for own in headings.values() for heading in set(own))
    rare = {key: [h for h in own if uses[h] == 1] for key, own in headings.items()}
    steps = {hit.id: urlsplit(hit.url).path.strip("/").rpartition("/")[2] for hit in hits}
    return {
        "title": {hit.id: hit.title.text for hit in hits},
        "URL": {key: re.sub(r"\.html?$", "", step) for key, step in steps.items()},
        "subheading": {key: own[0] for key, own in rare.items() if own},
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("home", type=Path)
    parser.add_argument("--index", default="technical")
    parser.add_argument("--opensearch", metavar="URL", help="a throwaway node")
    parser.add_argument("--misses", action="store_true", help="list them")
    options = parser.parse_args()
    remote = {"search_target": "opensearch", "search_url": options.opensearch}
    config = Config(**remote) if options.opensearch else Config()
    with Store(options.home) as store, Indexer(store, config) as indexer:
        indexer.update()
        with Searcher(store, Config()) as embedded:
            asked = topics(pages(embedded, options.index))
        with Searcher(store, config) as searcher:
            for kind, queries in asked.items():
                first = top = 0
                for key, text in queries.items():
                    found = [hit.id for hit in searcher.search(Query(text, limit=3)).hits]
                    first, top = first + (found[:1] == [key]), top + (key in found)
                    if options.misses and key not in found:
                        print(f"  missed: {text!r}")
                count = len(queries)
                shares = f"{top / count:.1%} in the top three, {first / count:.1%} first"
                print(f"{kind}: {shares}, of {count}")


if __name__ == "__main__":
    main()
