"""The labels of a job's static site."""

from kyas.jobs.schema import Section


class StaticSite(Section):
    title: str | None = None  # by default the job's name
    description: str | None = None
    home: str = "Home"
    entry: str = "entry"
    entries: str = "entries"
    category: str = "Category"
    province: str = "Province"
    origin: str = "Origin"
    by_category: str = "By category"
    by_province: str = "By province"
    no_category: str = "No category"
    no_province: str = "No province"
    search: str = "Search by name, category or province"
    nothing_found: str = "No entry matches."
    supplement: str = "This entry adds to one that the library already has."
    preview: str = "A preview for editors"
    footer: str = "Entries are compiled automatically. Each cites its sources."
