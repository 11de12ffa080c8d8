import pytest

from kyas.errors import InputError
from kyas.jobs import load_job
from kyas.jobs.crawl import Crawl
from tests.support.shapes import job_with


def with_property(text):
    return job_with(f"properties:\n  title: {{}}\n  price: {{{text}}}").shapes["thing"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("css: 'div >'", "price.css[0]: not a CSS selector"),
        ("css: 'p:shiny'", "not a CSS selector"),
        ("xpath: '//p['", "price.xpath[0]: not an XPath 1.0 expression"),
        ("xpath: 'upper-case(//p)'", "not an XPath 1.0 expression"),
        ("xpath: '//p[contain(., \"a\")]'", "function 'contain'; did you mean 'contains'?"),
        ("ignore: ''", "an empty regular expression"),
        ("regexes: ['ok', '(']", "price.regexes[1]: not a regular expression"),
        ("ignore: '*'", "not a regular expression"),
        ("type: mony", "unknown type 'mony'; did you mean 'money'?"),
        ("type: list, of: list", "unknown type 'list'"),
        ("transforms: [trim, lowr]", "unknown transform 'lowr'; did you mean 'lower'?"),
        ("layers: labeled", "did you mean 'labelled'?"),
        ("document: body", "unknown part 'body'; there are title"),
        ("type: entity", "say which kind of entity"),
        ("entity: person", "only a property with `type: entity`"),
        ("of: number", "only a property with `type: list`"),
        ("categories: 3", "only a shape with a `subject`"),
        ("alias: cost", "did you mean 'aliases'?"),
    ],
)
def test_a_wrong_property_is_refused_with_its_line(text, message):
    with pytest.raises(InputError) as error:
        with_property(text)
    assert "job.yaml:6: shapes.thing.properties.price" in str(error.value)
    assert message in str(error.value)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("name_from: titel", "no such property; did you mean 'title'?"),
        ("enrich_from: title", "should name a property of type url"),
        ("each: {css: li}", "needs `name_from`"),
        ("pages: {urls: '['}", "not a regular expression"),
        ("example_pages: nowhere", "no such file"),
    ],
)
def test_a_wrong_shape_is_refused_with_its_line(line, message):
    with pytest.raises(InputError, match=r"job\.yaml:5: ") as error:
        job_with(f"properties: {{title: {{}}}}\n{line}")
    assert message in str(error.value)


def test_a_url_pattern_that_would_never_end_does_not_match():
    crawl = Crawl(exclude=["/(a|aa)+$", "/shop/"])
    assert crawl.allows(f"http://site.test/{'a' * 100}!")
    assert not crawl.allows(f"http://site.test/{'a' * 100}!/shop/")


@pytest.mark.parametrize(
    ("text", "hint"),
    [("```yaml\nname: a\n```", "Markdown fence"), ("name:\xa0a\nlanguage: en", "line 1 has a no-")],
)
def test_copy_and_paste_errors_are_named(tmp_path, text, hint):
    (tmp_path / "job.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(InputError, match=hint):
        load_job(str(tmp_path))


def test_a_property_may_be_only_its_name():
    assert job_with("properties:\n  title:").shapes["thing"].properties["title"].type == "text"


@pytest.mark.parametrize(
    "hint", ["examples: '4.50'", "css: .price", "aliases: cost", "regexes: x", "model: true"]
)
def test_a_hint_keeps_the_fingerprint(hint):
    assert with_property(hint).fingerprint == with_property("type: text").fingerprint


@pytest.mark.parametrize("what", ["type: money", "required: true", "transforms: lower"])
def test_what_is_extracted_changes_the_fingerprint(what):
    assert with_property(what).fingerprint != with_property("").fingerprint


def test_the_fingerprint_is_the_same_in_every_version_and_order():
    reordered = job_with("properties: {price: {type: money}, title: {}}").shapes["thing"]
    assert reordered.fingerprint == with_property("type: money").fingerprint == "be3b9b2576dab1e9"
