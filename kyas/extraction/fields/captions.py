"""The caption tracks of a page's video or audio, and what is said in them."""

import html
import re
from collections.abc import Iterator
from itertools import groupby, takewhile

from kyas.documents import Document
from kyas.documents.links import primary_language
from kyas.documents.structured import as_list, with_main_entities
from kyas.utils.urls import normalise

LEAST_PRINTED = 200  # characters; less is a note on where the transcript is

_SPOKEN = ("subtitles", "captions")  # the other kinds hold chapters, descriptions and data
_TAG = re.compile(r"<[^<>]*>")
_FILE = re.compile(r"\.(?:vtt|srt)(?:\?|$)", re.IGNORECASE)
_SUBRIP = re.compile(r"\s*\d+\s+\d+:\d\d:\d\d[,.]\d+ *-->")
_HEADING = re.compile(
    r"(?:(?:full|video|audio|episode|podcast|webinar) )*trans[ck]rip\w*:?", re.IGNORECASE
)


def caption_url(document: Document) -> str | None:
    return _in_player(document) or _in_markup(document) or _in_links(document)


def printed_transcript(document: Document) -> str:
    """Return the text under a "Transcript" heading, unless a track gives all of it."""
    blocks = document.blocks
    headings = (
        n for n, b in enumerate(blocks) if b.kind == "heading" and _HEADING.fullmatch(b.text)
    )
    at = next(headings, None)
    if at is None or not _has_player(document) or caption_url(document):
        return ""
    below = takewhile(lambda b: b.kind != "heading" or b.level > blocks[at].level, blocks[at + 1 :])
    text = "\n".join(block.text for block in below)
    return text if len(text) >= LEAST_PRINTED else ""


def _has_player(document: Document) -> bool:
    # Without one, a transcript may as well be a student's.
    return document.tree.css_first("video, audio, iframe") is not None


def _in_player(document: Document) -> str | None:
    """Return the first player's track: in the page's language, else the default or the first."""
    tracks = [
        node
        for node in document.tree.css("video track[src], audio track[src]")
        if (node.attributes.get("kind") or _SPOKEN[0]).lower() in _SPOKEN
    ]
    best = max(
        (node.attributes for node in tracks if node.parent == tracks[0].parent),
        key=lambda track: (
            primary_language(track.get("srclang") or "") == document.language,
            "default" in track,
        ),
        default={},
    )
    source = best.get("src")
    return normalise(source, document.base) if source else None


def _in_markup(document: Document) -> str | None:
    """Return the markup's caption file in the page's language, else its first."""
    files = list(_markup_files(document))
    best = max(files, key=lambda file: file[1] == document.language, default=None)
    return normalise(best[0], document.base) if best else None


def _markup_files(document: Document) -> Iterator[tuple[str, str | None]]:
    things = with_main_entities(document.structured)
    inner = [m for t in things for key in ("video", "audio") for m in as_list(t.get(key))]
    for thing in (each for each in [*things, *inner] if isinstance(each, dict)):
        for named in [*as_list(thing.get("caption")), *as_list(thing.get("transcript"))]:
            file = named if isinstance(named, dict) else {"url": named}
            address = file.get("contentUrl") or file.get("url")
            if isinstance(address, str) and _FILE.search(address):
                yield address, primary_language(str(file.get("inLanguage") or ""))


def _in_links(document: Document) -> str | None:
    # Several files may be those of other videos, or other languages.
    files = [link.url for link in document.links if _FILE.search(link.url) and not link.nofollow]
    return files[0] if len(files) == 1 and _has_player(document) else None


def transcript_of(body: bytes) -> str:
    """Return the words of a WebVTT or SubRip file in UTF-8; empty for any other file."""
    text = body.decode("utf-8-sig", "replace").replace("\0", "")
    if not (text.startswith("WEBVTT") or _SUBRIP.match(text)):
        return ""
    lines: list[str] = []
    in_cue = False
    for line in text.splitlines():
        if "-->" in line or not line:
            in_cue = bool(line)
        elif in_cue:
            lines.append(" ".join(html.unescape(_TAG.sub("", line)).split()))
    # Captions that roll up repeat each line in the next cue.
    return " ".join(line for line, _ in groupby(filter(None, lines)))
