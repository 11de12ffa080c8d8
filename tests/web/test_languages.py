import re
from importlib import resources
from string import Formatter

import pytest
import yaml
from jinja2.ext import extract_from_ast

from kyas.items import Stage
from kyas.matching import deferrals
from kyas.matching.db.decisions import OUTCOMES
from kyas.web.views import catalogue, environment


@pytest.fixture
def database_url():
    return None


def test_every_text_of_a_page_is_translated():
    templates = environment("en")
    sources = (templates.loader.get_source(templates, n)[0] for n in templates.list_templates())
    found = (extract_from_ast(templates.parse(source), ["_"], False) for source in sources)
    texts = {each[0] for messages in found for _, _, each in messages if each}
    values = vars(deferrals).values()
    reasons = {v for v in values if isinstance(v, str) and re.match("waits for", v)}

    assert len(texts) > 100
    assert {*texts, *reasons, *OUTCOMES, *Stage} - set(catalogue("id")) == set()


def test_a_translation_keeps_its_values_and_is_given_once():
    def names(text):
        return {name for _, name, _, _ in Formatter().parse(text) if name}

    files = (resources.files("kyas.web") / "locales" / "id").iterdir()
    texts = [text for file in files for text in yaml.load(file.read_text(), yaml.BaseLoader)]

    assert sorted(texts) == sorted(set(texts))
    assert [text for text, said in catalogue("id").items() if names(text) != names(said)] == []


def test_the_browser_chooses_the_language_until_the_reader_does(client):
    client.headers["accept-language"] = "jv, id-ID;q=0.9, en;q=0.8"

    assert client.page("/").findtext(".//h1") == "Ringkasan"
    client.page("/", lang="en")
    assert client.page("/").get("lang") == "en"
