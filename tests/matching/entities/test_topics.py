import pytest

from kyas.errors import InputError
from kyas.matching.entities import catalogue
from tests.support.press import ARTICLE, Press, article, job


def on(topic):
    return ARTICLE.replace("topic_from", f"topic: ['{topic}'], topic_from")


@pytest.fixture
def press(store):
    Press(store, on("climate@7")).crawl(article("a", "Alex Doe"), article("b", "Bob Roe", "Café"))
    press = Press(store, on("climate@8"))
    press.crawl(article("c", "Cy Poe"))
    Press(store).crawl(article("d", "Di Loe", "Climate"), article("e", "Alex Doe", "Climate art"))
    return press


def people(store, topic):
    return [each.name for each in catalogue.search(store, kind="person", topic=topic).items]


def test_a_name_finds_every_version_and_a_version_only_itself(press, store):
    assert people(store, "climate") == ["Alex Doe", "Bob Roe", "Cy Poe", "Di Loe"]
    assert people(store, "Climate@7") == ["Alex Doe", "Bob Roe"]
    assert people(store, "CAFÉ") == ["Bob Roe"]


def test_a_topic_narrows_the_relations_of_an_entity(press, store):
    shown = catalogue.show(store, "news.test", topic="climate@8")
    assert [tie.name for tie in shown.ties.items] == ["Cy Poe"]
    said = catalogue.show(store, "Alex Doe", topic="climate").assertions
    assert [each.url for each in said.items] == ["http://news.test/a"]


def test_a_page_that_is_read_again_leaves_the_old_version(press, store):
    press.crawl(article("a", "Alex Doe"), gone=[article("b", "Bob Roe")])
    assert people(store, "climate@8") == ["Alex Doe", "Cy Poe"]
    with pytest.raises(InputError, match=r"'climate@7'; there is Climate, climate@8$"):
        people(store, "climate@7")


def test_a_new_version_makes_records_stale():
    assert len({job(on(f"climate@{n}")).shapes["thing"].fingerprint for n in (7, 8)}) == 2


@pytest.mark.parametrize("topic", ["climate@", "climate@v7", "@7", "climate @7"])
def test_a_malformed_version_is_refused(topic):
    with pytest.raises(InputError, match="written like `climate@7`"):
        job(on(topic))
