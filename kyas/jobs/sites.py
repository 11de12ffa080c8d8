"""Site configs: one small file per site, applied by host."""

import base64
import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator
from selectolax.lexbor import LexborHTMLParser, SelectolaxError

from kyas.documents.rules import ContentRules
from kyas.errors import InputError
from kyas.jobs.crawl import UrlRules, WebUrl, WebUrls
from kyas.jobs.groups import SKIP, Group, Groups
from kyas.jobs.loading import load_yaml
from kyas.jobs.schema import OneOrMore, Section
from kyas.jobs.site_rules import NO_RULES, RecordRules
from kyas.utils.package_data import locate
from kyas.utils.path_patterns import narrowest
from kyas.utils.urls import host_of, normalise

Render = Literal["auto", "never", "always"]

_VARIABLE = re.compile(r"\$\{(\w+)\}")


def _host(name: str) -> str:
    url = normalise(name if "://" in name else f"http://{name}/")
    if url is None or "*" in name:
        raise ValueError(f"{name!r} is not a host name")
    return host_of(url)


HostNames = Annotated[list[Annotated[str, AfterValidator(_host)]], OneOrMore]


def _content_selector(selector: str) -> str:
    try:
        LexborHTMLParser("<p>").css(selector)
    except SelectolaxError:
        raise ValueError(f"{selector!r} is not a CSS selector of elements") from None
    return selector


ContentSelectors = Annotated[list[Annotated[str, AfterValidator(_content_selector)]], OneOrMore]


class Login(Section):
    user: str
    password: str


class Site(RecordRules, UrlRules):
    url: WebUrl
    hosts: HostNames = []
    sitemaps: WebUrls = []
    pdfs: bool | None = None
    delay: float | None = Field(None, ge=0)
    concurrency: int | None = Field(None, ge=1)
    headers: dict[Annotated[str, Field(pattern=r"^[\w-]+$")], str] = {}
    auth: Login | None = None
    private: bool | None = None
    render: Render | None = None
    stealth: bool = False
    content: ContentSelectors = []
    remove: ContentSelectors = []
    groups: Groups = {}
    credibility: float | None = Field(None, ge=0, le=1)

    @model_validator(mode="after")
    def _stealth_needs_a_browser(self) -> Self:
        if self.stealth and self.render == "never":
            raise ValueError("`stealth` is a way of rendering, and `render` is `never`")
        return self

    @property
    def all_hosts(self) -> frozenset[str]:
        """Return `hosts`, and the host of `url` with and without `www.`."""
        bare = host_of(self.url).removeprefix("www.")
        return frozenset([bare, f"www.{bare}", *self.hosts])

    @property
    def has_credentials(self) -> bool:
        """Return whether requests carry `auth` or `headers`. Any header may be what lets us in."""
        return bool(self.auth or self.headers)

    @property
    def is_private(self) -> bool:
        return self.has_credentials if self.private is None else self.private

    def group_of(self, url: str) -> Group | None:
        pattern = narrowest(url, self.groups) if self.groups else None
        return self.groups[pattern] if pattern else None

    def allows(self, url: str) -> bool:
        """Return whether a URL may be fetched. The start URL is not skipped with its group."""
        group = self.group_of(url)
        skipped = group is not None and group.domain == SKIP and url != self.url
        return not skipped and super().allows(url)

    def rules_of(self, group: Group | None) -> RecordRules:
        """Return a group's rules for records, with the site's for the keys that it leaves out."""
        if group is None:
            return self
        is_other_shape = self.shape and group.shape not in (None, self.shape)
        site = NO_RULES if is_other_shape else self
        return Group.model_construct(
            domain=group.domain,
            shape=group.shape or site.shape,
            pages=group.pages or site.pages,
            each=group.each or site.each,
            selectors=self.selectors | group.selectors,
        )


class Sites:
    """The site configs in some files and folders. Of two for one host, the later one wins."""

    def __init__(self, paths: Iterable[str | Path] = ()) -> None:
        self.by_file = {
            file.resolve(): load_yaml(Site, file, file.parent)
            for path in paths
            for file in _files(locate(path))
        }
        self.by_host = {host: site for site in self.by_file.values() for host in site.all_hosts}

    def add_stored(self, stored: Site) -> None:
        """Add a crawler's stored config. A file for the same host overrides its keys."""
        site = stored
        own = self.get(stored.url)
        if own:
            site = stored.model_copy(update={k: getattr(own, k) for k in own.model_fields_set})
            self.by_file = {f: site if s is own else s for f, s in self.by_file.items()}
        self.by_host |= dict.fromkeys(site.all_hosts, site)

    @property
    def named_hosts(self) -> list[str]:
        """Return the hosts in the user's files, which may be private addresses."""
        return [host for site in self.by_file.values() for host in site.all_hosts]

    def get(self, url: str) -> Site | None:
        return self.by_host.get(host_of(url)) if self.by_host else None

    def record_rules(self, url: str) -> RecordRules:
        site = self.get(url)
        return site.rules_of(site.group_of(url)) if site else NO_RULES

    def content_rules(self, url: str) -> ContentRules:
        site = self.get(url)
        return ContentRules(tuple(site.content), tuple(site.remove)) if site else ContentRules()

    def request_headers(self) -> dict[str, dict[str, str]]:
        """Return each host's headers and credentials, with `${NAME}` from the environment."""
        headers = {id(site): _headers(site, file) for file, site in self.by_file.items()}
        return {host: headers.get(id(site), {}) for host, site in self.by_host.items()}


def _files(path: Path) -> Iterator[Path]:
    if path.is_dir():
        yield from sorted(file for file in path.iterdir() if file.suffix in {".yaml", ".yml"})
    elif path.exists():
        yield path
    else:
        raise InputError(f"{path}: no such site config or folder")


def _headers(site: Site, file: Path) -> dict[str, str]:
    def fill(value: str, place: str) -> str:
        for name in _VARIABLE.findall(value):
            if not os.environ.get(name):
                raise InputError(f"{file}: {place}: the environment variable {name} is not set")
        return _VARIABLE.sub(lambda found: os.environ[found[1]], value).strip()

    headers = {name: fill(value, f"headers.{name}") for name, value in site.headers.items()}
    if site.auth:
        login = f"{fill(site.auth.user, 'auth.user')}:{fill(site.auth.password, 'auth.password')}"
        headers["Authorization"] = f"Basic {base64.b64encode(login.encode()).decode()}"
    return headers
