"""What a product page says of its offer where it has no well-formed markup to say it."""

from kyas.extraction.shops.codes import read_sku
from kyas.extraction.shops.prices import read_currency, read_price
from kyas.extraction.shops.ratings import read_rating
from kyas.extraction.shops.stock import read_availability

__all__ = ["read_availability", "read_currency", "read_price", "read_rating", "read_sku"]
