"""`kyas domains [KEY]`"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from kyas.cli.base import KyasCommand, print_json_lines
from kyas.errors import InputError, suggestion


class Command(KyasCommand):
    def syntax(self) -> str:
        return "[options] [KEY]"

    def short_desc(self) -> str:
        return "List the content domains, or print one as a file to start from"

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("key", nargs="?", metavar="KEY", help="print this domain as YAML")
        parser.add_argument(
            "--job", default="site-search", help="whose domains (default: site-search)"
        )
        parser.add_argument("--jsonl", action="store_true", help="print a JSON line a domain")

    def execute(self, opts: Namespace) -> None:
        from kyas.extraction.domains.report import as_yaml, domain_lines, domain_row
        from kyas.jobs import load_job

        job = load_job(opts.job, self.config.domains)
        domains = {s.content_domain: s for s in job.shapes.values() if s.content_domain}
        if not domains:
            raise InputError(f"the job {job.name} has no content domains")
        if opts.key and opts.key not in domains:
            hint = suggestion(opts.key, domains) or f"; there are {', '.join(domains)}"
            raise InputError(f"{opts.key}: no such domain{hint}")
        shapes = [domains[opts.key]] if opts.key else list(domains.values())
        if opts.jsonl:
            print_json_lines(map(domain_row, shapes))
        elif opts.key:
            print(as_yaml(shapes[0]), end="")
        else:
            print("\n\n".join("\n".join(domain_lines(shape)) for shape in shapes))
