"""Reports an error with the field at fault: as JSON under /api/, and as a page elsewhere."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from kyas.errors import BusyError, InputError, NotFoundError, SendingError, StoreError
from kyas.web.views import render


class FieldError(BaseModel):
    field: str | None
    message: str


class RefusalError(HTTPException):
    def __init__(self, status: int, message: str, field: str | None = None) -> None:
        super().__init__(status, message, {"www-authenticate": "Bearer"} if status == 401 else None)
        self.field = field


HANDLED = (HTTPException, RequestValidationError, InputError, SendingError, StoreError)
RESPONSES: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": FieldError, "description": "The request is refused"},
    "503": {"model": FieldError, "description": "A database or another service is out of reach"},
}


@contextmanager
def blaming(field: str) -> Iterator[None]:
    """Report an `InputError` in the block as an error of this request field."""
    try:
        yield
    except InputError as error:
        raise RefusalError(_status(error), str(error), field) from None


def refusal(request: Request, error: Exception) -> Response:
    status, field, message = _describe(error)
    problem = FieldError(field=_plain(field) if field else field, message=_plain(message))
    if request.scope["path"].startswith("/api/"):
        response = Response(problem.model_dump_json(), status, media_type="application/json")
    else:
        response = render(request, "refusal", status, problem=problem, unreachable=status == 503)
    response.headers.update(getattr(error, "headers", None) or {})
    return response


def _describe(error: Exception) -> tuple[int, str | None, str]:
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        where, *path = first["loc"]
        field = where if first["type"] == "json_invalid" else ".".join(map(str, path)) or where
        return 422, field, first["msg"].removeprefix("Value error, ")
    if isinstance(error, HTTPException):
        unread = "body" if error.status_code == 400 else None
        return error.status_code, getattr(error, "field", unread), error.detail
    if isinstance(error, InputError):
        return _status(error), None, str(error)
    return 503, None, str(error)


def _status(error: InputError) -> int:
    if isinstance(error, BusyError):
        return 409
    return 404 if isinstance(error, NotFoundError) else 422


def _plain(text: str) -> str:
    return text.encode(errors="replace").decode()[:1000]
