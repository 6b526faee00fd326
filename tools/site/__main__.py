import sys
from pathlib import Path

from tools.site import ROOT
from tools.site.build import build

try:
    build(Path(sys.argv[1]) if sys.argv[1:] else ROOT / "dist")
except FileExistsError as error:
    sys.exit(f"Nothing was built: {error}.")
