from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from kyas.cli.base import KyasCommand, eprint, print_json_lines
from kyas.errors import InputError

if TYPE_CHECKING:
    from kyas.extraction.fitting.labels import PageLabel
    from kyas.extraction.subjects.page import PageText
    from kyas.jobs import Job


class Command(KyasCommand):
    summary = "Fit the judges that read a job's subjects, from labelled pages"
    usage = "JOB FOLDER..."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("job", metavar="JOB", help="a job with a `subject`")
        add("folders", type=Path, nargs="+", metavar="FOLDER", help="saved pages and labels.jsonl")
        add("--output", type=Path, metavar="FILE", help="write the judges here, as judges.npz")
        add("--general", action="store_true", help="learn no words, to suit any language")
        add("--sheet", action="store_true", help="only print the pages' sentences, for labelling")

    def execute(self, opts: Namespace) -> None:
        from kyas.extraction.fitting.fitter import Fitter
        from kyas.extraction.fitting.labels import labelling_sheet
        from kyas.extraction.fitting.scores import score_lines
        from kyas.jobs import load_job

        job = load_job(opts.job, self.config.domains)
        if opts.sheet:
            pages = (page for folder in opts.folders for page in self._pages(job, folder))
            print_json_lines(map(labelling_sheet, pages))
            return
        if opts.output and (opts.output.is_dir() or not opts.output.parent.is_dir()):
            raise InputError(f"{opts.output}: --output takes a file in a folder that exists")
        labelled = [pair for folder in opts.folders for pair in self._labelled(job, folder)]
        fitter = Fitter(labelled, with_words=not opts.general)
        readings = fitter.cross_validate()
        print(*score_lines(job, readings, [label for _, label in labelled]), sep="\n")
        if opts.output:
            opts.output.write_bytes(fitter.dump())
            eprint(f"Wrote {opts.output}. Name it in the job as `subject.judges`.")
        if fitter.borrowed:
            names = ", ".join(sorted(fitter.borrowed))
            eprint(f"Too few labels, so the general judges are used for: {names}")

    def _labelled(self, job: Job, folder: Path) -> list[tuple[PageText, PageLabel]]:
        from kyas.extraction.fitting.labels import LABELS, read_labels

        labels = read_labels(folder, job)
        pages = {page.document.url: page for page in self._pages(job, folder)}
        missing = [url for url in labels if url not in pages]
        if missing:
            eprint(f"{folder / LABELS}: {len(missing):,} labels have no page, such as {missing[0]}")
        return [(pages[url], label) for url, label in labels.items() if url in pages]

    def _pages(self, job: Job, folder: Path) -> Iterator[PageText]:
        from kyas.extraction.fitting.labels import read_pages
        from kyas.extraction.subjects.knowledge import Knowledge
        from kyas.extraction.subjects.page import PageText
        from kyas.pipelines.stages.split import pdf_options

        knowledge = Knowledge(job, job.subject_rules)
        for document in read_pages(folder, pdf_options(job, self.config), eprint):
            yield PageText(document, knowledge)
