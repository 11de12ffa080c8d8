"""WordPress, by its REST API and an application password."""

import logging
import re
import unicodedata
from base64 import b64encode
from collections.abc import Mapping
from dataclasses import replace
from html import escape, unescape
from operator import itemgetter
from typing import Any

from selectolax.lexbor import LexborHTMLParser

from kyas.errors import InputError
from kyas.providers.base import AccessError, RejectedError, UnavailableError
from kyas.providers.http import Reply
from kyas.publishing.publishers import Picture, Post, Remote, Setup, fingerprint, mark
from kyas.publishing.publishers.cms import CmsPublisher, markup
from kyas.publishing.publishers.options import WordPressOptions

logger = logging.getLogger(__name__)

_FILING = ("categories", "tags", "featured_media")
_PAGE = 100  # the most that WordPress lists at once


class WordPress(CmsPublisher):
    """An entry is a post, filed under its category and tagged with its province."""

    options: WordPressOptions

    def __init__(self, setup: Setup) -> None:
        options = setup.read_options(WordPressOptions)
        if not setup.user:
            raise InputError("KYAS_PUBLISHER_USER: WordPress needs the name of a user")
        login = b64encode(f"{setup.user}:{setup.key.reveal()}".encode()).decode()
        super().__init__(setup, options, ("Authorization", f"Basic {login}"))
        self._terms: dict[tuple[str, str], list[int]] = {}
        self._user: dict[str, Any] = {}

    def open(self) -> None:
        reply = self._request("GET", "users/me")
        try:
            self._user = self._check(reply).json()
            rights = self._user["capabilities"]
        except (RejectedError, ValueError, LookupError, TypeError):
            raise AccessError("no WordPress answers there; check KYAS_PUBLISHER_URL") from None
        if not rights.get("publish_posts"):
            raise AccessError(f"{self.setup.user} may not publish; make that user an editor")
        self._terms.clear()

    def find(self, entry_id: str, title: str) -> Remote | None:
        return next(iter(self.find_copies(entry_id, title)), None)

    def find_copies(self, entry_id: str, title: str) -> list[Remote]:
        """Search by slug, and by the mark, since a double or an earlier title has another slug."""
        by_mark = {"search": mark(entry_id), "author": self._user["id"]}
        found = {
            post["id"]: _remote(post)
            for query in ({"slug": _slug(entry_id, title)}, by_mark)
            for post in self._call("GET", "posts", query | {"status": "any", "order": "asc"})
        }
        return list(found.values())

    def matches(self, remote: Remote, post: Post) -> bool:
        """Compare the punctuation, markup, excerpt and filing."""
        if post.picture and not post.file:
            post = replace(post, file=self._find_upload(post.entry.entry_id, post.picture))
        wanted = self._fields(post)
        if not wanted["categories"]:  # WordPress gives it the default one
            wanted["categories"] = remote.details["categories"]
        return (
            all(remote.details[name] == wanted[name] for name in _FILING)
            and not remote.details["has_excerpt"]
            and _words(remote.title, remote.body) == _words(post.entry.title, post.body)
            and markup(remote.body) <= markup(post.body)
        )

    def read(self, known: Remote) -> Remote | None:
        reply = self._request("GET", f"posts/{known.id}")
        if _error_code(reply) == "rest_post_invalid_id":
            return None
        post = self._json(reply)
        return None if post["status"] == "trash" else _remote(post)

    def upload(self, entry_id: str, picture: Picture, data: bytes) -> str:
        if file := self._find_upload(entry_id, picture):
            return file
        name = f"{mark(entry_id)}-{picture.name}"
        headers = {
            "Content-Type": picture.media_type,
            "Content-Disposition": f'attachment; filename="{name}"',
        }
        query = {"slug": _file_slug(entry_id, picture), **_labels(picture)}
        return str(self._call("POST", "media", query, content=data, headers=headers)["id"])

    def create(self, post: Post) -> Remote:
        new = {"slug": _slug(post.entry.entry_id, post.entry.title), "status": self.options.status}
        return _remote(self._call("POST", "posts", json=self._fields(post) | new))

    def update(self, remote: Remote, post: Post) -> Remote:
        if post.picture:  # the caption follows the title; a person may have deleted the file
            self._request("POST", f"media/{post.file}", json=_labels(post.picture))
        # Filing has no revisions, so what is right already is not sent over a person's change.
        filing = {name: remote.details[name] for name in _FILING}
        fields = {k: v for k, v in self._fields(post).items() if filing.get(k) != v}
        made = _remote(self._call("POST", f"posts/{remote.id}", json=fields))
        if any(made.details[name] != filing[name] for name in filing.keys() - fields.keys()):
            return replace(made, details={**made.details, "refiled": True})
        return made

    def restore_edit(self, before: Mapping[str, Any], after: Remote) -> bool:
        """Put back the revision before ours, if it was saved after our read."""
        if after.details["revision"] == before["revision"]:
            return bool(after.details.get("refiled"))
        revisions = self._call("GET", f"posts/{after.id}/revisions", {"per_page": _PAGE})
        newer = [
            revision
            for revision in sorted(revisions, key=itemgetter("id"))
            if revision["id"] > before["revision"]
            and revision["date_gmt"] >= before["modified"]
            and "autosave" not in revision["slug"]
        ]
        covers_one = len(newer) > 1 and newer[-1]["author"] == self._user["id"]
        if not covers_one or fingerprint(_texts(newer[-2])) == before["texts"]:
            return bool(after.details.get("refiled"))
        fields: dict[str, Any] = _texts(newer[-2])
        if after.details["featured_media"] != before["featured_media"]:  # its credit is in the text
            fields["featured_media"] = before["featured_media"]
        self._call("POST", f"posts/{after.id}", json=fields)
        return True

    def withdraw(self, remote: Remote) -> None:
        """Move the post to the trash, where an editor can restore it."""
        trashed = _remote(self._call("DELETE", f"posts/{remote.id}"))
        if trashed.version != remote.version:  # a person has edited it since our read
            self._call("POST", f"posts/{remote.id}", json={"status": remote.details["status"]})

    def find_uploads(self, entry_id: str) -> list[str]:
        query = {"search": mark(entry_id), "author": self._user["id"], "per_page": _PAGE}
        files = self._call("GET", "media", query)
        return [str(file["id"]) for file in files if file["slug"].startswith(mark(entry_id))]

    def discard(self, file: str) -> None:
        reply = self._request("DELETE", f"media/{file}", {"force": "true"})
        if _error_code(reply) != "rest_post_invalid_id":
            self._json(reply)

    def _find_upload(self, entry_id: str, picture: Picture) -> str | None:
        found = self._call("GET", "media", {"slug": _file_slug(entry_id, picture)})
        return str(found[0]["id"]) if found else None

    def _fields(self, post: Post) -> dict[str, Any]:
        return {
            "title": _escape_codes(escape(post.entry.title, quote=False)),
            "content": _escape_codes(post.body),
            "categories": self._term("categories", post.category),
            "tags": self._term("tags", post.province),
            "featured_media": int(post.file or 0),
        }

    def _term(self, taxonomy: str, name: str | None) -> list[int]:
        if name and (taxonomy, name) not in self._terms:
            similar = self._call("GET", taxonomy, {"search": name, "per_page": 100})
            same = [t["id"] for t in similar if unescape(t["name"]).casefold() == name.casefold()]
            self._terms[taxonomy, name] = same[:1] or self._new_term(taxonomy, name)
        return self._terms[taxonomy, name] if name else []

    def _new_term(self, taxonomy: str, name: str) -> list[int]:
        reply = self._request("POST", taxonomy, json={"name": name})
        if _error_code(reply) == "term_exists":
            return [reply.json()["data"]["term_id"]]
        if reply.status == 403:
            logger.warning("%s may not add %r to WordPress's %s", self.setup.user, name, taxonomy)
            return []
        return [self._json(reply)["id"]]

    def _call(self, method: str, route: str, query: Any = None, **arguments: Any) -> Any:
        return self._json(self._request(method, route, query, **arguments))

    def _request(self, method: str, route: str, query: Any = None, **arguments: Any) -> Reply:
        """Call a route through `rest_route`, which works with any style of permalinks."""
        url = f"{self.address}/index.php"
        arguments["params"] = {"rest_route": f"/wp/v2/{route}", "context": "edit", **(query or {})}
        if method == "GET":
            return self._get(url, **arguments)
        return self._send(method, url, **arguments)

    def _json(self, reply: Reply) -> Any:
        if reply.status == 403:  # the account's fault, or only this entry's?
            self.open()
            raise RejectedError(self._explain(reply))
        try:
            return self._check(reply).json()
        except ValueError:
            raise UnavailableError("its reply is not JSON") from None


def _remote(post: dict[str, Any]) -> Remote:
    """Read a post. Its version leaves out the status, so approving a draft is not an edit."""
    texts = _texts(post)
    filing = {name: post.get(name) for name in _FILING}
    revisions = post.get("_links", {}).get("predecessor-version", ())
    return Remote(
        id=str(post["id"]),
        url=post["link"],
        title=unescape(texts["title"]),
        body=texts["content"],
        version=fingerprint(*texts.values(), *filing.values()),
        public=post["status"] == "publish",
        details={
            **filing,
            "status": post["status"],
            "texts": fingerprint(texts),
            "has_excerpt": bool(texts["excerpt"]),
            "modified": post.get("modified_gmt"),
            "revision": max((link["id"] for link in revisions), default=0),
        },
    )


def _texts(post: dict[str, Any]) -> dict[str, str]:
    """Return the fields of a post or a revision that WordPress keeps revisions of."""
    return {name: post[name]["raw"] for name in ("title", "content", "excerpt")}


def _words(title: str, body: str) -> list[str]:
    return [*title.split(), *LexborHTMLParser(body).text().split()]


def _labels(picture: Picture) -> dict[str, str]:
    caption = _escape_codes(escape(picture.caption, quote=False))
    credited = f"{caption} {_escape_codes(picture.credit)}"
    return {"title": caption, "alt_text": picture.caption, "caption": credited}


def _escape_codes(html: str) -> str:
    """Escape square brackets, or WordPress would run crawled text as a shortcode."""
    return re.sub(r"\[(?!\d+\])", "&#91;", html)


def _slug(entry_id: str, title: str) -> str:
    """Return a slug that the id makes unique, so that WordPress keeps it."""
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode().lower()
    return "-".join([*re.findall(r"[a-z0-9]+", plain[:80]), entry_id[:8]])


def _file_slug(entry_id: str, picture: Picture) -> str:
    return f"{mark(entry_id)}-{picture.name.rpartition('.')[0]}"


def _error_code(reply: Reply) -> object:
    try:
        return reply.json()["code"] if reply.status >= 400 else None
    except (ValueError, LookupError, TypeError):
        return None
