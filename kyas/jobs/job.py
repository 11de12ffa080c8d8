"""The job file."""

import re
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, Field, PrivateAttr, ValidationError, model_validator

from kyas.errors import InputError, suggestion
from kyas.items import Stage
from kyas.jobs.crawl import Crawl, WebUrls
from kyas.jobs.detection import DetectionRules
from kyas.jobs.domains import domain_files, with_domains
from kyas.jobs.entries import Entries
from kyas.jobs.images import Images
from kyas.jobs.linkage import Linkage
from kyas.jobs.loading import load_yaml
from kyas.jobs.matching import Matching
from kyas.jobs.mirror import Mirror
from kyas.jobs.schema import InvalidAtError, Section, Words
from kyas.jobs.seeding import Seeding, Wikipedia, vocabularies_in
from kyas.jobs.shapes import Shape
from kyas.jobs.static_site import StaticSite
from kyas.jobs.subjects import SubjectRules
from kyas.jobs.topic import Topic
from kyas.jobs.vocabulary import Category, Province, find_id
from kyas.utils.package_data import locate, portable_path
from kyas.utils.plugins import plugins
from kyas.utils.urls import normalise

JOB_FILE = "job.yaml"


def _language_tag(text: str) -> str:
    tag = re.fullmatch(r"([A-Za-z]{2,3})((?:[-_][A-Za-z0-9]{2,8})*)", text)
    if not tag:
        raise ValueError(f"should be a language's code, such as `fr` or `en-GB`, not {text[:40]!r}")
    return tag[1].lower() + tag[2].replace("_", "-")


class Job(Section):
    name: str = Field(pattern=r"^\w[\w.-]{0,63}$")
    language: Annotated[str, AfterValidator(_language_tag)] | None = None
    topic: Topic | None = None
    seeds: WebUrls = []
    seeding: Seeding = Field(default_factory=Seeding)
    wikipedia: Wikipedia = Field(default_factory=Wikipedia)
    crawl: Crawl = Field(default_factory=Crawl)
    subheadings: Words = []  # in a PDF, such as "Methods": they open no unit of their own
    categories: list[Category] = []
    provinces: list[Province] = []
    shapes: dict[str, Shape] = {}
    detection: DetectionRules | None = None
    matching: Matching | None = None
    entries: Entries | None = None
    images: Images = Field(default_factory=Images)
    columns: dict[str, Words] = {}  # other names for the columns of an imported table
    mirror: Mirror | None = None
    static_site: StaticSite = Field(default_factory=StaticSite)
    _domain_files: list[str] = PrivateAttr(default_factory=list)

    @model_validator(mode="after")
    def _check_gaps(self) -> Self:
        for number, template in enumerate(self.seeding.gaps):
            for axis in vocabularies_in(template):
                if not getattr(self, axis):
                    raise InvalidAtError(f"the job has no `{axis}`", "seeding", "gaps", number)
        return self

    @model_validator(mode="after")
    def _check_detection(self) -> Self:
        ruled = {("shapes", name, "pages"): s.pages for name, s in self.shapes.items() if s.pages}
        if self.detection is None:
            for place, rules in ruled.items():
                for key in rules.keys_for_detection:
                    raise InvalidAtError("only a job with `detection` reads this key", *place, key)
            return self
        known = self.detection.platforms
        for where, rules in [*ruled.items(), (("detection", "none"), self.detection.none)]:
            for name in rules.platforms:
                if name not in known:
                    message = f"no such platform{suggestion(name, known)}"
                    raise InvalidAtError(message, *where, "platforms", name)
        return self

    def with_domains(self, paths: Sequence[Path | str]) -> Self:
        """Return the job with the domains in these paths, if it has domains at all."""
        if not (paths and any(shape.content_domain for shape in self.shapes.values())):
            return self
        found = list(domain_files(paths))
        try:
            job = self.model_validate({**dict(self), "shapes": with_domains(self.shapes, found)})
        except ValidationError as error:
            cause = error.errors()[0]["ctx"]["error"]
            raise InputError(f"KYAS_DOMAINS: {'.'.join(cause.place[1:])}: {cause}") from None
        job._domain_files = [portable_path(file) for file in found]
        return job

    @property
    def domain_files(self) -> list[str]:
        return self._domain_files

    @property
    def example_urls(self) -> list[str]:
        examples = self.topic.example_urls if self.topic else []
        return [url for url in map(normalise, examples) if url]

    @property
    def fingerprints(self) -> dict[str, str]:
        return {name: shape.fingerprint for name, shape in self.shapes.items()}

    @property
    def subject_rules(self) -> SubjectRules:
        """Return the `subject` of the first shape that has one."""
        for shape in self.shapes.values():
            if shape.subject:
                return shape.subject
        raise InputError(f"no shape of job {self.name} has a `subject`")

    @property
    def gives_events(self) -> bool:
        return any(shape.gives_events for shape in self.shapes.values())

    @property
    def linkage(self) -> Linkage | None:
        return self.matching.linkage if self.matching else None

    @property
    def stages(self) -> list[Stage]:
        """Return the stages that the job's sections call for."""
        stages = [Stage.GATE] if self.topic else []
        if self.shapes:
            matching = [Stage.ENCODE, Stage.DECIDE] if self.matching else []
            stages += [Stage.CLASSIFY, Stage.EXTRACT, *matching, Stage.PUBLISH]
        return stages

    def category_name(self, category_id: int | None) -> str | None:
        return next((term.name for term in self.categories if term.id == category_id), None)

    def province_name(self, province_id: int | None) -> str | None:
        return next((term.name for term in self.provinces if term.id == province_id), None)

    def term_id(self, kind: str, text: str) -> int:
        """Return the id of the `category` or `province` that a user named."""
        terms = self.categories if kind == "category" else self.provinces
        found = find_id(terms, text)
        if found is None:
            hint = suggestion(text, (term.name for term in terms))
            raise InputError(f"job {self.name} has no {kind} {text!r}{hint}")
        return found

    def stage_after(self, stage: Stage) -> Stage | None:
        order = list(Stage)
        return next((s for s in self.stages if order.index(s) > order.index(stage)), None)


def load_job(reference: str, domains: Sequence[Path | str] = ()) -> Job:
    """Load an installed job by its name, or a job file or its folder by its path."""
    return _read_job(reference).with_domains(domains)


def _read_job(reference: str) -> Job:
    installed = plugins("jobs")
    if reference in installed:
        folder = files(installed[reference].module)
        return load_yaml(Job, folder / JOB_FILE, folder)
    path = locate(reference)
    if path.is_dir():
        path /= JOB_FILE
    elif not path.exists():
        hint = suggestion(reference, installed) or f" ({', '.join(sorted(installed))})"
        raise InputError(f"{reference}: neither a job file nor a bundled job{hint}")
    return load_yaml(Job, path, path.parent)


def stable_reference(reference: str) -> str:
    """Return a reference that finds the same job from any folder."""
    return reference if reference in plugins("jobs") else portable_path(reference)
