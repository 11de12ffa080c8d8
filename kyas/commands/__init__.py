"""The commands. Scrapy imports every one on every call, so they import their work lazily."""
