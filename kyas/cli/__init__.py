"""What the commands share. It lies outside `commands`, all of which Scrapy imports on each call."""
