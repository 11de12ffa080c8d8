import json

from kyas.search.parts import link
from kyas.store.changes import page_key
from tests.support.shells import content, shell
from tests.support.sites import ROOT, crawl_site, recorded
from tests.support.web import Reply, article, index, prose, redirect, text


def test_shadow_roots_are_read_as_they_are_shown(kyas, web, chromium):
    inner = f"<p>{prose('inner')}</p><slot></slot>"
    outer = (
        "<style>p {}</style><article><h1><slot name='title'>Untitled</slot></h1>"
        "<x-note><slot></slot></x-note>"
        f"<slot name='end'><p>{prose('fallback')}</p></slot></article>"
    )
    define = "".join(
        f"customElements.define('{name}', class extends HTMLElement {{ constructor() {{ super();"
        f"this.attachShadow({{mode: 'open'}}).innerHTML = {json.dumps(html)} }} }});"
        for name, html in (("x-note", inner), ("x-page", outer))
    )
    light = f"<p>{prose('light')}</p><span slot='title'>Setting up</span><p slot='no'>Unseen</p>"
    web[f"{ROOT}/"] = index("/blog/setup")
    web[f"{ROOT}/blog/setup"] = shell(define, body=f"<x-page>{light}</x-page>")

    crawl_site(kyas)

    [record] = kyas.export("records")
    assert record["headline"] == "Setting up"
    assert record["articleBody"].split("\n") == [*map(prose, ("inner", "light", "fallback"))]


def test_each_route_is_a_page_of_its_own(kyas, web, chromium):
    app = f"{ROOT}/blog/"
    menu = "".join(f'<a href="{href}">Go</a>' for href in ("#/", "#/home", "#/a", "#!b", "#top"))
    routes = {name: content(name, f"<nav>{menu}</nav>") for name in ("home", "a", "b", "c")}
    routes["a"] += '<h2 id="end"><a href="#/a?id=end">End</a></h2>'

    def serve():
        code = f"show({json.dumps(routes)}[location.hash.slice(2) || 'home'])"
        web[app] = Reply(shell(code), headers={"ETag": '"same"'})

    serve()
    web[f"{ROOT}/"] = index("/blog#/c", "/blog/#/home", "/post#/size-s", "/shut#/a")
    web.update({f"{ROOT}/blog": redirect("/blog/", 301), f"{ROOT}/post": article("Post")})
    web[f"{ROOT}/robots.txt"] = text("User-agent: *\nDisallow: /shut$")
    crawl_site(kyas)

    wanted = {app, f"{app}#/a", f"{app}#!b", f"{app}#/c", f"{ROOT}/post"}
    assert recorded(kyas) == wanted
    assert len({record["objectID"] for record in kyas.export("records")}) == len(wanted)
    assert not any("?id=" in row["url"] for row in kyas.export("pages"))
    assert not web.urls("/shut")
    assert not web.urls("#")

    routes["b"] = routes["b"].replace("</article>", f"<p>{prose('more')}</p></article>")
    serve()
    crawl_site(kyas)
    assert prose("more") in str(kyas.export("records"))
    assert not any("if-none-match" in map(str.lower, visit.headers) for visit in web.visits())


def test_search_keeps_routes_apart():
    assert link(f"{ROOT}/#/a", "section") == f"{ROOT}/#/a"
    assert page_key(f"{ROOT}/#/a") != page_key(f"{ROOT}/#/b")
    assert page_key(f"{ROOT}/#a") == page_key(f"{ROOT}/")
