import pytest

from kyas.errors import InputError
from kyas.jobs.sites import Site, Sites


def load(tmp_path, text):
    (file := tmp_path / "site.yaml").write_text(f"url: http://a.test/\n{text}")
    return Sites([file])


def test_a_skipped_group_is_not_fetched_but_the_start_is(tmp_path):
    site = load(tmp_path, "groups: {/*: skip, /Büro/: support}").get("http://a.test/")
    allowed = [site.allows(f"http://a.test/{path}") for path in ("", "x", "de/B%C3%BCro/x")]
    assert allowed == [True, False, True]


@pytest.mark.parametrize(
    ("groups", "message"),
    [
        ("{blog: skip}", "not a path such as"),
        ("{/a/*/b: skip}", "not a path such as"),
        ("{/fr/*: skip}", "every language"),
        ("{/a/: skip, /a/*: none}", "given twice"),
    ],
)
def test_a_misleading_group_path_is_refused(tmp_path, groups, message):
    with pytest.raises(InputError, match=f"site.yaml:2: .*{message}"):
        load(tmp_path, f"groups: {groups}")


def test_a_file_overrides_a_stored_config(tmp_path):
    sites = load(tmp_path, "delay: 9\nheaders: {X-Key: k}")
    sites.add_stored(Site(url="http://a.test", delay=1, groups={"/b": "legal"}))
    sites.add_stored(Site(url="http://b.test"))
    site = sites.get("http://www.a.test/")
    assert (site.delay, [*site.groups]) == (9, ["/b/*"])
    assert sites.request_headers()["a.test"] == {"X-Key": "k"}
    assert "b.test" not in sites.named_hosts
