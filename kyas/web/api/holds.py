"""Routes that list and release holds."""

from fastapi import APIRouter

from kyas.errors import NotFoundError
from kyas.holds import db as holds
from kyas.holds.db import Hold
from kyas.web.api.entries import Changed
from kyas.web.dependencies import Deps
from kyas.web.fields import Text

router = APIRouter(tags=["holds"])


@router.get("/jobs/{job}/holds")
def list_holds(deps: Deps, job: Text) -> list[Hold]:
    """List the hosts whose changes are held because they look like an outage."""
    name = deps.stored_job(job).name
    with deps.store.read() as db:
        return holds.holds(db, name)


@router.delete("/jobs/{job}/holds/{host}")
def release_hold(deps: Deps, job: Text, host: Text) -> Changed:
    """Accept a host's held changes."""
    name = deps.job(job).name
    if not deps.store.write(lambda db: holds.release(db, name, host)):
        raise NotFoundError(f"nothing of {host} is held")
    return Changed(deps.apply_release(name))
