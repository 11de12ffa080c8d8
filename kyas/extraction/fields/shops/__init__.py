"""Reads a product's offer from a page whose markup is missing or faulty."""

from kyas.extraction.fields.shops.codes import read_sku
from kyas.extraction.fields.shops.markup import read_rating
from kyas.extraction.fields.shops.offers import read_availability, read_currency, read_price

__all__ = ["read_availability", "read_currency", "read_price", "read_rating", "read_sku"]
