from kyas.factory import grouping, verdicts
from kyas.factory.db.surveys import key_of
from kyas.factory.models import Sample
from kyas.items import Detection


def groups_of(**folders):
    """A keyword is a folder, with `_` for `/`, and its value the number of pages in it."""
    paths = [
        f"{name.replace('_', '/')}/p-{n}" for name, size in folders.items() for n in range(size)
    ]
    return grouping.group_urls(lambda: ((key_of(p), f"http://a.test/{p}") for p in paths))


def sizes(groups):
    return {group.pattern: group.url_count for group in groups}


def folded(groups, **domains):
    """The samples have the domain of the last keyword that their URL holds."""
    samples = {}
    for url in (url for group in groups for url in group.sample_urls):
        domain = [domain for word, domain in domains.items() if word in url][-1]
        samples[url] = Sample(id=url, url=url, detection=Detection(domain, 0.9, "text"))
    for group in groups:
        verdicts.judge(group, samples)
    return verdicts.merge_parts(groups, samples)


def test_languages_and_dates_make_no_groups_and_tiny_folders_join_the_rest():
    groups = groups_of(blog_2023_01=30, fr_blog_2024_02=30, odd=1, **{"2019_05": 4, "": 3})
    assert sizes(groups) == {"/blog/*": 60, "/{date}/*": 4, "/*": 4}


def test_parts_that_are_alike_rejoin_their_folder():
    groups = folded(groups_of(docs_a=20, docs_b=20, docs_faq=9), docs="technical", faq="support")
    assert sizes(groups) == {"/docs/*": 40, "/docs/faq/*": 9}
    assert [group.domain for group in groups] == ["technical", "support"]


def test_a_folder_of_different_parts_is_split():
    groups = folded(groups_of(hub_news=30, hub_talks=9), news="marketing", talks="events")
    assert sizes(groups) == {"/hub/news/*": 30, "/hub/talks/*": 9}


def test_a_folder_that_wraps_the_whole_site_is_split():
    groups = groups_of(content_acme_news=30, content_acme_api=20)
    found = folded(groups, news="marketing", api="technical")
    assert sizes(found) == {"/content/acme/news/*": 30, "/content/acme/api/*": 20}


def test_the_pages_of_a_flat_site_are_detected_one_by_one():
    [rest] = folded(groups_of(**{"": 30}), test="marketing")
    assert (rest.colour, rest.domain, rest.needs_review) == ("green", "auto", False)


def test_a_large_folder_survives_among_more_than_can_be_counted(monkeypatch):
    monkeypatch.setattr(grouping, "MAX_COUNTED", 100)
    groups = groups_of(blog=50, **{f"user{n}": 1 for n in range(500)})
    assert sizes(groups) == {"/blog/*": 50, "/*": 500}
