"""Downloader and spider middlewares. None of them needs a job."""
