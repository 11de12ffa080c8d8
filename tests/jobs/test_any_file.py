"""What holds for any job file."""

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from kyas.errors import InputError
from kyas.extraction.extractor import Extractor
from kyas.jobs import load_job

WORD = st.sampled_from(["no", "1e3", "007", "null", "a: b", "#c", "*d", "café", "漢", "2020-01-02"])
JOBS = st.fixed_dictionaries(
    {
        "name": st.just("any"),
        "topic": st.fixed_dictionaries({"keywords": st.lists(WORD, min_size=1, unique=True)}),
        "crawl": st.fixed_dictionaries({"max_pages": st.integers(1, 10**6), "pdfs": st.booleans()}),
    }
)
WHOLE = """
name: shop
language: en
topic: {description: Mugs, keywords: [mug]}
seeds: [http://a.test/]
seeding: {sources: {known: {kind: domains, domains: [b.test]}}}
crawl: {exclude: [print], max_pages: 5, recrawl: never}
categories: [{id: 1, name: Cups}]
shapes:
  mug:
    name_from: title
    pages: {urls: /mugs/}
    search: {index: mugs, searchable: [title], ranking: [desc(price)]}
    properties:
      title: {required: true, css: h1, transforms: [trim]}
      price: {type: money, xpath: //b, regexes: ['(\\d+)']}
      sizes: {type: list, one_of: [S, M], examples: [S]}
"""
ANYTHING = st.recursive(
    WORD
    | st.sampled_from([None, "", " ", "(", "a\nb", "-1", "nan", "inf", "\0", "title", "9" * 5000]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(WORD, inner, max_size=2),
    max_leaves=3,
)


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return tmp_path_factory.mktemp("job") / "job.yaml"


def places(value):
    for key in range(len(value)) if isinstance(value, list) else value:
        yield value, key
        if isinstance(value[key], list | dict):
            yield from places(value[key])


@settings(max_examples=50)
@given(
    data=JOBS,
    runner=st.booleans(),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    line_end=st.sampled_from(["\n", "\r\n", "\r"]),
)
def test_a_job_reads_back_however_it_is_written(file, data, runner, encoding, line_end):
    text = yaml.dump(data, default_flow_style=runner, allow_unicode=True, line_break=line_end)
    file.write_bytes(text.encode(encoding))

    assert load_job(str(file)).model_dump(exclude_unset=True) == data


def test_the_unmutated_job_is_valid(file):
    file.write_text(WHOLE)

    assert list(load_job(str(file)).shapes) == ["mug"]


@pytest.mark.slow
@settings(max_examples=200)
@given(data=st.data(), value=ANYTHING)
def test_any_value_at_any_key_is_taken_or_refused_in_one_line(file, data, value):
    job = yaml.load(WHOLE, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    holder, key = data.draw(st.sampled_from(list(places(job))))
    holder[key] = value
    file.write_text(yaml.dump(job))
    message = ""

    try:
        Extractor(load_job(str(file)))
    except InputError as error:
        message = str(error)

    assert "\n" not in message
    assert len(message) < 1000
