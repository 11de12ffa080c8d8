import random

from kyas.jobs.sites import Sites
from kyas.matching.sources import SourcePage, credibility, independent, sketch
from tests.support.library import encoder, page


def prose(seed, words=400):
    choose = random.Random(seed)
    return " ".join(f"kata{choose.randrange(5000)}" for _ in range(words))


def groups(**texts):
    found = [
        SourcePage(page(site.replace("_", ".")), sketch(text), 0.6) for site, text in texts.items()
    ]
    return sorted(len(group) for group in independent(found))


def test_other_texts_on_other_sites_are_independent():
    assert groups(a=prose(1), b=prose(2)) == [1, 1]


def test_the_hosts_of_one_site_are_one_source():
    assert groups(www_koran_test=prose(1), travel_koran_test=prose(2)) == [2]


def test_a_copy_is_found_inside_a_longer_page():
    assert groups(a=prose(1), b=f"{prose(2, 2000)} {prose(1)} {prose(3)}", c=prose(4)) == [1, 2]


def test_a_page_that_copies_two_joins_them():
    assert groups(a=prose(1), b=prose(2), c=f"{prose(1)} {prose(2)}") == [3]


def test_credibility_goes_by_whole_labels_of_the_host():
    hosts = ["kemdikbud.go.id", "lego.id", "x.blogspot.com"]
    rules = encoder().rules.credibility
    assert [credibility(f"http://{host}/", rules, Sites()) for host in hosts] == [0.85, 0.6, 0.5]
