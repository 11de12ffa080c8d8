"""Decides on a candidate. `decision` asks the agents `scope`, `novelty` and `validation` in turn.

To add a reason to defer a candidate, see `kyas.matching.deferrals`."""
