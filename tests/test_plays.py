from collections import Counter
from itertools import combinations
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bigtwo import IllegalPlay, Rules
from bigtwo.game.combinations import all_plays, strongest_plays
from bigtwo.game.rules import PRESETS, SWITCHES
from tests.support import STANDARD, random_rules

DECK = tuple(range(52))
any_rules = st.randoms().map(random_rules)
# Few suits or few ranks, so that five-card plays are common.
rich_cards = st.sampled_from([DECK, DECK[::2], DECK[::4], DECK[:20], DECK[:8] + DECK[32:]]).flatmap(
    lambda pool: st.lists(st.sampled_from(pool), min_size=1, max_size=13, unique=True)
)


def kinds_in_a_deck(rules):
    return Counter(play.kind for play in all_plays(rules, DECK))


def test_a_deck_holds_19898_plays():
    counts = kinds_in_a_deck(STANDARD)
    assert counts == {
        "single": 52,
        "pair": 78,
        "triple": 52,
        "straight": 10_200,
        "flush": 5_108,
        "full-house": 3_744,
        "four-of-a-kind": 624,
        "straight-flush": 40,
    }
    assert counts.total() == 19_898


@pytest.mark.parametrize(
    "switches",
    [{name: value} for name, values in SWITCHES.items() for value in values[1:]]
    + list(PRESETS.values()),
    ids=str,
)
def test_the_plays_under_each_switch_match_the_arithmetic(switches):
    runs = {"jqka2-top": 9, "both-ends": 11, "no-twos": 8}.get(switches.get("straights"), 10)
    expected = Counter(
        {
            "single": 52,
            "pair": 13 * comb(4, 2),
            "triple": 13 * comb(4, 3) * switches.get("triples", True),
            "straight": runs * (4**5 - 4),
            "flush": 4 * (comb(13, 5) - runs) * (switches.get("flushes") != "none"),
            "full-house": 13 * comb(4, 3) * 12 * comb(4, 2),
            "four-of-a-kind": 13 * 48,
            "straight-flush": runs * 4,
        }
    )
    assert kinds_in_a_deck(Rules(**switches)) == expected


@pytest.mark.parametrize(
    ("straights", "line", "counts"),
    [
        ("both-ends", "A23456789TJQKA2", (11_220, 5104, 44)),
        ("no-twos", "3456789TJQKA", (8160, 5116, 32)),
    ],
)
def test_the_runs_are_the_stretches_of_a_line_of_ranks(straights, line, counts):
    rules, runs = (
        Rules(straights=straights),
        [set(line[at : at + 5]) for at in range(len(line) - 4)],
    )
    for ranks in combinations("3456789TJQKA2", 5):
        suited = rules.play([rank + "H" for rank in ranks])
        assert (suited.kind == "straight-flush") == (set(ranks) in runs)
    found = kinds_in_a_deck(rules)
    assert (found["straight"], found["flush"], found["straight-flush"]) == counts


@pytest.mark.parametrize(
    ("switches", "higher", "lower"),
    [
        ({}, "TD JC QH KS AC", "AD 2C 3H 4S 5D"),
        ({}, "2D 3C 4H 5S 6D", "AD 2C 3H 4S 5D"),
        ({}, "3D 4C 5H 6S 7D", "2S 3C 4H 5S 6S"),
        ({}, "AD 2D 3D 4C 5H", "AS 2S 3S 4S 5C"),
        ({}, "6D 7C 8D 9D TH", "6S 7S 8S 9S TC"),
        ({}, "3H 5H 6H 7H 9H", "4C 6C 9C JC 2C"),
        ({}, "4C 6C 9C JC 2C", "7C TC QC KC AC"),
        ({}, "4D 5D 6D 7D 8D", "3S 4S 5S 6S 7S"),
        ({}, "9D 9S", "9C 9H"),
        ({}, "2D", "AS"),
        ({}, "3D 5D 6D 7D 9D", "TD JC QH KS AS"),
        ({}, "3D 3C 3H 4D 4C", "9S JS KS AS 2S"),
        ({}, "5D 5C 5H 3D 3C", "4D 4C 4H 2D 2S"),
        ({}, "3D 3C 3H 3S 4D", "2D 2C 2H AD AS"),
        ({}, "AD 2D 3D 4D 5D", "2D 2C 2H 2S AS"),
        ({"suits": "CSHD"}, "9D 9S", "9C 9H"),
        ({"suits": "CSHD"}, "2D", "2S"),
        ({"suits": "CSHD"}, "3D 5D 6D 7D 9D", "4S 6S 9S JS 2S"),
        ({"suits": "CSHD"}, "3C 4C 5C 6C 7H", "3D 4D 5D 6D 7S"),
        ({"straights": "two-high"}, "AD 2C 3H 4S 5D", "2S 3C 4H 5S 6D"),
        ({"straights": "two-high"}, "2D 3C 4H 5S 6D", "TD JC QH KS AS"),
        ({"straights": "two-high"}, "2H 3C 4H 5S 6D", "2C 3D 4D 5D 6S"),
        ({"straights": "two-high"}, "AD 2H 3H 4S 5D", "AS 2C 3D 4D 5S"),
        ({"straights": "23456-top"}, "2D 3C 4H 5S 6D", "TD JC QH KS AS"),
        ({"straights": "23456-top"}, "3D 4C 5H 6S 7D", "AS 2S 3H 4S 5S"),
        ({"straights": "23456-top"}, "AD 2D 3D 4C 5H", "AS 2S 3S 4S 5C"),
        ({"straights": "jqka2-top"}, "JD QC KH AD 2D", "TD JC QH KS AS"),
        ({"straights": "both-ends"}, "JD QC KH AD 2D", "TD JC QH KS AS"),
        ({"straights": "both-ends"}, "JD QC KH AD 2H", "JS QS KS AS 2C"),
        ({"straights": "both-ends"}, "2D 3C 4H 5S 6D", "AS 2S 3S 4S 5C"),
        ({"straights": "both-ends"}, "3D 4C 5H 6S 7D", "2S 3S 4S 5S 6C"),
        ({"straights": "both-ends"}, "JD QD KD AD 2D", "TS JS QS KS AS"),
        ({"straights": "no-twos"}, "3D 3C 3H 4D 4C", "AS 2S 3S 4S 5S"),
        ({"flushes": "top-card"}, "4C 6C 9C JC 2C", "3H 5H 6H 7H 9H"),
        ({"flushes": "top-card"}, "3H 5H 6H 7H KH", "8C 9C TC QC KC"),
        ({"five_cards": "same-kind"}, "3D 3C 3H 3S 4D", "5D 6C 7H 8S 9D"),
        ({"bombs": True}, "3D 3C 3H 3S 4D", "2S"),
        ({"bombs": True}, "3D 4D 5D 6D 7D", "2H 2S"),
        ({"bombs": True}, "3D 4D 5D 6D 7D", "2D 2C 2H 2S 4C"),
    ],
)
def test_the_higher_play_beats_the_lower_and_not_the_reverse(switches, higher, lower):
    rules = Rules(**switches)
    assert rules.beats(rules.play(higher), rules.play(lower))
    assert not rules.beats(rules.play(lower), rules.play(higher))


@pytest.mark.parametrize(
    ("switches", "one", "other"),
    [
        ({}, "2S", "3D 3C"),
        ({}, "3D 3C 3H 3S 4D", "5D"),
        ({}, "9D 9C 9H", "9C 9H 9S"),
        ({"five_cards": "same-kind"}, "3D 3C 3H 4S 4D", "5D 6C 7H 8S 9D"),
        ({"bombs": True}, "3D 3C 3H 4S 4D", "5D"),
    ],
)
def test_neither_play_beats_the_other(switches, one, other):
    rules = Rules(**switches)
    assert not rules.beats(rules.play(one), rules.play(other))
    assert not rules.beats(rules.play(other), rules.play(one))


@pytest.mark.parametrize(
    ("switches", "cards", "code"),
    [
        ({}, "JD QC KH AS 2D", "no-run"),
        ({}, "KD AC 2H 3S 4D", "no-run"),
        ({}, "3D 4C 5H 6S 8D", "no-combination"),
        ({}, "3D 3C 5H 5S 8D", "no-combination"),
        ({}, "4D 9S", "mixed-pair"),
        ({}, "4D 4S 9S", "mixed-triple"),
        ({}, "7D 7C 7H 7S", "wrong-count"),
        ({}, "", "wrong-count"),
        ({}, "7D 7D", "repeated-card"),
        ({}, "1D", "unknown-card"),
        ({}, "7", "unknown-card"),
        ({"straights": "jqka2-top"}, "AD 2C 3H 4S 5D", "no-run"),
        ({"flushes": "none"}, "3H 5H 6H 7H 9H", "no-flushes"),
        ({"triples": False}, "7D 7C 7H", "no-triples"),
        ({"triples": False}, "7D 7C 9H", "no-triples"),
        ({"triples": False}, "7D 7C 7H 7S", "wrong-count-no-triples"),
    ],
)
def test_cards_that_are_no_play_are_refused_with_the_reason(switches, cards, code):
    with pytest.raises(IllegalPlay) as refusal:
        Rules(**switches).play(cards)
    assert refusal.value.code == code
    assert isinstance(refusal.value, ValueError)


def test_jqka2_in_one_suit_is_a_plain_flush():
    assert STANDARD.play("JD QD KD AD 2D").kind == "flush"


@pytest.mark.parametrize("shown", ["2D 3C 4H 5S 6D", "AD 2C 3H 4S 5D", "KD KC KH 4D 4S"])
def test_a_play_is_shown_as_people_lay_it_out(shown):
    assert STANDARD.names(STANDARD.arrange(STANDARD.play(shown))) == shown.split()


@pytest.mark.parametrize("typed", ["10♠ 10♥", "ts,th", " TS , TH ", "10s10h", "T♠\ufe0f\tT♡"])
def test_cards_are_read_as_people_type_them(typed):
    assert STANDARD.play(typed) == STANDARD.play("TS TH")


@pytest.mark.parametrize(
    ("scoring", "penalties"),
    [
        ("standard", [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 20, 22, 24, 39]),
        ("hong-kong", [0, 1, 2, 3, 4, 5, 6, 7, 16, 18, 30, 33, 36, 52]),
    ],
)
def test_the_penalty_for_each_number_of_cards(scoring, penalties):
    assert [Rules(scoring=scoring).penalty(left) for left in range(14)] == penalties


@pytest.mark.parametrize("switches", [{"suits": "DCHH"}, {"bombs": 1}, {"jokers": True}])
def test_a_rule_that_does_not_exist_is_refused_by_name(switches):
    with pytest.raises(ValueError, match=next(iter(switches))):
        Rules(**switches)


@given(any_rules, rich_cards)
def test_the_plays_found_equal_brute_force(rules, cards):
    expected = []
    for size in range(1, 6):
        for some in combinations(sorted(cards), size):
            try:
                expected.append((some, rules.combine(some).key))
            except IllegalPlay:
                continue
    found = [(play.numbers, play.key) for play in all_plays(rules, tuple(sorted(cards)))]
    assert sorted(found) == sorted(expected)


@given(any_rules, rich_cards, st.randoms())
def test_the_order_on_plays_is_strict_and_transitive(rules, cards, chance):
    plays = all_plays(rules, tuple(sorted(cards)))
    plays = chance.sample(plays, min(len(plays), 30))
    beaten = {play: {other for other in plays if rules.beats(play, other)} for play in plays}
    for play in plays:
        assert play not in beaten[play]
        assert all(beaten[other] <= beaten[play] for other in beaten[play])


@given(any_rules, rich_cards, rich_cards)
def test_the_strongest_plays_beat_whatever_any_play_beats(rules, cards, others):
    cards = tuple(sorted(cards))
    every, strongest = (
        all_plays(rules, cards),
        [p for n in (1, 2, 3, 5) for p in strongest_plays(rules, cards, n)],
    )
    assert set(strongest) <= set(every)
    for pile in all_plays(rules, tuple(sorted(others)))[::7] + every[::11]:
        sizes = [{p.size for p in plays if rules.beats(p, pile)} for plays in (every, strongest)]
        assert sizes[0] == sizes[1]
