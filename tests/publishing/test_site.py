from dataclasses import replace

import pytest
from selectolax.lexbor import LexborHTMLParser

from kyas.errors import InputError
from kyas.items import Citation, Entry
from kyas.jobs import Job
from kyas.providers.keys import Key
from kyas.publishing.entries import markup
from kyas.publishing.publishers import AccessError, Picture, Post, Setup
from kyas.publishing.publishers.site import SiteWriter
from kyas.utils.plugins import plugins
from tests.support.heritage import pdbi

BODY = """<h3>Deskripsi</h3><p>Tarian para petani.<sup>[1]</sup></p>
<h3>Sumber</h3><ol><li><a href="http://a.test/tari">Tari</a></li></ol>"""
PICTURE = Picture(
    name="00112233aabbccdd.png",
    media_type="image/png",
    width=400,
    height=300,
    source_url="http://a.test/tari.png",
    license="CC BY 4.0",
    caption='Tari "Lengkir"',
    credit='Gambar: <a href="http://a.test/tari">A</a>, CC BY 4.0',
)


def post(number, title="Tari Lengkir", category=14, province=11, body=BODY):
    entry = Entry(
        entry_id=f"{number:016x}",
        candidate_id="c",
        decision_id="d",
        mode="live",
        action="create",
        title=title,
        field_category=category,
        field_element=category,
        field_province=province,
        field_from=title,
        field_description=body,
        citations=[Citation(number=1, source_url="http://a.test/tari")],
        canonical_entity_key="key",
        made_by="rules",
    )
    return Post(entry=entry, category=None, province=None)


def publisher(url):
    key = Key("KYAS_NO_KEY")
    setup = Setup(job=pdbi(), url=str(url), options=None, user=None, key=key, user_agent="kyas")
    return plugins("publishers")["static"].load()(setup)


def publish(static, *posts):
    static.open()
    static.finish([(static.create(one), one) for one in posts])


def names(folder):
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file())


def tree(path):
    return LexborHTMLParser(path.read_text())


def test_every_page_is_reached_from_the_index_and_no_link_is_broken(tmp_path):
    static = publisher(tmp_path.as_uri())
    file = static.upload(post(1).entry.entry_id, PICTURE, b"png")
    publish(static, replace(post(1), picture=PICTURE, file=file), post(2, "Soto", 3, None))
    reached, waiting = set(), [tmp_path / "index.html"]
    while waiting:
        if (path := waiting.pop().resolve()) not in reached:
            reached.add(path)
            for node in tree(path).css("[href], [src]") if path.suffix == ".html" else ():
                target = node.attributes.get("src") or node.attributes["href"]
                if target[0] == "#":
                    assert tree(path).css_first(target)
                elif target != "data:," and not (node.tag == "a" and "://" in target):
                    waiting.append(path.parent / target)
    assert sorted(str(path.relative_to(tmp_path)) for path in reached) == names(tmp_path)
    home, page = tree(tmp_path / "index.html"), tree(tmp_path / "entries/0000000000000001.html")
    assert home.css_first("html").attributes["lang"] == "id"
    assert [a.text() for a in home.css(".places a")] == ["Jawa Tengah 1", "Tanpa provinsi 1"]
    assert page.css_first("figcaption").text() == 'Tari "Lengkir" Gambar: A, CC BY 4.0'
    assert page.css_first("sup a").attributes["href"] == "#s1"


def test_a_withdrawn_entry_leaves_nothing_and_the_users_files_stay(tmp_path):
    static, soto = publisher(tmp_path), post(2, "Soto", 3, 1)
    publish(static, post(1))
    before = names(tmp_path)
    file = static.upload(soto.entry.entry_id, PICTURE, b"png")
    publish(static, post(1), replace(soto, picture=PICTURE, file=file))
    remote = static.find(soto.entry.entry_id, "Soto")
    own = ["categories/9.html", "entries/copy.html", "images/logo.png"]
    for name in own:
        (tmp_path / name).write_bytes((tmp_path / f"entries/{remote.id}.html").read_bytes())
    static.withdraw(remote)
    static.discard(file)
    static.discard("images/logo.png")
    publish(static, post(1))
    assert static.read(remote) is None
    assert names(tmp_path) == sorted(before + own)
    assert not any("Soto" in (tmp_path / name).read_text() for name in before)


def test_a_folder_with_another_index_is_left_as_it_is(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(AccessError, match=r"index\.html: not a file of the site of pdbi"):
        publish(publisher(tmp_path), post(1))
    assert names(tmp_path) == ["index.html"]
    publish(publisher(tmp_path / "site"), post(1))
    with pytest.raises(InputError, match="not a file of the preview"):
        SiteWriter(pdbi(), tmp_path / "site", preview=True).rebuild([])
    for url in ("https://example.test", tmp_path / "index.html"):
        with pytest.raises(InputError, match="folder"):
            publisher(url)


def test_crawled_text_stays_text(tmp_path):
    title = '../"></title><b onclick=x>{{ 1 }}'
    body = """<p onclick="x">A<script>x</script><img src="http://a.test/i.png">
        <a href="javascript:x">b</a><a href="../index.html">c</a><a href="https://a.test">d</a>"""
    publish(publisher(tmp_path), post(1, title, body=body))
    for path in tmp_path.rglob("*.html"):
        assert not tree(path).css("b, [onclick], img, body script")
    page = tree(tmp_path / "entries/0000000000000001.html")
    assert page.css_first("h1").text() == title
    assert [a.text() for a in page.css("article > p a[href]")] == ["d"]


def test_without_categories_the_home_page_lists_entries(tmp_path):
    SiteWriter(Job(name="bees"), tmp_path).rebuild([post(1, "Zebra bee"), post(2, "Ápis")])
    home = tree(tmp_path / "index.html")
    assert [node.text() for node in home.css(".cards strong")] == ["Ápis", "Zebra bee"]
    assert home.css_first(".total").text() == "2 entries"


def test_a_summary_is_whole_sentences_or_a_list():
    sentence = "Tari ini ditarikan oleh para petani di lereng gunung pada musim panen."
    assert markup.summary(f"<p>{f'{sentence}<sup>[1]</sup> ' * 3}</p>") == f"{sentence} {sentence}"
    assert markup.summary("<h3>Bahan</h3><ul><li>tahu</li><li>cabai</li></ul>") == "tahu, cabai"
    assert markup.summary("<ol><li>Sumber</li></ol><p><small>Otomatis</small></p>") == ""
