"""Trains the network by self-play, and writes the game's weights: `python -m training.train`."""

import argparse
import dataclasses
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from threadpoolctl import threadpool_limits

from training.export import NETWORK, pack
from training.run import Run, Settings

REPORT_SECONDS = 30


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for field in dataclasses.fields(Settings):
        parser.add_argument(
            f"--{field.name}", type=type(field.default), help=f"default: {field.default}"
        )
    parser.add_argument("--checkpoint", type=Path, default=Path("build/run.pickle"))
    parser.add_argument("--output", type=Path, default=NETWORK)
    start = parser.add_mutually_exclusive_group()
    start.add_argument("--resume", action="store_true", help="carry on the checkpoint's run")
    start.add_argument("--after", type=Path, help="the weights after all of --rounds but the last")
    options = vars(parser.parse_args(arguments))
    checkpoint, output = options.pop("checkpoint"), options.pop("output")
    resume, after = options.pop("resume"), options.pop("after")
    settings = {name: value for name, value in options.items() if value is not None}
    if resume and settings:
        parser.error("--resume keeps the checkpoint's settings. To add a round, use --after")
    try:
        earlier = after.read_bytes() if after else None
        run = Run.load(checkpoint) if resume else Run(Settings(**settings), earlier)
    except (OSError, ValueError) as error:
        parser.error(str(error))
    print(run.settings, file=sys.stderr)
    finish(run, checkpoint)
    print(f"{output}: {output.write_bytes(pack(run.weights)):,} bytes", file=sys.stderr)


def finish(run: Run, checkpoint: Path) -> None:
    with threadpool_limits(1), ThreadPoolExecutor(run.settings.threads) as pool:
        while run.left > 0:
            began, hands = time.monotonic(), run.all_hands
            while run.left > 0 and time.monotonic() < began + REPORT_SECONDS:
                run.step(pool)
            run.save(checkpoint)
            pace = (run.all_hands - hands) / (time.monotonic() - began)
            print(
                f"round {run.rounds_done + 1} {1 - run.left:6.1%} {run.all_hands:>11,} hands"
                f" {pace:6.0f}/s  error {run.error:.3f} points",
                file=sys.stderr,
            )


if __name__ == "__main__":
    main()
