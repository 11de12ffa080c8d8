"""Formats the factory's sessions, tests and crawlers for the terminal."""

from collections import Counter
from collections.abc import Iterator, Sequence
from urllib.parse import unquote

from rich.table import Table
from rich.text import Text

from kyas.factory.db.crawlers import Crawler, CrawlerProgress
from kyas.factory.models import FactorySession, PageCheck, PathGroup, Sample
from kyas.jobs.groups import AUTO, NONE, SKIP
from kyas.utils.formatting import COLOURS, local_time, printable
from kyas.utils.path_patterns import narrowest

_MEANINGS = {AUTO: "page by page", NONE: "links only", SKIP: "not fetched"}


def count_noun(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def heading(session: FactorySession) -> str:
    found = session.discovery
    listings = len(found.sitemap_urls)
    few = {0: "links, with no sitemap", 1: "a sitemap or feed"}
    source = few.get(listings, f"{listings:,} sitemaps and feeds")
    line = (
        f"Session {session.id}, {session.url}: {count_noun(found.url_count, 'URL')} from {source}"
    )
    if found.finished:
        return f"{line}; JSON-LD on {found.schema_org_coverage:.0%} of the samples"
    return f"{line}; {printable(session.error or 'discovery is unfinished')}"


def groups_table(groups: Sequence[PathGroup]) -> Table:
    table = _table("Group", "URLs", "Detected", "Confidence", "Layers", "Crawled as")
    for group in groups:
        detected = Text(printable(group.note), "dim") if group.note else _detected(group)
        used = _MEANINGS.get(group.domain, group.domain)
        table.add_row(
            Text(_path(group.pattern)),
            f"{group.url_count:,}",
            detected,
            "" if group.note else _confidence(group),
            Text(", ".join(v.layer for v in group.votes if v.domain == group.detected_domain)),
            Text(f"{used} (set)" if group.override else used),
        )
    return table


def group_lines(group: PathGroup, samples: Sequence[Sample]) -> Iterator[Text]:
    """Yield the lines that explain a group's classification."""
    opening = Text(f"{_path(group.pattern)}, {count_noun(group.url_count, 'URL')}: ", "bold")
    if group.note:
        yield opening + Text(printable(group.note))
    else:
        yield opening + Text(" ").join([_detected(group), _confidence(group)])
    for vote in group.votes:
        result = f"{vote.domain or 'no domain'} {vote.confidence:.2f}"
        yield Text(f"  {vote.layer:<12} {result:<22} {printable(vote.reason)}")
    for sample in samples:
        result = sample.problem or "an index page"
        if sample.detection and not sample.problem:
            result = f"{sample.detection.domain or 'no domain'} {sample.detection.confidence:.2f}"
        yield Text(f"  {'sample':<12} {printable(result):<22} {sample.url}", "dim")


def check_lines(session: FactorySession, checks: Sequence[PageCheck]) -> Iterator[str]:
    patterns = [group.pattern for group in session.path_groups]
    by_pattern: dict[str, list[PageCheck]] = {pattern: [] for pattern in patterns}
    for check in checks:
        by_pattern.setdefault(narrowest(check.url, patterns) or "/*", []).append(check)
    for pattern, own in by_pattern.items():
        records = [check.record for check in own if check.record]
        kinds = Counter(str(record["content_domain"]) for record in records)
        parts = [count_noun(n, f"{domain} record") for domain, n in kinds.most_common()]
        passed = Counter(check.problems[0] for check in own if check.outcome == "passed over")
        parts += [f"{n} passed over ({printable(why)})" for why, n in passed.items()]
        failed = [check for check in own if check.outcome == "failed"]
        if failed:
            parts.append(f"{len(failed)} failed")
        if own:
            yield f"  {_path(pattern)}: {', '.join(parts)}"
        yield from (f"    {c.url}: {printable('; '.join(c.problems))}" for c in failed)


def progress_line(progress: CrawlerProgress) -> str:
    if progress.state == "new":
        return "not crawled yet"
    pages = [f"{n:,} {outcome}" for outcome, n in sorted(progress.outcomes.items())]
    if progress.waiting:
        pages.append(f"{progress.waiting:,} waiting")
    shapes = ", ".join(f"{n:,} {shape}" for shape, n in Counter(progress.records).most_common())
    records = count_noun(sum(progress.records.values()), "record")
    if shapes:
        records += f" ({shapes})"
    return f"{progress.state}; pages: {', '.join(pages) or 'none'}; {records}"


def crawlers_table(crawlers: Sequence[tuple[Crawler, CrawlerProgress]]) -> Table:
    table = _table("Crawler", "Session", "Status", "Crawl")
    for crawler, progress in crawlers:
        row = crawler.id, str(crawler.session_id), crawler.status, progress_line(progress)
        table.add_row(*map(Text, row))
    return table


def sessions_table(sessions: Sequence[FactorySession]) -> Table:
    table = _table("Session", "URLs", "Site", "Status", "Changed")
    for session in sessions:
        size = f"{session.discovery.url_count:,}"
        changed = local_time(session.updated_at)
        table.add_row(str(session.id), size, Text(session.url), session.status, changed)
    return table


def _table(*columns: str) -> Table:
    table = Table(box=None, pad_edge=False)
    for name in columns:
        table.add_column(name, justify="right" if name == "URLs" else "left", overflow="fold")
    return table


def _path(pattern: str) -> str:
    return printable(unquote(pattern))


def _detected(group: PathGroup) -> Text:
    return Text(group.detected_domain or "no domain")


def _confidence(group: PathGroup) -> Text:
    return Text(f"{group.detection_confidence:.2f} {group.colour}", COLOURS[group.colour])
