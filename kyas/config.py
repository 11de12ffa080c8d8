"""The `KYAS_*` settings, with their types and defaults."""

import re
from collections.abc import Collection, Mapping
from importlib.metadata import version
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, ValidationError
from pydantic_core import PydanticCustomError

from kyas.documents.pdf import PdfOptions
from kyas.errors import InputError, suggestion
from kyas.items import Stage
from kyas.jobs.sites import Render
from kyas.providers.settings import KEY_VARIABLE, ProviderSettings, comma_list

PREFIX = "KYAS_"
PUBLISHER_KEY = "KYAS_PUBLISHER_KEY"
TOKEN = "KYAS_TOKEN"
SEARCH_KEY = "KYAS_SEARCH_KEY"


def _port_range(value: object) -> str:
    if found := re.fullmatch(r"(\d{1,5})(?:\s*-\s*(\d{1,5}))?", str(value).strip()):
        first = int(found[1])
        last = int(found[2] or first)
        if 0 < first <= last < 2**16:
            return f"{first}-{last}"
    raise PydanticCustomError("ports", "should be a port, or a range such as 9410-9419")


class Config(ProviderSettings):
    home: Path = Path(".kyas")
    database_url: str | None = Field(None, repr=False)
    blobs_url: str | None = None
    nats_url: str | None = Field(None, repr=False)
    job: str | None = None
    sites: Annotated[list[Path], BeforeValidator(comma_list)] = []
    domains: Annotated[list[Path], BeforeValidator(comma_list)] = []
    contact: str | None = Field(None, pattern=r"^[ -~]+$")
    allowed_hosts: Annotated[list[str], BeforeValidator(comma_list)] = []
    searxng_url: Annotated[list[str], BeforeValidator(comma_list)] = []
    max_wait: float = Field(120, ge=0)
    max_stalled: int = Field(256, ge=0)
    lease_seconds: float = Field(60, ge=1)
    resume: bool = True
    hold_days: float = Field(3, ge=0)
    render: Render = "auto"
    browser: str | None = None
    browser_pages: int = Field(4, ge=1)

    metrics_port: Annotated[str, BeforeValidator(_port_range)] | None = None
    metrics_host: str = "127.0.0.1"
    log_format: Literal["text", "json"] = "text"

    pdf_max_pages: int = Field(PdfOptions.max_pages, ge=1)
    pdf_timeout: float = Field(PdfOptions.timeout, gt=0, le=86_400)
    pdf_memory_mb: int = Field(PdfOptions.memory_mb, ge=256)
    tesseract: str = PdfOptions.tesseract
    ocr_languages: str | None = Field(None, pattern=r"^[\w/]+(\+[\w/]+)*$")

    mode: Literal["shadow", "trickle", "live"] = "shadow"
    trickle_per_day: int = Field(10, ge=1)
    allow_empty_baseline: bool = False
    publisher: str | None = None
    publisher_url: str | None = Field(None, repr=False)
    publisher_user: str | None = None
    publisher_options: Path | None = None

    queues_enabled: bool = False
    max_backlog: int = Field(10_000, ge=1)
    stage_attempts: int = Field(5, ge=1)

    search_enabled: bool = True
    search_target: str = "embedded"
    search_url: str | None = Field(None, repr=False)
    search_user: str | None = None
    search_prefix: str = Field("kyas", pattern=r"^[a-z0-9][a-z0-9_-]{0,63}$")
    search_max_bytes: int | None = Field(None, ge=5000)

    split_enabled: bool = True
    gate_enabled: bool = True
    classify_enabled: bool = True
    extract_enabled: bool = True
    encode_enabled: bool = True
    decide_enabled: bool = True
    publish_enabled: bool = True

    # Off for a spider of another project; our own spiders turn them on.
    scheduler_enabled: bool = False
    robots_enabled: bool = False
    recrawl_enabled: bool = False
    politeness_enabled: bool = False
    addresses_enabled: bool = False
    sites_enabled: bool = False
    rendering_enabled: bool = False
    reader_enabled: bool = False
    progress_enabled: bool = False
    snapshots_enabled: bool = False

    @classmethod
    def names(cls) -> list[str]:
        return [PREFIX + name.upper() for name in cls.model_fields]

    @classmethod
    def read(cls, settings: Mapping[Any, Any]) -> Self:
        given = {key: settings[key] for key in settings if str(key).startswith(PREFIX)}
        for name in given.keys() - cls.names():
            if name in {KEY_VARIABLE, PUBLISHER_KEY, SEARCH_KEY, TOKEN}:
                raise InputError(f"{name}: give the key in the environment, not as a setting")
            raise InputError(f"{name}: no such setting{suggestion(name, cls.names())}")
        values = {
            name.removeprefix(PREFIX).lower(): value
            for name, value in given.items()
            if value not in (None, "")
        }
        try:
            config = cls.model_validate(values)
        except ValidationError as error:
            first = error.errors()[0]
            name = f"{PREFIX}{first['loc'][0]}".upper()
            message = first["msg"].removeprefix("Input ").partition(", unable")[0]
            raise InputError(f"{name}: {message}, not {first['input']!r}") from None
        if config.queues_enabled and not config.nats_url:
            raise InputError("KYAS_QUEUES_ENABLED: the queues need a broker; set KYAS_NATS_URL")
        return config

    def only(self, stages: Collection[Stage]) -> Self:
        """Return a copy with all other stages disabled."""
        return self.model_copy(update={f"{s}_enabled": False for s in Stage if s not in stages})

    @property
    def has_store(self) -> bool:
        return bool(self.database_url) or (self.home.expanduser() / "kyas.db").exists()

    @property
    def user_agent(self) -> str:
        return f"kyas/{version('kyas')}" + (f" (+{self.contact})" if self.contact else "")

    @property
    def stages(self) -> list[Stage]:
        return [stage for stage in Stage if getattr(self, f"{stage}_enabled")]
