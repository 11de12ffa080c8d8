"""Reads a product's offer from a page whose markup is missing or faulty."""

from kyas.extraction.shops.codes import read_sku
from kyas.extraction.shops.markup import read_rating
from kyas.extraction.shops.offers import read_availability, read_currency, read_price

__all__ = ["read_availability", "read_currency", "read_price", "read_rating", "read_sku"]
