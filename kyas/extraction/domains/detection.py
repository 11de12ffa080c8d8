"""Which content domain a page belongs to, by the votes of several layers."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from kyas.documents import Document
from kyas.extraction.domains.asking import ask_model
from kyas.extraction.domains.features import Bags, read_bags
from kyas.extraction.domains.layers import Clue, Layers
from kyas.extraction.domains.peers import Peers
from kyas.extraction.domains.signs import Signs
from kyas.extraction.domains.tally import CAP, TEXT, UNBACKED, combine, tally
from kyas.extraction.domains.trained import TextModel
from kyas.items import Detection, Vote
from kyas.jobs import Job

if TYPE_CHECKING:
    from kyas.providers import Pool

__all__ = ["Detection", "Detector", "Vote", "combine"]

ASK_BELOW = 0.55
# How many different words the text layer needs on a page to weigh a rule, and to vote alone.
WORDS_TO_DOUBT, WORDS_TO_GUESS = 30, 10


class Unaided(NamedTuple):
    """What a page says by itself, with all that is needed to weigh it again."""

    detection: Detection
    clues: list[Clue]
    bags: Bags


class Detector:
    """With a pool, `detect` may block on a model or raise `ExhaustedError`."""

    def __init__(self, job: Job, pool: Pool | None = None, text: TextModel | None = None) -> None:
        self._job = job
        self._pool = pool
        self._layers = Layers(job)
        file = job.detection.model if job.detection else None
        self._text = text or (TextModel.load(file) if file else None)
        self._domains = [*(s.content_domain for s in job.shapes.values()), None]

    def read(self, document: Document) -> Unaided:
        signs = Signs(document)
        clues = self._layers.clues(signs)
        bags = read_bags(signs) if self._text else {}
        detection = self.weigh(clues, bags)
        return Unaided(detection, clues, {} if detection.colour == "green" else bags)

    def detect(
        self, document: Document, peers: Peers | None = None, unaided: Unaided | None = None
    ) -> Detection:
        """A page that is not green by itself hears its `peers`, and one still in doubt a model."""
        detection, clues, bags = unaided or self.read(document)
        if detection.colour != "green" and peers and (vote := peers.vote(document.url)):
            clues = [*clues, vote]
            detection = self.weigh(clues, bags)
        if detection.confidence < ASK_BELOW and self._pool:
            answer = ask_model(self._pool, self._job, document)
            detection = self.weigh(clues, bags, answer) if answer else detection
        return detection

    def with_opinion(self, document: Document) -> Detection | None:
        """The verdict once a model is heard, however sure the page is; None if it says nothing."""
        if not (self._pool and (answer := ask_model(self._pool, self._job, document))):
            return None
        signs = Signs(document)
        return self.weigh(self._layers.clues(signs), read_bags(signs) if self._text else {}, answer)

    def weigh(self, clues: Sequence[Clue], bags: Bags, answer: Clue | None = None) -> Detection:
        """The verdict on what has been read of a page."""
        said, odds = list(clues), {}
        if self._text and len(bags["aside"]) < (WORDS_TO_DOUBT if clues else WORDS_TO_GUESS):
            odds = dict.fromkeys(self._text.domains, CAP)
        elif self._text and (odds := self._text.odds(bags, clues, self._domains)):
            domain = max(odds, key=odds.__getitem__)
            words = ", ".join(self._text.telling_words(bags, domain))
            reason = f"words such as {words}" if words else "how the page is built"
            sureness = min(odds[domain], CAP)
            if sureness > UNBACKED and not self._text.is_familiar(bags):
                sureness, reason = UNBACKED, f"{reason}; but it knows too few of the words"
            said.append(Clue(TEXT, domain, round(sureness, 2), reason))
        return tally([*said, answer] if answer else said, odds)
