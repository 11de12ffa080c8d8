"""Routes for `Web` that page and fail as each seed service documents."""

import json
from xml.sax.saxutils import escape

from tests.support.web import Reply

SNIPPET = "a snippet that nobody may store"


def as_json(data, **options):
    return Reply(json.dumps(data), content_type="application/json", **options)


def in_turn(*answers):
    """Gives each answer once, and the last for ever."""
    left = list(answers)

    def route(visit):
        answer = left.pop(0) if left[1:] else left[0]
        return answer(visit) if callable(answer) else answer

    return route


def wiki_error(code, info="", **headers):
    headers = {"MediaWiki-API-Error": code} | headers
    return as_json({"error": {"code": code, "info": info}}, headers=headers)


def mediawiki(origin, categories=None, search=None, most=2):
    """`api.php` of an edition whose categories are `Kategori:`. A server may give fewer rows than
    were asked for, and this one gives at `most` so many."""

    def route(visit):
        asked = visit.query
        if (asked["action"], asked["format"], asked["formatversion"]) != ("query", "json", "2"):
            return "<html><title>MediaWiki API help</title></html>"
        if asked["generator"] == "search":
            titles, token = (search or {}).get(asked["gsrsearch"], []), "gsroffset"
        else:
            space, _, name = asked["gcmtitle"].partition(":")
            if space not in {"Category", "Kategori"} or "|" in name:
                return wiki_error("invalidcategory", "The category name you entered is not valid.")
            titles, token = (categories or {}).get(name, []), "gcmcontinue"
        start = int(asked.get(token, 0))
        assert bool(start) == ("continue" in asked), "all of `continue` must come back"
        pages = [page(title, rank) for rank, title in enumerate(titles)][start : start + most]
        reply = {"batchcomplete": True} | ({"query": {"pages": pages[::-1]}} if pages else {})
        if start + most < len(titles):
            reply["continue"] = {token: start + most, "continue": f"{token}||"}
        return as_json(reply)

    def page(title, rank):
        url = f"{origin}/wiki/{title.replace(' ', '_')}"
        space = 14 if title.startswith("Kategori:") else 0
        return {"ns": space, "title": title, "index": rank + 1, "fullurl": url}

    return route


def searxng(results, most=3):
    """`/search`. `results` is a function from a query to its URLs."""

    def route(visit):
        asked = visit.query
        if asked.get("format") != "json":
            return "<html><title>SearXNG</title></html>"
        start = (int(asked.get("pageno", 1)) - 1) * most
        urls = results(asked["q"])[start : start + most]
        found = [{"url": url, "title": "A result", "content": SNIPPET} for url in urls]
        return as_json({"query": asked["q"], "results": found, "unresponsive_engines": []})

    return route


def duckduckgo(topics):
    """`topics` gives for a query its abstract's URL, its official sites and its related topics."""

    def route(visit):
        abstract, sites, related = topics.get(visit.query["q"], ("", [], []))
        links = [{"FirstURL": f"https://duckduckgo.com/{t}", "Text": SNIPPET} for t in related]
        data = {
            "Heading": visit.query["q"],
            "AbstractText": SNIPPET,
            "AbstractURL": abstract,
            "Results": [{"FirstURL": url, "Text": "Official site"} for url in sites],
            "RelatedTopics": links[:1] + [{"Name": "See also", "Topics": links[1:]}] * bool(links),
        }
        return Reply(json.dumps(data), content_type="application/x-javascript")

    return route


def oai_reply(content):
    head = '<?xml version="1.0" encoding="UTF-8"?>'
    root = '<OAI-PMH xmlns="http://www.openarchives.org/OAI/2.0/">'
    body = f"{head}{root}<responseDate>2024-01-01T00:00:00Z</responseDate>{content}</OAI-PMH>"
    return Reply(body, content_type="text/xml")


def oai_error(code):
    return oai_reply(f'<error code="{code}">No</error>')


def oai_record(title=None, **fields):
    """Without a title, a deleted record."""
    if title is None:
        return '<record><header status="deleted"><identifier>oai:x:0</identifier></header></record>'
    values = "".join(
        f"<dc:{name}>{escape(value)}</dc:{name}>"
        for name, given in (fields | {"title": title}).items()
        for value in ([given] if isinstance(given, str) else given)
    )
    return (
        "<record><header><identifier>oai:x:1</identifier></header><metadata>"
        '<oai_dc:dc xmlns:oai_dc="http://www.openarchives.org/OAI/2.0/oai_dc/" '
        f'xmlns:dc="http://purl.org/dc/elements/1.1/">{values}</oai_dc:dc></metadata></record>'
    )


def oai(records, most=2):
    def route(visit):
        asked = visit.query
        if asked.get("verb") != "ListRecords":
            return oai_error("badVerb")
        if "resumptionToken" in asked and asked.keys() != {"verb", "resumptionToken"}:
            return oai_error("badArgument")  # the token is exclusive
        if "resumptionToken" not in asked and asked.get("metadataPrefix") != "oai_dc":
            return oai_error("cannotDisseminateFormat")
        if not records:
            return oai_error("noRecordsMatch")
        start = int(asked.get("resumptionToken", "0").rpartition("=")[2])
        token = f"prefix%3Ddc&amp;offset={start + most}" if start + most < len(records) else ""
        page = "".join(records[start : start + most])
        return oai_reply(
            f"<ListRecords>{page}<resumptionToken>{token}</resumptionToken></ListRecords>"
        )

    return route
