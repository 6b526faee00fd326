"""Export and import of everything as one file."""

from __future__ import annotations

from bigtwo.formats.saves.backup import read_backup, write_backup
from bigtwo.formats.unreadable import Unreadable
from web.control.actions import flow, settings
from web.control.model.messages import Message
from web.control.model.panels import Import, Panel
from web.control.ports import in_slices
from web.control.session import Session


def export(session: Session, _: str) -> None:
    save = session.store.everything()
    if session.store.newer:  # the parts that could not be read would go out as blanks
        _refuse(session, Message("export.newer"))
    else:
        session.device.save_file(write_backup(save))


def file_chosen(session: Session, _: str) -> None:
    session.panel_work.replace(_offer_import(session))


async def _offer_import(session: Session) -> None:
    if session.state.panel:
        session.state.panel.problem = None
    try:
        content = await session.device.take_file()
        if isinstance(content, Unreadable):
            raise content
        save = await in_slices(session.clock, read_backup(content))
    except Unreadable as error:
        _refuse(session, Message("import.refused", cause=error))
    else:
        session.show(Import(session.store.everything(), save))


def replace_data(session: Session, _: str) -> None:
    offer = session.state.panel
    if not isinstance(offer, Import):
        return
    if session.store.replace(offer.file):
        settings.adopt(session, None)
        flow.count_results(session)
        flow.resume_saved_game(session)
        session.tell_briefly(Message("import.done"))
    else:
        _refuse(session, Message("import.refused", cause=Message("import.unsaved")))


def _refuse(session: Session, why: Message) -> None:
    if session.state.panel is None or session.state.panel.name != "options":
        session.show(Panel("options"))
    if session.state.panel:
        session.state.panel.problem = why
