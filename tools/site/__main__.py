import sys
from pathlib import Path

from tools.site import ROOT
from tools.site.build import build

build(Path(sys.argv[1]) if sys.argv[1:] else ROOT / "dist")
