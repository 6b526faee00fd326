"""docs/architecture.md, as checks."""

import ast
import re
from graphlib import TopologicalSorter
from typing import get_args

from mypy import api as mypy

from tools.site import ROOT
from tools.site.archives import bundles
from tools.site.imports import Import, imports_in, imports_of, source_of
from tools.site.untyped import untyped
from web.control.actions.review import IN_REVIEW
from web.control.controller import ANYWHERE, AT_TABLE
from web.control.model.intents import Intent


def modules_in(package):
    paths = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / package).rglob("*.py"))
    return sorted(".".join(path.parts).removesuffix(".__init__") for path in paths)


MODULES = modules_in("bigtwo") + modules_in("web")
BROWSER = ("js", "jsffi", "pyscript", "vfs")
MACHINE = ("asyncio", "os", "random", "sys", "time")
BASE = ("web.control.work", "web.control.ports")
GAME = ("bigtwo.game", "bigtwo.formats")

# What each part may import from the project, besides itself. The first match counts.
MAY_IMPORT = {
    "bigtwo.game": (),
    "bigtwo.formats": ("bigtwo.game",),
    "bigtwo.players": ("bigtwo.game",),
    "bigtwo.coach": ("bigtwo.game", "bigtwo.players"),
    "bigtwo": (),
    "web.control.work": (),
    "web.control.ports": ("bigtwo", *BASE),
    "web.control.store": (*GAME, *BASE),
    "web.control.model": ("bigtwo", *BASE, "web.control.store"),
    "web.control.modes": ("bigtwo", *BASE, "web.control.store", "web.control.model"),
    "web.control.waits": (*BASE, "web.control.model"),
    "web.control.session": (
        *GAME,
        *BASE,
        "web.control.store",
        "web.control.model",
        "web.control.waits",
    ),
    "web.control": ("bigtwo",),
    "web.view": (*GAME, "bigtwo.coach", "web.control.model"),
    "web.browser": ("bigtwo", *BASE),
    "web": ("bigtwo",),
}


def within(module, packages):
    return any(module == one or module.startswith(one + ".") for one in packages)


def imported(module):
    return {one.module for one in imports_of(module)}


def test_every_kind_of_import_is_seen():
    source = """
from web.view import art
if TYPE_CHECKING:
    from web.control.session import Session
def later():
    import web.main
"""
    assert list(imports_in(ast.parse(source))) == [
        Import("web.view.art", "on load"),
        Import("web.control.session", "for types"),
        Import("web.main", "when called"),
    ]


def test_imports_go_one_way_even_those_for_types():
    wrong = []
    for module in MODULES:
        part = next(part for part in MAY_IMPORT if within(module, [part]))
        own = [other for other in imported(module) if source_of(other)]
        wrong += [(module, other) for other in own if not within(other, (part, *MAY_IMPORT[part]))]
    assert not wrong


def test_no_modules_import_each_other_in_a_circle():
    graph = {module: imported(module) - {module} for module in MODULES}
    assert set(TopologicalSorter(graph).static_order()) >= set(MODULES)


def test_the_controller_and_the_game_reach_no_browser_clock_or_chance_of_their_own():
    pure = ("web.control", *GAME, "bigtwo.players", "bigtwo.coach")
    found = {other for module in MODULES if within(module, pure) for other in imported(module)}
    assert not found & {*BROWSER, *MACHINE}


def test_markup_is_in_templates():
    for module in modules_in("web"):
        constants = [
            n
            for n in ast.walk(ast.parse(source_of(module).read_bytes()))
            if type(n) is ast.Constant
        ]
        tags = [n.value for n in constants if re.search(r"</\w+>|<\w+ \w+=", str(n.value))]
        assert not tags or module == "web.view.templates"


def test_each_function_of_the_window_is_called_in_one_way_only():
    """One that has been called on `window` breaks on `js`, where asyncio calls the timers."""
    source = "".join(source_of(module).read_text("utf-8") for module in modules_in("web"))
    on_js, on_window = (set(re.findall(rf"\b{on}\.(\w+)\(", source)) for on in ("js", "window"))
    assert on_js == {"setTimeout", "clearTimeout"}
    assert not on_js & on_window


def test_the_start_leaves_out_what_the_first_deal_does_not_need():
    start, later = bundles()["start"], bundles()["later"]
    assert {"bigtwo.players.normal", "web.control.modes.match", "web.view"} <= start
    assert {"bigtwo.players.expert", "web.control.modes.lesson", "web.view.panels.review"} <= later
    assert not [one for one in start | later if within(one, ["bigtwo.cli"])]


def test_the_page_is_not_sent_what_only_the_type_checker_reads():
    source = """from typing import Protocol, TypeAlias
from bigtwo.game.cards import (
    SEATS,
    Cards,
)
Deal: TypeAlias = "list[Cards]"
class Dealer(Protocol):
    def deal(self) -> Deal: ...
def count(cards: Cards, seats: Cards = SEATS) -> int: ..."""
    assert untyped(source).splitlines() == [
        "from bigtwo.game.cards import SEATS",
        source.splitlines()[-1],
    ]


def test_every_intent_has_one_handler_and_every_control_names_an_intent():
    assert sorted([*ANYWHERE, *AT_TABLE, *IN_REVIEW, "replace-data"]) == sorted(get_args(Intent))
    markup = "".join(path.read_text("utf-8") for path in (ROOT / "web/static").rglob("*.html"))
    named = set(re.findall(r'data-(?:action|change)="([\w-]+)"', markup))
    assert len(named) > 25
    assert named <= set(get_args(Intent))


MISTAKES = """
session.store.daily.value and session.store.daily.value.on_tabel
session.store.match.set("nonsense")
session.store.records.value.total("hands_one")
state.options.sped
state.options.speed == "instnat"
state.options.replace({"levl": "easy"})
state.options.rules.passing == "lock"
state.phase == "your_turn"
state.game and state.game.offers_redo
session.show(Panel("option"))
session.cue("wim")
send("paly", "")
""".strip().splitlines()


def test_types_catch_a_misspelt_field_option_or_phase(monkeypatch, tmp_path):
    head = [
        "from web.control.model.intents import Send",
        "from web.control.model.panels import Panel",
        "from web.control.model.state import State",
        "from web.control.session import Session",
        "def use(session: Session, state: State, send: Send) -> None:",
    ]
    monkeypatch.chdir(ROOT)
    file = tmp_path / "mistakes.py"
    file.write_text("\n".join(head + ["    " + line for line in MISTAKES]))
    report = mypy.run([str(file)])[0]
    caught = {int(line) - len(head) - 1 for line in re.findall(r"mistakes.py:(\d+): error", report)}
    assert [MISTAKES[at] for at in sorted(caught)] == MISTAKES
