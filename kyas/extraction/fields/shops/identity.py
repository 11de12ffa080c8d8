"""Tells the data about a page's own product from the data about the others that it mentions."""

import html
import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any
from urllib.parse import unquote, urlsplit

from kyas.documents import Document
from kyas.documents.structured import Thing, as_list

MAX_VALUE = 400  # characters of a name or an address
MIN_NAME = 3
MIN_CODE = 5  # a shorter one may be anything's id

_NAME_KEYS = frozenset({"name", "title", "displayname", "fullname", "contentname"})
_URL_KEYS = frozenset(
    {"url", "canonicalurl", "link", "permalink", "path", "slug", "handle", "urlkey"}
)
ID_KEYS = (
    "articlenumber",
    "partnumber",
    "itemno",
    "code",
    "asin",
    "prodid",
    "contentids",
    "id",
    "idproduct",
)
_ID_KEYS = frozenset({"sku", "skuid", *ID_KEYS})
_TELLING_KEYS = _NAME_KEYS | _URL_KEYS | _ID_KEYS
_OWNER = re.compile(r"^(?:ecomm|catalog)?(?:product|item)?(?=...|id)")
_SEPARATOR = re.compile(r" [-–—|·] |\|")
_IN_QUERY = re.compile(r"(?:^|&)(?:\w*sku|p?id|products?_?id|item\w*)=([^&]+)", re.IGNORECASE)
_IN_PATH = re.compile(r"(?<![A-Za-z\d])(?:p?(\d{5,14})|((?=[A-Z]*\d)[A-Z\d]{7,14}))(?![A-Za-z\d])")
_FORM_FIELDS = ("product", "product_id", "productid", "id_product", "add-to-cart")
_FORM = ", ".join(f'[name="{name}" i][value]' for name in _FORM_FIELDS)


@lru_cache(maxsize=8192)
def plain_key(key: str) -> str:
    """Return one spelling for `item_name`, `productName` and `name`."""
    return _OWNER.sub("", re.sub(r"[\W_]", "", key.partition("(")[0].lower()))


def ids_in(url: str) -> list[str]:
    """Return what may be ids in an address, the likeliest first."""
    parts = urlsplit(url)
    in_path = [digits or mixed for digits, mixed in _IN_PATH.findall(unquote(parts.path))]
    return [*_IN_QUERY.findall(parts.query), *reversed(in_path)]


class Identity:
    """The names, addresses and ids by which a page knows its product."""

    def __init__(self, document: Document, codes: Iterable[str] = ()) -> None:
        titles = (document.title, document.meta.get("og:title", ""), document.stated_title)
        site = _squeezed(document.site_name or "")
        names = {
            _squeezed(text) for title in titles for text in (title, *_without_site(title, site))
        }
        self._names = {name for name in names if len(name) >= MIN_NAME} - {site}
        self._path = _path_of(document.url)
        self._slug = self._path.removesuffix("/p").rpartition("/")[2].removesuffix(".html")
        # A script may escape any other letters.
        words = sorted(re.findall(r"[A-Za-z\d]{3,}", document.title), key=len)[-2:]
        lettering = [document.title[:2], ascii(document.title[:1])[1:-1]]
        self._clues = [*(words or lettering), *filter(None, [self._slug])]
        self._has_query_id = bool(_IN_QUERY.search(urlsplit(document.url).query))
        in_form = {node.attributes["value"] or "" for node in document.tree.css(_FORM)}
        self.ids = {*ids_in(document.url)[:1], *(in_form if len(in_form) == 1 else ())} - {""}
        self.ids.update(code for code in codes if len(code) >= MIN_CODE)

    def may_be_in(self, text: str) -> bool:
        """Return whether a text may mention the product, which is quicker than to parse it."""
        return any(clue in text for clue in (*self.ids, *self._clues))

    def closeness(self, one: Thing) -> int:
        """Return how many of an object's name, address and id are the product's."""
        by_name = by_url = by_id = False
        for key, value in one.items():
            key = plain_key(key)
            text = _lone_text(value) if key in _TELLING_KEYS else ""
            if not text:
                continue
            if key in _NAME_KEYS:
                by_name |= self._is_name(text, one)
            elif key in _URL_KEYS:
                by_url |= self._is_address(text)
            else:
                by_id |= text in self.ids
        return by_name + by_url + by_id

    def _is_name(self, text: str, one: Thing) -> bool:
        name = _squeezed(text)
        if name in self._names:
            return True
        brand = one.get("brand") or one.get("vendor") or one.get("item_brand")
        brand = _lone_text(brand.get("name") if isinstance(brand, dict) else brand)
        if not brand:
            return False
        brand = _squeezed(brand)
        return brand + name in self._names or name.removeprefix(brand) in self._names

    def _is_address(self, text: str) -> bool:
        if self._has_query_id or not self._slug or self._slug not in unquote(text).lower():
            return False
        return _path_of(text).lstrip("/") in (self._path.lstrip("/"), self._slug)


def _lone_text(value: Any) -> str:
    values = as_list(value)
    is_text = len(values) == 1 and isinstance(values[0], str) and len(values[0]) <= MAX_VALUE
    return values[0].strip() if is_text else ""


def _squeezed(name: str) -> str:
    return "".join(re.findall(r"[^\W_]+|\+", html.unescape(name).casefold()))


def _without_site(title: str, site: str) -> tuple[str, str]:
    """Return a title without the site's name, and the longest of its parts."""
    parts = [part for part in _SEPARATOR.split(title) if _squeezed(part) != site]
    return " ".join(parts), max(parts, key=len, default="")


def _path_of(address: str) -> str:
    path = re.sub(r"^(?:\w+:)?//[^/?#]*|[?#].*", "", address)
    return unquote(path).rstrip("/").lower()
