"""The limits on JSON from outside, each at its edge."""

import json

import pytest

from bigtwo.formats.limits import parse
from bigtwo.formats.unreadable import Unreadable

SHAPES = {
    "too-deep": (
        16,
        lambda n: '[{"a":' * (n // 2) + "[1]"[1 - n % 2 : 2 + n % 2] + "}]" * (n // 2),
    ),
    "long-number": (32, lambda n: f'{{"a": [[{"7" * n}]]}}'),
    "long-text": (10_000, lambda n: json.dumps({"a": "x" * n})),
    "too-many": (100_000, lambda n: json.dumps([0] * n)),
}


@pytest.mark.parametrize("code", SHAPES)
def test_what_is_at_a_limit_is_read_and_what_is_past_it_is_refused(code):
    limit, shape = SHAPES[code]
    assert parse(shape(limit)) == json.loads(shape(limit))
    with pytest.raises(Unreadable) as refusal:
        parse(shape(limit + 1))
    assert (refusal.value.code, refusal.value.detail) == (code, str(limit))


@pytest.mark.parametrize("text", ["[" * 99, '"' + "[" * 99, "\\", '\\"' + "9" * 99])
def test_what_is_inside_a_text_counts_only_as_text(text):
    data = [text, text, {text: [[1]] * 40}]
    assert parse(json.dumps(data, indent=50)) == data


def test_brackets_inside_a_text_cannot_hide_depth():
    with pytest.raises(Unreadable, match="too-deep"):
        parse('["]\\\\",' * 17)
