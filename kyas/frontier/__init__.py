"""Which URL to fetch next, and when its host may be asked."""
