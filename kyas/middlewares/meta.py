"""The keys that KYAS puts into a request's meta."""

LEASE = "kyas_lease"  # of a request that one of our own spiders made from its frontier
ROBOTS = "kyas_robots"  # marks a request for robots.txt
