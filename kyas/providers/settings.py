"""Which providers there are, and what they may spend."""

import os
import re
from pathlib import Path
from typing import Annotated, Literal, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from kyas.errors import InputError
from kyas.jobs.loading import load_yaml
from kyas.jobs.schema import InvalidAtError, OneOrMore, Section
from kyas.providers.keys import Key
from kyas.utils.package_data import locate

KEY_VARIABLE = "KYAS_MODEL_KEY"
DEFAULT_BUDGET = 2.0

Amount = Annotated[float, Field(ge=0, allow_inf_nan=False)]


def comma_list(value: object) -> object:
    if isinstance(value, str | Path):
        return [part.strip() for part in str(value).split(",") if part.strip()]
    return value


class ProviderSettings(BaseModel):
    """The settings of these names after `KYAS_`. No key is a setting, so none can be printed."""

    model_config = ConfigDict(frozen=True, defer_build=True, protected_namespaces=())

    model_url: str | None = None
    model: str | None = None
    providers: str | None = None
    plain_http_hosts: Annotated[list[str], BeforeValidator(comma_list)] = []
    budget: Amount = DEFAULT_BUDGET
    budget_tokens: int = Field(default=1_000_000, ge=0)


def _endpoint(url: str) -> str:
    """Check an API's address. No message repeats it, since it may hold a key."""
    url = url.strip()
    try:
        parts = urlsplit(url)
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not valid or not url.isprintable() or " " in url:
        raise ValueError("should be an address such as http://localhost:8080/v1")
    if "@" in parts.netloc or parts.query or parts.fragment:
        raise ValueError("takes no password and no query; give a key in its own variable")
    return url.rstrip("/").removesuffix("/chat/completions")


def _set_variable(name: str) -> str:
    if not re.fullmatch(r"[A-Z_][A-Z0-9_]*", name):
        raise ValueError("should name an environment variable, in capitals, and not be the key")
    if not os.environ.get(name, "").strip():
        raise ValueError(f"{name} is not set in the environment")
    return name


class Prices(Section):
    """Dollars for a million tokens."""

    input: Amount
    output: Amount


class ModelConfig(Section):
    url: Annotated[str, AfterValidator(_endpoint)]
    model: str = Field(min_length=1)
    key_variable: Annotated[str, AfterValidator(_set_variable)] | None = None
    capabilities: Annotated[list[Literal["cheap", "strong"]], OneOrMore] = Field(
        default=["cheap", "strong"], min_length=1
    )
    prices: Prices | None = None
    max_tokens: int = Field(default=4096, gt=0, le=1_000_000)
    timeout: float = Field(default=120, gt=0, le=3600)


class ProvidersFile(Section):
    models: dict[str, ModelConfig]

    @model_validator(mode="after")
    def _check(self) -> Self:
        if not self.models:
            raise InvalidAtError("name at least one provider", "models")
        return self


def configured_models(settings: ProviderSettings) -> dict[str, ModelConfig]:
    """Return the models in the order in which they are tried."""
    models = _from_file(settings) if settings.providers else _from_variables(settings)
    for model in models.values():
        Key(model.key_variable or "").check_url(model.url, settings.plain_http_hosts)
    unpriced = models and not any(model.prices for model in models.values())
    if unpriced and settings.budget != DEFAULT_BUDGET:
        raise InputError(
            "KYAS_BUDGET: no provider has prices, so it would cap nothing; "
            "set KYAS_BUDGET_TOKENS, or give prices in the file that KYAS_PROVIDERS names"
        )
    return models


def _from_file(settings: ProviderSettings) -> dict[str, ModelConfig]:
    if settings.model or settings.model_url:
        raise InputError("KYAS_PROVIDERS: set either this or KYAS_MODEL_URL and KYAS_MODEL")
    file = locate(settings.providers or "")
    if not file.is_file():
        raise InputError(f"KYAS_PROVIDERS: no such file: {file}")
    return load_yaml(ProvidersFile, file, file.parent).models


def _from_variables(settings: ProviderSettings) -> dict[str, ModelConfig]:
    url = settings.model_url
    model = (settings.model or "").strip()
    key = Key(KEY_VARIABLE)
    if not (url or model or key):
        return {}
    if not url:
        given = "KYAS_MODEL" if model else KEY_VARIABLE
        raise InputError(f"KYAS_MODEL_URL: not set, though {given} is; give the API's address")
    if not model:
        raise InputError("KYAS_MODEL: not set, though KYAS_MODEL_URL is; give the model's name")
    try:
        url = _endpoint(url)
    except ValueError as error:
        raise InputError(f"KYAS_MODEL_URL: {error}") from None
    config = ModelConfig(url=url, model=model, key_variable=KEY_VARIABLE if key else None)
    return {urlsplit(url).netloc: config}
