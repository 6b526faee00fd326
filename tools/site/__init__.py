"""Writes the static site: `python -m tools.site [FOLDER]`."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
