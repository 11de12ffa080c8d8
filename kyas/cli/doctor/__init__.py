"""Tries each configured part, changing nothing."""

from kyas.cli.doctor.findings import Finding, Verdict
from kyas.cli.doctor.rounds import examine

__all__ = ["Finding", "Verdict", "examine"]
