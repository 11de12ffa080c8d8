import re
import sys
from importlib.metadata import EntryPoint
from pathlib import Path
from types import ModuleType

from kyas.jobs import load_job
from kyas.scheduler.pacing import Pacing
from kyas.seeds.base import Batch, Seed
from kyas.seeds.client import PacedHttp
from kyas.seeds.pool import SourcePool
from kyas.store import Store
from kyas.utils.plugins import plugins
from tests.support.services import as_json

MANUAL = (Path(__file__).parents[2] / "docs" / "seeds.md").read_text()


def example(language):
    return re.search(rf"```{language}\n(.*?)```", MANUAL, re.DOTALL)[1]


def test_the_source_in_the_manual_works_as_a_plugin(web, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "catalogue", module := ModuleType("catalogue"))
    exec(example("python"), vars(module))
    monkeypatch.setitem(
        plugins("seeds"), "own", EntryPoint("own", "catalogue:Catalogue", "kyas.seeds")
    )
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    web[f"{web.origin}/find"] = as_json({"hits": [{"url": "http://a.test/", "title": "A"}]})
    source = f"{{kind: own, shelf: art, url: {web.origin}/find}}"
    (tmp_path / "job.yaml").write_text(f"name: a\nseeding: {{sources: {{mine: {source}}}}}")
    job = load_job(str(tmp_path))

    with Store(tmp_path) as store:
        pool = SourcePool(job, job.seeding.sources, PacedHttp("kyas", Pacing(0, 1), 20), store)
        batch = pool.read("mine", "masks", {})

    assert batch == Batch([Seed("http://a.test/", "A")], {"page": 2})
    assert web.log[0].query == {"q": "masks", "shelf": "art", "page": "1"}
