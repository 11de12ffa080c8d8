import pytest

from kyas.errors import InputError
from kyas.extraction.fields.induction import induce
from tests.support.shapes import job_with, only

LAYOUT = """
<div class="teaser"><span class="v">{other}</span></div>
<div class="box css-{n}">
  <span class="v">{maker}</span>
  <div><b>Serves</b><span>{serves} people</span></div>
  <p>Kiln no: {kiln}</p>
  <h4>Comes in</h4><ul>{glazes}</ul>
</div>
"""
OST = {"other": "Vale", "n": 1, "maker": "Ost", "serves": 4, "kiln": "K7"}


def page(glazes, **values):
    return LAYOUT.format(glazes="".join(f"<li>{glaze}</li>" for glaze in glazes), **values)


def taught(tmp_path, properties):
    return job_with(f"example_pages: {tmp_path}\nproperties: {{{properties}}}")


def test_a_selector_learnt_from_one_page_reads_another(tmp_path):
    (tmp_path / "one.html").write_text(page(["teal", "rust"], **OST))
    job = taught(
        tmp_path,
        "a: {examples: Ost}, b: {type: number, examples: 4}, c: {examples: K7},"
        "d: {type: list, examples: rust}",
    )
    candidate = only(
        job, page(["ash", "oat", "ink"], other="X", n=2, maker="Brin", serves=6, kiln="Z")
    )
    assert candidate.attributes == {"a": "Brin", "b": 6, "c": "Z", "d": ["ash", "oat", "ink"]}
    assert {evidence.layer for evidence in candidate.evidence.values()} == {"selector"}


def test_a_second_example_rules_out_a_coincidence(tmp_path):
    (tmp_path / "1.html").write_text(page([], **OST | {"other": "Ost"}))
    (tmp_path / "2.html").write_text(page([], **OST | {"maker": "Brin"}))
    shape = taught(tmp_path, "maker: {examples: [Ost, Brin]}").shapes["thing"]
    learnt = induce(shape, None)["maker"]
    assert (learnt.selector, learnt.examples_found) == ("div.box span.v", 2)


def test_an_example_that_no_page_shows_gives_no_selector(tmp_path):
    (tmp_path / "1.html").write_text(page([], **OST))
    assert induce(taught(tmp_path, "maker: {examples: Os}").shapes["thing"], None) == {}


def test_a_folder_without_pages_is_refused(tmp_path):
    with pytest.raises(InputError, match="should be a saved HTML page"):
        induce(taught(tmp_path, "maker: {examples: Ost}").shapes["thing"], None)
