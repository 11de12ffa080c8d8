import pytest

from kyas.documents.sketch import Sketch, SketchIndex

WORDS = [f"{a}{b}{c}" for a in "bdgklmnprst" for b in "aeiou" for c in "bdgklmnprstvwz"]


def sketch(start, stop):
    return Sketch.of(" ".join(WORDS[start:stop]))


def test_the_share_that_is_kept_is_estimated_from_either_side():
    whole, half = sketch(0, 600), sketch(0, 300)

    assert half.share_in(whole) == 1
    assert whole.share_in(half) == pytest.approx(0.5, abs=0.15)
    assert half.share_in(sketch(300, 600)) == 0


def test_reference_numbers_do_not_count():
    assert Sketch.of("Blocked at 10:42, ray 7f3a9c.") == Sketch.of("Blocked at 11:07, ray 0b44e1.")


def test_one_character_is_a_small_edit_of_text_without_spaces():
    text = "".join(map(chr, range(0x4E00, 0x4E60)))

    assert Sketch.of(text).share_in(Sketch.of(text.replace(text[40], "山"))) > 0.9


def test_a_sketch_is_stored_as_bytes():
    for each in (sketch(0, 600), Sketch.of("")):
        assert Sketch.from_bytes(bytes(each)) == each


def test_an_index_finds_a_like_text():
    index = SketchIndex([sketch(0, 200), sketch(300, 500)])

    assert index.find_like(sketch(310, 510)) == sketch(300, 500)
    assert index.find_like(sketch(150, 350)) is None
