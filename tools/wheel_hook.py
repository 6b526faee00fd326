"""Builds the site into the wheel, so that `bigtwo serve` works from any folder."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # a checkout serves its own dist/
        if not Path(self.root, "node_modules").exists():
            npm = shutil.which("npm")
            if npm is None:
                raise RuntimeError("building bigtwo needs Node's npm, to fetch the page's runtimes")
            subprocess.run([npm, "ci", "--omit=dev", "--ignore-scripts"], cwd=self.root, check=True)
        self._site = tempfile.mkdtemp()
        subprocess.run([sys.executable, "-m", "tools.site", self._site], cwd=self.root, check=True)
        build_data["force_include"][self._site] = "bigtwo/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if version != "editable":
            shutil.rmtree(self._site)
