"""What users would assemble from stock parts. `benchmarks.crawl` runs it."""

from typing import ClassVar

from scrapy import Spider
from scrapy.http import HtmlResponse
from scrapy.linkextractors import LinkExtractor


class Stock(Spider):
    """Follows the links within `scope`, and with `extract` also gives a record for each page."""

    name = "stock"
    custom_settings: ClassVar = {"ROBOTSTXT_OBEY": True, "LOG_LEVEL": "INFO"}

    def __init__(self, seed, scope, extract=False):
        super().__init__(start_urls=[seed])
        self.links, self.extract = LinkExtractor(allow=scope), extract

    def parse(self, response):
        if isinstance(response, HtmlResponse):
            yield from response.follow_all(self.links.extract_links(response))
            if self.extract:
                yield record_of(response)


def record_of(response):
    import extruct
    import trafilatura

    syntaxes = ["json-ld", "microdata", "opengraph"]
    markup = extruct.extract(response.text, response.url, syntaxes=syntaxes, errors="ignore")
    found = trafilatura.bare_extraction(response.text, url=response.url, with_metadata=True)
    parts = {name: getattr(found, name, None) for name in ("title", "author", "date", "text")}
    return {"url": response.url, **parts, **markup}
