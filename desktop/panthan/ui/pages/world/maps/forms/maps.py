# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'maps.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.chips import ChipGroup
from panthan.ui.kit.widgets.choice import Choice
from panthan.ui.kit.widgets.flow import FlowBox
from panthan.ui.pages.world.maps.canvas import Canvas
from panthan.ui.pages.world.maps.panel import Panel
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
    QWidget,
)


class Ui_Maps(object):
    def setupUi(self, Maps: QWidget) -> None:
        if not Maps.objectName():
            Maps.setObjectName(u"Maps")
        self.column = QVBoxLayout(Maps)
        self.column.setSpacing(0)
        self.column.setObjectName(u"column")
        self.column.setContentsMargins(0, 0, 0, 0)
        self.empty = QFrame(Maps)
        self.empty.setObjectName(u"empty")
        self.empty.setProperty(u"role", u"well")
        self.welcome = QVBoxLayout(self.empty)
        self.welcome.setSpacing(10)
        self.welcome.setObjectName(u"welcome")
        self.welcome.setContentsMargins(16, 16, 16, 16)
        self.above = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.welcome.addItem(self.above)

        self.heading = QLabel(self.empty)
        self.heading.setObjectName(u"heading")
        self.heading.setTextFormat(Qt.TextFormat.PlainText)
        self.heading.setProperty(u"role", u"title")
        self.heading.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.welcome.addWidget(self.heading)

        self.invitation = QLabel(self.empty)
        self.invitation.setObjectName(u"invitation")
        self.invitation.setTextFormat(Qt.TextFormat.PlainText)
        self.invitation.setProperty(u"role", u"quiet")
        self.invitation.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.invitation.setWordWrap(True)

        self.welcome.addWidget(self.invitation)

        self.choices = QHBoxLayout()
        self.choices.setSpacing(14)
        self.choices.setObjectName(u"choices")
        self.choices.setContentsMargins(0, 12, 0, 0)
        self.before = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.choices.addItem(self.before)

        self.picture = Choice(self.empty)
        self.picture.setObjectName(u"picture")

        self.choices.addWidget(self.picture)

        self.world = Choice(self.empty)
        self.world.setObjectName(u"world")

        self.choices.addWidget(self.world)

        self.after = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.choices.addItem(self.after)


        self.welcome.addLayout(self.choices)

        self.below = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.welcome.addItem(self.below)


        self.column.addWidget(self.empty)

        self.filled = QWidget(Maps)
        self.filled.setObjectName(u"filled")
        self.row = QHBoxLayout(self.filled)
        self.row.setSpacing(8)
        self.row.setObjectName(u"row")
        self.row.setContentsMargins(0, 0, 0, 0)
        self.canvas = Canvas(self.filled)
        self.canvas.setObjectName(u"canvas")
        self.over = QVBoxLayout(self.canvas)
        self.over.setSpacing(8)
        self.over.setObjectName(u"over")
        self.over.setContentsMargins(10, 10, 10, 10)
        self.strip = QFrame(self.canvas)
        self.strip.setObjectName(u"strip")
        self.strip.setProperty(u"role", u"popup")
        self.strip_row = QHBoxLayout(self.strip)
        self.strip_row.setSpacing(8)
        self.strip_row.setObjectName(u"strip_row")
        self.strip_row.setContentsMargins(10, 6, 8, 6)
        self.strip_parts = FlowBox(self.strip)
        self.strip_parts.setObjectName(u"strip_parts")
        self.hint = QLabel(self.strip_parts)
        self.hint.setObjectName(u"hint")
        self.hint.setTextFormat(Qt.TextFormat.PlainText)
        self.hint.setProperty(u"role", u"hint")
        self.stroke = ChipGroup(self.strip_parts)
        self.stroke.setObjectName(u"stroke")
        self.brush = ChipGroup(self.strip_parts)
        self.brush.setObjectName(u"brush")
        self.cover_all = QPushButton(self.strip_parts)
        self.cover_all.setObjectName(u"cover_all")
        self.cover_all.setAutoDefault(False)
        self.cover_all.setProperty(u"role", u"chip")
        self.reveal_all = QPushButton(self.strip_parts)
        self.reveal_all.setObjectName(u"reveal_all")
        self.reveal_all.setAutoDefault(False)
        self.reveal_all.setProperty(u"role", u"chip")
        self.rescale = QPushButton(self.strip_parts)
        self.rescale.setObjectName(u"rescale")
        self.rescale.setAutoDefault(False)
        self.rescale.setProperty(u"role", u"chip")
        self.done = QPushButton(self.strip_parts)
        self.done.setObjectName(u"done")
        self.done.setAutoDefault(False)
        self.done.setProperty(u"role", u"chip")

        self.strip_row.addWidget(self.strip_parts)


        self.over.addWidget(self.strip, 0, Qt.AlignmentFlag.AlignHCenter)

        self.between = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.over.addItem(self.between)

        self.zooming = QWidget(self.canvas)
        self.zooming.setObjectName(u"zooming")
        self.zoom_row = QHBoxLayout(self.zooming)
        self.zoom_row.setSpacing(4)
        self.zoom_row.setObjectName(u"zoom_row")
        self.zoom_row.setContentsMargins(0, 0, 0, 0)
        self.farther = QPushButton(self.zooming)
        self.farther.setObjectName(u"farther")
        self.farther.setAutoDefault(False)
        self.farther.setProperty(u"role", u"chip")

        self.zoom_row.addWidget(self.farther)

        self.nearer = QPushButton(self.zooming)
        self.nearer.setObjectName(u"nearer")
        self.nearer.setAutoDefault(False)
        self.nearer.setProperty(u"role", u"chip")

        self.zoom_row.addWidget(self.nearer)

        self.whole = QPushButton(self.zooming)
        self.whole.setObjectName(u"whole")
        self.whole.setAutoDefault(False)
        self.whole.setProperty(u"role", u"chip")

        self.zoom_row.addWidget(self.whole)


        self.over.addWidget(self.zooming, 0, Qt.AlignmentFlag.AlignRight)


        self.row.addWidget(self.canvas)

        self.panel = Panel(self.filled)
        self.panel.setObjectName(u"panel")

        self.row.addWidget(self.panel)

        self.row.setStretch(0, 1)

        self.column.addWidget(self.filled)


        self.retranslateUi(Maps)

        QMetaObject.connectSlotsByName(Maps)
    # setupUi

    def retranslateUi(self, Maps: QWidget) -> None:
        self.heading.setText(QCoreApplication.translate("Maps", u"Where does the story go?", None))
        self.invitation.setText(QCoreApplication.translate("Maps", u"Drop a picture here, and it is a map. Pin its places, cover what the party has not seen, and show it to the players.", None))
        self.picture.setText(QCoreApplication.translate("Maps", u"Choose a picture", None))
#if QT_CONFIG(accessibility)
        self.picture.setAccessibleDescription(QCoreApplication.translate("Maps", u"A scan or a drawing, up to 8,192 pixels a side", None))
#endif // QT_CONFIG(accessibility)
        self.world.setText(QCoreApplication.translate("Maps", u"Add Barsoom", None))
#if QT_CONFIG(accessibility)
        self.world.setAccessibleDescription(QCoreApplication.translate("Maps", u"The whole planet, with its cities and a short gazetteer", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.canvas.setAccessibleName(QCoreApplication.translate("Maps", u"The map", None))
#endif // QT_CONFIG(accessibility)
        self.cover_all.setText(QCoreApplication.translate("Maps", u"Cover all", None))
        self.reveal_all.setText(QCoreApplication.translate("Maps", u"Reveal all", None))
        self.rescale.setText(QCoreApplication.translate("Maps", u"Set the scale by this line\u2026", None))
        self.done.setText(QCoreApplication.translate("Maps", u"Done", None))
#if QT_CONFIG(tooltip)
        self.done.setToolTip(QCoreApplication.translate("Maps", u"Esc", None))
#endif // QT_CONFIG(tooltip)
        self.farther.setText(QCoreApplication.translate("Maps", u"\u2212", None))
#if QT_CONFIG(accessibility)
        self.farther.setAccessibleName(QCoreApplication.translate("Maps", u"Zoom out", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(tooltip)
        self.farther.setToolTip(QCoreApplication.translate("Maps", u"Zoom out (\u2212)", None))
#endif // QT_CONFIG(tooltip)
        self.nearer.setText(QCoreApplication.translate("Maps", u"+", None))
#if QT_CONFIG(accessibility)
        self.nearer.setAccessibleName(QCoreApplication.translate("Maps", u"Zoom in", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(tooltip)
        self.nearer.setToolTip(QCoreApplication.translate("Maps", u"Zoom in (+)", None))
#endif // QT_CONFIG(tooltip)
        self.whole.setText(QCoreApplication.translate("Maps", u"Whole map", None))
#if QT_CONFIG(tooltip)
        self.whole.setToolTip(QCoreApplication.translate("Maps", u"Home", None))
#endif // QT_CONFIG(tooltip)
        pass
    # retranslateUi
