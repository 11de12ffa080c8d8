"""Articles by category and by search, from MediaWiki's API. No article text is asked for."""

from collections.abc import Mapping, Sequence

from pydantic import Field

from kyas.jobs.schema import Words
from kyas.providers.base import Json, ProviderError, RejectedError
from kyas.seeds.base import Batch, Seed, Service
from kyas.seeds.client import SourceClient
from kyas.utils.http import retry_after

ARTICLE, CATEGORY = 0, 14  # namespaces
MAX_LAG = 5

_COMMON: Json = {"action": "query", "format": "json", "formatversion": 2, "maxlag": MAX_LAG}
_TEMPORARY = ("maxlag", "ratelimited", "readonly", "internal_api_error", "cirrussearch-too-busy")


class Categories(Service):
    """Takes seeds from a wiki's categories. Each subcategory is a query, and is read once."""

    categories: Words = Field(min_length=1)
    depth: int = Field(3, ge=0)

    @property
    def queries(self) -> Sequence[str]:
        return [_name(title) for title in self.categories]

    def read(self, client: SourceClient, query: str, cursor: Json) -> Batch:
        depth = cursor.get("depth", 0)
        members: Json = {
            "generator": "categorymembers",
            "gcmtitle": f"Category:{query}",  # the English prefix holds in every edition
            "gcmnamespace": f"{ARTICLE}|{CATEGORY}",
            "gcmlimit": 100,
        }
        pages, more = _pages(client, members | cursor.get("continue", {}))
        below = [page["title"].partition(":")[2] for page in pages if page["ns"] == CATEGORY]
        return Batch(
            _seeds(pages),
            {"depth": depth, "continue": more} if more else None,
            {name: {"depth": depth + 1} for name in below if depth < self.depth},
        )


class Search(Service):
    searches = True

    def read(self, client: SourceClient, query: str, cursor: Json) -> Batch:
        search: Json = {"generator": "search", "gsrsearch": query, "gsrlimit": 20}
        pages, more = _pages(client, search | cursor)
        return Batch(_seeds(sorted(pages, key=lambda page: page.get("index", 0))), more)


def _pages(client: SourceClient, parameters: Json) -> tuple[list[Json], Json | None]:
    reply = client.get(_COMMON | {"prop": "info", "inprop": "url"} | parameters)
    data = reply.json()
    if error := data.get("error"):  # these come as HTTP 200
        raise _error(error, reply.headers)
    if data.keys().isdisjoint({"batchcomplete", "continue", "query"}):
        raise ProviderError("not MediaWiki's API", lasting=True)
    return data.get("query", {}).get("pages", []), data.get("continue")


def _error(error: Json, headers: Mapping[str, str]) -> Exception:
    code = str(error.get("code"))
    reason = f"{code}: {error.get('info')}"[:200]
    if code.startswith(_TEMPORARY):
        return ProviderError(f"busy ({reason})", retry_after=retry_after(headers) or MAX_LAG)
    if code == "readapidenied":
        return ProviderError(f"access refused ({reason})", lasting=True)
    return RejectedError(reason)


def _seeds(pages: Sequence[Json]) -> list[Seed]:
    return [Seed(page["fullurl"], page["title"]) for page in pages if page["ns"] == ARTICLE]


def _name(title: str) -> str:
    """Turn `Category:Folk_music` into `Folk music`. A colon with a space after it stays."""
    prefix, _, rest = title.replace("_", " ").strip().partition(":")
    return rest if rest[:1].strip() else f"{prefix}:{rest}".removesuffix(":")
