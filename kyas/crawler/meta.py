"""The keys that KYAS puts into a request's meta."""

LEASE = "kyas_lease"  # of a request that one of our own spiders made from its frontier
ROBOTS = "kyas_robots"  # marks a request for robots.txt
IN_SCOPE = "kyas_in_scope"  # a sitemap or a start, which may lie outside a site's patterns
PART_OF = "kyas_part_of"  # the URL of the page in the browser that has made this request
NAVIGATED = "kyas_navigated"  # a page in the browser has left for this URL, or for a redirect to it
OWN_AGENT = "kyas_own_agent"  # the User-Agent that stealth has replaced
UNCONDITIONAL = "kyas_unconditional"  # fetch the page whole, even if it has not changed
