import pytest

from kyas.documents.dates import parse_date
from kyas.documents.locales import conventions
from kyas.extraction.fields.values import Converter, RawValue
from kyas.jobs.properties import Property


def convert(text, language="en", **declared):
    converter = Converter(Property(**declared))
    return converter.convert(RawValue([text], text), conventions(language), "http://a.test/b/c")


@pytest.mark.parametrize(
    ("kind", "language", "text", "value"),
    [
        ("number", "id", "1.250,50", 1250.5),
        ("number", "en", "1.250,50", 1250.5),
        ("number", "id", "1.250", 1250),
        ("number", "en", "1.250", 1.25),
        ("number", "de", "1,250 kg", 1.25),
        ("number", "fr", "12\u202f500 habitants", 12500),
        ("number", None, "0.125", 0.125),
        ("number", None, "12,50,000", 1250000),
        ("number", "en", "about −4 degrees", -4),
        ("number", "en", ".5", 0.5),
        ("money", "id", "Rp. 25.000,-", {"amount": 25000, "currency": "IDR"}),
        ("money", "de", "1.250,50 €", {"amount": 1250.5, "currency": "EUR"}),
        ("money", "en-AU", "$19.99", {"amount": 19.99, "currency": "AUD"}),
        ("money", "en", "$19.99", {"amount": 19.99, "currency": None}),
        ("money", "ro-MD", "100 lei", {"amount": 100, "currency": None}),
        ("money", "en-US", "$19.99 CAD", {"amount": 19.99, "currency": "CAD"}),
        ("money", "en-US", "-$5 FOR ALL", {"amount": -5, "currency": "USD"}),
        ("date", "id", "Jumat, 17 Agustus 1945", "1945-08-17"),
        ("date", "id", "8 Nopember 2018", "2018-11-08"),
        ("date", "id", "Jum'at, 20 Agt 2021", "2021-08-20"),
        ("datetime", "id", "12 Pebruari 2014 10:30", "2014-02-12T10:30:00"),
        ("number", "es", "3 mil", 3000),
        ("money", "id", "Rp 25rb", {"amount": 25000, "currency": "IDR"}),
        ("date", "en", "Updated on March 9th, 2021 by Ann", "2021-03-09"),
        ("date", "en-GB", "03/04/2020", "2020-04-03"),
        ("date", "en-US", "03/04/2020", "2020-03-04"),
        ("date", None, "25.12.2020", "2020-12-25"),
        ("date", "de", "2021-03-09T23:30:00-05:00", "2021-03-09"),
        ("datetime", "en", "2021-03-09T09:00:00Z", "2021-03-09T09:00:00+00:00"),
        ("datetime", "nl", "03-04-2020 14:30", "2020-04-03T14:30:00"),
        ("datetime", "en", "9 March 2021", "2021-03-09"),
        ("duration", "en", "P0DT90M", "PT1H30M"),
        ("duration", "en", "1 hr 15 mins", "PT1H15M"),
        ("duration", "id", "2 jam", "PT2H"),
        ("url", "en", "../d?e=1", "http://a.test/d?e=1"),
        ("url", "en", "www.acme.test/x", "http://www.acme.test/x"),
        ("url", "en", "cake.jpg", "http://a.test/b/cake.jpg"),
        ("email", "en", "mailto:Ann@Acme.test?subject=bob@b.test", "ann@acme.test"),
        ("email", "en", "Questions? ann@acme.test", "ann@acme.test"),
        ("phone", "en", "tel:+44%20113%20496%200123", "+441134960123"),
        ("phone", "en", "(512) 555-0142", "(512) 555-0142"),
        ("phone", "en", "(512) 555-0142 (office)", "(512) 555-0142"),
        ("country", "nl", "Duitsland", "DE"),
        ("country", "en", "U.S.A.", "US"),
        ("boolean", "en", "No", False),
    ],
)
def test_a_value_is_read_by_the_pages_language(kind, language, text, value):
    assert convert(text, language, type=kind) == (value, [])


@pytest.mark.parametrize(
    ("kind", "language", "text", "problem"),
    [
        ("number", None, "1.250", "can be read as two numbers"),
        ("number", "en", "51-200", "holds several numbers"),
        ("number", "en", "1.2.3", "is not a number"),
        ("number", "en", "9" * 5000, "is not a number"),
        ("number", "en", "4K", "partly in words"),
        ("number", "en", "1½ cups", "fraction"),
        ("money", "en", "99 cents", "partly in words"),
        ("date", "id", "17-19 Agustus 1945", "several dates"),
        ("date", "en", "5 May - 7 June 2020", "several dates"),
        ("duration", "id", "satu jam 30 menit", "not one duration"),
        ("money", "en", "on request", "is not a number"),
        ("date", "en", "03/04/2020", "can be read as two dates"),
        ("date", "id", "17/08/45", "century"),
        ("date", "en", "March 2021", "not a whole date"),
        ("date", "en", "yesterday", "not a whole date"),
        ("date", "en", "2021-02-30", "is not a date"),
        ("date", "en", "1 May 2020 to 3 May 2020", "several dates"),
        ("duration", "en", "20-30 minutes", "not one duration"),
        ("duration", "en", "1 1/2 hours", "not one duration"),
        ("url", "en", "javascript:open('/a')", "not a web address"),
        ("url", "en", "N/A", "not a web address"),
        ("url", "en", "http://[", "not a web address"),
        ("email", "en", "ann at acme", "not an e-mail address"),
        ("phone", "en", "2020-01-01", "not a telephone number"),
        ("country", "en", "Texas", "not a country"),
        ("boolean", "en", "maybe", "neither"),
    ],
)
def test_what_fails_its_type_is_reported_and_not_guessed(kind, language, text, problem):
    value, problems = convert(text, language, type=kind)
    assert value is None
    assert problem in problems[0]


@pytest.mark.parametrize(
    ("transform", "text", "value"),
    [
        ("text", "<b>Soto</b> &amp; sate, 1 < 2", "Soto & sate, 1 < 2"),
        ("trim", "“Soto”,", "Soto"),
        ("lower", "ÉTÉ", "été"),
        ("upper", "tx", "TX"),
        ("capitalize", "made in NY", "Made in NY"),
        ("title", "ann's BAKERY", "Ann's Bakery"),
        ("no-brackets", "Soto (a soup) Betawi[1]", "Soto Betawi"),
        ("first-sentence", "It costs approx. five. Or more.", "It costs approx. five."),
    ],
)
def test_transforms(transform, text, value):
    assert convert(text, transforms=transform) == (value, [])


def test_a_lookup_gives_the_value_that_a_spelling_stands_for():
    declared = {"type": "boolean", "lookup": {"true": ["in stock"]}, "transforms": "trim"}
    assert convert("In stock!", **declared) == (True, [])


def test_a_date_field_takes_no_month_of_another_language():
    with pytest.raises(ValueError, match="not a whole date"):
        parse_date("5 out 2020", conventions("en"))
