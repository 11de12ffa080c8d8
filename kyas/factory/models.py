"""The factory's records. `model_dump()` gives them with the names that the API uses."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, computed_field
from pydantic.alias_generators import to_camel

from kyas.items import Detection, Vote
from kyas.jobs.groups import AUTO, SKIP
from kyas.utils.path_patterns import ANY

Step = Literal["discover", "sample", "test"]  # the steps that need the network
Status = Literal["discovering", "categorized", "configuring", "crawling", "done", "error"]

MAX_SAMPLES = 10


class FactoryRecord(BaseModel):
    model_config = ConfigDict(
        alias_generator=to_camel, validate_by_name=True, serialize_by_alias=True, defer_build=True
    )


class Sample(FactoryRecord):
    """A page that the factory requested. If it has a `problem`, it has no body."""

    id: str
    url: str
    final_url: str | None = None
    problem: str | None = None
    headers: dict[str, str] = {}
    robots_txt: str = Field("", exclude=True)  # kept for detection alone
    rendered: bool = False
    title: str = ""
    is_index: bool = False
    has_json_ld: bool = False
    detection: Detection | None = None
    without_model: Detection | None = None  # only if a model has voted in `detection`

    @property
    def is_informative(self) -> bool:
        """Return whether the page is evidence of its group's content domain."""
        return self.problem is None and not self.is_index


class PageCheck(FactoryRecord):
    """What a crawl would extract from one page. Long values are shortened."""

    url: str
    outcome: Literal["record", "passed over", "failed"]
    record: dict[str, Any] | None = None
    problems: list[str] = []


class CrawlerConfig(FactoryRecord):
    render_java_script: bool
    rate_limit: float  # requests a second; 0 is no limit
    paths_to_match: list[str]


class GroupBlueprint(FactoryRecord):
    index_name: str | None  # null where each page is detected by itself
    record_extractor: str  # the group's part of the site config, as YAML
    crawler_config: CrawlerConfig
    sandbox_results: list[PageCheck] | None = None
    real_test_results: list[PageCheck] | None = None
    crawler_id: str | None = None
    reindex_task_id: str | None = None


class PathGroup(FactoryRecord):
    id: str
    pattern: str
    url_count: int
    sample_urls: list[str] = Field([], max_length=MAX_SAMPLES)  # fetched in this order
    sample_size: int = 5
    parent: str | None = None  # the pattern that it rejoins unless its pages prove different
    detected_domain: str | None = None
    detection_confidence: float = 0.0
    detection_method: str = "none"
    schema_type: str | None = None
    votes: list[Vote] = []
    note: str | None = None  # why its samples give no evidence
    override: str | None = None
    selected: bool = False
    blueprint: GroupBlueprint | None = None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def colour(self) -> str:
        return Detection(self.detected_domain, self.detection_confidence, "").colour

    @computed_field  # type: ignore[prop-decorator]
    @property
    def domain(self) -> str:
        """Return the domain for the site config: a content domain, `auto`, `none` or `skip`."""
        detected = self.detected_domain if self.selected else None
        return self.override or detected or AUTO

    @property
    def is_rest(self) -> bool:
        """Return whether this group holds the pages that fit no other group."""
        return self.pattern == ANY

    @property
    def needs_review(self) -> bool:
        return not (self.override or self.selected or self.note or self.is_rest)

    @property
    def is_crawled(self) -> bool:
        return self.domain != SKIP


class Discovery(FactoryRecord):
    sitemap_urls: list[str] = []  # the first thousand; feeds too
    url_count: int = 0
    url_shard_count: int = 0
    schema_org_coverage: float = 0.0
    delay: float = 0.0  # between requests, as the site and the settings ask
    grouped: bool = False
    finished: bool = False


class FactorySession(FactoryRecord):
    id: int = Field(alias="objectID")
    record_type: Literal["session"] = Field("session", alias="record_type")
    status: Status = "discovering"
    error: str | None = None
    job: str
    url: str
    trusted: bool = True  # if not, its own host must pass the address rule too
    source_domain: str = Field(alias="source_domain")
    source_url_root: str = Field(alias="source_url_root")
    created_at: float
    updated_at: float
    discovery: Discovery = Field(default_factory=Discovery)
    path_groups: list[PathGroup] = []
    site: dict[str, Any] | None = None  # the generated config; a change of groups drops it
    edits: dict[str, Any] = {}  # a person's changes, which each generated config gets again
    crawler_id: str | None = None

    @property
    def groups_to_review(self) -> list[PathGroup]:
        """Return the groups to ask a person about; `/*` too, if no group would give records."""
        groups = self.path_groups
        if any(group.detected_domain or group.override for group in groups):
            return [group for group in groups if group.needs_review]
        return [group for group in groups if not group.note]

    def forget_edited_domain(self, pattern: str) -> None:
        """Let a newer choice of a group's domain stand. Its edited selectors stay."""
        groups = self.edits.get("groups") or {}
        edited = groups.pop(pattern, None) or {}
        if edited.get("selectors"):
            groups[pattern] = {"selectors": edited["selectors"]}

    def reset_config(self) -> None:
        self.site = self.crawler_id = None
        if self.discovery.finished:
            self.status, self.error = "categorized", None
        for group in self.path_groups:
            group.blueprint = None


class Blueprint(BaseModel):
    """Describes how one crawler extracts and indexes one content domain."""

    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True, defer_build=True)

    id: str = Field(alias="objectID")
    crawler_id: str
    content_domain: str
    index_name: str | None
    source_domain: str
    path_groups: list[str]
    schema_org_types: list[str]
    record_extractor_path: str = Field(alias="recordExtractor_path")
    algolia_config: dict[str, list[str]]
    agent_slot: str | None = None
    created_at: float
    status: Literal["live", "paused", "archived"] = "live"


class Event(BaseModel):
    id: int
    at: float
    type: Literal["log", "urls", "pathGroup", "classified", "done"]
    data: dict[str, Any]
