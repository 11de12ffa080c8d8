"""The caption tracks of a page's video or audio, and what is said in them."""

from __future__ import annotations

import html
import re
from itertools import groupby

from kyas.documents import Document
from kyas.documents.links import primary_language
from kyas.documents.urls import normalise

_SPOKEN = ("subtitles", "captions")  # the other kinds hold chapters, descriptions and data
_TAG = re.compile(r"<[^<>]*>")


def caption_url(document: Document) -> str | None:
    """The first player's track in the page's language, else its default one, else its first."""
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


def transcript_of(body: bytes) -> str:
    """The words of a WebVTT file, which is always UTF-8; empty for any other file."""
    text = body.decode("utf-8-sig", "replace").replace("\0", "")
    if not text.startswith("WEBVTT"):
        return ""
    said: list[str] = []
    in_cue = False
    for line in text.splitlines():
        if "-->" in line or not line:
            in_cue = bool(line)
        elif in_cue and (words := " ".join(html.unescape(_TAG.sub("", line)).split())):
            said.append(words)
    # Captions that roll up repeat each line in the next cue.
    return " ".join(line for line, _ in groupby(said))
