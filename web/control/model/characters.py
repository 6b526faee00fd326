"""Who sits at the table. A name is a text's key and a drawing in static/markup/characters.svg."""

from __future__ import annotations

from bigtwo.game.match import Level

# By seat. They differ in looks alone: the three of a level play alike.
CHARACTERS: dict[Level, tuple[str, ...]] = {
    "easy": ("you", "tofu", "mango", "kiwi"),
    "normal": ("you", "mochi", "yuzu", "coco"),
    "expert": ("you", "miso", "nori", "latte"),
    "master": ("you", "chai", "taro", "pandan"),
}
