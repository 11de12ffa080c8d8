"""PDBI, the digital library at budaya-indonesia.org.

Its public pages are known, and every write is checked against them. The routes and fields for
writing could not be confirmed, so each is an option.
"""

import re
from collections.abc import Iterator
from itertools import chain
from typing import Any
from urllib.parse import quote, urlsplit

from selectolax.lexbor import LexborHTMLParser

from kyas.providers.base import AccessError, RejectedError, UnavailableError
from kyas.providers.http import Reply
from kyas.publishing.publishers import Picture, Post, Remote, Setup, fingerprint, mark, text_hash
from kyas.publishing.publishers.cms import CmsPublisher, markup
from kyas.publishing.publishers.options import PdbiOptions
from kyas.utils.urls import normalise

_MAX_REDIRECTS = 3
_JSON = {"Accept": "application/json"}


class Pdbi(CmsPublisher):
    options: PdbiOptions

    def __init__(self, setup: Setup) -> None:
        options = setup.read_options(PdbiOptions)
        secret = f"{options.key_prefix} {setup.key.reveal()}".strip()
        super().__init__(setup, options, (options.key_header, secret))
        self._routes = options.routes
        self._fields = options.fields

    def find(self, entry_id: str, title: str) -> Remote | None:
        return next(iter(self.find_copies(entry_id, title)), None)

    def find_copies(self, entry_id: str, title: str) -> list[Remote]:
        """Search by the mark, and then by title, since the search may not read descriptions."""
        wanted = text_hash(title, "")
        marked = (url for _, url in self._search(mark(entry_id), 1))
        results = self._search(title, self.options.search_pages)
        namesakes = (url for name, url in results if text_hash(name, "") == wanted)
        entries = map(self._entry, dict.fromkeys(chain(marked, namesakes)))
        return [found for found in entries if found and mark(entry_id) in found.body]

    def matches(self, remote: Remote, post: Post) -> bool:
        """Compare the links, files and badges. A badge may show a name or an id."""
        entry = post.entry
        filing = [(post.category, entry.field_element), (post.province, entry.field_province)]
        badges = {badge.casefold() for badge in remote.details["badges"]}
        is_filed = all(badges & {name.casefold(), str(key)} for name, key in filing if name)
        added = markup(remote.body) - markup(post.body)
        has_new_link = any(link or source for _, link, source in added)
        has_new_file = len(remote.details["files"]) > bool(post.picture)
        return is_filed and not has_new_link and not has_new_file

    def read(self, known: Remote) -> Remote | None:
        remote = self._entry(known.url or "")
        return remote if remote and remote.id == known.id else None

    def upload(self, entry_id: str, picture: Picture, data: bytes) -> str:
        reply = self._post(
            self._routes.upload,
            files={self._fields.file: (picture.name, data, picture.media_type)},
            data={self._fields.caption: picture.caption},
        )
        try:
            return str(reply.json()["id"])
        except (ValueError, LookupError, TypeError):
            raise RejectedError("the reply to the upload has no `id`") from None

    def create(self, post: Post) -> None:
        self._post(self._routes.create, **self._payload(post))

    def update(self, remote: Remote, post: Post) -> None:
        self._post(self._routes.update.replace("{id}", quote(remote.id)), **self._payload(post))

    def withdraw(self, remote: Remote) -> None:
        self._post(self._routes.withdraw.replace("{id}", quote(remote.id)))

    def _payload(self, post: Post) -> dict[str, Any]:
        given = vars(post.entry) | {"field_description": post.body, "field_file": post.file}
        values = {theirs: given[ours] for ours, theirs in self._fields if ours in given}
        encoding = "json" if self.options.encoding == "json" else "data"
        return {encoding: self.options.extra_fields | values}

    def _post(self, route: str, **payload: Any) -> Reply:
        """Post a form. A redirect within the site is a success."""
        reply = self._send("POST", self.address + route, headers=_JSON, **payload)
        if reply.status in {302, 303} and self._redirect(reply):
            return reply
        return self._check(reply)

    def _search(self, query: str, max_pages: int) -> Iterator[tuple[str, str]]:
        """Yield results' titles and URLs from page 1, then the last pages, where the newest are."""
        url = self.address + self._routes.search
        linked = {1}
        seen: set[int] = set()
        while len(seen) < max_pages and linked - seen:
            number = max(linked - seen)
            seen.add(number)
            reply = self._get(url, params={"q": query, "page": number})
            self._redirect(reply)
            page = LexborHTMLParser(self._check(reply).text)
            if page.css_first('meta[name="current-query"]') is None:
                raise UnavailableError(f"{self._routes.search} gave no page of search results")
            for link in page.css(".card-entry a.stretched-link"):
                if found := normalise(link.attributes.get("href") or "", url):
                    yield link.text(), found
            links = " ".join(a.attributes.get("href") or "" for a in page.css(".pagination a"))
            linked.update(map(int, re.findall(r"[?&]page=0*([1-9]\d{0,8})", links)))

    def _entry(self, url: str) -> Remote | None:
        """Read an entry. Only the URL's path is used, since each request carries the key."""
        for _ in range(_MAX_REDIRECTS):
            url = normalise(f"/{urlsplit(url).path.lstrip('/')}", self.address) or self.address
            reply = self._get(url)
            if reply.status in {404, 410}:
                return None
            target = self._redirect(reply)
            if target is None:
                break
            url = target
        return _parse_entry(self._check(reply).text, url)

    def _redirect(self, reply: Reply) -> str | None:
        """Return where a redirect leads, if within the site. Raise if it is to the login page."""
        location = reply.headers.get("location") if 300 <= reply.status < 400 else None
        target = normalise(location, reply.url) if location else None
        if target is None:
            return None
        if urlsplit(target).path.endswith(self._routes.login):
            raise AccessError(f"it asks for a login; check {self.setup.key.variable}")
        return target if urlsplit(target)[:2] == urlsplit(self.address)[:2] else None


def _parse_entry(html: str, url: str) -> Remote:
    page = LexborHTMLParser(html)
    number = page.css_first('meta[name="entry-id"]')
    title = page.css_first(".card-body > h5")
    card = title.parent if title else None
    body = page.css_first(".card-body > h5 ~ div.p-2")
    if not (number and title and card and body):
        raise UnavailableError(f"{url} does not look like an entry")
    badges = [badge.text(strip=True) for badge in card.css(".badge")]
    tags = [(n.tag, n.attributes.get("href"), n.attributes.get("src")) for n in body.css("*")]
    files = [file.attributes.get("alt") for file in card.css(".carousel-item img")]
    return Remote(
        id=number.attributes.get("content") or "",
        url=url,
        title=title.text(strip=True),
        body=body.html or "",
        version=fingerprint(title.text(strip=True), body.text().split(), badges, tags, files),
        details={"badges": badges, "files": files},
    )
