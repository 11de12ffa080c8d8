import pytest

from kyas.documents.amounts import MONEY, parse_money, parse_number, parse_price
from kyas.documents.locales import conventions


@pytest.mark.parametrize(
    ("language", "text", "number"),
    [
        ("en", "about 1.2 million visitors", 1_200_000),
        ("en", "2 hundred thousand", 200_000),
        ("en", "3.5 lakh", 350_000),
        ("en", "1.1 billion", 1_100_000_000),
        ("de", "1 Billion", 10**12),
        ("de", "3 Mio. Einwohner", 3_000_000),
        ("es", "2 mil millones", 2_000_000_000),
        ("sv", "4 miljarder", 4_000_000_000),
        ("id", "1 Triliun", 10**12),
        ("id", "1.250 juta", 1_250_000_000),
        (None, "2,3 jt", 2_300_000),
        ("ja", "3.5万人", 35_000),
        ("ko", "5천만", 50_000_000),
        ("zh", "5千克", 5),
        ("en", "5 mi", 5),
        ("en", "5m", 5),
        ("id", "12 m", 12),
        ("en", "64 KB", 64),
        ("en", "3 T-shirts", 3),
    ],
)
def test_a_word_multiplies_a_number_and_a_unit_does_not(language, text, number):
    assert parse_number(text, conventions(language)) == number


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "18K"),
        ("en", "85 K"),
        ("id", "2 T"),
        ("el", "5 εκ."),
        ("en", "2 dozen"),
        ("id", "2 juta 2 ribu"),
        ("id", "1-2 juta"),
    ],
)
def test_a_number_of_doubtful_magnitude_is_refused(language, text):
    with pytest.raises(ValueError, match=r"in words|several"):
        parse_number(text, conventions(language))


@pytest.mark.parametrize(
    ("language", "text", "amount", "currency"),
    [
        ("id", "Rp 1,5 juta", 1_500_000, "IDR"),
        ("en-US", "Rp75rb", 75_000, "IDR"),
        ("en", "IDR 85K per night", 85_000, "IDR"),
        ("id", "Rp 2,5 M", 2_500_000_000, "IDR"),
        ("id", "Rp 85.000 M", 85_000, "IDR"),
        ("id", "Rp25,000", 25_000, "IDR"),
        ("en", "Rp 25.000", 25_000, "IDR"),
        ("en", "£2m", 2_000_000, "GBP"),
        ("en-US", "-$1.5B", -1_500_000_000, "USD"),
        ("en", "1.2 million USD", 1_200_000, "USD"),
        ("en", "40k EUR", 40_000, "EUR"),
        ("de", "3 Mio. €", 3_000_000, "EUR"),
        ("fr", "2,5 M€", 2_500_000, "EUR"),
        ("pt-BR", "R$ 2 mi", 2_000_000, "BRL"),
        ("en", "£20 M L XL", 20, "GBP"),
        ("en", "£4/m", 4, "GBP"),
    ],
)
def test_money_is_multiplied(language, text, amount, currency):
    assert parse_money(text, conventions(language)) == {"amount": amount, "currency": currency}


@pytest.mark.parametrize(
    ("language", "text"),
    [("en", "Rp 2M"), ("id", "US$2M"), ("en", "$20 M"), ("en", "18K gold"), ("en", "R$ 2 mil")],
)
def test_money_of_doubtful_magnitude_is_refused(language, text):
    with pytest.raises(ValueError, match="in words"):
        parse_money(text, conventions(language))


@pytest.mark.parametrize(
    ("text", "price"),
    [
        ("Rp 1,5 juta", 1_500_000),
        ("Mulai Rp250 Ribu saja", 250_000),
        ("IDR 85K", 85_000),
        ("1,2 Mio. €", 1_200_000),
        ("3万円", 30_000),
        ("₹2.5 lakh", 250_000),
        ("Rp 85.000 M", 85_000),
        ("$20 M L XL", 20),
        ("$20 Kids", 20),
        ("$20 T-shirt", 20),
        ("Rp 2 M", None),
        ("R$ 2 mil", None),
        ("Rp 1-2 juta", None),
        ("Rp 1 juta 500 ribu", None),
        ("1万5000円", None),
    ],
)
def test_a_shops_price_is_never_the_bare_number(text, price):
    match = MONEY.search(text)
    assert parse_price(match["first"] or match["last"]) == price
    assert parse_price(text) == price
