"""Sign-in, static files, the health check and the list of routes."""

import re
from functools import cache
from importlib.resources import files

from fastapi import APIRouter, Request
from sqlalchemy import select
from starlette.responses import PlainTextResponse, Response

from kyas.web import security
from kyas.web.dependencies import Deps
from kyas.web.errors import RefusalError
from kyas.web.fields import FormText, Text
from kyas.web.views import render

router = APIRouter()

_TYPES = {"css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}
_OWN_PATH = re.compile(r"/(?![/\\])[!-~]*")


@router.get("/static/{name}")
async def static(name: str) -> Response:
    content = _static_files().get(name)
    if content is None:
        raise RefusalError(404, "there is no such file")
    kind = _TYPES[name.rpartition(".")[2]]
    return Response(content, media_type=kind, headers={"cache-control": "max-age=300"})


@router.get("/healthz")
def health(deps: Deps) -> Response:
    with deps.store.read() as db:
        db.execute(select(1))
    return PlainTextResponse("ok\n")


@router.get("/login")
def login_page(request: Request, next: Text = "/") -> Response:  # noqa: A002
    return render(request, "login", next=next, wrong=False)


@router.post("/login")
def login(request: Request, token: FormText = "", then: FormText = "/") -> Response:
    wanted = request.app.state.token
    if wanted and not security.is_equal(token.strip(), wanted):
        return render(request, "login", 401, next=then, wrong=True)
    response = Response(None, 303, {"location": then if _OWN_PATH.fullmatch(then) else "/"})
    if wanted:
        value = security.cookie_value(wanted)
        secure = request.url.scheme == "https"
        response.set_cookie(security.COOKIE, value, httponly=True, samesite="lax", secure=secure)
    return response


@router.get("/api/")
def routes(request: Request) -> Response:
    return render(request, "routes", paths=request.app.openapi()["paths"])


@cache
def _static_files() -> dict[str, bytes]:
    return {file.name: file.read_bytes() for file in (files("kyas.web") / "static").iterdir()}
