"""Made-up pages about a few subjects, for the gate and the link model."""

import random

from kyas.documents import Document
from kyas.jobs.job import Job

KEYWORDS = "bee hive honey beekeeping"
APIARY = "nectar pollen swarm drone brood smoker propolis forager frames larvae veil clover"
GARAGE = "engine clutch gearbox piston brakes exhaust sedan tyres petrol bumper axle radiator"
COURT = "judge verdict appeal lawyer witness statute jury counsel bail ruling plea hearing"
_COMMON = "the of and a in to is it was for with on people year often first about because usually"


def bee_job(**topic):
    return Job(name="bees", topic={"keywords": KEYWORDS.split()} | topic)


def prose(subject, seed=0, keywords=0):
    """Three hundred words, a third of them from `subject`, and some of the bee keywords."""
    chance = random.Random(f"{subject} {seed}")
    words = chance.choices(_COMMON.split(), k=200) + chance.choices(subject.split(), k=100)
    words += (KEYWORDS.split() * keywords)[:keywords]
    chance.shuffle(words)
    return " ".join(words) + "."


def page(text, title="Notes"):
    html = f'<meta charset="utf-8"><title>{title}</title><main><h1>{title}</h1><p>{text}</p></main>'
    return Document("http://site.test/page", html.encode())


def teach(gate, rounds=15):
    """A crawl in which the keywords go with the apiary's words."""
    for seed in range(1, rounds + 1):
        gate.learn(page(prose(APIARY, seed, keywords=16)))
        gate.learn(page(prose(GARAGE, seed)))
    return gate
