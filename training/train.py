"""Trains the network by self-play: `python -m training.train --hands 20e6`."""

import argparse
import sys
import threading
import time
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from training import selfplay
from training.model import Model
from training.variants import mixed_rules, tabulate

TABLES = 256
EXAMPLES = 150_000  # recent decisions that each thread learns from
REPORT_SECONDS = 20


class Run:
    """Threads each play their own tables and update one model, without locks."""

    def __init__(self, model: Model, options: argparse.Namespace) -> None:
        self.model = model
        self.options = options
        self.hands = [0] * options.threads
        self.error = 0.0

    def done(self) -> float:
        start: float = self.options.done
        total: float = self.options.hands
        return start + sum(self.hands) / total

    def work(self, thread: int) -> None:
        model, options = self.model, self.options
        seed = options.seed * 100 + thread
        chance, variants = np.random.default_rng(seed), tabulate(mixed_rules(seed))
        first_layer = model.weights[0]
        tables, offers, trails, examples = selfplay.make_room(
            TABLES, first_layer.shape[1], EXAMPLES
        )
        selfplay.begin(tables, variants, seed)
        learnt = EXAMPLES // 5 * options.reuse  # the first examples only fill the buffer
        while (left := 1 - self.done()) > 0:
            count = selfplay.offer(
                tables, variants, first_layer, offers, trails, examples, options.trace
            )
            forecasts = model.layers(offers.sums[:count])[-1]
            selfplay.choose(tables, offers, forecasts, trails, options.heat * (0.4 + 0.6 * left))
            stored, self.hands[thread] = examples.totals
            while learnt + options.batch <= stored * options.reuse:
                batch = chance.integers(min(stored, EXAMPLES), size=options.batch)
                error = model.learn(
                    examples.rows[batch],
                    examples.targets[batch],
                    options.rate * left,
                    options.decay,
                )
                self.error += (error - self.error) / 200
                learnt += options.batch


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=float, default=20e6)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--checkpoint", type=Path, default=Path("build/model.npz"))
    parser.add_argument("--resume", type=Path, help="a checkpoint to start from")
    parser.add_argument("--done", type=float, default=0, help="the share of --hands it had played")
    parser.add_argument("--widths", type=int, nargs="+", default=[208, 64, 32])
    parser.add_argument("--rate", type=float, default=1e-3)
    parser.add_argument("--decay", type=float, default=0.02)
    parser.add_argument("--batch", type=int, default=1024)
    parser.add_argument("--reuse", type=float, default=1, help="times an example is learnt from")
    parser.add_argument("--trace", type=float, default=0.3, help="the lambda of TD(lambda)")
    parser.add_argument("--heat", type=float, default=0.1, help="noise in choosing, in points")
    parser.add_argument("--threads", type=int, default=2, help="with 1, a seed repeats exactly")
    options = parser.parse_args()

    model = (
        Model.load(options.resume) if options.resume else Model.new(options.widths, options.seed)
    )
    options.checkpoint.parent.mkdir(parents=True, exist_ok=True)
    run, started = Run(model, options), time.monotonic()
    threadpool_limits(1)
    for number in range(options.threads):
        thread = threading.Thread(target=run.work, args=(number,), daemon=True)
        thread.start()
    while thread.is_alive():
        thread.join(REPORT_SECONDS)
        model.save(options.checkpoint)
        seconds, hands = time.monotonic() - started, sum(run.hands)
        print(
            f"{run.done():6.1%} {hands:>11,} hands {seconds / 60:6.1f} min {hands / seconds:6.0f}/s"
            f"  error {run.error**0.5 * selfplay.POINTS:.3f} points",
            file=sys.stderr,
        )


if __name__ == "__main__":
    main()
