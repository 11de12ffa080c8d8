"""Tries each configured part, changing nothing."""

from kyas.operations.doctor.findings import Finding, Verdict
from kyas.operations.doctor.rounds import examine

__all__ = ["Finding", "Verdict", "examine"]
