"""Fills a record's missing values from the site that it names as its own, or from its captions.

That site's pages give no records of their own.
"""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from typing import Any
from urllib.parse import urlsplit

from kyas.documents import Document
from kyas.documents.language import pattern_for
from kyas.extraction import gained
from kyas.extraction.fields.captions import transcript_of
from kyas.extraction.fields.cascade import MAX_QUOTE, Cascade
from kyas.extraction.fields.labels import label_key
from kyas.extraction.fields.records import name_of, things_in
from kyas.extraction.fields.scopes import RecordScope
from kyas.items import Candidate, Evidence
from kyas.jobs.shapes import Shape
from kyas.utils.urls import host_of, is_media_url, site_of

MAX_LINKS = 3

_LEGAL_FORMS = re.compile(
    rf"^(?:{pattern_for('before_company')}) |(?: (?:{pattern_for('after_company')}))+$"
)
_ADDRESSES = re.compile(r"\S*\w\.[a-z]{2,}\S*", re.IGNORECASE)
_COPYRIGHT = re.compile(r"©|\(c\)|copyright", re.IGNORECASE)


def own_site(shape: Shape, candidate: Candidate) -> str | None:
    """Return the URL to fetch first; None if there is none, or no value is missing."""
    if not shape.enrich_from or shape.properties.keys() <= candidate.attributes.keys():
        return None
    return candidate.attributes.get(shape.enrich_from)


def links_to_follow(shape: Shape, candidate: Candidate, home: Document) -> list[str]:
    """Return the few pages of the candidate's site, such as its contact page, that may say more."""
    from_links = [name for name, url in gained.sources(candidate).items() if url != home.url]
    site = own_site(shape, gained.without(candidate, from_links))
    if site is None or not _is_within(home.url, site):
        return []
    by_rank = defaultdict(list)
    for link in home.links:
        is_page = not link.nofollow and link.url != home.url and not is_media_url(link.url)
        if is_page and _is_within(link.url, site):
            by_rank[_rank(shape, link.url, link.anchor)].append(link.url)
    ranks = sorted(rank for rank in by_rank if rank is not None)
    return [min(sorted(by_rank[rank]), key=len) for rank in ranks[:MAX_LINKS]]


def enrich(shape: Shape, candidate: Candidate, document: Document) -> Candidate:
    """Return a copy with what the page adds, if the page is shown to be the candidate's own.

    That replaces what the page gave before, unless it now gives nothing, as during an outage.
    """
    base = gained.without(candidate, gained.names_from(candidate, {document.url}))
    site = own_site(shape, base)
    if site is None or not _is_within(document.url, site):
        return candidate
    name = _bare(candidate.entity_name or "")
    things = (t for t in things_in(shape.schema_types, document) if _bare(name_of(t)) == name)
    scope = RecordScope(document, "site", max(things, key=len, default=None))
    record = Cascade(shape, candidate.source_language).read(scope, shape.properties, {})
    known = base.attributes
    if not (
        scope.thing or _calls_itself(document, name) or _shares_phone(shape, known, record.values)
    ):
        return candidate
    added = {
        key: value
        for key, value in record.values.items()
        if key not in known and not _is_branch(shape, key, known, record.values)
        if shape.properties[key].type != "email" or _is_own_mailbox(value, site, name)
    }
    if not added:
        return candidate
    evidence = {
        key: replace(found, source_url=document.url)
        for key, found in record.evidence.items()
        if key in added
    }
    return replace(base, attributes=known | added, evidence=base.evidence | evidence)


def caption_fields(shape: Shape) -> list[str]:
    return [name for name, prop in shape.properties.items() if prop.document == "captions"]


def with_transcript(shape: Shape, candidate: Candidate, track: Document) -> Candidate:
    """Return a copy with the text of the caption track, if that has any."""
    text = transcript_of(track.body) if candidate.caption_url else ""
    if not text:
        return candidate
    values, evidence = dict(candidate.attributes), dict(candidate.evidence)
    for name in caption_fields(shape):
        if name not in values or name in gained.sources(candidate):
            values[name] = [text] if shape.properties[name].is_list else text
            evidence[name] = Evidence(
                layer="document", quote=text[:MAX_QUOTE], source_url=track.url
            )
    return replace(candidate, attributes=values, evidence=evidence)


def _is_within(url: str, site: str) -> bool:
    # A site may be one folder of a host that many share.
    same_host = host_of(url).removeprefix("www.") == host_of(site).removeprefix("www.")
    folder = re.sub(r"/[^/]*\.\w+$|/$", "", urlsplit(site).path)
    return same_host and f"{urlsplit(url).path}/".startswith(f"{folder}/")


def _rank(shape: Shape, url: str, anchor: str) -> int | None:
    last_step = urlsplit(url).path.rstrip("/").rpartition("/")[2]
    # A long name is an article's, such as "All about our new partner".
    names = [f" {key} " for key in map(label_key, (last_step, anchor)) if key.count(" ") < 3]
    words = (f" {label_key(word)}" for word in shape.enrich_links)
    return next((n for n, word in enumerate(words) if any(word in name for name in names)), None)


def _bare(name: str) -> str:
    return _LEGAL_FORMS.sub("", label_key(name.replace(".", ""))).replace(" and ", " ")


def _calls_itself(document: Document, name: str) -> bool:
    # Only titles and copyright lines count: a parked domain has the name in its address.
    title = document.tree.css_first("title")
    notices = filter(_COPYRIGHT.search, document.visible_text.split("\n"))
    places = (title.text() if title else "", document.site_name or "", document.title, *notices)
    texts = (label_key(_ADDRESSES.sub("", text).replace(".", "")) for text in places)
    return bool(name) and any(f" {name} " in f" {text} ".replace(" and ", " ") for text in texts)


def _shares_phone(shape: Shape, known: Mapping[str, Any], found: Mapping[str, Any]) -> bool:
    phones = [key for key in known.keys() & found if shape.properties[key].type == "phone"]
    return any(_digits(known[key]) == _digits(found[key]) for key in phones)


def _digits(phone: str) -> str:
    return re.sub(r"\D", "", phone)[-9:]  # the same with and without the country's code


def _is_branch(shape: Shape, key: str, known: Mapping[str, Any], found: Mapping[str, Any]) -> bool:
    # Properties that share regexes are parts of one address. One that differs means a branch.
    regexes = shape.properties[key].regexes
    return bool(regexes) and any(
        label_key(str(known[part])) != label_key(str(found[part]))
        for part in known.keys() & found
        if shape.properties[part].regexes == regexes
    )


def _is_own_mailbox(address: str, site: str, name: str) -> bool:
    # Footers also give the address of whoever built the site.
    mailbox, _, domain = address.partition("@")
    return site_of(f"http://{domain}/") == site_of(site) or name.partition(" ")[0] in mailbox
