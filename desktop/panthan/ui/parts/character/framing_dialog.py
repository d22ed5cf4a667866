"""Choosing which part of its picture a portrait shows."""

import math

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QPixmap

from panthan.campaign import characters
from panthan.errors import Refusal
from panthan.model.framing import MOST_ZOOM, SHARP, Frame, cut
from panthan.store.campaign_file import Campaign
from panthan.ui.kit import theme
from panthan.ui.kit.workspace import Workspace
from panthan.ui.parts.character.forms.framing import Ui_FramingForm
from panthan.ui.parts.dialog import VerbDialog


def frame_portrait(workspace: Workspace, character_id: str) -> None:
    def ask(campaign: Campaign) -> None:
        framing, picture = campaign.character(character_id).framed, QPixmap()
        if framing is None:
            raise Refusal("There is no portrait to frame. Drop a picture on the arch first.")
        if not picture.loadFromData(source := campaign.picture(framing.source) or b""):
            raise Refusal("The portrait’s picture is damaged. Choose it again.")
        FramingDialog(workspace, character_id, source, picture, framing.frame).open()

    workspace.attempt(ask)


class FramingDialog(VerbDialog):
    def __init__(self, workspace: Workspace, character_id: str, source: bytes, picture: QPixmap, frame: Frame) -> None:
        super().__init__(workspace)
        ui = self.ui = Ui_FramingForm()
        ui.setupUi(self)
        self.wire("Frame the portrait", "Keep this framing", ui.heading, ui.buttons, ui.refusal)
        self._who, self._source, self._began = character_id, source, frame
        ui.finder.picture, ui.finder.frame = picture, frame
        ui.finder.moved.connect(self._follow)
        ui.zoom.valueChanged.connect(lambda at: ui.finder.adjust(zoom=MOST_ZOOM ** (at / ui.zoom.maximum())))
        ui.sharpness.setMinimumWidth(theme.em(9))
        ui.finder.setFocus()
        self._follow()

    def _follow(self) -> None:
        ui = self.ui
        with QSignalBlocker(ui.zoom):
            ui.zoom.setValue(round(math.log(ui.finder.frame.zoom, MOST_ZOOM) * ui.zoom.maximum()))
        ui.sharpness.setText("Prints sharply" if ui.finder.box.height() >= SHARP else "Will print blurred")

    def act(self) -> None:
        if (frame := self.ui.finder.frame) != self._began:
            self.workspace.call(characters.frame_portrait, self._who, self._source, frame, cut(self._source, frame))
