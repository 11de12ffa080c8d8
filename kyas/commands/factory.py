"""`kyas factory`"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from typing import NamedTuple

from scrapy.exceptions import UsageError

from kyas.cli.base import KyasCommand
from kyas.errors import InputError, suggestion


class Verb(NamedTuple):
    words: str
    options: tuple[str, ...]
    purpose: str


WHOLE = Verb("URL", ("job", "new", "yes", "domain", "no_crawl"), "every step, and then the crawl")
VERBS = {
    "discover": Verb("URL_OR_SESSION", ("job", "new"), "find, group, sample and classify pages"),
    "show": Verb("SESSION [GROUP]", ("jsonl",), "the groups, or one with its votes and samples"),
    "sample": Verb("SESSION [GROUP]", ("size",), "fetch more samples"),
    "classify": Verb("SESSION [GROUP]", (), "run detection again on the stored samples"),
    "accept": Verb("SESSION [GROUP]", (), "take the detected domain though it is not green"),
    "override": Verb("SESSION GROUP DOMAIN", (), "set a domain, or auto, none or skip"),
    "generate": Verb("SESSION", (), "print the site config"),
    "test": Verb("SESSION [URL...]", ("live", "config", "jsonl"), "try the config on the samples"),
    "create": Verb("SESSION", ("config",), "store the crawler and its blueprints"),
    "log": Verb("SESSION", (), "print the session's log"),
    "list": Verb("", (), "the crawlers with their progress, and the sessions"),
    "blueprints": Verb("", (), "print the blueprints as JSON Lines"),
    "attach": Verb("BLUEPRINT AGENT", (), "name the program that serves a blueprint"),
    "detach": Verb("BLUEPRINT", (), "take that name away"),
    "pause": Verb("SITE", (), "stop a crawler, and keep it from running"),
    "archive": Verb("SITE", (), "the same, for one that is no longer wanted"),
    "resume": Verb("SITE", (), "let it run again"),
}


class Command(KyasCommand):
    def syntax(self) -> str:
        lines = [f"  {f'{name} {verb.words}':<31}{verb.purpose}" for name, verb in VERBS.items()]
        ending = "A SESSION is a number, or a site's host or URL for its latest one."
        return "\n".join(["[options] URL", "", "or step by step:", *lines, "", ending])

    def short_desc(self) -> str:
        return "Make a crawler for a site from its URL, and run it"

    def add_arguments(self, parser: ArgumentParser) -> None:
        def flag(name: str, text: str) -> None:
            parser.add_argument(name, action="store_true", default=None, help=text)

        flag("--yes", "accept every detected domain without asking")
        parser.add_argument("--domain", help="for `/*`, and the groups in which none is detected")
        flag("--no-crawl", "stop once the crawler is created")
        flag("--new", "start a new session, though the site has one")
        parser.add_argument("--job", help="whose shapes are the domains (default: site-search)")
        parser.add_argument(
            "--size", type=int, metavar="N", help="samples a group, up to 10 (default: 10)"
        )
        flag("--live", "test on pages fetched now")
        parser.add_argument("--config", metavar="FILE", help="use this edited site config")
        flag("--jsonl", "print JSON Lines")

    def run(self, args: list[str], opts: Namespace) -> None:
        if not args:
            raise UsageError("give a site's URL, or a step")
        opts.words = [word for word in args if not word.startswith("-")]
        super().run([word for word in args if word.startswith("-")], opts)

    def execute(self, opts: Namespace) -> None:
        from kyas.cli.factory.actions import Steps
        from kyas.crawler.environment import check_numbers
        from kyas.factory import Factory

        assert self.settings
        name, words = _parse(opts)
        check_numbers(self.settings)
        settings = dict(pair.split("=", 1) for pair in opts.set)
        logging = {"LOG_FILE": opts.logfile, "LOG_LEVEL": opts.loglevel}
        settings |= {key: value for key, value in logging.items() if value}
        if not self.config.has_store and name not in {"whole", "discover", "list", "blueprints"}:
            raise InputError(f"nothing is stored in {self.config.home}; try `kyas factory URL`")
        with self.open_store(create=name in {"whole", "discover"}) as store:
            steps = Steps(Factory(store, self.config), opts, settings)
            self.exitcode = getattr(steps, name)(*words) or 0


def _parse(opts: Namespace) -> tuple[str, list[str]]:
    from kyas.jobs.crawl import web_url

    name, *words = opts.words
    if (verb := VERBS.get(name)) is None:
        try:
            name, verb, words = "whole", WHOLE, [web_url(name), *words]
        except ValueError as error:
            if "." in name or "/" in name:
                raise InputError(str(error)) from None
            hint = suggestion(name, VERBS) or f" ({', '.join(VERBS)})"
            raise InputError(f"{name[:100]!r} is neither a URL nor a step{hint}") from None
    usage = " ".join(filter(None, ["kyas factory", name * (verb is not WHOLE), verb.words]))
    slots = verb.words.split()
    most = len(words) if "..." in verb.words else len(slots)
    if not sum(not slot.startswith("[") for slot in slots) <= len(words) <= most:
        raise InputError(f"should be `{usage}`; quote a path that holds a *")
    for option in {o for other in (WHOLE, *VERBS.values()) for o in other.options}:
        if option not in verb.options and getattr(opts, option) is not None:
            raise InputError(f"--{option.replace('_', '-')} does not go with `{usage}`")
    return name, words
