"""Keeps a site's bad day away from records, indices, entries, events and deliveries.

An answer that would lose or replace what a URL gave is stored as a pending change (`changes`),
and nothing else happens. Once the rest of the crawl has answered, the changes are judged together
(`judging`). Most then go through. The others are held, and a host's held changes are its hold.
"""
