"""The puzzles by tier, and the player's own mistakes."""

from __future__ import annotations

from bigtwo.coach.puzzles import TIERS, Puzzles
from bigtwo.formats.saves.puzzles import SavedPuzzles
from web.view import art
from web.view.dom import node
from web.view.page import t
from web.view.templates import Html, fill, join


def draw_puzzles(puzzles: Puzzles, saved: SavedPuzzles, today: int) -> None:
    rows, solved = [], set(saved.solved)
    for tier in TIERS:
        numbers = puzzles.tiers[tier]
        rows.append(_row(tier, t("tier." + tier), f"{len(solved & set(numbers))} / {len(numbers)}"))
    node("puzzle-tiers").html(join(rows))
    node("puzzles-solved").text(t("puzzles.solved", number=len(saved.solved)))
    due = len(saved.due(today))
    node("drills").html(join([_row("", t("drills.start"), str(due))] if due else []))
    about = "drills.about" if due or not saved.drills else "drills.tomorrow"
    cleared = " " + t("drills.cleared", number=saved.drilled) if saved.drilled else ""
    node("drills-note").text(t(about) + cleared)


def _row(tier: str, label: str, count: str) -> Html:
    return fill("panels/puzzle-row", tier=tier, label=label, count=count, icon=art.icon("forward"))
