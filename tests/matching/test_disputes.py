import pytest

from kyas.matching.disputes import DisputeFinder
from tests.support.library import encoder, page


def points(*pages):
    return [dispute.point for dispute in DisputeFinder(encoder()).find(pages)]


@pytest.mark.parametrize(
    ("a", "b", "expected"),
    [
        ("Ditarikan oleh sembilan penari.", "Dibawakan oleh 7 orang penari.", ["Jumlah penari"]),
        ("Ditarikan oleh sembilan penari.", "Dibawakan oleh 9 penari.", []),
        ("Ditarikan oleh 5 sampai 9 penari.", "Dibawakan oleh tujuh penari.", []),
        ("Soto ini berkuah bening.", "Kuahnya agak keruh.", ["Kuah"]),
        ("Soto ini berkuah bening.", "Kuahnya tidak keruh.", []),
        ("Tiang utama rumah setinggi 15 meter.", "Tiang utama rumah setinggi 12 meter.", ["Angka"]),
        ("Lengkir diiringi gong.", "Lengkir tidak diiringi gong.", ["Benar atau tidak"]),
        ("Lengkir diiringi gong.", "Lengkir tidak diiringi rebana.", []),
        ("Lengkir diiringi gong.", "Lengkir tidak hanya diiringi gong.", []),
        ("Tiang utama rumah setinggi 15 meter.", "Halaman depan selebar 12 meter.", []),
    ],
)
def test_contradictions(a, b, expected):
    assert points(page("a", a), page("b", b)) == expected


def test_origins_are_disputed_unless_one_source_allows_both():
    kendal = page("a", "Lengkir adalah tarian dari Kendal.", origin="Kendal")
    tegal = page("b", "Lengkir adalah tarian dari Tegal.", origin="Tegal")
    both = page("b", "Lengkir adalah tarian dari Tegal dan Kendal.", origin="Tegal")
    assert (points(kendal, tegal), points(kendal, both)) == (["Daerah asal"], [])
