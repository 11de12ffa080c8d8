"""Checks the broker and the outside services."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import partial
from typing import cast

from kyas.cli.doctor.findings import Check, Finding, failed, off, ok, warning
from kyas.config import Config
from kyas.errors import InputError
from kyas.jobs import load_job
from kyas.providers.base import AccessError, ProviderError, RejectedError, UnavailableError
from kyas.providers.broker import Broker
from kyas.providers.http import UNAUTHORISED, FaultKind, HttpClient, classify
from kyas.providers.keys import Key
from kyas.providers.settings import KEY_VARIABLE, ModelConfig, configured_models
from kyas.publishing.delivery.promotion import destination_of
from kyas.scheduler.pacing import Pacing
from kyas.search.indexing.catalogue import EMBEDDED, Backend
from kyas.search.indexing.indexer import target_errors
from kyas.seeds.client import PacedHttp, SourceClient
from kyas.seeds.searches import Searxng
from kyas.store import Store

_PROBE = "kyas"


def checks(config: Config, jobs: Sequence[str], timeout: float) -> Iterator[Check]:
    mend = "start nats-server with -js, or correct KYAS_NATS_URL"
    yield Check("broker", partial(_broker, config), mend)
    yield from _model_checks(config, timeout)
    mend = "check the KYAS_PUBLISHER settings, and that the library is up"
    yield Check("publisher", partial(_publisher, config, jobs), mend)
    mend = "check KYAS_SEARCH_TARGET, KYAS_SEARCH_URL, KYAS_SEARCH_USER and KYAS_SEARCH_KEY"
    yield Check("search", partial(_search, config), mend)
    mend = "start it with `json` in `search.formats`, or correct KYAS_SEARXNG_URL"
    for url in config.searxng_url:
        yield Check("searxng", partial(_searxng, config, url, timeout), mend)
    if not config.searxng_url:
        yield Check("searxng", partial(off, "KYAS_SEARXNG_URL is not set"), mend)


def _broker(config: Config) -> Finding:
    if not config.nats_url:
        return off("KYAS_NATS_URL is not set")
    with Broker(config.nats_url) as broker:
        account = broker.call(lambda jetstream: jetstream.account_info())
        return ok(f"JetStream at {broker.address}; streams: {account.streams}")


def _model_checks(config: Config, timeout: float) -> Iterator[Check]:
    mend = "correct KYAS_MODEL_URL and KYAS_MODEL, or the file in KYAS_PROVIDERS"
    try:
        models = configured_models(config)
    except InputError as error:
        yield Check("model", partial(failed, str(error), mend), mend)
        return
    for model in models.values():
        yield Check(
            "model", partial(_model, config, model, timeout), f"start the server, or {mend}"
        )
    if not models:
        yield Check("model", partial(off, "none is set, so rules alone decide"), mend)


def _model(config: Config, model: ModelConfig, timeout: float) -> Finding:
    """Look the model up in the server's list, which costs nothing."""
    key = Key(model.key_variable or "")
    where = f"{model.model} at {model.url}"
    authorisation = ("Authorization", f"Bearer {key.reveal()}") if key else None
    client = HttpClient(config.user_agent, timeout, key, authorisation)
    try:
        reply = client.request("GET", f"{model.url}/models")
    except UnavailableError as error:
        return failed(f"{where}: {error}", "start the server, or correct the URL")
    status = reply.status
    if status in UNAUTHORISED:
        mend = f"set {model.key_variable or KEY_VARIABLE} to a valid key"
        return failed(f"{where} refuses the key (HTTP {status})", mend)
    if classify(status) is FaultKind.TEMPORARY:
        return failed(f"{where} is failing (HTTP {status})", "see that server's log, or wait")
    try:
        names = [str(found["id"]) for found in reply.json()["data"]]
    except (ValueError, LookupError, TypeError):
        mend = "check the URL, which mostly ends in /v1; some servers have no such list"
        return warning(f"{where} lists no models (HTTP {status})", mend)
    if model.model not in names:
        some = key.hide_in_error(", ".join(names[:5]))[:200] or "none"
        return warning(f"{where} is not among those listed", f"check its name; there are {some}")
    return ok(f"{where} is listed")


def _publisher(config: Config, references: Sequence[str]) -> Finding:
    if config.publisher is None and config.mode == "shadow":
        return off("KYAS_PUBLISHER is not set")
    target = destination_of(config, load_job(next(iter(references), config.job or "pdbi")))
    with closing(target.publisher) as publisher:
        try:
            publisher.open()
            publisher.find(_PROBE, _PROBE)
        except (AccessError, RejectedError, UnavailableError) as error:
            mend = "check KYAS_PUBLISHER_URL, KYAS_PUBLISHER_USER and KYAS_PUBLISHER_KEY"
            return failed(f"{target.name}: {error}", mend)
    return ok(f"{target.name} can be read; the mode is {config.mode}")


def _search(config: Config) -> Finding:
    if not config.search_enabled:
        return off("KYAS_SEARCH_ENABLED is off")
    if config.search_target == EMBEDDED:
        return ok("in the database")
    backend = Backend(cast(Store, None), config)  # opening a store could migrate it
    with closing(backend.target), target_errors(backend):
        backend.target.count(backend.alias(_PROBE))
    return ok(f"{backend.label} can be read")


def _searxng(config: Config, url: str, timeout: float) -> Finding:
    client = SourceClient(PacedHttp(config.user_agent, Pacing(0, 1, {}), timeout), url)
    try:
        Searxng.model_construct(kind="searxng", url=[url]).read(client, _PROBE, {})
    except ProviderError as error:
        raise InputError(f"{url}: {error}") from None
    return ok(f"{url} answers in JSON")
