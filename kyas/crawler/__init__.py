"""The services that the Scrapy components of one crawler ask for.

A component takes those that it needs in its constructor, as in `get_tasks(crawler)`. Components
tell each other of events through the signals in `kyas.crawler.signals`.
"""
