"""Decides which records are about the same subject, and whether a candidate is published.

`encoder` finds a candidate's neighbours and `matcher` compares them. `agents` then accept, reject
or defer it; every reason to defer is in `deferrals`."""
