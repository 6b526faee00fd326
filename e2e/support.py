import json
from pathlib import Path

from bigtwo import Rules
from bigtwo.formats.saves import parts
from tests.support import random_match
from tools.browser import button, cards, settled

SAVE = Path(__file__).parent.parent / "tests/fixtures/save-1.json"
# Holds every kind of play, and opens.
RICH = "3D 3C 3H 3S 4D 4C 5D 6D 7D 9D KH AS 2S"


def deal_link(own=RICH):
    """The other cards go round the three computers from the lowest up."""
    rest = [name for name in Rules().names(tuple(range(52))) if name not in own.split()]
    return "deal=" + "".join(own.split() + rest[0::3] + rest[1::3] + rest[2::3])


def deal(page):
    button(page, "Deal the cards").click()
    settled(page)
    return page


def card(page, name):
    return page.locator(f'#hand [data-card="{name}"]')


def selected(page):
    return cards(page, '#hand [aria-pressed="true"]')


def glowing(page):
    return cards(page, "#hand [data-usable]")


def act(page, action, value=None):
    which = f'[value="{value}"]' if value else ""
    page.locator(f'[data-action="{action}"]{which}:visible').last.click()


def stats(page):
    return page.eval_on_selector_all(
        "[data-stat]",
        "all => Object.fromEntries(all.map(one => [one.dataset.stat, one.textContent]))",
    )


def position(page):
    phase = settled(page)
    seats = page.eval_on_selector_all(
        "[data-seat]", "all => all.map(s => [s.dataset.count, s.dataset.score])"
    )
    return phase, cards(page), cards(page, "#pile [data-card]"), seats


def stored(page):
    return page.evaluate("({...localStorage})")


def saved_match(seed=1, moves=0, **options):
    """A match part of the way through, as the page stores it."""
    match = random_match(seed, moves=moves, **options)
    return json.dumps(parts.write_match(parts.SavedMatch(match, [])))


def storing(**keys):
    """A script that fills localStorage before the first visit only."""
    items = json.dumps({f"bigtwo.{name}": text for name, text in keys.items()})
    fill = f"Object.assign(localStorage, {items}, {{seeded: 1}})"
    return f"if (origin != 'null' && !localStorage.seeded) {fill}"


def nearly_over():
    """A saved match some moves from an end that nothing can put off."""
    match = random_match(3)
    assert [sum(column) for column in zip(*match.sheet[:-1], strict=True)].count(24) == 2
    moves = sum(len(hand.position.moves) for hand in match.hands)
    return saved_match(3, moves - 12)
