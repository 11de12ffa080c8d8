import pytest

from kyas.documents import Document
from kyas.documents.shells import MIN_GAIN, is_shell, rendering_gain
from tests.support.web import prose

APP = '<script src="/app.js"></script>'
MENU = '<nav><a href="/">Home</a> <a href="/about">About us</a></nav>'


def page(body):
    return Document("http://a.test/", f"<html><title>A</title><body>{body}</body></html>".encode())


@pytest.mark.parametrize(
    "body",
    [
        APP,
        "<script>document.write(load())</script>",
        f'<div id="root"></div>{APP}',
        f'{MENU}<div id="app"><img src="spinner.gif"> Memuat…</div><footer>© A</footer>{APP}',
        f'{MENU}<app-root>Loading</app-root><script type="module" src="/main.js"></script>',
        f"{MENU}<main><noscript>Turn on scripts.</noscript></main>{APP}",
        f"{MENU}<noscript>Aktifkan JavaScript untuk membaca.</noscript>{APP}",
        f"{MENU}<h1>{{{{ item.title }}}}</h1>{APP}",
        '<h1>Dances</h1><ul id="all"></ul><script>get().then(x => $("#all").html(x))</script>',
    ],
)
def test_a_page_that_scripts_will_fill_is_a_shell(body):
    assert is_shell(page(body))


@pytest.mark.parametrize(
    "body",
    [
        "",
        '<div id="root"></div>',
        '<div id="root"></div><script type="application/ld+json">{}</script>',
        f"<h1>Opening hours</h1><p>Closed on Mondays.</p>{APP}",
        f'<div id="root"><p>Closed on Mondays.</p></div><div id="fb-root"></div>{APP}',
        f'<main><img src="mask.jpg"></main>{APP}',
        f"{MENU}{APP}",
        '<p>© <span id="y"></span></p><script>document.getElementById("y").innerText = 1</script>',
        f'<p>{prose(1, 8)}</p><div id="app"></div><noscript>Needs JavaScript</noscript>{APP}',
    ],
)
def test_a_page_that_is_merely_short_is_no_shell(body):
    assert not is_shell(page(body))


def test_new_text_and_new_links_are_a_gain():
    sent = page(f"{MENU}<noscript>{prose(1)}</noscript>")

    assert (
        rendering_gain(sent, page(MENU))
        == rendering_gain(sent, page(f"{MENU}<p>Loading…</p>"))
        == 0
    )
    assert rendering_gain(sent, page(f"{MENU}<p>{prose(2)}</p>")) >= MIN_GAIN
    assert rendering_gain(sent, page(f'{MENU}<a href="/more"><img src="more.png"></a>'))
