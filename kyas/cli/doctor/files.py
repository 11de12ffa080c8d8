"""Checks job files, site configs and the contact."""

from collections.abc import Iterator, Sequence
from functools import partial

from kyas.cli.doctor.findings import Check, Finding, failed, off, ok, warning
from kyas.cli.doctor.stores import connected
from kyas.config import Config
from kyas.errors import InputError, StoreError
from kyas.extraction.extractor import Extractor
from kyas.jobs import load_job
from kyas.jobs.site_checks import check_sites
from kyas.jobs.sites import Sites
from kyas.store import jobs
from kyas.store.schema import REVISIONS, stored_revision
from kyas.utils.package_data import locate


def checks(config: Config, references: Sequence[str]) -> Iterator[Check]:
    for reference in dict.fromkeys(filter(None, [*references, config.job])):
        yield Check("job", partial(_job, config, reference), "correct the file, or its name")
    mend = "copy the job's files to this machine, at the same path, or correct them"
    yield Check("stored jobs", partial(_stored_jobs, config), mend)
    yield Check("sites", partial(_sites, config), "correct the file, or KYAS_SITES")
    yield Check("contact", partial(_contact, config), "set KYAS_CONTACT")


def _job(config: Config, reference: str) -> Finding:
    job = load_job(reference, config.domains)
    Extractor(job)  # loads what the shapes name
    check_sites(Sites(config.sites), job)
    return ok(f"{job.name} is valid")


def _stored_jobs(config: Config) -> Finding:
    try:
        with connected(config) as db:
            known = jobs.known(db) if db and stored_revision(db) == REVISIONS[-1] else {}
    except (InputError, StoreError):
        return off("the database cannot be read")
    loaded = {name: job.load(config.domains) for name, job in known.items()}
    for job in loaded.values():
        Extractor(job)
    files = [file for job in known.values() for file in job.site_files]
    if missing := [file for file in files if not locate(file).exists()]:
        detail = f"the site config {missing[0]} is missing, though a crawl used it"
        return warning(detail, "copy it to this machine, at the same path")
    for name, job in loaded.items():
        check_sites(Sites([*known[name].site_files, *config.sites]), job)
    return ok(f"{', '.join(known)} can be loaded") if known else off("none yet")


def _sites(config: Config) -> Finding:
    if not config.sites:
        return off("KYAS_SITES is not set")
    sites = Sites(config.sites)
    try:
        sites.request_headers()
    except InputError as error:
        return failed(str(error), "set it wherever crawls run")
    if not sites.by_file:
        return warning("KYAS_SITES holds no YAML file", "name the folder of the site configs")
    return ok(f"{len(sites.by_file):,} valid")


def _contact(config: Config) -> Finding:
    if config.contact:
        return ok(config.user_agent)
    mend = "set KYAS_CONTACT to a URL or an address before a real crawl"
    return warning("sites cannot tell who crawls them", mend)
