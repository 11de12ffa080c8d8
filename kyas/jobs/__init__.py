"""Job files and site configs."""

from kyas.jobs.job import Job, load_job

__all__ = ["Job", "load_job"]
