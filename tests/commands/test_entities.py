import json

import pytest

from tests.support.web import Reply

TEXT = "The valley's growers met on the green to talk about water, seed and the coming frost. "


def post(title, *authors):
    facts = {
        "@context": "https://schema.org",
        "@type": "BlogPosting",
        "headline": title,
        "articleSection": "Farming",
        "author": [{"@type": "Person", "name": name} for name in authors],
    }
    head = f'<title>{title}</title><meta property="og:site_name" content="Acme">'
    head += f'<script type="application/ld+json">{json.dumps(facts)}</script>'
    return f"<html><head>{head}</head><article><h1>{title}</h1><p>{title}. {TEXT * 8}</article>"


@pytest.mark.slow
def test_two_jobs_share_entities_that_are_merged_split_and_retracted(kyas, web):
    web["http://acme.test/"] = "".join(f'<a href="/blog/{n}">Post {n}</a>' for n in "abc")
    web["http://acme.test/blog/a"] = post("Water", "Alex Doe", "Bob\x1b Roe")
    web["http://acme.test/blog/b"] = post("Seed", "A. Doe")
    web["http://acme.test/blog/c"] = post("Frost", "admin")
    firm = {"@context": "https://schema.org", "@type": "Organization", "name": "ACME"}
    script = f'<script type="application/ld+json">{json.dumps(firm)}</script>'
    web["http://firms.test/company/acme"] = Reply(f"{script}<h1>ACME</h1><p>{TEXT}")
    kyas("crawl", "site", "-a", "url=http://acme.test/")
    kyas("crawl", "site", "-a", "url=http://firms.test/company/acme", "-a", "job=directory")
    kyas("crawl", "site", "-a", "url=http://acme.test/")  # finds nothing changed

    [acme] = kyas("entities", "show", "--kind", "company", "acme", "--jsonl").rows
    assert {said["job"] for said in acme["assertions"]["items"]} == {"site-search", "directory"}
    assert kyas("entities", "propose").out == "A. Doe -> Alex Doe\n"
    assert "by the rule" in kyas("entities", "merge", "--proposed").out
    shown = kyas("entities", "show", "A. Doe").out
    assert "as author, with publisher Acme (records: 2), on Farming" in shown
    people = [(e["name"], e["aliases"]) for e in kyas.export("entities") if e["kind"] == "person"]
    assert people == [("Alex Doe", ["A. Doe"]), ("Bob Roe", [])]

    assert "in quotes" in kyas.refusal("entities", "merge", "A.", "Doe", "Alex", "Doe")
    assert kyas("entities", "split", "A. Doe").out == "A. Doe and Alex Doe are apart.\n"
    assert "assertions: " in kyas("retract", "--run", 1, "--yes").out
    assert [entity["name"] for entity in kyas.export("entities")] == ["ACME", "firms.test"]
