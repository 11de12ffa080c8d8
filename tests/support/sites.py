"""Short ways to crawl the test web."""

from urllib.parse import urlsplit

from tests.support.web import article

ROOT = "http://blog.test"

BEES = """\
name: bees
topic:
  description: Bees and beekeeping
  keywords: [bee, beekeeping, hive, honey, comb]
"""
NOTES = """\
name: notes
shapes:
  note:
    name_from: name
    properties:
      name: {document: title}
"""
ABOUT_BEES = (
    "Beekeeping is the care of bees: one opens the hive and takes honey from the comb. " * 4
)


def posts(count, root=ROOT, stem="post"):
    return {f"{root}/blog/{stem}-{n}": article(f"{root} {stem} {n}") for n in range(count)}


def crawl_site(kyas, *arguments, url=f"{ROOT}/", **settings):
    return kyas("crawl", "site", "-a", f"url={url}", *arguments, **settings)


def focused(kyas, *seeds, job=BEES):
    """The arguments of a focused crawl."""
    files = kyas.write("job.yaml", job), kyas.write("seeds.txt", "\n".join(seeds))
    return "crawl", "focused", "-a", f"job={files[0]}", "-a", f"seeds={files[1]}"


def recorded(kyas):
    return {record["url"] for record in kyas.export("records")}


def pages(kyas):
    """By path for the usual host, and by URL for others."""
    return {
        urlsplit(url).path if (url := page["url"]).startswith(f"{ROOT}/") else url: page
        for page in kyas.export("pages")
    }
