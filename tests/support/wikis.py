"""Pages in MediaWiki's markup."""

from tests.support.sites import ABOUT_BEES

MARKER = "Zyxwvut"  # stands in all the running text, so that any stored piece of it shows


def external(url, text="A work on bees and honey"):
    return f'<a rel="nofollow" class="external text" href="{url}">{text}</a>'


def wiki_article(title, *notes, body="", head="", text=ABOUT_BEES):
    """A note is a URL or the markup of a citation."""
    items = "".join(
        f'<li id="cite_note-{number}"><span class="mw-cite-backlink"><a href="#cite_ref-{number}">'
        f'^</a></span> <span class="reference-text">{MARKER} says so in '
        f"{external(note) if note.startswith('http') else note}</span></li>"
        for number, note in enumerate(notes, 1)
    )
    return (
        f'<html lang="en"><head><title>{title}</title>{head}</head><body><h1>{title}</h1>'
        '<div class="mw-indicators"><div class="mw-parser-output"></div></div>'
        f'<div id="mw-content-text"><div class="mw-parser-output"><p>{MARKER} {text}</p>{body}'
        f'<div class="reflist"><ol class="references">{items}</ol></div></div></div></body></html>'
    )
