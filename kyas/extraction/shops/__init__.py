"""Reads a product's offer from a page whose markup is missing or faulty."""

from kyas.extraction.shops.codes import read_sku
from kyas.extraction.shops.markup import read_rating
from kyas.extraction.shops.prices import read_currency, read_price
from kyas.extraction.shops.stock import read_availability

__all__ = ["read_availability", "read_currency", "read_price", "read_rating", "read_sku"]
