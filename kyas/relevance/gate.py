"""Is a page on the job's topic?"""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from kyas.documents import Document
    from kyas.jobs.job import Job

THRESHOLD = 0.5


class Gate:
    def __init__(self, job: Job) -> None:
        keywords = job.topic.keywords if job.topic else []
        self.keywords = re.compile(rf"\b(?:{'|'.join(map(re.escape, keywords))})", re.IGNORECASE)

    def relevance(self, document: Document) -> float:
        """From 0 to 1; a page is kept from THRESHOLD up. Changes no state."""
        rate = len(self.keywords.findall(document.text)) / (len(document.text.split()) + 20)
        return rate / (rate + 0.01)

    def learn(self, document: Document, *, example: bool = False) -> None:
        """Take in a crawled page; `example` if it was fetched as one of `topic.example_urls`."""

    def dump(self) -> bytes:
        return b""

    def restore(self, state: bytes) -> None:
        """Go on from a dump, unless it was made for another topic or by another version."""


def build_gate(job: Job) -> Gate:
    """The job's gate. Without a topic, every page is relevant."""
    return Gate(job)
