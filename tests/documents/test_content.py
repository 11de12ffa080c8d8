import pytest

from kyas.documents import Block, Document

STORY = (
    "The reed boats of the lake are woven anew each spring, and last for about a year on the water."
)
MENU = "<ul>" + "".join(f'<li><a href="/{n}">Section {n}</a></li>' for n in range(9)) + "</ul>"
RIGHTS = "Everything on these pages belongs to the Lake Gazette and its writers."
REMARK = "<p>What a lovely story, and I do hope that you will write many more of them soon!</p>"


def page(body, title="Lake Gazette"):
    return Document("http://a.test/boats", f"<title>{title}</title>{body}".encode())


def article(body):
    return page(f"<main><h1>Reed boats</h1><p>{STORY}</p>{body}</main>")


LAYOUTS = {
    "table": f"""<table><tr><td>Lake Gazette<tr><td>{MENU}<td><h2>Reed boats</h2>
        <small>3 May 2021</small><p>{STORY}<tr><td>{RIGHTS}</table>""",
    "blogspot": f"""<h1><a href="/">Lake Gazette</a></h1>{MENU}<div class="date-outer">
        <h2 class="date-header">3 May 2021</h2><h3 class="post-title">Reed boats</h3>
        <div class="post-body">{STORY}</div><div class="post-footer">Posted by Ana</div>
        <div id="comments">{REMARK * 20}</div></div>""",
    "wordpress": f"""<nav>{MENU * 6}</nav><div class="content-sidebar-wrap"><main><article
        class="tag-social"><h1>Reed boats</h1><time>3 May 2021</time><div class="entry-content">
        <p>{STORY}<p>Lee también: <a href="/x">Ten fine things to see on the lake</a>
        <div class="sharedaddy">Share this</div><h3>More</h3>{MENU}</div></article></main>
        <aside>{REMARK * 5}</aside></div><footer>{RIGHTS}</footer>""",
    "utility classes": f"""<div class="flex">{MENU}</div><div class="mx-auto"><h1>Reed boats</h1>
        <span>3 May 2021</span><div><p>{STORY}</div></div><div class="py-4">{RIGHTS}</div>""",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_one_paragraph_article_is_found_in_any_layout(layout):
    document = page(LAYOUTS[layout])
    assert (document.title, document.text) == ("Reed boats", STORY)
    assert document.published == "2021-05-03"


def test_blocks_keep_their_structure():
    document = article(
        """<h2>Parts</h2><p><b>Hull</b><br><b>Reed:</b> two bun<i>dles</i><ol><li><p>Cut</ol>
        <table><tr><th>Length<td><td>4 m</table><dl><dt>Crew<dd>Two</dl><pre>a\n  b</pre>"""
    )
    assert document.blocks[1:] == [
        Block("heading", "Parts", level=2),
        Block("paragraph", "Hull", bold=True),
        Block("paragraph", "Reed: two bundles", lead="Reed:"),
        Block("item", "Cut", ordered=True),
        Block("row", "Length 4 m", cells=("Length", "", "4 m")),
        Block("row", "Crew Two", cells=("Crew", "Two")),
        Block("code", "a\n  b"),
    ]


def test_a_linked_ingredient_stays_in_its_list():
    document = article('<ul><li>1 egg<li><a href="/stock">Fish stock</a><li>Salt</ul>')
    assert [block.text for block in document.blocks[1:]] == ["1 egg", "Fish stock", "Salt"]


def test_a_block_never_spans_text_that_is_left_out():
    document = article("<p>Rowed by <select><option>one</select> fisher<script>x</script>men</p>")
    assert [block.text for block in document.blocks[1:]] == ["Rowed by", "fishermen"]


def test_comments_are_the_content_of_a_forum_thread():
    posts = "".join(REMARK.replace("many", str(number)) for number in range(5))
    document = page(f'<h1>Reed boats</h1><div class="comments">{posts}</div>')
    assert len(document.blocks) == 5


def test_link_share_tells_an_index_from_an_article():
    assert page(f"<h1>Archive</h1>{MENU * 3}<footer>{RIGHTS}</footer>").link_share > 0.95
    assert page(f"<h1>Archive</h1><nav>{MENU}</nav>").link_share == 1
    assert page(LAYOUTS["table"]).link_share < 0.1


def test_the_site_name_is_split_from_the_title():
    document = page(f"<p>{STORY}", title="Reed boats of the north | Gazette")
    assert (document.title, document.site_name) == ("Reed boats of the north", "Gazette")


def test_images_of_the_main_content():
    document = page(
        f"""<header><img src="/logo.png"></header><main><h1>Boats</h1><p>{STORY}<figure>
        <img src="data:," data-src="boat.jpg"><figcaption>A boat, CC BY-SA 4.0</figcaption></figure>
        <img src="/dot.gif" width="1"><img src="/oar.jpg" alt="An oar"></main><img src="/ad.png">"""
    )
    assert [(image.url, image.caption, image.license_hint) for image in document.images] == [
        ("http://a.test/boat.jpg", "A boat, CC BY-SA 4.0", "CC BY-SA 4.0"),
        ("http://a.test/oar.jpg", "An oar", None),
    ]


def test_the_hash_follows_the_content_alone():
    def digest(price=5, text="", sidebar="a"):
        data = (
            f'{{"@type": "Offer", "price": {price}, "url": "http://a.test/?PHPSESSID={sidebar}"}}'
        )
        script = f'<script type="application/ld+json" nonce="{sidebar}">{data}</script>'
        return article(f"{text}{script}<aside>{sidebar}</aside>").content_hash

    assert digest() == digest(sidebar="b")
    assert len({digest(), digest(price=6), digest(text="<p>They leak.")}) == 3


def test_the_hash_of_a_list_follows_its_links():
    def digest(host, number):
        links = f'<li><a href="/post/{number}">Read on</a></li>' * 3
        return Document(
            f"http://{host}/", f"<h1>Archive</h1><ul>{links}</ul>".encode()
        ).content_hash

    assert digest("a.test", 1) == digest("www.a.test", 1) != digest("a.test", 2)


def test_the_declared_title_is_preferred_to_a_slogan():
    stated = '<meta property="og:title" content="Boat hire | Gazette">'
    assert page(f"{stated}<h1>Just add water</h1><p>{STORY}").title == "Boat hire"
    assert page(f"{stated}<article><h1>Reed boats</h1><p>{STORY}").title == "Reed boats"


def test_folded_answers_are_content_and_other_hidden_text_is_not():
    document = article('<div class="faq-answer" hidden>They float.</div><div hidden>Sent!</div>')
    assert document.text == f"{STORY}\nThey float."


def test_a_manuals_section_keeps_its_links_and_a_list_of_other_pages_goes():
    links = "".join(f'<li><p><a href="/{n}">{n}_SETTING</a></p></li>' for n in "ABC")
    sentence = "Each of these settings is described with the component that reads it. "
    html = (
        f"<main><h1>Settings</h1><p>{sentence * 9}</p>"
        f"<section><h2>Others</h2><p>{sentence}</p><ul>{links}</ul></section>"
        f"<section><h2>More</h2><ul>{links.replace('SETTING', 'TEASER')}</ul></section></main>"
    )

    text = Document("http://a.test/", html.encode()).text

    assert ("B_SETTING" in text, "B_TEASER" in text) == (True, False)


def test_a_functions_signature_stays_and_a_posters_goes():
    html = (
        f"<main><h1>Functions</h1><p>{'This function joins two texts into one. ' * 9}</p>"
        '<p class="func_signature">concat(text)</p><p class="message-signature">Carpe diem</p>'
    )

    text = Document("http://a.test/", html.encode()).text

    assert ("concat(text)" in text, "Carpe diem" in text) == (True, False)
