"""Trains the network by self-play, and writes the game's weights: `python -m training.train`."""

import argparse
import dataclasses
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from threadpoolctl import threadpool_limits

from training.export import NETWORK, export
from training.run import Run, Settings

REPORT_SECONDS = 30


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for field in dataclasses.fields(Settings):
        parser.add_argument(f"--{field.name}", type=type(field.default), default=field.default)
    parser.add_argument("--checkpoint", type=Path, default=Path("build/run.pickle"))
    parser.add_argument("--resume", action="store_true", help="carry on the checkpoint's run")
    parser.add_argument("--output", type=Path, default=NETWORK)
    options = vars(parser.parse_args(arguments))
    checkpoint, resume, output = (options.pop(name) for name in ("checkpoint", "resume", "output"))
    try:
        settings = Settings(**options)
    except ValueError as error:
        parser.error(str(error))

    run = Run.load(checkpoint) if resume else Run(settings)
    print(run.settings, file=sys.stderr)
    with threadpool_limits(1), ThreadPoolExecutor(run.settings.threads) as pool:
        while run.left > 0:
            began, hands = time.monotonic(), run.hands
            while run.left > 0 and time.monotonic() < began + REPORT_SECONDS:
                run.step(pool)
            run.save(checkpoint)
            pace = (run.hands - hands) / (time.monotonic() - began)
            print(
                f"{1 - run.left:6.1%} {run.hands:>11,} hands {pace:6.0f}/s"
                f"  error {run.error:.3f} points",
                file=sys.stderr,
            )
    print(f"{output}: {export(run.weights, output):,} bytes", file=sys.stderr)


if __name__ == "__main__":
    main()
