"""Tries each configured part, changing nothing."""

from kyas.cli.doctor.findings import CheckStatus, Finding
from kyas.cli.doctor.rounds import examine

__all__ = ["CheckStatus", "Finding", "examine"]
