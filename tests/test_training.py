"""One test, since compiling takes most of its time."""

import random

import numpy as np

from bigtwo.game.hand import Hand
from bigtwo.players.expert import Clues, Outlook
from bigtwo.players.holding import Holding
from bigtwo.players.network import Network
from tests.support import random_rules
from training import engine, selfplay
from training.export import encode
from training.model import Model
from training.variants import tabulate


def test_the_trainer_plays_the_same_game_sees_the_same_rows_and_exports_what_it_learns():
    chance = random.Random(0)
    rules = [random_rules(chance) for _ in range(30)]
    tables, offers, _, _ = selfplay.make_room(80, 16, 1)
    selfplay.begin(tables, tabulate(rules), 0)
    legal, examples = np.zeros(engine.MOST_PLAYS, np.int64), []
    for table in tables:
        deal = tuple(tuple(map(int, cards)) for cards in table["dealt"])
        hand = Hand.dealt(rules[table["variant"]], deal)
        while not hand.over:
            view = hand.view()
            assert table["turn"] == view.seat

            def cards(code, dealt=deal[view.seat]):
                return tuple(card for place, card in enumerate(dealt) if code >> place & 1)

            moves = legal[: engine.legal_moves(table, legal)]
            assert {(cards(code), code >> 13 & 511) for code in moves} == {
                (m.numbers, m.key) for m in view.legal()
            }
            if view.held not in map(cards, moves):
                count = selfplay.describe(table, moves, offers.shared[0], offers.moves, offers.rows)
                holding = Holding(view)
                outlook = Outlook(view, Clues.read(view.position), holding)
                assert listed(offers.shared[0]) == outlook.shared
                assert {
                    cards(offers.moves[at]): listed(offers.rows[at]) for at in range(count)
                } == {
                    move.numbers: outlook.rows(move)
                    for move in holding.worth_weighing(view.legal())
                }
                examples.append(offers.rows[0].copy())
            move = chance.choice(moves)
            engine.make_move(table, move)
            hand = hand.after(cards(move))

    model, rows = Model.new([32, 16], 0), np.array(examples[:256])
    targets = np.repeat(rows[:, 1:2] % 13 / 13, selfplay.OUTPUTS, axis=1).astype(np.float32)
    errors = [model.learn(rows, targets, 0.01, 0) for _ in range(400)]
    assert errors[-1] < errors[0] / 20
    network = Network(encode(model, float(np.abs(model.weights[0]).max()) / 127))
    exported = [network.forecast(network.add(listed(some))) for some in rows]
    assert np.abs(exported - model.layers(model.sums(rows))[-1] * selfplay.POINTS).max() < 0.2


def listed(rows):
    return rows[1 : rows[0] + 1].tolist()
