import pytest

from kyas.errors import InputError
from kyas.extraction.domains.report import as_yaml
from kyas.jobs import load_job
from tests.support.shapes import json_ld
from tests.support.sites import ROOT, crawl_site
from tests.support.web import article, index

JOB = load_job("site-search")
VACANCIES = """\
pages: {schema_types: JobPosting, urls: /careers/}
properties:
  title: {required: true, document: title}
  text: {document: text}
  employmentType:
"""


def test_a_file_adds_a_domain_and_one_of_the_same_key_replaces_it(tmp_path):
    for name in ("vacancies.yaml", "legal.yml"):
        (tmp_path / name).write_text(VACANCIES)
    shapes = JOB.with_domains([tmp_path]).shapes
    assert list(shapes) == ["vacancies", *JOB.shapes]
    assert shapes["legal"].properties == shapes["vacancies"].properties
    assert (shapes["vacancies"].content_domain, shapes["vacancies"].search.index) == (
        ("vacancies",) * 2
    )


def test_a_printed_domain_loads_as_the_same_domain(tmp_path):
    for key, shape in JOB.shapes.items():
        (tmp_path / f"{key}.yaml").write_text(as_yaml(shape), encoding="utf-8")
    loaded = JOB.with_domains([tmp_path]).shapes
    assert [s.model_dump() for s in loaded.values()] == [
        s.model_dump() for s in JOB.shapes.values()
    ]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({}, "the folder has no YAML file"),
        ({"a.yaml": "properties: {name: {}}"}, "a domain needs `pages`"),
        ({"a.yaml": VACANCIES + "  x: {type: tetx}"}, r"a.yaml:6: properties.x.type: unknown type"),
        ({"my jobs.yaml": VACANCIES}, "give `content_domain`"),
        ({"a.yaml": VACANCIES, "b.yaml": "content_domain: a\n" + VACANCIES}, "the domain 'a' too"),
        ({"a.yaml": VACANCIES.replace("urls: /careers/", "platforms: {zz: {}}")}, "such platform"),
    ],
)
def test_a_wrong_file_is_refused(tmp_path, files, message):
    for name, content in files.items():
        (tmp_path / name).write_text(content)
    with pytest.raises(InputError, match=message):
        JOB.with_domains([tmp_path])


def test_a_job_without_domains_takes_none():
    assert list(load_job("directory", ["missing.yaml"]).shapes) == ["company"]


@pytest.mark.slow
def test_the_setting_reaches_a_crawl_and_the_work_that_it_leaves(kyas, web):
    file = kyas.write("vacancies.yaml", VACANCIES)
    assert kyas("domains", "--jsonl", KYAS_DOMAINS=file).rows[0]["content_domain"] == "vacancies"
    assert "did you mean 'legal'" in kyas.refusal("domains", "legl")
    head = json_ld('{"@type": "JobPosting", "title": "Pilot", "employmentType": "FULL_TIME"}')
    web[f"{ROOT}/"] = index("/pilot")
    web[f"{ROOT}/pilot"] = article("Pilot", head=head)
    crawl_site(kyas, KYAS_DOMAINS=file, KYAS_EXTRACT_ENABLED=0)
    kyas("work")
    [record] = kyas.export("records")
    assert (record["content_domain"], record["employmentType"]) == ("vacancies", "FULL_TIME")
