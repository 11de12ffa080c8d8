"""What a text is about: its subjects, with their names, categories, places and facts."""

from kyas.extraction.subjects.reader import Subject, SubjectReader

__all__ = ["Subject", "SubjectReader"]
