import re
import shlex
from argparse import ArgumentParser, Namespace
from pathlib import Path

from kyas.cli.base import KyasCommand
from kyas.errors import InputError

STARTER = """\
name: "{name}"

# Ranks the links of `kyas crawl focused`. Without a topic, every page is relevant.
# topic:
#   description: Music, musicians and musical instruments
#   keywords: [music, composer, song, album, instrument]
# seeds:
#   - https://en.wikipedia.org/wiki/Piano

shapes:
  page:
    name_from: title
    properties:
      title:
        required: true
        document: title
      published:
        type: date
        aliases: datePublished
        document: published
      # A property's name and aliases are looked for in schema.org markup, labels and headings.
      # price:
      #   type: money
      #   aliases: [offers, cost]
      #   css: .price
"""


class Command(KyasCommand):
    summary = "Write a starter job"
    usage = "FOLDER"

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "folder", type=Path, metavar="FOLDER", help="its name becomes the job's"
        )

    def execute(self, opts: Namespace) -> None:
        from kyas.jobs.job import JOB_FILE

        folder = opts.folder.expanduser()
        name = "-".join(re.findall(r"\w+", folder.resolve().name))[:64] or "job"
        file = folder / JOB_FILE
        try:
            (folder / "pages").mkdir(parents=True, exist_ok=True)
            with file.open("x", encoding="utf-8") as stream:
                stream.write(STARTER.format(name=name))
        except OSError as error:
            raise InputError(f"{error.filename}: {error.strerror}; nothing was replaced") from None
        print(f"Wrote {file}. Edit it, then see what it makes of a page:")
        print(f"  kyas try --job {shlex.quote(str(file))} URL_OR_FILE")
