"""Site configs: one small file a site, applied by host."""

from __future__ import annotations

import base64
import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from kyas.documents.urls import host_of, normalise
from kyas.errors import InputError
from kyas.jobs.crawl import Scope, WebUrl, WebUrls
from kyas.jobs.loading import load_yaml
from kyas.jobs.schema import OneOrMore, Section
from kyas.jobs.shapes import Selectors

Render = Literal["auto", "never", "always"]

_VARIABLE = re.compile(r"\$\{(\w+)\}")


def _host(name: str) -> str:
    url = normalise(name if "://" in name else f"http://{name}/")
    if url is None or "*" in name:
        raise ValueError(f"{name!r} is not a host name")
    return host_of(url)


HostNames = Annotated[list[Annotated[str, AfterValidator(_host)]], OneOrMore]


class Login(Section):
    user: str
    password: str


class Site(Scope):
    url: WebUrl
    hosts: HostNames = []
    sitemaps: WebUrls = []
    pdfs: bool | None = None
    delay: float | None = Field(None, ge=0)
    concurrency: int | None = Field(None, ge=1)
    headers: dict[Annotated[str, Field(pattern=r"^[\w-]+$")], str] = {}
    auth: Login | None = None
    render: Render | None = None
    stealth: bool = False
    selectors: dict[str, Selectors] = {}
    credibility: float | None = Field(None, ge=0, le=1)

    @model_validator(mode="after")
    def _stealth_needs_a_browser(self) -> Self:
        if self.stealth and self.render == "never":
            raise ValueError("`stealth` is a way of rendering, and `render` is `never`")
        return self

    @property
    def all_hosts(self) -> frozenset[str]:
        """The hosts that are named, and the first one with and without `www.`."""
        bare = host_of(self.url).removeprefix("www.")
        return frozenset([bare, f"www.{bare}", *self.hosts])


class Sites:
    """The site configs in some files and folders. Of two for one host, the later one counts."""

    def __init__(self, paths: Iterable[str | Path] = ()) -> None:
        self.by_file = {
            file.resolve(): load_yaml(Site, file, file.parent)
            for path in paths
            for file in _files(Path(path).expanduser())
        }
        self.by_host = {host: site for site in self.by_file.values() for host in site.all_hosts}

    def get(self, url: str) -> Site | None:
        return self.by_host.get(host_of(url)) if self.by_host else None

    def request_headers(self) -> dict[str, dict[str, str]]:
        """Each host's headers and credentials, with `${NAME}` filled in from the environment."""
        headers = {id(site): _headers(site, file) for file, site in self.by_file.items()}
        return {host: headers[id(site)] for host, site in self.by_host.items()}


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
