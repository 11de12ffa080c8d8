"""Tries each configured part, changing nothing."""

from kyas.doctor.findings import Finding, Verdict
from kyas.doctor.rounds import examine

__all__ = ["Finding", "Verdict", "examine"]
