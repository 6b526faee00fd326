"""Prints the table of strengths in docs/players.md.

Each row is a `bigtwo arena` run. Its seed is used for nothing else, so no player is tuned to it.
"""

import json
import subprocess
import sys

DEALS = 2000
HOUSE_RULES = ("pusoy-dos", "hong-kong", "taiwan", "capsa", "twos=double")
ROWS = [
    ("easy", "greedy", "standard"),
    ("normal", "greedy", "standard"),
    ("master", "greedy", "standard"),
    ("easy", "normal", "standard"),
    ("expert", "normal", "standard"),
    ("master", "normal", "standard"),
    ("expert", "master", "standard"),
    *(("master", "normal", rules) for rules in HOUSE_RULES),
    *(("master", "normal", f"straights={runs}") for runs in ("both-ends", "no-twos")),
]


def main() -> None:
    print("| candidate | against three | rules | margin | hands won |\n|---|---|---|---|---|")
    for candidate, field, rules in ROWS:
        arena = f"arena {candidate} {field} --rules {rules} --deals {DEALS} --seed table --json"
        command = [sys.executable, "-m", "bigtwo", *arena.split()]
        found = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
        margin = f"{found['margin']:+.2f} ± {found['interval95']:.2f}".replace("-", "−")
        print(
            f"| `{candidate}` | `{field}` | {rules} | {margin} | {found['won']:.0%} |", flush=True
        )


if __name__ == "__main__":
    main()
