"""Removes the records that have become private from every build of an index.

A build that is kept for a rollback, or that was rolled back to, follows no changes, so the feeder
alone would leave them there. It adds them again to a live embedded build, marked as private.
"""

from functools import partial
from itertools import chain

from kyas.search.db import builds, private
from kyas.search.indexing.catalogue import Backend
from kyas.search.indexing.feeder import BATCH
from kyas.store import Store
from kyas.utils.batches import batched


def remove_private(store: Store, backend: Backend, name: str) -> int:
    """Clear an index whose lock the caller holds, and return how many records left the target."""
    with store.read() as db:
        own = [build for build in builds.of_target(db, backend.key) if build.name == name]
        held = [(build, private.parts(db, [build.id])) for build in own]
    for build, parts in held:
        index = backend.index(build)
        if parts and backend.target.exists(index):
            for ids in batched(chain.from_iterable(parts.values()), BATCH):
                backend.target.write(index, [], ids)
            backend.target.refresh(index)
        for keys in batched(parts, BATCH):
            store.write(partial(builds.record, build=build, outcomes=dict.fromkeys(keys)))
    return len({key for _, parts in held for key in parts}) if backend.is_remote else 0
