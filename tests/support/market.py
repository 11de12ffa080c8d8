"""A job of prices and headlines, from intake on, with the times of its fetches given."""

import json
from contextlib import closing
from datetime import datetime
from functools import partial

from kyas.documents import Document
from kyas.items import Page, Stage
from kyas.jobs import Job
from kyas.pipelines.stages.base import Context
from kyas.pipelines.stages.intake import Intake
from kyas.pipelines.stages.intake.settling import Settler
from kyas.pipelines.stages.runner import StageRunner
from kyas.publishing.events import queries
from kyas.publishing.events.queries import Selection
from kyas.store import jobs
from kyas.store.runs import Run
from tests.support.web import prose

PRICE = {
    "pages": {"urls": "/p/"},
    "name_from": "name",
    "observation": True,
    "of": "company",
    "properties": {
        "name": {"document": "title"},
        "price": {"type": "money", "css": ".price"},
        "company": {"type": "entity", "entity": "company", "css": ".maker"},
        "colour": {"tag": True, "css": ".colour"},
    },
}
HEADLINE = {
    "pages": {"urls": "/news/"},
    "name_from": "title",
    "time": "published",
    "relations": {"publisher": {"entity": "company", "property": "self.domain"}},
    "properties": {
        "title": {"document": "title"},
        "body": {"document": "text"},
        "published": {"type": "datetime", "css": ".when", "layers": "selector"},
    },
}


def job_of(**shapes):
    shapes = {"price": PRICE, "headline": HEADLINE} | shapes
    return Job.model_validate(json.loads(json.dumps({"name": "markets", "shapes": shapes})))


def product(name, price, maker="Acme", colour=""):
    """The price stands outside the main content, as in many shops."""
    about = f'<p>{prose(name)}</p><p class="maker">{maker}</p><p class="colour">{colour}</p>'
    aside = f'<footer><b class="price">{price} EUR</b></footer>'
    html = f'<html lang="en"><main><h1>{name}</h1>{about}</main>{aside}</html>'
    return f"http://shop.test/p/{name.lower()}", html


def story(slug, title, when, text=None):
    body = f'<h1>{title}</h1><p class="when">{when}</p><p>{text or prose(slug)}</p>'
    return f"http://daily.test/news/{slug}", f'<html lang="en"><article>{body}</article></html>'


def day(number):
    return f"2024-05-{number:02}T12:00:00.000Z"


class Market:
    def __init__(self, store, job=None):
        self.store, self.job = store, job or job_of()
        store.write(lambda db: jobs.remember(db, self.job.name, self.job.name, []))

    def crawl(self, number, *pages, stages=tuple(Stage)):
        """One run, on that day. A bare URL answers 304. Returns the run's id."""
        run = Run(self.store, self.job.name, "crawl")
        counts = []
        context = Context(self.job, self.store, run.id, count=counts.append)
        intake, at = Intake(context, None, None), datetime.fromisoformat(day(number)).timestamp()
        for page in pages:
            if isinstance(page, str):
                intake.responses.confirm(page, at)
                continue
            url, body = page
            document = Document(url, body if isinstance(body, bytes) else body.encode())
            document.fetched_at = at
            intake.run(Page(url=url, document=document))
        with closing(StageRunner(context, stages)) as runner:
            runner.work()
            settler = Settler(self.job, self.store, hold_days=0)
            settler.judge_crawl(None)
            settler.store_released(intake)
            runner.work()
        run.end("finished")
        assert not [name for name in counts if name.endswith(("/failed", "/error"))]
        return run.id

    def ask(self, question, selection=None, **options):
        with self.store.read() as db:
            ask = partial(question, db, selection or Selection(), **options)
            return list(queries.every(ask))

    def points(self, **selection):
        return self.ask(queries.in_range, Selection(**selection))

    def prices(self, **selection):
        """As pairs of a day and a price."""
        return [(int(p.time[8:10]), p.fields["price"]) for p in self.points(**selection)]

    def changes(self, after=0):
        with self.store.read() as db:
            return queries.changes(db, Selection(), after).items

    @property
    def problems(self):
        return [(p.source_url, p.problem) for p in self.ask(queries.problems)]
