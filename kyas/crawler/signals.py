"""The signals that KYAS's components send, beside Scrapy's own."""

# URLs were added to the frontier by something other than the scheduler.
frontier_changed = object()

# A component has something to say in the crawl's closing summary. Argument: `lines`.
summary_lines = object()

# The crawl has nothing more to fetch. Handlers may be coroutines, and the crawl waits for them.
crawl_ran_out = object()
