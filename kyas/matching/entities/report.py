"""Formats entities, proposals and merges as lines for a terminal."""

from collections.abc import Iterable, Iterator
from typing import Any

from kyas.matching.db.entities import Assertion, Entity, Tie
from kyas.matching.entities.catalogue import EntityProfile
from kyas.matching.entities.merging import Merge, Named, Proposal
from kyas.matching.entities.paging import Paged
from kyas.utils.formatting import local_time, printable

_TOPICS_SHOWN = 5


def entity_lines(found: Paged[Entity]) -> Iterator[str]:
    width = max((len(entity.kind) for entity in found.items), default=0)
    if found.items:
        yield f"{'ID':16}  {'KIND':{width}}  {'PAGES':>6}  NAME"
    for each in found.items:
        yield f"{each.entity_id}  {each.kind:{width}}  {each.pages:6,}  {_names(each)}"
    yield from _footer(found, "No entities.")


def profile_lines(profile: EntityProfile) -> Iterator[str]:
    entity = profile.entity
    yield _names(entity)
    yield f"  {entity.kind} {entity.entity_id}, pages: {entity.pages:,}"
    if profile.merges:
        yield "Merges"
        yield from (f"  {merge_line(merge)}" for merge in profile.merges)
    if profile.ties.items:
        yield "Relations"
        lines = [*map(_tie, profile.ties.items), *_footer(profile.ties)]
        yield from (f"  {line}" for line in lines)
    yield "Assertions"
    for item in profile.assertions.items:
        yield from _assertion_lines(item)
    yield from (f"  {line}" for line in _footer(profile.assertions, "None."))


def proposal_lines(found: Paged[Proposal]) -> Iterator[str]:
    for each in found.items:
        if each.into:
            yield printable(f"{each.alias.name} -> {each.into.name}")
        else:
            yield printable(f"{each.alias.name} is left alone: it could be {_or(each.candidates)}")
    yield from _footer(found, "Nothing to propose.")


def flag_lines(found: Paged[Merge]) -> Iterator[str]:
    yield from map(merge_line, found.items)
    yield from _footer(found, "No merge is flagged.")


def merge_line(merge: Merge) -> str:
    by = "the rule" if merge.by == "rule" else "a person"
    doubt = f"; FLAGGED: it could also be {_or(merge.rivals)}" if merge.rivals else ""
    made = f"by {by}, {local_time(merge.made_at)}"
    return printable(f"{merge.alias.name} -> {merge.into.name} ({made}){doubt}")


def _names(entity: Entity) -> str:
    also = f" (also {'; '.join(entity.aliases)})" if entity.aliases else ""
    return printable(entity.name + also)


def _tie(tie: Tie) -> str:
    shown = ", ".join(tie.topics[:_TOPICS_SHOWN]) + (", ..." if tie.topics[_TOPICS_SHOWN:] else "")
    on = f", on {shown}" if shown else ""
    return printable(
        f"as {tie.own_role}, with {tie.role} {tie.name} (records: {tie.records:,}){on}"
    )


def _assertion_lines(item: Assertion) -> Iterator[str]:
    ended = f", superseded {local_time(item.superseded_at)}" if item.superseded_at else ""
    on = f", on {', '.join(item.topics)}" if item.topics else ""
    yield "  " + printable(f'{item.role} "{item.name}" at {item.url}{on}')
    when = local_time(item.asserted_at)
    yield f"    {item.job}, run {item.run_id}, fingerprint {item.fingerprint}, {when}{ended}"


def _or(names: Iterable[Named]) -> str:
    return " or ".join(each.name for each in names)


def _footer(page: Paged[Any], when_empty: str = "") -> Iterator[str]:
    end = page.offset + len(page.items)
    if end < page.total:
        yield f"... and {page.total - end:,} more (--offset {end})"
    elif not page.items:
        yield f"There are only {page.total:,}." if page.total else when_empty
