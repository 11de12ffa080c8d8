from html import escape
from unicodedata import normalize

from hypothesis import given
from hypothesis import strategies as st

from kyas.documents import Document

WORDS = st.lists(st.text("abAB1é'\"-,<&ßΣж漢한", min_size=1, max_size=5), min_size=1, max_size=50)
RETYPINGS = [
    str.upper,
    str.lower,
    lambda quote: normalize("NFD", quote),
    lambda quote: quote.translate(str.maketrans("'\"-", "’”–")),
    lambda quote: quote.replace(" ", "\xa0\n"),
    "\xad".join,
]


def page(words, between=" "):
    markup = between.join(map(escape, words))
    return Document("http://a.test/", f"<meta charset=utf-8><p>{markup}".encode())


@st.composite
def quoted(draw):
    words = draw(WORDS)
    start = draw(st.integers(0, len(words) - 1))
    return words, " ".join(words[start : draw(st.integers(start + 1, len(words)))])


@given(
    quoted(),
    st.lists(st.sampled_from(RETYPINGS), max_size=3),
    st.sampled_from([" ", "<br>", "</p><p>", " <b>", "<!-- a --> ", "&nbsp;"]),
)
def test_a_quote_is_found_however_it_is_marked_up_or_retyped(case, retypings, between):
    words, quote = case
    retyped = quote
    for retype in retypings:
        retyped = retype(retyped)

    context = page(words, between).locate(retyped)

    assert context == page(words).locate(quote)
    assert f" {context} " in f" {' '.join(words)} "
    assert page([context]).locate(quote)


@given(quoted(), st.integers(0, 300), st.sampled_from(["not ", "7", "?"]))
def test_a_quote_with_something_added_is_not_found(case, at, added):
    words, quote = case

    assert page(words).locate(quote[:at] + added + quote[at:]) is None
