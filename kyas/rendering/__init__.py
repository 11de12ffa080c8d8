"""Runs a page's scripts in Chromium. Only `browser` and `tab` import Playwright."""
