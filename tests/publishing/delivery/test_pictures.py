from types import SimpleNamespace

import pytest

from kyas.items import Citation
from kyas.jobs.images import Images
from kyas.publishing.delivery import pictures
from kyas.publishing.delivery.downloads import NoPictureError
from kyas.publishing.publishers import Post
from tests.support.cms import picture
from tests.support.sending import BY_SA, dance

RULES = Images(licenses=["cc0", "CC-BY-SA", "CC BY 4.0"])
CITED = [Citation(number=1, source_url="http://satu.test", site="<b>Satu</b>")]
POST = Post(entry=SimpleNamespace(title="Tari", citations=CITED), category="Tarian", province=None)


def offers(site="satu", **image):
    return pictures.offers(RULES, POST, [dance(site, image="http://satu.test/a.png", **image)])


@pytest.mark.parametrize(
    ("hint", "caption", "allowed"),
    [
        (BY_SA, None, "CC BY-SA 4.0"),
        ("http://creativecommons.org/publicdomain/zero/1.0/", None, "CC0 1.0"),
        ("cc by 4.0", "© Sanggar, CC BY 4.0", "CC BY 4.0"),
        ("CC BY 3.0", None, None),
        ("CC BY-NC-SA 4.0", None, None),
        ("https://creativecommons.org/", None, None),
        ("http://other.test/creativecommons.org/licenses/by-sa/4.0/", None, None),
        (BY_SA, "Foto © Kantor Berita", None),
        (None, None, None),
    ],
)
def test_only_a_listed_licence_is_offered(hint, caption, allowed):
    found = [str(offer.license) for offer in offers(hint=hint, caption=caption)]
    assert found == ([allowed] if allowed else [])


def test_a_page_that_is_not_cited_offers_nothing():
    assert offers("dua") == []


def test_a_misspelt_licence_is_refused():
    with pytest.raises(ValueError, match="such as CC BY-SA"):
        Images(licenses=["CC BY-AS"])


def test_the_bytes_name_the_file_and_crawled_text_stays_text():
    [offer] = offers(caption="<script>x</script>")
    made = pictures.described(RULES, POST, offer, pictures.verified(picture("JPEG")))
    assert (made.name[-4:], made.media_type, made.caption) == (
        ".jpg",
        "image/jpeg",
        "Tari — Tarian.",
    )
    assert made.credit.startswith("Image: “&lt;script&gt;x&lt;/script&gt;”, <a href=")
    assert "&lt;b&gt;Satu" in made.credit


@pytest.mark.parametrize(
    "data",
    [b"", b"<svg/>", picture("JPEG")[:-200], picture("BMP"), picture(size=(600, 1))],
    ids=["empty", "svg", "cut short", "bmp", "a rule"],
)
def test_an_unusable_image_is_refused(data):
    with pytest.raises(NoPictureError):
        pictures.verified(data)


def test_an_image_with_too_many_pixels_is_refused(monkeypatch):
    monkeypatch.setattr(pictures, "MAX_PIXELS", 10_000)
    with pytest.raises(NoPictureError, match="160 by 120"):
        pictures.verified(picture())
