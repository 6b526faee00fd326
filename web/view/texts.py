"""Words things in the player's language, from a catalogue in static/locales."""

from __future__ import annotations

from collections.abc import Callable

from bigtwo.formats.unreadable import Unreadable
from bigtwo.game.cards import LOWEST, RANKS, Cards, rank_of, with_sign
from bigtwo.game.plays import Play
from bigtwo.game.position import Move
from bigtwo.game.rules import Rules
from bigtwo.game.tables import YOU, Table
from web.control.model.messages import Day, Message
from web.control.model.moments import Mood
from web.control.model.talk import OCCASIONS, Quip
from web.view import art
from web.view.templates import Html, fill_with


class Texts:
    """Calling it words one key, as in `t("seat.cards", count=3)`."""

    def __init__(
        self, look_up: Callable[[str], str], date: Callable[[Day], str] = repr, language: str = "en"
    ) -> None:
        self.date = date
        self._look_up = look_up
        self.player = ("", "")  # their name, if they gave one, and their face
        self.switch_to(language)

    def switch_to(self, language: str) -> None:
        """Notes that `look_up` now answers in another language."""
        self.language = language
        self._known: dict[str, str] = {}

    def __call__(self, key: str, **facts: object) -> str:
        if "count" in facts:
            key += "_one" if str(facts["count"]) == "1" else "_other"
        if key not in self._known:
            self._known[key] = self._look_up(key)
        text = self._known[key]
        if not text:
            raise KeyError(key)
        if "{{" not in text:
            return text
        parts = text.replace("}}", "{{").split("{{")  # in one pass, so that a name stays text
        for at in range(1, len(parts), 2):
            parts[at] = str(facts[parts[at]])
        return "".join(parts)

    def html(self, key: str, **facts: object) -> Html:
        return art.with_pips(self(key, **facts))

    def fill(self, path: str, **slots: object) -> Html:
        """Fills a template. A slot that is not given names a text, which gets `slots` as facts."""
        return fill_with(path, lambda key: slots[key] if key in slots else self.html(key, **slots))

    def say(self, fact: object, rules: Rules | None = None) -> str:
        """Words a message, or any fact of one. A play needs its `rules`."""
        if isinstance(fact, Message):
            facts = {name: self.say(inner, rules) for name, inner in fact.facts.items()}
            return self(fact.key, **facts)
        if isinstance(fact, Play) and rules:
            return self.play(rules, fact)
        if isinstance(fact, Unreadable):
            return self("unreadable." + fact.code, detail=fact.detail)
        if isinstance(fact, (list, tuple)):  # sentences, or things to be listed
            between = " " if isinstance(fact, list) else self("list.separator")
            return between.join([self.say(one, rules) for one in fact])
        return self.date(fact) if isinstance(fact, Day) else "" if fact is None else str(fact)

    def seat(self, table: Table, seat: int) -> str:
        return (
            self.player[0] or self("name.you") if seat == YOU else self(table.opponent(seat).name)
        )

    def head(self, table: Table, seat: int, mood: Mood = "calm") -> Html:
        return art.head(self.player[1] if seat == YOU else table.opponent(seat).face, mood)

    def quip(self, quip: Quip) -> str:
        return self("talk." + quip.rival).split("|")[OCCASIONS.index(quip.occasion)]

    def rules(self, rules: Rules) -> str:
        return self("preset." + (rules.preset_name() or "custom"))

    def card(self, name: str) -> str:
        key = "card " + name
        if key not in self._known:
            rank = self("rank.each").split("|")[RANKS.index(name[0])]
            self._known[key] = self("card", rank=rank, suit=self("suit." + name[1]))
        return self._known[key]

    def cards(self, rules: Rules, cards: Cards) -> str:
        return self("list.separator").join([self.card(name) for name in rules.names(cards)])

    def picture(self, rules: Rules, cards: Cards) -> Html:
        minis = [art.mini(name) for name in rules.names(cards)]
        return art.picture(minis, self.cards(rules, cards))

    def play(self, rules: Rules, play: Play) -> str:
        """Names a play, such as "Pair of 9s"."""
        if not play:
            return self("play.pass")
        last = rules.arrange(play)[-1]
        if play.kind.startswith("straight") and rules.decider(play) != last:
            rank = self("rank.each").split("|")[rank_of(last)]
            card = with_sign(rules.name(rules.decider(play)))
            return self(f"play.{play.kind}.with", rank=rank, card=card)
        card = with_sign(rules.name(last))
        ranks = self("rank.many").split("|")[play.main_rank()]
        return self("play." + play.kind, card=card, ranks=ranks)

    def spoken(self, rules: Rules, play: Play) -> str:
        """Names a play in the middle of a sentence."""
        name = self.play(rules, play)
        return name[0].lower() + name[1:] if name[1].islower() else name  # but never "k♠"

    def move(self, rules: Rules, table: Table, move: Move) -> str:
        """Tells a move in a sentence, for a screen reader."""
        who, name = "said." if move.seat else "said.you-", self.seat(table, move.seat)
        if not move.play:
            return self(who + "passed", name=name)
        kind, cards = self("kind." + move.play.kind), self.cards(rules, rules.arrange(move.play))
        return self(who + "played", name=name, play=kind, cards=cards)

    def choice(self, switch: str, value: str) -> str:
        """Names one value of a switch."""
        if switch == "suits":
            return " < ".join([self("suit." + suit) for suit in value])
        return self(f"rule.{switch}.{value.lower()}")

    def example(self, rules: Rules, switch: str) -> str:
        """Returns one line on how the rules in force treat a switch."""
        if switch == "suits":
            return self("rule.suits.example")
        value = str(getattr(rules, switch)).lower()
        return self(f"rule.{switch}.{value}.example", low=with_sign(rules.name(LOWEST)))
