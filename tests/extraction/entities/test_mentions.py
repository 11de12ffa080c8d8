import pytest

from kyas.errors import InputError
from kyas.extraction.entities.bylines import people_in
from kyas.extraction.entities.mentions import mentions_of, own_name
from kyas.extraction.entities.names import entity_id
from tests.support.shapes import job_with, only


@pytest.mark.parametrize(
    ("byline", "people"),
    [
        ("By Alex Doe", ["Alex Doe"]),
        ("Oleh: Siti Rahayu dan Budi Santoso", ["Siti Rahayu", "Budi Santoso"]),
        ("Alex Doe, Bob Roe, and Ludwig van Berg", ["Alex Doe", "Bob Roe", "Ludwig van Berg"]),
        ("A. Doe & B. Roe", ["A. Doe", "B. Roe"]),
        ("Doe, Alex B.; van Dijk, A.", ["Alex B. Doe", "A. van Dijk"]),
        ("Dr. Alex Doe, Ph.D., Senior Editor", ["Alex Doe"]),
        ("Alex Doe, Jr. (she/her) | 3 May 2021", ["Alex Doe Jr."]),
        ("Alex Doe, gardener and cook", ["Alex Doe"]),
        ("Written by April Root on May 3", ["April Root"]),
        ("Brian", ["Brian (news.test)"]),
        ("山田太郎、鈴木花子", ["山田太郎", "鈴木花子"]),
        *(
            (nobody, [])
            for nobody in (
                *("admin", "admin2", "By Staff Writer", "March 3, 2021", "2021-03-09", "Monday"),
                *("The Acme Team", "Acme, Inc.", "Smith & Sons", "alex@news.test", "News", ", ,"),
                *("https://news.test/alex", "Click here to log in", "2 days ago", "Gazette"),
            )
        ),
    ],
)
def test_a_byline_is_split_into_people(byline, people):
    assert people_in(byline, "news.test", "Gazette") == people


def test_entity_ids_ignore_only_case_and_punctuation():
    def ids(*names):
        return {entity_id("company", name) for name in names}

    assert len(ids("Acme, Inc.", "ACME  inc", "Acme™ Inc", "Ａcme\u200b Inc")) == 1
    assert len(ids("Acme Inc", "Acme Ltd", "Acme", "Acmé", "C++", "C#", "कम", "काम")) == 8
    assert entity_id("person", "Acme") != entity_id("company", "Acme")


@pytest.mark.parametrize(
    ("declared", "titled", "name"),
    [
        ("Acme Community Forums", None, "Acme"),
        ("Anvils for all | Acme", None, "Acme"),
        ("The Daily Anvil - news you can drop", None, "The Daily Anvil"),
        (None, "Acme Corp", "Acme Corp"),
        (None, "Health", None),
        (None, None, None),
    ],
)
def test_a_sites_name_is_found_without_its_tagline(declared, titled, name):
    assert own_name("acme.test", declared, titled) == name


def test_a_page_mentions_its_properties_and_then_its_relations():
    job = job_with("""
        properties:
          makers: {type: list, of: entity, entity: company, css: li}
          section: {css: b}
          offer: {type: object, fields: {by: {type: entity, entity: company, css: i}}}
        relations:
          seller: {entity: company, property: self.site, topic: tools, topic_from: section}
          site: {entity: site, property: self.domain}
    """)
    head = '<meta property="og:site_name" content="Anvil Shop">'
    found = only(job, "<b>Iron</b><i>Cog</i><li>Acme<li>ACME<li>?<li>Bolt & Nut", head=head)
    assert [(m.role, m.name, m.topics) for m in mentions_of(found, job.shapes["thing"])] == [
        ("makers", "Acme", ()),
        ("makers", "Bolt & Nut", ()),
        ("offer.by", "Cog", ()),
        ("seller", "Anvil Shop", ("tools", "Iron")),
        ("site", "site.test", ()),
    ]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("property: self.domian", r":8: .*unknown value 'self.domian'.*self.domain"),
        ("property: [self.site, url]", r":8: .*unknown value 'url'"),
        ("property: self.people", r":8: .*only a shape with a `subject`"),
        ("property: self.name", r":8: .*needs `name_from`"),
        ("topic_from: titel\n    property: self.host", r":8: .*'titel' is no text.*title"),
        ("topic: x", r":[67]: .*property"),
    ],
)
def test_a_bad_relation_is_refused_with_its_line(keys, message):
    shape = f"properties: {{title: }}\nrelations:\n  publisher:\n    entity: company\n    {keys}"
    with pytest.raises(InputError, match=message):
        job_with(shape)
