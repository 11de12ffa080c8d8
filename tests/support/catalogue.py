"""A stand-in for PDBI's listing and entry pages, with made-up entries in the site's markup."""

from dataclasses import dataclass

from tests.support.web import Reply

REAL = "https://budaya-indonesia.org"
PER_PAGE = 3


@dataclass
class Item:
    id: int
    title: str
    badges: tuple[str, ...] = ("Tari pergaulan", "Jawa Tengah", "Tegal")
    category: str = "Tarian"
    more: str = ""  # beyond what its card shows

    @property
    def slug(self):
        return f"entri-{self.id}"

    def card(self, root):
        return f"""<div class="card mt-3 card-entry"><div class="card-body"><h6>
            <a href="{root}/{self.slug}" class="stretched-link">{self.title}</a></h6>
            <p>{self.title} adalah warisan…</p></div></div>"""

    def page(self, root):
        badges = "".join(f'<span class="badge p-3"> {text} </span>' for text in self.badges)
        return f"""<html><head><meta name="entry-id" content="{self.id}"></head><body>
            <div class="col-12 col-lg-8"><div class="card"><div class="card-body">
            <div><span class="badge p-2"><img alt=""><div>{self.category}</div></span>{badges}</div>
            <h5 class="fw-bold mt-5">{self.title}</h5>
            <div class="p-2"><p>{self.title} adalah warisan desa.</p>{self.more}</div>
            </div></div></div>
            <div class="col-12 col-lg-4">{Item(0, "Saran").card(root)}</div></body></html>"""


class Catalogue:
    """`faults[path]` is a list of the statuses with which it answers first."""

    def __init__(self, count, *, newest="last", links_to=""):
        self.items, self.faults = [], {}
        self._newest, self._root = newest, links_to
        self.add(count)

    def add(self, count):
        for _ in range(count):
            number = max((item.id for item in self.items), default=0) + 1
            self.items.append(Item(number, "Tari " + ("bakodulemirasunti"[number:] * 2)[:7]))

    def reply(self, path):
        if self.faults.get(path):
            return Reply("Server Error", self.faults[path].pop(0))
        if path.startswith("cari?page="):
            return Reply(self._listing(int(path.partition("=")[2])))
        found = [item for item in self.items if item.slug == path]
        return Reply(found[0].page(self._root)) if found else Reply("Not found", 404)

    def _listing(self, page):
        items = self.items if self._newest == "last" else self.items[::-1]
        last = -(-len(items) // PER_PAGE)
        shown = items[(page - 1) * PER_PAGE : page * PER_PAGE]
        numbers = sorted({1, min(page, last), last})
        pager = "".join(f'<li><a class="page-link" href="?page={n}">{n}</a></li>' for n in numbers)
        cards = "".join(item.card(self._root) for item in shown)
        return f'<html><body>{cards}<ul class="pagination">{pager}</ul></body></html>'
