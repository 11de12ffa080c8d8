from kyas.documents import Document
from kyas.documents.rules import ContentRules
from kyas.documents.template import MIN_SHARE, shares
from tests.support.web import prose

PITCH = "Our small team has written about village crafts since the mill closed, thanks to you."


def page(body, title="Notes", h1="<h1>{}</h1>"):
    html = f"<title>{title}</title><article>{h1.format(title)}{body}</article>"
    return Document("http://a.test/x", html.encode())


def read_together(documents):
    found = shares([document.marks for document in documents])
    template = frozenset(mark for mark, share in found.items() if share >= MIN_SHARE)
    for document in documents:
        document.use_template(template)
    return documents


def site(body, count=5):
    return read_together(
        [page(body.format(prose(n), prose(-n - 9)), f"N{n}") for n in range(count)]
    )


def test_what_most_pages_repeat_is_left_out_wherever_it_stands():
    first = site(f"<p>{{}}</p><p>Scroll to go on</p><p>{{}}</p><h2>Support us</h2><p>{PITCH}</p>")[
        0
    ]

    assert first.text == f"{prose(0)}\n{prose(-9)}"
    assert [first.lines[index].text for index in first.main_lines] == first.text.split("\n")
    assert first.outline == []


def test_three_pages_are_too_few_to_tell():
    assert PITCH in site(f"<p>{{}}</p><p>{PITCH}</p>", count=3)[0].text


def test_a_repeated_block_stays_if_the_pages_own_text_needs_it():
    first = site(
        "<h2>Ingredients</h2><ul><li>{}</li><li>A pinch of salt</li></ul><pre>make all</pre>"
        "<table><tr><th>Name</th><th>Use</th></tr><tr><td>Pan</td><td>{}</td></tr></table>"
    )[0]

    assert first.repeated
    assert all(words in first.text for words in ("Ingredients", "of salt", "make all", "Name Use"))


def test_the_variants_of_a_product_keep_their_description():
    colours = ("Red", "Green", "Blue", "Black", "White")
    variants = read_together([page(f"<p>{prose(1)}</p><p>{each}</p>", each) for each in colours])

    assert prose(1) in variants[0].text


def test_the_page_that_has_only_the_repeated_text_keeps_it():
    pages = [page(f"<p>{prose(n)}</p><p>{PITCH}</p>", f"N{n}") for n in range(5)]

    assert read_together([page(f"<p>{PITCH}</p>", "About"), *pages])[0].text == PITCH


def test_a_title_loses_the_parts_that_every_page_has():
    names = ("Weaving", "Pottery", "Smithing", "Thatching", "Milling")
    pages = [page(f"<p>{prose(name)}</p>", f"{name} - Crafts of the valley") for name in names]
    assert pages[0].title == "Weaving - Crafts of the valley"

    assert [document.title for document in read_together(pages)] == list(names)


def test_the_hashes_do_not_depend_on_the_template():
    alone = page(f"<p>{prose(0)}</p><p>{PITCH}</p>", "N0")
    first = site(f"<p>{{}}</p><p>{PITCH}</p>")[0]

    assert first.text != alone.text
    assert (first.content_hash, first.sketch) == (alone.content_hash, alone.sketch)


def test_a_site_config_says_outright_what_the_content_is():
    body = (
        f'<p>{prose(1, 20)}</p><x-note class="sidebar">Mind <i>the</i> step<sup class="ref">1</sup>'
        '</x-note><p class="ad"><a href="/sale">Sale</a></p>'
    )
    document = page(body)
    assert prose(1, 20) in document.text

    document.use_rules(ContentRules(content=("x-note", ".ad"), remove=(".ref", ".ad")))

    assert (document.title, document.text) == ("Notes", "Mind the step")
    assert [link.url for link in document.links] == ["http://a.test/sale"]


def test_a_page_without_the_named_content_is_read_as_usual():
    document = page(f"<p>{prose(1)}</p>")
    document.use_rules(ContentRules(content=(".post",)))

    assert document.text == prose(1)
