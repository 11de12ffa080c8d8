"""Which library the settings name, and whether entries may be promoted to it."""

from typing import NamedTuple

from sqlalchemy import exists, select

from kyas.config import PUBLISHER_KEY, Config
from kyas.errors import InputError, describe, suggestion
from kyas.jobs import Job
from kyas.providers.keys import Key
from kyas.publishing.db.deliveries import Promotion
from kyas.publishing.publishers import Publisher, Setup
from kyas.store import Store
from kyas.store.tables.collections import baseline
from kyas.utils.package_data import locate
from kyas.utils.plugins import plugins


class Destination(NamedTuple):
    name: str  # as stored and shown, such as `wordpress https://example.org`
    publisher: Publisher


def destination_of(config: Config, job: Job) -> Destination:
    installed = plugins("publishers")
    kind = config.publisher
    kinds = ", ".join(sorted(installed))
    if kind is None:
        raise InputError(f"KYAS_PUBLISHER: say where entries are to go ({kinds})")
    if kind not in installed:
        hint = suggestion(kind, installed) or f" ({kinds})"
        raise InputError(f"KYAS_PUBLISHER: no such publisher as {kind!r}{hint}")
    if not config.publisher_url:
        raise InputError(f"KYAS_PUBLISHER_URL: give the address of the {kind} site")
    try:
        plugin: type[Publisher] = installed[kind].load()
    except (ImportError, AttributeError) as error:
        raise InputError(f"KYAS_PUBLISHER: {kind} cannot be loaded: {describe(error)}") from None
    setup = Setup(
        job=job,
        url=config.publisher_url.strip(),
        options=locate(config.publisher_options) if config.publisher_options else None,
        user=config.publisher_user,
        key=Key(PUBLISHER_KEY, grouped=True),
        user_agent=config.user_agent,
    )
    publisher = plugin(setup)
    setup.key.check_url(setup.url, config.plain_http_hosts)
    return Destination(f"{kind} {publisher.address}", publisher)


def promotion_of(config: Config, job: Job, store: Store) -> Promotion | None:
    """Return where and how KYAS_MODE sends new entries, if it does."""
    if config.mode == "shadow" or job.entries is None:
        return None
    target = destination_of(config, job)
    if config.mode == "live" and target.publisher.shared and not config.allow_empty_baseline:
        with store.read() as db:
            known = db.scalar(select(exists().where(baseline.c.job == job.name)))
        if not known:
            raise InputError(
                f"live is refused: the baseline of {job.name} is empty, so entries that the "
                "library has would be made again; fill it with `kyas import` or `kyas mirror`, "
                "or insist with KYAS_ALLOW_EMPTY_BASELINE=1"
            )
    return Promotion(target.name, config.mode)
