"""Where a crawl gets URLs other than from links: seed sources, coverage gaps, references."""
