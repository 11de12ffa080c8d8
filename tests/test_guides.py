"""The guides' commands, read from their pages and run against a local web.

The tutorial's first steps, and the guide to prices, are run in tests/commands."""

import json
import re
import shlex
import subprocess
from argparse import ArgumentParser
from pathlib import Path

import pytest
from scrapy.settings import Settings

from tests.support import cms, company
from tests.support.catalogue import Catalogue
from tests.support.sample_web import TITLES, sample_web
from tests.support.servers import free_port, wait_until
from tests.support.web import Reply, index, text
from tools.reference.commands import commands

ROOT = Path(__file__).parents[1]
SEEDED = {"focused -a job=pdbi": "focused -a job=pdbi -a seeds=http://jendela.test/"}
SPIDER = """
import scrapy

class Quotes(scrapy.Spider):
    name = "quotes"
    start_urls = ["http://quotes.test/"]

    def parse(self, response):
        yield {"url": response.url}
        yield from response.follow_all(css="a")
"""


def blocks(page, language):
    pattern = rf"^```{language}\n(.*?)^```"
    return re.findall(pattern, (ROOT / page).read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)


def script(page):
    return "".join(blocks(page, "sh")).splitlines()


def follow(kyas, lines, swaps=None):
    """What each line printed. Each must succeed. `swaps` puts local things for real ones."""
    printed = []
    for written in lines:
        line = written
        for old, new in (swaps or {}).items():
            line = line.replace(old, new)
        printed.append((written, run(kyas, shlex.split(line, comments=True))))

    def output_of(part):
        return next(out for line, out in printed if part in line)

    return output_of


def run(kyas, words):
    match words:
        case ["export", *pairs]:
            kyas.environment |= dict(pair.split("=") for pair in pairs)
        case [*command, ">", file]:
            kyas.write(file, run(kyas, command))
        case ["kyas", *arguments, "&"]:
            server = kyas.start(*arguments)
            wait_until(lambda: "Ctrl-C" in server.err, "the server")
        case ["kyas" | "scrapy" as program, *arguments]:
            kyas.program = program
            return kyas(*arguments, DOWNLOAD_DELAY=0).out
        case ["curl", *_]:
            return subprocess.check_output([*words, "-fsS"], env=kyas.environment, text=True)
        case [pair, *command] if "=" in pair:
            before = dict(kyas.environment)
            run(kyas, ["export", pair])
            run(kyas, command)
            kyas.environment = before
        case _:
            pytest.fail(f"cannot follow {words}")
    return ""


def rows(file):
    return [json.loads(line) for line in file.read_text().splitlines()]


def test_every_command_in_the_manual_has_its_flags():
    parsers = {}
    for name, command in commands().items():
        command.settings = Settings()
        parsers[name] = ArgumentParser(conflict_handler="resolve")
        command.add_options(parsers[name])
    wrong = []
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        content = page.read_text(encoding="utf-8")
        for name, rest in re.findall(r"(?:^|\$ |`)kyas ([a-z]+)([^`#\n]*)", content, re.MULTILINE):
            flags = set(re.findall(r"(?<= )--?[a-zA-Z][\w-]*", rest))
            if name not in parsers or flags - set(parsers[name]._option_string_actions):
                wrong.append(f"{page.name}: kyas {name}{rest}")
    assert not wrong


def test_the_list_of_commands_names_the_program(kyas):
    listed = kyas("--help").out
    assert ("kyas <command>" in listed, "retract" in listed) == (True, True)


@pytest.mark.slow
def test_the_readme_and_the_guides_to_its_entries(kyas, web):
    web.update(sample_web())
    (kyas.folder / "demo").symlink_to(ROOT / "demo")
    own = [line for line in script("README.md") if not line.startswith(("make ", ". .venv/"))]
    follow(kyas, own, SEEDED)
    assert {entry["title"] for entry in rows(kyas.folder / "entries.jsonl")} >= TITLES
    assert "you@example.org" in web.log[0].headers["user-agent"]

    assert "Soto Banjar" in follow(kyas, script("docs/pdbi.md")[:1])("try")
    follow(kyas, script("docs/exports.md"))
    assert (kyas.folder / "site/index.html").exists()
    follow(kyas, script("docs/curation.md"))
    [saman] = kyas("export", "entries", "--where=title=Saman Gayo").rows
    assert "berbaju hitam" in saman["field_description"]
    assert "UNESCO" in saman["field_description"]
    output_of = follow(kyas, script("docs/decisions.md"), SEEDED | {" ID ": " Papeda ", " ...": ""})
    assert "sagu.test" in output_of("explain")


@pytest.mark.slow
def test_filling_a_library(kyas, web):
    web.update(sample_web())
    catalogue, library = Catalogue(2), cms.StandIn(web)
    web["http://copy.test/*"] = lambda visit: catalogue.reply(visit.url.split("/", 3)[3])
    kyas.write("entries.csv", "title,category,province,description\nTari Kecak,Tarian,Bali,Cak.\n")
    kyas.environment["KYAS_PUBLISHER_OPTIONS"] = kyas.write("options.yaml", "delay: 0")
    swaps = SEEDED | {
        "mirror": "mirror --url http://copy.test/",
        "https://budaya-indonesia.org": library.url,
        "YOUR_KEY": cms.KEY,
    }

    output_of = follow(kyas, script("docs/library.md"), swaps)

    assert len(kyas.export("baseline")) == 3
    assert "Tari Saman" in output_of("search")
    assert "Rambu Solo" in output_of("review --deferred")
    assert "Batik Cirebon" in output_of("retract")
    first, *rest = (record.fields for record in library.records.values())
    assert (first["title"], "UNESCO" in first["field_description"]) == ("Tari Saman", False)
    assert {fields["title"] for fields in rest} >= TITLES - {"Tari Saman"}
    assert output_of("publish --list") == ""


@pytest.mark.slow
def test_search_for_a_site(kyas, web):
    pages = company.folder("blog", 4) | company.folder("docs", 4)
    pages |= company.folder("docs/tutorials", 2, "APIReference")
    for name in ("Taints and Tolerations", "Pod Priority"):
        sample = '<pre><code class="language-yaml">kind: Pod</code></pre></main>'
        page = company.page(name, "APIReference").replace("</main>", sample)
        pages[f"{company.ROOT}/docs/{name.split()[0].lower()}"] = page
    web.update(company.site(pages))
    port = free_port()
    swaps = {"kubernetes.test": "acme.test", "serve": f"serve --port {port}", ":8400": f":{port}"}

    output_of = follow(kyas, script("docs/site-search.md"), swaps)

    assert " 1. Taints and Tolerations" in output_of("search taints")
    assert " 1. Pod Priority" in output_of("--where")
    assert "BM25" in output_of("--explain")
    assert "/docs/pod" in output_of("curl")
    assert "2 education" in output_of("factory list")


@pytest.mark.slow
def test_the_scheduler_and_politeness_in_another_project(kyas, web):
    answers = iter([Reply(status=429, headers={"Retry-After": "1"})])
    web["http://quotes.test/robots.txt"] = text("User-agent: *\nDisallow: /private")
    web["http://quotes.test/"] = index("/busy", "/private")
    web["http://quotes.test/busy"] = lambda _: next(answers, index())
    run(kyas, ["scrapy", "startproject", "shop", "."])
    kyas.write("shop/spiders/quotes.py", SPIDER)
    with (kyas.folder / "shop/settings.py").open("a") as settings:
        settings.write(blocks("docs/own-project.md", "python")[0])
        settings.write("TELNETCONSOLE_ENABLED = REMOTE_CONTROL_ENABLED = False\n")

    output_of = follow(kyas, script("docs/own-project.md"))

    found = [item["url"] for item in rows(kyas.folder / "quotes.jsonl")]
    assert found == ["http://quotes.test/", "http://quotes.test/busy"]
    assert not web.visits("/private")
    assert "you@example.org" in web.log[0].headers["user-agent"]
    assert "spider:quotes" in output_of("status")


@pytest.mark.slow
def test_the_tutorials_crawls(kyas, web):
    page = "docs/tutorial.md"
    kyas.write("job.yaml", blocks(page, "yaml")[0])
    kyas.write("threads.yaml", blocks(page, "yaml")[-1])
    web["http://recipes.test/"] = blocks(page, "html")[0]
    threads = {"/threads/wet-cellar.7/": "Wet cellar", "/viewtopic.php?t=8": "Slipping chain"}
    web["http://forum.test/"] = index(*threads, "/rules")
    web["http://forum.test/rules"] = "<h1>Rules</h1><p>Be kind, and keep to the subject.</p>"
    for path, title in threads.items():
        posts = (
            f"<div><h3><a href='/member/{name}'>{name}</a></h3><p>{title}: {words}</p></div>"
            for name, words in [("ann", "what would you try first?"), ("bo", "wait for summer.")]
        )
        web[f"http://forum.test{path}"] = f"<h1>{title}</h1>{''.join(posts)}"

    swaps = {f"https://{name}.example": f"http://{name}.test" for name in ("recipes", "forum")}
    follow(kyas, script(page), swaps)

    assert [record["name"] for record in rows(kyas.folder / "recipes.jsonl")] == ["Leek soup"]
    found = rows(kyas.folder / "threads.jsonl")
    assert {record["title"] for record in found} == {*threads.values()}
    assert all("wait for summer" in record["text"] for record in found)
    reasons = {row["url"]: row["reason"] for row in rows(kyas.folder / "pages.jsonl")}
    assert reasons["http://forum.test/rules"] == "fits none of the job's shapes"
