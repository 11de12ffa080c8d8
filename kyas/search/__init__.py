"""Search: what is asked and answered, and the targets that hold the indices.

`kyas.stages.searching` answers queries, and `kyas.stages.indexing` keeps the indices current."""

from kyas.search.queries import Explanation, Hit, Query, Results, Snippet, Term

__all__ = ["Explanation", "Hit", "Query", "Results", "Snippet", "Term"]
