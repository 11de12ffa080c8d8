"""docs/reference says what the code says, and the manual's links lead somewhere."""

import ast
import re
import tomllib
from functools import cache
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name
from typing import get_args, get_type_hints

import pytest

from kyas import config, settings
from kyas.addon import COMPONENTS
from kyas.documents.limits import EXTRACTION_LIMITS
from kyas.documents.shells import UNRENDERED
from kyas.matching.db.decisions import OUTCOMES
from kyas.providers.settings import KEY_VARIABLE
from kyas.publishing.db.deliveries import Attempt, DeliveryState
from kyas.store.urls import Outcome
from tools import reference
from tools.reference.commands import arguments, commands

ROOT = Path(__file__).parents[1]
MANUAL = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
KEYS = {KEY_VARIABLE, config.PUBLISHER_KEY, config.SEARCH_KEY, config.TOKEN}


@cache
def read(path):
    return path.read_text(encoding="utf-8")


def rows(page):
    """The cells of each table row that begins with a name."""
    lines = re.findall(r"^\| (`.*)\|$", read(reference.FOLDER / page), re.MULTILINE)
    return [[cell.strip() for cell in line.split("|")] for line in lines]


def names(text):
    return re.findall(r"`([^`]+)`", text)


@pytest.mark.parametrize("page", reference.PAGES)
def test_generated_pages_are_current(page):
    assert read(reference.FOLDER / page) == reference.render(page), "run `make reference`"


def test_commands_follow_one_pattern():
    for name, command in commands().items():
        assert command.syntax().startswith("[options]"), name
        for action in arguments(command):
            place = f"{name}: {action.dest}"
            assert action.help, place
            assert "--json" not in action.option_strings, f"{place}: it is --jsonl elsewhere"
            if action.default:
                assert f"default: {action.default})" in action.help, place
            assert action.dest not in {"page", "restore", "all"}, f"{place}: see the shared flags"
            if action.dest == "limit":
                assert "0 for no limit" in action.help, place
            if action.dest in {"jsonl", "dry_run", "yes", "force", "full", "retry"}:
                assert action.nargs == 0, place
            if action.type is int:
                assert action.metavar == "N", place


def spelt(default):
    if isinstance(default, bool):
        return "on" if default else "off"
    if isinstance(default, int | float):
        return f"{default:,}".removesuffix(".0")
    return f"`{default}`" if isinstance(default, str | Path) else ""


def test_every_setting_is_listed_with_its_default():
    fields = config.Config.model_fields.values()
    own = {name: f.default for name, f in zip(config.Config.names(), fields, strict=True)}
    wiring = {"BOT_NAME", "SPIDER_MODULES", "COMMANDS_MODULE", "ADDONS"}
    scrapys = {k: v for k, v in vars(settings).items() if k.isupper() and k not in wiring}
    listed = rows("settings.md")
    assert sorted((row[0], row[1]) for row in listed if len(row) == 3) == sorted(
        (f"`{name}`", spelt(default)) for name, default in (own | scrapys).items()
    )
    assert {row[0].strip("`") for row in listed if len(row) == 2} == KEYS


def test_the_manual_names_no_unknown_setting():
    streams = {"KYAS_EVENTS", "KYAS_WORK"}  # of NATS
    known = {*config.Config.names(), *KEYS, *streams}
    named = {name for page in MANUAL for name in re.findall(r"\bKYAS_[A-Z_]+\b", read(page))}
    assert named <= known


def counted():
    """The stats as the source spells them, with any `{...}` still to be filled in."""
    counter = re.compile(r"(context\.count|counts\.count|inc_value)\(|\b_count\(\s*f?[\"']\w+/")
    sources = filter(counter.search, map(read, (ROOT / "kyas").rglob("*.py")))
    for call in (node for source in sources for node in ast.walk(ast.parse(source))):
        name = getattr(getattr(call, "func", None), "attr", None)
        if name in {"count", "_count", "inc_value"} and counter.search(ast.unparse(call)):
            node = call.args[0]
            for choice in [node.body, node.orelse] if isinstance(node, ast.IfExp) else [node]:
                parts = choice.values if isinstance(choice, ast.JoinedStr) else [choice]
                yield ("" if name == "inc_value" else "kyas/") + "".join(map(_part, parts))


def _part(node):
    if isinstance(node, ast.Constant):
        return node.value
    return f"{{{ast.unparse(node.value if isinstance(node, ast.FormattedValue) else node)}}}"


def test_every_stat_is_listed():
    documents = "".join(map(read, (ROOT / "kyas" / "documents").glob("*.py")))
    sent = [
        *get_args(get_type_hints(Attempt)["action"]),
        "deduplicated",
        DeliveryState.EDITED,
        DeliveryState.REJECTED,
    ]
    values = {
        "kyas/pages/{'unchanged' if unchanged else outcome}": ["unchanged", *Outcome],
        "kyas/pages/{outcome}": Outcome,
        "kyas/pages/{Outcome.POINTER}": [Outcome.POINTER],
        "kyas/problems/{problem}": [UNRENDERED, *re.findall(r'problems\["(\w+)"\]', documents)],
        "kyas/problems/{limit}": list(EXTRACTION_LIMITS),
        "kyas/decisions/{decision.outcome}": OUTCOMES,
        "kyas/entries/{change}": ["created", "updated", "withdrawn"],
        "kyas/outbox/{outcome}": sent,
        "kyas/politeness/{response.status}": [429, 503],
        "robotstxt/response_status_count/{response.status}": ["STATUS"],
        "feedexport/success_count/{storage}": [],  # these two are Scrapy's own
        "feedexport/failed_count/{storage}": [],
    }
    families = {"kyas/{'listings' if listing else 'pages'}/{stat}", "kyas/listings/read"}
    stats = set()
    for stat in counted():
        if stat in values:
            stats |= {re.sub(r"\{.*\}", str(value), stat) for value in values[stat]}
        else:
            stats.add("kyas/listings/OUTCOME" if stat in families else stat)
    listed = [row[0].strip("`") for row in rows("stats.md")]
    assert sorted(listed) == sorted(stat.replace("{stage}", "STAGE") for stat in stats)


def public():
    """The modules of python.md, each with its names."""
    found = {row[0].strip("`"): names(row[1]) for row in rows("python.md") if row[0][1:5] == "kyas"}
    return {module: own for module, own in found.items() if module not in entry_point_groups()}


@cache
def entry_point_groups():
    groups = tomllib.loads(read(ROOT / "pyproject.toml"))["project"]["entry-points"]
    return {group for group in groups if group.startswith("kyas.")}


def test_every_component_and_entry_point_group_is_listed():
    listed = [[cell.strip("`") for cell in row] for row in rows("python.md")]
    assert [row for row in listed if len(row) == 3] == [
        [setting, path, str(order)]
        for setting, components in COMPONENTS.items()
        for path, order in components.items()
    ]
    assert entry_point_groups() <= {row[0] for row in listed}


def test_public_names_exist():
    for path, own in public().items():
        module = import_module(path)
        assert set(own) <= set(vars(module)), path
        assert sorted(own) == sorted(getattr(module, "__all__", own)), path
    for name in dotted(read(reference.FOLDER / "python.md")) - entry_point_groups():
        assert resolve_name(name)


def dotted(text):
    imports = re.findall(r"from (kyas[\w.]*) import (.+)", text)
    found = {f"{module}.{name}" for module, own in imports for name in own.split(", ")}
    return found | set(re.findall(r"[`\"](kyas(?:\.\w+)+)", text))


def test_python_names_in_the_manual_are_public():
    known = dotted(read(reference.FOLDER / "python.md"))
    known |= {f"{module}.{name}" for module, own in public().items() for name in own}
    not_python = {"kyas.db", "kyas.env", "kyas.report"}
    assert {name for page in MANUAL for name in dotted(read(page))} - not_python <= known


def prose(page):
    return re.sub(r"^ *```.*?^ *```", "", read(page), flags=re.DOTALL | re.MULTILINE)


@cache
def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_links_lead_somewhere():
    broken = []
    for page in MANUAL:
        for link in re.findall(r"\]\((?!\w+:)([^)\s]+)\)", re.sub(r"`[^`\n]*`", "", prose(page))):
            path, _, anchor = link.partition("#")
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.relative_to(ROOT)}: {link}")
    assert not broken
