"""The demo's web, as routes of the test web."""

from pathlib import Path

from tests.support.pdfs import served
from tests.support.web import text

SAMPLE_WEB = Path(__file__).parents[2] / "demo" / "web"
TITLES = {"Tari Saman", "Soto Banjar", "Batik Cirebon", "Sasando", "Foy Doa", "Moko"}


def sample_web():
    routes = {}
    for file in SAMPLE_WEB.glob("*/*"):
        url = f"http://{file.parent.name}/{file.name}".removesuffix("index.html")
        if file.suffix == ".pdf":
            routes[url] = served(file.read_bytes())
        else:
            routes[url] = file.read_text() if file.suffix == ".html" else text(file.read_text())
    return routes
