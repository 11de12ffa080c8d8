"""The pdbi job from its candidates on. The texts are model-written, and no source of facts."""

import json
from collections import Counter
from functools import cache
from hashlib import sha256

from kyas.extraction.db import candidates
from kyas.items import Candidate, Fact, Stage
from kyas.jobs.sites import Sites
from kyas.matching.db import decisions
from kyas.matching.encoder import Encoder
from kyas.pipelines.stages.base import Context
from kyas.pipelines.stages.runner import StageRunner
from kyas.publishing.curation.reviews import Reviewer
from kyas.publishing.db import entries
from kyas.store import jobs
from kyas.store.blobs import trace_key
from kyas.store.tables.reviews import Label
from tests.support.heritage import pdbi

TALE, FOOD, CLOTH, RITUAL, THEATRE, DANCE = 2, 3, 4, 11, 12, 14
BALI, YOGYAKARTA, WEST_JAVA, CENTRAL_JAVA, ACEH = 1, 5, 10, 11, 21

# A definition that says enough for an entry by itself.
DEFINED = (
    "Tari Lengkir adalah tarian pergaulan para petani di lereng gunung yang bergerak melingkar "
    "sambil berbalas syair di halaman balai desa dan diwariskan turun-temurun dari orang tua "
    "kepada anak cucu."
)
# The same name, in words that would fit a namesake just as well.
REDEFINED = (
    "Tari Lengkir adalah tarian penyambutan tamu agung di pelataran istana, tempat gadis-gadis "
    "berjalan perlahan membawa bokor perak lalu menaburkan bunga serta beras kuning sebagai doa "
    "keselamatan bagi rombongan yang datang."
)
GAMBUL_DEFINED = (
    "Gambul adalah tari rakyat pesisir yang menirukan nelayan ketika mendayung perahu, menebar "
    "jala dan memikul ikan ke pasar, dengan langkah lebar serta ayunan bahu yang mengikuti debur "
    "ombak laut."
)
MASKS = "Penari Lengkir memakai topeng kayu berwarna merah."
DRUMS = "Iringan Tari Lengkir berupa kendang dan seruling bambu."
HARVEST = "Tari Lengkir digelar seusai panen tembakau."
CLOWN = "Seorang pelawak membuka Tari Lengkir dengan pantun jenaka."


@cache
def encoder():
    return Encoder(pdbi())


def page(site, *claims, name="Tari Lengkir", category=DANCE, province=CENTRAL_JAVA, **more):
    """A candidate from `http://SITE`. A claim may be a tuple of its section, its text and,
    if it has one, its confidence."""
    url = f"http://{site if '.' in site else f'{site}.test'}"
    said = [c if isinstance(c, tuple) else (_section(c), c) for c in claims]
    fields = {"source_language": "id", "extraction_confidence": 0.9} | more
    return Candidate(
        candidate_id=sha256(url.encode()).hexdigest()[:16],
        shape="heritage",
        source_url=url,
        content_hash=sha256(repr((claims, name, more)).encode()).hexdigest(),
        entity_name=name,
        category_id=category,
        province_id=province,
        facts=[_fact(url, *each) for each in said],
        waits_for=Stage.ENCODE,
        **fields,
    )


def _fact(url, section, text, confidence=None):
    return Fact(
        claim=text, quote=text, context=text, source_url=url, section=section, confidence=confidence
    )


def _section(claim):
    return "definition" if " adalah " in claim else "form"


class Library:
    def __init__(self, store, run_id, pool=None, job=None, sites=()):
        self.store, self.run_id, self.job = store, run_id, job or pdbi()
        self.counts = Counter()
        context = Context(
            self.job, store, run_id, Sites(sites), pool, count=lambda n: self.counts.update([n])
        )
        self.runner = StageRunner(context, [Stage.ENCODE, Stage.DECIDE, Stage.PUBLISH])
        store.write(lambda db: jobs.remember(db, "pdbi", "pdbi", []))

    def put(self, *found):
        self.store.write(lambda db: candidates.put(db, "pdbi", self.run_id, found))

    def add(self, *found):
        """Take candidates through the flow, one after the other. Returns their outcomes."""
        for candidate in found:
            self.put(candidate)
            self.work()
        return [decision.outcome if decision else None for decision in map(self.decision, found)]

    def retire(self, candidate):
        self.store.write(lambda db: candidates.retire(db, "pdbi", candidate.source_url))
        self.work()

    def label(self, reference, label, **options):
        Reviewer(self.store, self.job).label(reference, Label(label), **options)
        self.work()

    def work(self):
        self.runner.work()
        assert not [name for name in self.counts if name.endswith("/failed")]

    def decision(self, candidate):
        with self.store.read() as db:
            return decisions.latest(db, candidate.candidate_id)

    def trace(self, candidate):
        key = trace_key(self.decision(candidate).trace_id)
        return {step["agent"]: step for step in json.loads(self.store.blobs.get(key))["steps"]}

    @property
    def entries(self):
        with self.store.read() as db:
            return list(entries.export(db, "pdbi"))

    @property
    def entry(self):
        [entry] = self.entries
        return entry

    @property
    def text(self):
        return self.entry["field_description"]


def asked(request):
    """Which agent a request to the model is from, and the context that it shows."""
    system, user = (message["content"] for message in request["messages"][:2])
    agent = (
        "scope" if "`topic`" in system else "novelty" if "`neighbours`" in system else "validation"
    )
    return agent, json.loads(user)


def agreeable(request, **changes):
    """A reply that goes along with the rules."""
    agent, shown = asked(request)
    own = {
        "scope": lambda: {"verdict": "pass", "category_id": None, "quotes": [shown["name"]]},
        "novelty": lambda: {"subject": (shown["entry"] or {}).get("subject"), "repeated": []},
        "validation": lambda: {
            "verdict": "accept", "unsupported": [], "contradictions": [], "sensitive": False,
        },
    }[agent]()  # fmt: skip
    return {"quotes": [], "reason": "So it seems.", "confidence": 0.9} | own | changes


def judge(**scripts):
    """A step for ModelServer. Each agent's script has changes to the agreeable reply, whole
    replies, or functions from the context to either. After it, the agent is agreeable."""

    def respond(request):
        agent, shown = asked(request)
        step = scripts[agent].pop(0) if scripts.get(agent) else {}
        step = step(shown) if callable(step) else step
        return agreeable(request, **step) if isinstance(step, dict) else step

    return respond
