import pytest

from kyas.documents.sentences import split_sentences


@pytest.mark.parametrize(
    "sentences",
    [
        ["It is old.", "Is it?", '"Yes!"', "So it is."],
        ["It is old.[1][2]", "Few dance it."],
        ["It was made by R. Tjetje in Kab. Garut.", "He taught it."],
        ["It dates from 700 M.", "Few dance it."],
        ["1. Boil 1.5 litres.", "Stir."],
        ["See Kompas.com or budaya.jogjaprov.go.id for more."],
    ],
)
def test_sentences_are_slices_of_the_text(sentences):
    assert list(split_sentences(" ".join(sentences), {"kab"})) == sentences


def test_a_forgotten_space_still_ends_a_sentence():
    assert list(split_sentences("It is old.Few dance it today.others watch.")) == [
        "It is old.",
        "Few dance it today.",
        "others watch.",
    ]
