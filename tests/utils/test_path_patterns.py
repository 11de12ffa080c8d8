import pytest

from kyas.utils.path_patterns import narrowest, pattern_of, segments_of


@pytest.mark.parametrize(
    ("path", "pattern"),
    [
        ("/", "/*"),
        ("/about/", "/*"),
        ("/fr/about", "/*"),
        ("/Blog/hello?page=/2", "/blog/*"),
        ("/zh-cn/blog/2024/05/hello/", "/blog/*"),
        ("/ch/fr/docs/start", "/docs/*"),
        ("/2024/05/17/hello", "/{date}/*"),
        ("/index.php/2024-05-17/hello", "/{date}/*"),
        ("/48213/hello", "/{id}/*"),
        ("/go/install", "/go/*"),
    ],
)
def test_a_url_has_the_pattern_of_its_top_folder(path, pattern):
    assert pattern_of(f"https://a.test{path}") == pattern


def test_a_date_is_one_segment():
    assert segments_of("http://a.test/news/2024/may/7/x/9") == ["news", "{date}", "x", "{id}"]


def test_the_narrowest_pattern_wins():
    patterns = {"/docs/*", "/docs/api/*"}
    assert narrowest("http://a.test/de/docs/api/x", patterns) == "/docs/api/*"
    assert narrowest("http://a.test/docs/", patterns) == "/docs/*"
    assert narrowest("http://a.test/docs-old/x", patterns) is None
