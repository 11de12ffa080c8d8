"""Puts the routes together."""

from __future__ import annotations

from importlib import import_module
from importlib.metadata import version
from pkgutil import iter_modules
from types import ModuleType

from fastapi import APIRouter, FastAPI

from kyas.web import api, errors, pages
from kyas.web.dependencies import Dependencies
from kyas.web.security import Guard


def create_app(deps: Dependencies, token: str | None = None) -> FastAPI:
    app = FastAPI(
        title="KYAS",
        version=version("kyas"),
        openapi_url="/api/openapi.json",
        docs_url=None,  # both would load their scripts from elsewhere
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.deps, app.state.token = deps, token
    app.add_middleware(Guard, token=token)
    errors.install(app)
    for router in _routers(api):
        app.include_router(router, prefix="/api", responses=errors.RESPONSES)
    for router in _routers(pages):
        app.include_router(router, include_in_schema=False)
    return app


def _routers(package: ModuleType) -> list[APIRouter]:
    names = (f"{package.__name__}.{module.name}" for module in iter_modules(package.__path__))
    return [module.router for module in map(import_module, names) if hasattr(module, "router")]
