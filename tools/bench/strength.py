"""The strength table: each row is one `bigtwo arena` run, on a seed that no tuning has used."""

from bigtwo.cli import main

ROWS = [
    "easy greedy",
    "easy normal",
    "normal greedy",
    "expert greedy",
    "expert normal",
    *(f"expert normal --rules {name}" for name in ("pusoy-dos", "hong-kong", "taiwan", "capsa")),
    "master expert --deals 750",
]

if __name__ == "__main__":
    for row in ROWS:
        print(f"\n{row}", flush=True)
        main(["arena", "--deals", "2000", "--seed", "table", *row.split()])
