"""Code that the commands share. It is kept out of `commands`, which Scrapy imports whole."""
