from argparse import ArgumentParser, Namespace

from kyas.cli.base import KyasCommand, print_json_lines
from kyas.errors import InputError, suggestion_or_choices


class Command(KyasCommand):
    summary = "List the content domains, or print one as YAML"
    usage = "[KEY]"

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("key", nargs="?", metavar="KEY", help="the domain to print")
        add("--job", default="site-search", help="the job to read (default: site-search)")
        add("--jsonl", action="store_true", help="print a JSON line per domain")

    def execute(self, opts: Namespace) -> None:
        from kyas.extraction.domains.report import as_yaml, domain_lines, domain_row
        from kyas.jobs import load_job

        job = load_job(opts.job, self.config.domains)
        domains = {s.content_domain: s for s in job.shapes.values() if s.content_domain}
        if not domains:
            raise InputError(f"the job {job.name} has no content domains")
        if opts.key and opts.key not in domains:
            hint = suggestion_or_choices(opts.key, domains)
            raise InputError(f"{opts.key}: no such domain{hint}")
        shapes = [domains[opts.key]] if opts.key else list(domains.values())
        if opts.jsonl:
            print_json_lines(map(domain_row, shapes))
        elif opts.key:
            print(as_yaml(shapes[0]), end="")
        else:
            print("\n\n".join("\n".join(domain_lines(shape)) for shape in shapes))
