from argparse import ArgumentParser, Namespace
from typing import NamedTuple

from scrapy.exceptions import UsageError

from kyas.cli.base import KyasCommand, pop_words
from kyas.errors import InputError, suggestion


class StepUsage(NamedTuple):
    usage: str
    options: tuple[str, ...]
    purpose: str


ALL_STEPS = StepUsage(
    "URL", ("job", "new", "yes", "domain", "no_crawl"), "every step, and then the crawl"
)
STEPS = {
    "discover": StepUsage(
        "URL_OR_SESSION", ("job", "new"), "find, group, sample and classify pages"
    ),
    "show": StepUsage("SESSION [GROUP]", ("jsonl",), "show the groups, or one with its samples"),
    "sample": StepUsage("SESSION [GROUP]", ("size",), "fetch more samples"),
    "classify": StepUsage("SESSION [GROUP]", (), "run detection again on the stored samples"),
    "accept": StepUsage("SESSION [GROUP]", (), "accept a detected domain that is not green"),
    "override": StepUsage("SESSION GROUP DOMAIN", (), "set a domain, or auto, none or skip"),
    "generate": StepUsage("SESSION", (), "print the site config"),
    "test": StepUsage(
        "SESSION [URL...]", ("live", "config", "jsonl"), "try the config on the samples"
    ),
    "create": StepUsage("SESSION", ("config",), "store the crawler and its blueprints"),
    "log": StepUsage("SESSION", (), "print the session's log"),
    "list": StepUsage("", (), "list the crawlers and the sessions"),
    "blueprints": StepUsage("", (), "print the blueprints as JSON Lines"),
    "attach": StepUsage("BLUEPRINT AGENT", (), "name the program that serves a blueprint"),
    "detach": StepUsage("BLUEPRINT", (), "remove a blueprint's agent"),
    "pause": StepUsage("SITE", (), "stop a crawler, and keep it from running"),
    "archive": StepUsage("SITE", (), "stop a crawler that is no longer wanted"),
    "resume": StepUsage("SITE", (), "let a crawler run again"),
}


class Command(KyasCommand):
    summary = "Make a crawler for a site from its URL, and run it"

    def syntax(self) -> str:
        lines = [f"  {f'{name} {step.usage}':<31}{step.purpose}" for name, step in STEPS.items()]
        ending = "SESSION is a number, or a site's host or URL for its latest session."
        return "\n".join(["[options] URL", "", "or step by step:", *lines, "", ending])

    def add_arguments(self, parser: ArgumentParser) -> None:
        def flag(name: str, text: str) -> None:
            parser.add_argument(name, action="store_true", default=None, help=text)

        flag("--yes", "accept every detected domain without asking")
        parser.add_argument("--domain", help="the domain of `/*` and of groups with none detected")
        flag("--no-crawl", "stop once the crawler is created")
        flag("--new", "start a new session, even if the site has one")
        parser.add_argument("--job", help="the job that defines the domains (default: site-search)")
        parser.add_argument(
            "--size", type=int, metavar="N", help="samples per group, up to 10 (default: 10)"
        )
        flag("--live", "test on pages fetched now")
        parser.add_argument("--config", metavar="FILE", help="use this edited site config")
        flag("--jsonl", "print JSON Lines")

    def run(self, args: list[str], opts: Namespace) -> None:
        if not args:
            raise UsageError("give a site's URL, or a step")
        opts.words = pop_words(args)
        super().run(args, opts)

    def execute(self, opts: Namespace) -> None:
        from kyas.cli.factory.actions import Steps
        from kyas.crawler.environment import check_numbers
        from kyas.factory import Factory

        name, words = _parse(opts)
        check_numbers(self.settings)
        settings = dict(pair.split("=", 1) for pair in opts.set)
        log_settings = {"LOG_FILE": opts.logfile, "LOG_LEVEL": opts.loglevel}
        settings |= {key: value for key, value in log_settings.items() if value}
        if not self.config.has_store and name not in {"run_all", "discover", "list", "blueprints"}:
            raise InputError(f"nothing is stored in {self.config.home}; try `kyas factory URL`")
        with self.open_store(create=name in {"run_all", "discover"}) as store:
            steps = Steps(Factory(store, self.config), opts, settings)
            self.exitcode = getattr(steps, name)(*words) or 0


def _parse(opts: Namespace) -> tuple[str, list[str]]:
    from kyas.jobs.crawl import web_url

    name, *words = opts.words
    step = STEPS.get(name)
    if step:
        usage = f"kyas factory {name} {step.usage}".rstrip()
    else:
        try:
            words.insert(0, web_url(name))
        except ValueError as error:
            if "." in name or "/" in name:
                raise InputError(str(error)) from None
            hint = suggestion(name, STEPS) or f" ({', '.join(STEPS)})"
            raise InputError(f"{name[:100]!r} is neither a URL nor a step{hint}") from None
        name = "run_all"
        step = ALL_STEPS
        usage = "kyas factory URL"
    slots = step.usage.split()
    required = [slot for slot in slots if not slot.startswith("[")]
    if len(words) < len(required) or (len(words) > len(slots) and "..." not in step.usage):
        raise InputError(f"should be `{usage}`; quote a path that holds a *")
    for option in {o for other in (ALL_STEPS, *STEPS.values()) for o in other.options}:
        if option not in step.options and getattr(opts, option) is not None:
            raise InputError(f"--{option.replace('_', '-')} does not go with `{usage}`")
    return name, words
