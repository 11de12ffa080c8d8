from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from typing import TYPE_CHECKING

from kyas.cli.base import JOB_HELP, KyasCommand

if TYPE_CHECKING:
    from kyas.jobs.shapes import Shape


class Command(KyasCommand):
    summary = "Check a job, and show what it will do"
    usage = "JOB"

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("job", metavar="JOB", help=JOB_HELP)

    def execute(self, opts: Namespace) -> None:
        from kyas.extraction.extractor import Extractor
        from kyas.jobs import load_job
        from kyas.jobs.site_checks import check_sites
        from kyas.jobs.sites import Sites

        job = load_job(opts.job, self.config.domains)
        Extractor(job)  # reads the files and loads the transforms that the shapes name
        check_sites(Sites(self.config.sites), job)
        print(f"The job {job.name} is valid. Stages: {', '.join(job.stages) or 'none'}.")
        for name, shape in job.shapes.items():
            print(f"\nShape {name} (fingerprint {shape.fingerprint})")
            for line in _properties(shape, job.language):
                print(f"  {line}")


def _properties(shape: Shape, language: str | None) -> Iterator[str]:
    from kyas.extraction.fields.induction import induce

    induced = induce(shape, language)
    width = max(map(len, shape.properties), default=0)
    for name, prop in shape.properties.items():
        notes = [f"list of {prop.of}" if prop.is_list else prop.type]
        if prop.required:
            notes.append("required")
        if prop.model:
            notes.append("may ask the model")
        if learnt := induced.get(name):
            share = f"{learnt.examples_found} of {len(prop.examples)} examples"
            notes.append(f"learnt from {share}: {learnt.selector}")
        elif prop.examples and shape.example_pages:
            notes.append("no selector learnt: none gives an example on the example pages")
        elif prop.examples:
            notes.append("no selector learnt: the shape has no example_pages")
        yield f"{name:{width}}  {', '.join(notes)}"
