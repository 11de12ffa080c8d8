"""Whole sites: how much of their content is in the records, and how much else.

From the checkout: python -m benchmarks.sites FOLDER CONTENT [--remove SELECTOR]
FOLDER holds a static site with an index.html. CONTENT is the CSS selector of the element in which
its generator puts each page's content, and --remove that of the navigation inside it. They only
score the result; the crawl is not told of them.
"""

import argparse
import tempfile
import threading
import unicodedata
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

import trafilatura
from selectolax.lexbor import LexborHTMLParser

from kyas.documents import Document
from tests.support.cli import Cli

JOB = """\
name: pages
shapes:
  page:
    name_from: title
    properties:
      title: {document: title}
      text: {document: text, layers: document}
"""


class Handler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def squeezed(text):
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))


@dataclass
class Score:
    paragraphs: int = 0
    kept: int = 0
    words: int = 0
    stray: int = 0

    def add(self, paragraphs, content, text):
        whole = squeezed(text)
        self.paragraphs += len(paragraphs)
        self.kept += sum(paragraph in whole for paragraph in paragraphs)
        for line in text.splitlines():
            words = len(line.split())
            self.words += words
            self.stray += words * (squeezed(line) not in content)

    def __str__(self):
        kept, stray = self.kept / self.paragraphs, self.stray / self.words
        return f"{kept:.2%} of {self.paragraphs:,} paragraphs; {stray:.2%} of words from outside"


def truth(body, selector, remove):
    """A page's paragraphs, and its whole content."""
    tree = LexborHTMLParser(Document("", body).html)
    for node in reversed(tree.css(f"script, style, {remove}" if remove else "script, style")):
        node.decompose()
    roots = tree.css(selector)
    paragraphs = [squeezed(p.text()) for root in roots for p in root.css("p")]
    return list(filter(None, paragraphs)), "".join(squeezed(root.text()) for root in roots)


def crawl(folder):
    """The text of each page that a crawl reads, by its path. A page without a record has none."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    origin = f"http://127.0.0.1:{server.server_port}"
    with tempfile.TemporaryDirectory() as home, closing(Cli(Path(home), "", 3600)) as kyas:
        job = kyas.write("job.yaml", JOB)
        kyas("crawl", "site", "-a", f"url={origin}/index.html", "-a", f"job={job}")
        texts = {page["url"]: "" for page in kyas.export("pages") if page["outcome"] == "read"}
        texts |= {record["url"]: record["text"] or "" for record in kyas.export("records")}
    server.shutdown()
    return {unquote(urlsplit(url).path[1:]): text for url, text in texts.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("content")
    parser.add_argument("--remove")
    parser.add_argument("--misses", action="store_true", help="print what is lost or stray")
    options = parser.parse_args()

    ours, theirs = Score(), Score()
    texts = {path: text for path, text in crawl(options.folder).items() if path.endswith(".html")}
    for path, text in texts.items():
        body = (options.folder / path).read_bytes()
        paragraphs, content = truth(body, options.content, options.remove)
        if not content:  # the page has another layout, so its content is unknown
            continue
        ours.add(paragraphs, content, text)
        if options.misses:
            whole = squeezed(text)
            lost = [each[:80] for each in paragraphs if each not in whole]
            stray = [line[:80] for line in text.splitlines() if squeezed(line) not in content]
            print(*(f"lost  {path} {each}" for each in lost), sep="\n", end="\n" * bool(lost))
            print(*(f"stray {path} {each}" for each in stray), sep="\n", end="\n" * bool(stray))
        else:
            theirs.add(paragraphs, content, trafilatura.extract(body) or "")
    print(f"{len(texts):,} pages\nKYAS: {ours}")
    if not options.misses:
        print(f"trafilatura {trafilatura.__version__}: {theirs}")


if __name__ == "__main__":
    main()
