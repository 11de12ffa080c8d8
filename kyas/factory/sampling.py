"""Stores fetched pages as samples, and classifies them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from sqlalchemy import Connection

from kyas.documents import Document
from kyas.documents.limits import TOO_MANY_TAGS
from kyas.documents.shells import NEEDS_BROWSER, UNRENDERED
from kyas.errors import PausedError, describe
from kyas.extraction.domains.classifier import is_index
from kyas.extraction.domains.detection import Detector
from kyas.extraction.domains.tally import MODEL
from kyas.factory import verdicts
from kyas.factory.db import surveys
from kyas.factory.models import FactorySession, PathGroup, Sample
from kyas.factory.sessions import Sessions, body_key
from kyas.jobs import Job
from kyas.providers import Pool
from kyas.store import Store

_HEADERS = (
    "content-type", "content-language", "link", "x-robots-tag", "x-generator", "x-powered-by"
)  # fmt: skip


@dataclass(frozen=True)
class FetchResult:
    """A fetched document, or the reason that there is none."""

    document: Document | None = None
    problem: str | None = None
    rendered: bool = False


class Sampler:
    def __init__(self, store: Store, session_id: int, job: Job, pool: Pool | None) -> None:
        self._store = store
        self._id = session_id
        self._sessions = Sessions(store)
        self._detector = Detector(job, pool)
        self._has_model = pool is not None

    def make_sample(self, url: str, result: FetchResult) -> Sample:
        """Classify a page and store its body. `save` stores the row."""
        sample = Sample(id=f"{self._id}:sample:{surveys.key_of(url) % 2**64:016x}", url=url)
        document = result.document
        sample.problem = result.problem or _problem_of(document)
        if document and not sample.problem:
            sample.final_url = document.url
            sample.rendered = result.rendered
            sample.headers = {k: v for k, v in document.headers.items() if k in _HEADERS}
            sample.robots_txt = document.robots_txt
            self._store.blobs.put(body_key(sample), document.body)
            self._analyse(sample, document)
        return sample

    def save(self, db: Connection, sample: Sample) -> None:
        data = sample.model_dump(mode="json") | {"robotsTxt": sample.robots_txt}
        surveys.save_fetch(db, self._id, surveys.PAGE, sample.url, data)
        if sample.problem:
            surveys.log(db, self._id, f"{sample.url}: {sample.problem}", "notice")

    def detect_again(self, groups: Sequence[PathGroup]) -> None:
        known = self._sessions.samples(self._id)
        samples = [s for g in groups for s in verdicts.samples_of(g, known) if not s.problem]
        for sample in samples:
            self._analyse(sample, self._sessions.document(sample))
            self._store.write(partial(self.save, sample=sample))

    def break_ties(self, group_ids: Sequence[str]) -> None:
        """Ask the model about every sample of each amber group, even the clear ones."""
        if not self._has_model:
            return
        known = self._sessions.samples(self._id)
        groups = [g for g in self._sessions.get(self._id).path_groups if g.id in group_ids]
        for sample in [s for group in groups for s in verdicts.tied_samples(group, known)]:
            if detection := self._detector.detect_with_model(self._sessions.document(sample)):
                sample.without_model, sample.detection = sample.detection, detection
                self._store.write(partial(self.save, sample=sample))

    def judge(
        self, group_ids: Sequence[str] | None = None, *, merge_parts: bool = False
    ) -> FactorySession:
        """Set each group's domain from its samples, and optionally merge similar parts."""
        samples = self._sessions.samples(self._id)
        read = [sample for sample in samples.values() if not sample.problem]

        def edit(db: Connection, session: FactorySession) -> None:
            for group in session.path_groups:
                if group_ids is None or group.id in group_ids:
                    verdicts.judge(group, samples)
            if merge_parts:
                session.path_groups = verdicts.merge_parts(session.path_groups, samples)
            coverage = sum(sample.has_json_ld for sample in read) / max(len(read), 1)
            session.discovery.schema_org_coverage = round(coverage, 2)
            session.reset_config()

        return self._sessions.change(self._id, edit)

    def emit_classified(self, groups: Sequence[PathGroup]) -> None:
        def step(db: Connection) -> None:
            for group in groups:
                surveys.emit(db, self._id, "classified", **group.model_dump(mode="json"))

        self._store.write(step)

    def _analyse(self, sample: Sample, document: Document) -> None:
        try:
            sample.title = document.title[:300]
            sample.is_index = is_index(document)
            sample.has_json_ld = bool(document.tree.css_first('script[type*="ld+json" i]'))
            sample.detection = sample.without_model = None
            if not sample.is_index:
                own = self._detector.read(document)
                sample.detection = self._detector.detect(document, own=own)
                if any(vote.layer == MODEL for vote in sample.detection.votes):
                    sample.without_model = own.detection
        except PausedError:
            raise
        except Exception as error:  # noqa: BLE001 - one bad page must not stop the step
            sample.problem = describe(error)


def _problem_of(document: Document | None) -> str | None:
    if document is None or document.media not in {"html", "text"}:
        return "not a web page"
    if document.too_large:
        return TOO_MANY_TAGS
    if document.problems[UNRENDERED]:
        return NEEDS_BROWSER
    return "marked noindex" if document.noindex else None
