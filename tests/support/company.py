"""A company's site, and the factory's steps run on it in this process."""

import json

from kyas.documents import Document
from kyas.factory.sampling import FetchResult
from kyas.factory.steps import StepRun
from kyas.jobs import load_job
from kyas.jobs.sites import Sites
from kyas.scheduler.scope import CrawlScope
from tests.support.web import index, prose

ROOT = "http://acme.test"
JOB = load_job("site-search")
TYPES = {"blog": "BlogPosting", "docs": "APIReference"}
REFERENCE = (
    "<p>The function returns an object. Use the following parameter to configure the client; its "
    "default value is a string. Run the install command, and specify the API method.</p>"
    "<pre><code>client.configure(timeout=5)</code></pre>"
)


def page(title, kind=None, body="", **markup):
    thing = {"@context": "https://schema.org", "@type": kind, "name": title, **markup}
    data = f'<script type="application/ld+json">{json.dumps(thing)}</script>' if kind else ""
    text = "".join(f"<p>{prose(f'{title} {n}')}</p>" for n in range(3))
    text += REFERENCE * 3 if kind == "APIReference" else ""
    return (
        f'<html lang="en"><head><title>{title}</title>{data}</head>'
        f"<body><main><h1>{title}</h1>{text}</main>{body}</body></html>"
    )


def folder(path, size, kind=None):
    kind = kind or TYPES.get(path.rpartition("/")[2])
    return {f"{ROOT}/{path}/item-{n}": page(f"Item {n} in {path}", kind) for n in range(size)}


def sitemap(urls):
    return "<urlset>{}</urlset>".format("".join(f"<url><loc>{u}</loc></url>" for u in urls))


def site(pages, *, listed=True):
    """With a sitemap, or else with a home page that links to the pages."""
    if listed:
        return pages | {f"{ROOT}/": index("/", "/#a", "/#b"), f"{ROOT}/sitemap.xml": sitemap(pages)}
    return pages | {f"{ROOT}/": index(*pages)}


def run_step(store, session, pages, step="discover", *, limit=None, pool=None, **arguments):
    """Returns the URLs that were asked for. After `limit` of them it stops, as if killed."""
    job = JOB if session.job == JOB.name else load_job(session.job)
    run, asked = StepRun(store, session.id, step, job, Sites(), CrawlScope, pool), []
    try:
        for want in (want for batch in run.wants(**arguments) for want in batch):
            if len(asked) == limit:
                run.run.end("killed")
                return asked
            asked.append(want.url)
            found = want.url in pages and FetchResult(Document(want.url, pages[want.url].encode()))
            want.take(found or FetchResult(problem="HTTP 404"))
    except Exception as error:
        run.end("error", str(error), 0.5)
        raise
    run.end("finished", None, 0.5)
    return asked
