"""The keys of the KYAS_PUBLISHER_OPTIONS file, for every bundled publisher."""

from typing import Annotated, Literal

from pydantic import Field

from kyas.jobs.schema import Section

Route = Annotated[str, Field(pattern=r"^/\S*$")]
EntryRoute = Annotated[str, Field(pattern=r"^/\S*\{id\}\S*$")]


class Options(Section):
    """The base of every publisher's options."""

    # The longest that the library may take to show a write whose reply was lost.
    settle: float = Field(60, gt=0, le=86_400)


class CmsOptions(Options):
    delay: float = Field(0, ge=0, le=3600)  # between requests
    timeout: float = Field(30, gt=0, le=3600)


class WordPressOptions(CmsOptions):
    status: Literal["publish", "pending", "draft", "private"] = "publish"  # of a new post


class Routes(Section):
    create: Route = "/cms/entry/type/4/create"
    update: EntryRoute = "/cms/entry/{id}/update"
    withdraw: EntryRoute = "/cms/entry/{id}/delete"
    upload: Route = "/cms/berkas/create"
    search: Route = "/cari"
    login: Route = "/pengguna/masuk"


class Fields(Section):
    """What PDBI calls each field of an entry."""

    title: str = "title"
    field_category: str = "field_category"
    field_element: str = "field_element"
    field_province: str = "field_province"
    field_from: str = "field_from"
    field_description: str = "field_description"
    field_file: str = "field_file"
    file: str = "file"  # this and the next are those of an upload
    caption: str = "caption"


class PdbiOptions(CmsOptions):
    delay: float = Field(1, ge=0, le=3600)
    routes: Routes = Field(default_factory=Routes)
    fields: Fields = Field(default_factory=Fields)
    extra_fields: dict[str, str] = {}
    encoding: Literal["form", "json"] = "form"
    key_header: str = Field("Authorization", pattern=r"^[A-Za-z][A-Za-z0-9-]*$")
    key_prefix: str = Field("Bearer", pattern=r"^[!-~]*$")
    search_pages: int = Field(5, ge=1)
