"""Export and import of everything, as one file or as text."""

from __future__ import annotations

from bigtwo.formats.saves import Save
from bigtwo.formats.saves.backup import read_backup, write_backup
from bigtwo.formats.unreadable import Unreadable
from web.control.actions import flow, losses, settings
from web.control.model.messages import Message
from web.control.model.panels import Backup, Import, Panel
from web.control.modes import registry
from web.control.ports import in_slices
from web.control.session import Session
from web.control.work import Pending


def export(session: Session, _: str) -> None:
    text = _backup(session)
    if text and not session.device.save_file(text):
        session.show(Backup(text))


def as_text(session: Session, _: str) -> None:
    text = _backup(session)
    if text:
        session.show(Backup(text))


def _backup(session: Session) -> str:
    save = session.store.everything()
    if session.store.newer:  # the parts that could not be read would go out as blanks
        _refuse(session, Message("export.newer"))
        return ""
    return write_backup(save)


def file_chosen(session: Session, _: str) -> None:
    session.panel_work.replace(_offer_import(session, session.device.take_file()))


def pasted(session: Session, _: str) -> None:
    session.panel_work.replace(_offer_import(session, session.device.take_pasted()))


async def _offer_import(session: Session, reading: Pending[bytes | Unreadable]) -> None:
    if session.state.panel:
        session.state.panel.problem = None
    try:
        content = await reading
        if isinstance(content, Unreadable):
            raise content
        save = await in_slices(session.clock, read_backup(content))
    except Unreadable as error:
        _refuse(session, Message("import.refused", cause=error))
    else:
        session.show(Import(session.store.everything(), save))


def replace_data(session: Session, _: str) -> None:
    offer = session.state.panel
    if isinstance(offer, Import):
        before = session.store.everything()
        if _replace(session, offer.file):
            losses.offer_undo(session, Message("import.done"), lambda: _replace(session, before))


def _replace(session: Session, save: Save) -> bool:
    if not session.store.replace(save):
        _refuse(session, Message("import.refused", cause=Message("import.unsaved")))
        return False
    settings.adopt(session, None)
    flow.count_results(session)
    flow.resume(session, registry.counted_game(session.store, session.state.today))
    return True


def _refuse(session: Session, why: Message) -> None:
    if session.state.panel is None or session.state.panel.name not in ("options", "backup"):
        session.show(Panel("options"))
    if session.state.panel:
        session.state.panel.problem = why
