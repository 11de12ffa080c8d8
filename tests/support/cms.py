"""A stand-in for PDBI. Its public pages have the real site's structure; its routes for writing are
those that the publisher assumes. Like most sites it makes a new entry of every `create`."""

import io
import json
import math
import random
import re
from dataclasses import dataclass, field
from html import escape
from itertools import count
from threading import Lock
from urllib.parse import parse_qsl

from PIL import Image

from tests.support.web import HANG_UP, Reply, redirect

KEY = "s3cret-0123456789abcdefghij"
PAGE_SIZE = 9


@dataclass
class Record:
    slug: str
    fields: dict
    writes: list = field(default_factory=list)  # those that came through the routes


class StandIn:
    """Each of `script` is done to the next write: `hang up`, `500` and `504` after it took effect,
    `refuse` (500) before, `late`, which answers 504 and takes effect on `catch_up()`, or `held`,
    which answers yes and does so too.
    `chance` does the first four at random, and fails reads half as often."""

    def __init__(self, web, chance=0.0, seed=0):
        self.url = web.origin
        self.records, self.files, self.script, self.rejected = {}, [], [], set()
        self.chance, self.faults, self.hidden = chance, 0, False
        self.after_write = lambda: None
        self._late, self._numbers = [], count(1)
        self._random, self._lock = random.Random(seed), Lock()
        web[f"{self.url}/*"] = self.answer

    def add(self, title, text):
        """As a person would."""
        return self._create({"title": title, "field_description": text})

    def titled(self, title):
        return [record for record in self.records.values() if record.fields["title"] == title]

    def catch_up(self):
        self._write(self._late.pop())

    def answer(self, visit):
        with self._lock:
            if visit.method == "GET":
                failure = self._fault(self.chance / 2)
                return _failure(failure) if failure else self._read(visit)
            if visit.headers.get("authorization") != f"Bearer {KEY}":
                return _json({"message": f"Bad token {visit.headers.get('authorization')}"}, 401)
            fault = self.script.pop(0) if self.script else self._fault(self.chance)
            if fault in {"late", "held"}:
                self._late.append(visit)
            if fault == "held":
                return redirect(self.url)
            reply = None if fault in {"refuse", "late"} else self._write(visit)
        self.after_write()
        return _failure(fault) if fault else reply

    def _fault(self, chance):
        if self._random.random() >= chance:
            return None
        self.faults += 1
        return self._random.choice(["hang up", "500", "504", "refuse"])

    def _write(self, visit):
        if visit.path == "/cms/berkas/create":
            self.files.append(visit.body)
            return _json({"id": len(self.files)})
        is_json = "json" in visit.headers.get("content-type", "")
        fields = json.loads(visit.body) if is_json else dict(parse_qsl(visit.body.decode()))
        if fields.get("title") in self.rejected:
            return _json({"message": "Judul tidak sah."}, 422)
        if visit.path == "/cms/entry/type/4/create":
            record = self._create(fields)
        elif (route := re.fullmatch(r"/cms/entry/(\d+)/(update|delete)", visit.path)) is None:
            return Reply("Not found", 404)
        elif route[2] == "delete":
            record = self.records.pop(int(route[1]))
        else:
            record = self.records[int(route[1])]
            record.fields = fields
        record.writes.append(visit.path.rpartition("/")[2])
        return redirect(f"{self.url}/{record.slug}")

    def _create(self, fields):
        number = next(self._numbers)
        slug = "-".join([*re.findall(r"[A-Za-z]+", fields.get("title", "")), str(number)])
        self.records[number] = Record(slug, fields)
        return self.records[number]

    def _read(self, visit):
        if visit.path == "/cari":
            return self._search(visit.query["q"].casefold(), int(visit.query["page"]))
        number = visit.path.rpartition("-")[2]
        if not number.isdigit() or (record := self.records.get(int(number))) is None:
            return Reply("Not found", 404)
        fields = record.fields
        badges = (fields.get(name, "") for name in ("field_category", "field_province"))
        return (
            f'<meta name="entry-id" content="{number}"><div class="card-body"><div>'
            + "".join(f'<span class="badge p-2">{badge}</span>' for badge in badges)
            + f'</div><h5>{escape(fields["title"].title())}</h5><div class="p-2">'
            + re.sub(r' rel="[^"]*"|</?small>', "", fields["field_description"])
            + "</div></div>"
        )

    def _search(self, words, page):
        """By title alone, oldest first."""
        found = [r for r in self.records.values() if words in r.fields["title"].casefold()]
        cards = "".join(
            f'<div class="card-entry"><a class="stretched-link" href="{self.url}/{record.slug}">'
            f"{escape(record.fields['title'].title())}</a></div>"
            for record in ([] if self.hidden else found[(page - 1) * PAGE_SIZE :][:PAGE_SIZE])
        )
        last = math.ceil(len(found) / PAGE_SIZE)
        near = (number for number in (page - 1, page + 1, last) if 0 < number <= last)
        more = "".join(f'<a href="/cari?page={number}"></a>' for number in near)
        return f'<meta name="current-query" content="">{cards}<ul class="pagination">{more}</ul>'


def picture(kind="PNG", size=(160, 120), colour="teal"):
    Image.new("RGB", size, colour).save(data := io.BytesIO(), kind)
    return data.getvalue()


def _json(data, status=200):
    return Reply(json.dumps(data), status, content_type="application/json")


def _failure(fault):
    if fault == "hang up":
        return HANG_UP
    return Reply("<h1>Server error</h1>", 504 if fault in {"504", "late"} else 500)
