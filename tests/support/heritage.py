"""The `pdbi` job, and pages for it inside the clutter of a blog."""

from functools import cache

from kyas.documents import Document
from kyas.jobs import load_job

TEMPLATE = """<!doctype html><html lang="en-US"><head><meta charset="utf-8">
<title>{title} - Jurnal Lawas</title></head><body>
<header><a href="/">Jurnal Lawas</a>
<nav><a href="/bali">Bali</a> <a href="/aceh">Aceh</a></nav></header>
<main><article><h1 class="entry-title">{title}</h1>
<div class="meta">Oleh <a href="/rina">Rina</a> | 3 Mei 2021</div>
<div class="entry-content">{body}</div>
<div class="share">Bagikan: <a href="/fb">Facebook</a> <a href="/wa">WhatsApp</a></div></article>
<section id="comments"><h3>2 Komentar</h3>
<p>Di kampung nenek di Gorontalo juga ada yang mirip, namanya saja yang berbeda.</p>
<p>Izin salin untuk tugas sekolah.</p></section></main>
<aside><h3>Terpopuler</h3><ul><li><a href="/1">Tari Saman dari Aceh</a></li>
<li><a href="/2">Pantai terbaik di Bali</a></li></ul></aside>
<footer>© 2021 Jurnal Lawas, Jakarta</footer></body></html>"""


@cache
def pdbi():
    return load_job("pdbi")


def page(title, body):
    """Lines of `body` that are not markup become paragraphs."""
    lines = [line if line.startswith("<") else f"<p>{line}</p>" for line in body.splitlines()]
    html = TEMPLATE.format(title=title, body="\n".join(lines))
    return Document("http://lawas.test/2021/05/a", html.encode(), {"content-type": "text/html"})
