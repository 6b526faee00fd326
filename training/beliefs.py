"""Learns who holds what from self-play, for the search: `python -m training.beliefs`.

The table learns to tell each real deal from the same deal with two hidden cards swapped, which is
the very question that sampling asks of it.
"""

import argparse
import zlib
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from bigtwo import Rules
from bigtwo.players import beliefs
from training import selfplay
from training.compiled import Array, compiled
from training.export import NETWORK
from training.model import Model
from training.variants import tabulate

_belief_rows = compiled(beliefs.belief_rows)
SWAPS = 6


@compiled
def _learn(tables: Array, odds: Array, squares: Array) -> float:
    """One AdaGrad step for each of a few swaps at every table. Returns the mean log loss."""
    loss = 0.0
    for at in range(len(tables)):
        table = tables[at]
        one = np.random.randint(3)
        seats = ((table.turn + 1 + one) % 4, (table.turn + 1 + (one + 1) % 3) % 4)
        ranks = [
            [table.dealt[s, p] >> 2 for p in range(13) if table.left[s] >> p & 1] for s in seats
        ]
        rows = [_belief_rows(table.tells, s, table.counts[s], s == table.owner) for s in seats]
        for _ in range(SWAPS):
            traded = [own[np.random.randint(len(own))] for own in ranks]
            if traded[0] == traded[1]:
                loss += np.log(2)
                continue
            terms = []  # (row, cell, its sign in the swapped deal's log-odds over the real one's)
            for side in range(2):
                old = traded[side] * 5 + ranks[side].count(traded[side])
                new = traded[1 - side] * 5 + ranks[side].count(traded[1 - side])
                for row in rows[side]:
                    for cell, sign in ((old - 1, 1), (old, -1), (new + 1, 1), (new, -1)):
                        terms.append((row, cell, sign))
            gain = 0.0
            for row, cell, sign in terms:
                gain += odds[row, cell] * sign
            fooled = 1 / (1 + np.exp(-gain))
            loss -= np.log(1 - fooled)
            for row, cell, sign in terms:
                squares[row, cell] += fooled * fooled
                odds[row, cell] -= 0.1 * fooled * sign / np.sqrt(squares[row, cell])
    return loss / len(tables) / SWAPS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path, nargs="?", default=Path("build/model.npz"))
    parser.add_argument("--hands", type=float, default=1e5)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    threadpool_limits(1)
    model, variants = Model.load(options.checkpoint), tabulate([Rules()])
    first_layer = model.weights[0]
    tables, offers, trails, examples = selfplay.make_room(256, first_layer.shape[1], 1)
    selfplay.begin(tables, variants, options.seed)
    odds, loss = np.zeros((beliefs.ROWS, beliefs.CELLS)), np.log(2)
    squares = np.ones_like(odds)
    while examples.totals[1] < options.hands:
        count = selfplay.offer(tables, variants, first_layer, offers, trails, examples, 0.0)
        loss += (_learn(tables, odds, squares) - loss) / 200
        # Some noise, so that the table stays humble about people who play differently.
        selfplay.choose(tables, offers, model.layers(offers.sums[:count])[-1], trails, 0.1)
    table = (np.clip(np.rint(odds * beliefs.UNIT), -127, 127) + 128).astype("u1")
    NETWORK.with_name("beliefs.bin").write_bytes(zlib.compress(table.tobytes(), 9))
    print(f"log loss {loss:.3f}; a guess scores {np.log(2):.3f}")


if __name__ == "__main__":
    main()
