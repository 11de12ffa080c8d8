"""Whether a page is on a job's topic, and whether a link is likely to lead to one."""
