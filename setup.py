"""Builds the egg that `scrapyd-deploy` ships. The package itself is declared in pyproject.toml."""

import compileall
import shutil
from pathlib import Path
from py_compile import PycInvalidationMode

from setuptools import setup
from setuptools.command.bdist_egg import bdist_egg

PROJECT_FOLDERS = ("domains", "jobs", "sites")


def project_folders() -> set[Path]:
    """With those that `kyas init` has made beside them."""
    named = {Path(name) for name in PROJECT_FOLDERS if Path(name).is_dir()}
    return named | {file.parent for file in Path().glob("[!.]*/job.yaml")}


class Egg(bdist_egg):
    def copy_metadata_to(self, target_dir: str) -> None:
        super().copy_metadata_to(target_dir)
        root = Path(target_dir).parent
        # importlib.metadata finds EGG-INFO by the file's name, and Scrapyd renames the file.
        shutil.copytree(target_dir, root / "kyas.egg-info")
        # Python cannot cache what it compiles from a zip, so every crawl would compile anew.
        compileall.compile_dir(
            root,
            quiet=1,
            legacy=True,
            stripdir=str(root),
            invalidation_mode=PycInvalidationMode.UNCHECKED_HASH,
        )
        unwanted = shutil.ignore_patterns(".*", "__pycache__")
        for folder in project_folders():
            shutil.copytree(folder, root / "kyas" / "_project" / folder, ignore=unwanted)


setup(cmdclass={"bdist_egg": Egg}, options={"install_lib": {"compile": False}})
