"""Why one move is better than another. The words are in ../texts, and never say "you"."""

from __future__ import annotations

import json


def texts(language: str) -> dict[str, str]:
    with open(__file__[: __file__.rindex("reasons")] + f"texts/{language}.json", "rb") as file:
        found: dict[str, str] = json.loads(file.read())
    return found


class Reason:
    """A reason's `code`, and the `facts` that fill in its text.

    The facts are cards and numbers, so they are the same in every language.
    """

    def __init__(self, code: str, **facts: object) -> None:
        self.code = code
        self.facts = facts

    @property
    def theme(self) -> str:
        """Returns the kind of mistake that the reason is about: the first part of its code."""
        return self.code.split(".")[0]

    def in_english(self) -> str:
        key = "reason." + self.code
        if "count" in self.facts:
            key += "_one" if self.facts["count"] == 1 else "_other"
        text = texts("en")[key]
        for name, fact in self.facts.items():
            text = text.replace("{{" + name + "}}", str(fact))
        return text
