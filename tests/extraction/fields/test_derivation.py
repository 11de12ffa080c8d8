import pytest

from kyas.errors import InputError
from kyas.jobs.selectors import Selectors
from tests.support.shapes import extract, job_with, json_ld, only

VENUE = job_with(
    """
    properties:
      town: {derived_from: venue.city}
      venue:
        type: object
        aliases: location
        fields: {name: {aliases: Venue}, city: {aliases: address.addressLocality}}
    """
)


def test_an_object_is_filled_from_its_thing_and_then_from_the_page():
    head = json_ld('{"@type": "Event", "location": {"address": {"addressLocality": "Lund"}}}')
    found = only(VENUE, "<p>Venue: The Mill</p>", head=head)
    assert found.attributes == {"town": "Lund", "venue": {"name": "The Mill", "city": "Lund"}}
    layers = {name: found.evidence[name].layer for name in ("venue.name", "venue.city", "town")}
    assert layers == {"venue.name": "labelled", "venue.city": "structured", "town": "derived"}


def test_a_bare_text_is_the_first_field_and_a_site_selects_by_path():
    head = json_ld('{"@type": "Event", "location": "The Mill"}')
    found = only(VENUE, "<i>Lund</i>", head=head, selectors={"venue.city": Selectors(css="i")})
    assert found.attributes["venue"] == {"name": "The Mill", "city": "Lund"}


@pytest.mark.parametrize(("given", "band"), [("PT14M", None), ("PT15M", "short"), ("P1D", "long")])
def test_a_value_is_in_the_last_band_that_it_reaches(given, band):
    job = job_with(
        "properties:\n  time: {type: duration}\n"
        "  size: {derived_from: time, bands: {long: 60, short: 15}}"
    )
    assert only(job, f"<p>Time: {given}</p>").attributes.get("size") == band


def test_a_value_outside_its_enumeration_or_too_short_is_a_fault_if_required():
    job = job_with(
        """
        properties:
          level: {required: true, one_of: [low, high], lookup: {high: urgent}}
          note: {required: true, min_length: 5}
        """
    )
    assert only(job, "<p>Level: URGENT</p><p>Note: at once</p>").attributes["level"] == "high"
    assert extract(job, "<p>Level: odd</p><p>Note: no</p>").faults == [
        ("level", "'odd' is not one of low, high"),
        ("note", "'no' has 2 characters, fewer than 5"),
    ]


@pytest.mark.parametrize(
    ("declared", "message"),
    [
        ("{type: object}", "needs `fields`"),
        ("{fields: {x: {}}}", "no other type takes them"),
        ("{type: object, css: p, fields: {x: {}}}", "its `fields` do"),
        ("{derived_from: nmae}", "did you mean 'name'"),
        ("{derived_from: a}", "read from the page"),
        ("{derived_from: name, bands: {low: 0}}", "are for a number"),
        ("{bands: {low: 0}}", "needs `derived_from`"),
        ("{within: title}", "needs `regexes`"),
    ],
)
def test_a_wrong_declaration_is_refused(declared, message):
    with pytest.raises(InputError, match=message):
        job_with(f"properties: {{name: {{}}, a: {declared}}}")
