import pytest

from kyas.errors import InputError
from kyas.items import Stage
from kyas.jobs import load_job
from kyas.jobs.crawl import read_seeds

SMALLEST = (
    "name: musique\ntopic:\n  keywords: [opéra, no, 1984]\nseeds:\n  - http://wiki.test/Piano\n"
)


@pytest.fixture
def file(tmp_path):
    def write(content, name="job.yaml"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return str(tmp_path / name)

    return write


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_smallest_job_loads_however_it_is_saved(file, encoding):
    job = load_job(file(SMALLEST.replace("\n", "\r\n").encode(encoding)))

    assert job.topic.keywords == ["opéra", "no", "1984"]
    assert job.seeds == ["http://wiki.test/Piano"]
    assert job.stages == [Stage.GATE]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "job.yaml: the file is empty"),
        ("- a", "job.yaml:1: should be a mapping"),
        ("seeds: []", "job.yaml:1: name: this key is required"),
        ("name: a\nname: b", "job.yaml:2: the key 'name' is given twice"),
        ("name: a\nseds: []", "job.yaml:2: seds: unknown key; did you mean 'seeds'?"),
        ("name: a\nlanguage: French", "job.yaml:2: language: should be a language's code"),
        ("name: a\ncrawl:\n\ttunnel: 1", "indent with spaces, not tabs"),
        ("name: a\ncrawl:\n  exclude:\n  - a\n  - (", "job.yaml:5: crawl.exclude[1]: not a regul"),
        ("name: a\nseeds:\n- ftp://a.test/", "job.yaml:3: seeds[0]: 'ftp://a.test/' is not"),
        ("name: a\ncrawl: !include none.yaml", "job.yaml:2: no such file"),
        ("name: a\ncrawl: !include job.yaml", "job.yaml:2: job.yaml includes itself"),
        ("!include job.yaml", "job.yaml:1: job.yaml includes itself"),
        pytest.param("name: a\ncrawl: !include " + "a" * 300, "2: no such file", id="long name"),
        ("name: a\ncrawl: {exclude: 'a{99999999999999999999}'}", "not a regular expression"),
        ("name: a\ncrawl: {exclude: 'a{99999999}'}", "a repeat count should be under"),
        ("name: a\ntopic: &a {}\ncrawl: {<<: *a}", "job.yaml:3: `<<` is not read"),
        ("name: a\ncrawl: &a [*a]", "nested over 32 deep"),
        (SMALLEST.encode("cp1252"), "job.yaml:3: not UTF-8 text"),
    ],
)
def test_a_wrong_job_names_file_line_and_cause(file, content, message):
    with pytest.raises(InputError) as caught:
        load_job(file(content))

    assert message in str(caught.value)
    assert "\n" not in str(caught.value)


def test_language_tags_are_normalised(file):
    assert load_job(file("name: a\nlanguage: EN_GB")).language == "en-GB"


def test_an_error_names_the_included_file(file):
    file("max_pages: 5\ntunnel: deep", "crawl.yaml")

    with pytest.raises(InputError, match=r"crawl.yaml:2: crawl.tunnel: should be a valid integer"):
        load_job(file("name: a\ncrawl: !include crawl.yaml"))


def test_an_untidy_seed_file_is_read(file):
    saved = '\ufeff# mine\r\n"http://a.test/x#top";\r\n\r\n http://B.test  # new\r\nhttp://a.test/x'

    assert read_seeds(file(saved, "seeds.csv")) == ["http://a.test/x", "http://b.test/"]
