"""Search: what is asked and answered, and the targets that hold the indices.

`searcher` answers queries, and `indexing` keeps the indices current."""

from kyas.search.queries import Explanation, Hit, Query, Results, Snippet, TermScore

__all__ = ["Explanation", "Hit", "Query", "Results", "Snippet", "TermScore"]
