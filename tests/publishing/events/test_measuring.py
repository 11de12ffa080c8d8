from kyas.publishing.events.measuring import measure
from tests.support.shapes import job_with, json_ld, only


def test_a_record_is_split_as_its_shape_declares():
    job = job_with("""
        time: seen
        of: brand
        relations:
          shop: {entity: company, property: self.site}
        properties:
          brand: {type: entity, entity: company}
          designer: {type: entity, entity: person}
          size: {type: number, tag: true}
          slogan: {tag: true}
          cost: {type: money}
          offers: {type: list, of: object, fields: {price: {type: number}}}
          manual: {}
          seen: {type: datetime}
    """)
    markup = f"""{{"@type": "Product", "brand": "Acme", "designer": "Ann Lee", "size": 42,
        "slogan": "{"a" * 201}", "cost": "5.50 EUR", "offers": [{{"price": 7}}, {{"price": 9}}],
        "manual": "{"b" * 501}", "seen": "1970-01-01T07:00:01+07:00"}}"""
    record = only(job, json_ld(markup), head='<meta property="og:site_name" content="The Shop">')

    found = measure("test", record, job.shapes["thing"])

    tags = {tag.name: tag.text for tag in found.identity.tags}
    assert tags == {"brand": "Acme", "shop": "The Shop", "size": "42"}
    assert found.fields == {
        "designer": "Ann Lee",
        "slogan": "a" * 201,
        "cost": 5.5,
        "cost_currency": "EUR",
        "offers_price": 7,
        "offers": [{"price": 7}, {"price": 9}],
    }
    assert (found.time, list(found.references)) == (1000, ["manual"])
    assert found.problems == ["a value that cannot be the tag `slogan` is kept as a field"]
