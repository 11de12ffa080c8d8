"""Reads a product's offer from a page's markup, text and scripts."""

from kyas.extraction.fields.shops.availability import read_availability
from kyas.extraction.fields.shops.codes import read_sku
from kyas.extraction.fields.shops.markup import read_rating
from kyas.extraction.fields.shops.prices import (
    read_currency,
    read_price,
    sells_one_product,
    states_a_price,
)

__all__ = [
    "read_availability",
    "read_currency",
    "read_price",
    "read_rating",
    "read_sku",
    "sells_one_product",
    "states_a_price",
]
