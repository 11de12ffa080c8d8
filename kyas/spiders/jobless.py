"""For the spiders that fetch for a command. They run no job, but keep the rules of a crawl."""

from scrapy.settings import BaseSettings


def keep_the_rules(settings: BaseSettings, *others: str) -> None:
    """Switches on the components that a job would, and the `others`."""
    parts = ["POLITENESS", "ADDRESSES", "SITES", *others]
    parts += ["ROBOTS"] * settings.getbool("ROBOTSTXT_OBEY")
    settings.setdict({f"KYAS_{part}_ENABLED": True for part in parts}, "addon")
