# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'panel.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.flow import FlowBox
from panthan.ui.kit.widgets.labels import Caption
from panthan.ui.kit.widgets.reader import Reader
from PySide6.QtCore import QCoreApplication, QMetaObject, QSize, Qt
from PySide6.QtWidgets import (
    QFrame,
    QLabel,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
    QWidget,
)


class Ui_Panel(object):
    def setupUi(self, Panel: QFrame) -> None:
        if not Panel.objectName():
            Panel.setObjectName(u"Panel")
        Panel.setProperty(u"role", u"card")
        self.column = QVBoxLayout(Panel)
        self.column.setSpacing(4)
        self.column.setObjectName(u"column")
        self.column.setContentsMargins(12, 8, 6, 10)
        self.area = QScrollArea(Panel)
        self.area.setObjectName(u"area")
        self.area.setWidgetResizable(True)
        self.area.setFrameShape(QFrame.Shape.NoFrame)
        self.area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.inside = QWidget()
        self.inside.setObjectName(u"inside")
        self.parts = QVBoxLayout(self.inside)
        self.parts.setSpacing(8)
        self.parts.setObjectName(u"parts")
        self.parts.setContentsMargins(0, 0, 4, 0)
        self.head = QVBoxLayout()
        self.head.setSpacing(0)
        self.head.setObjectName(u"head")
        self.head.setContentsMargins(0, 0, 0, 0)
        self.title = QLabel(self.inside)
        self.title.setObjectName(u"title")
        self.title.setTextFormat(Qt.TextFormat.PlainText)
        self.title.setProperty(u"role", u"heading")
        self.title.setWordWrap(True)
        self.title.setMinimumSize(QSize(1, 0))

        self.head.addWidget(self.title)

        self.about = QLabel(self.inside)
        self.about.setObjectName(u"about")
        self.about.setTextFormat(Qt.TextFormat.PlainText)
        self.about.setProperty(u"role", u"quiet")
        self.about.setWordWrap(True)
        self.about.setMinimumSize(QSize(1, 0))

        self.head.addWidget(self.about)


        self.parts.addLayout(self.head)

        self.text = Reader(self.inside)
        self.text.setObjectName(u"text")
        self.text.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.text.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

        self.parts.addWidget(self.text)

        self.actions = FlowBox(self.inside)
        self.actions.setObjectName(u"actions")
        self.its_map = QPushButton(self.actions)
        self.its_map.setObjectName(u"its_map")
        self.its_map.setAutoDefault(False)
        self.entry = QPushButton(self.actions)
        self.entry.setObjectName(u"entry")
        self.entry.setAutoDefault(False)
        self.more = QPushButton(self.actions)
        self.more.setObjectName(u"more")
        self.more.setAutoDefault(False)
        self.more.setProperty(u"role", u"menu")

        self.parts.addWidget(self.actions)

        self.facts = Reader(self.inside)
        self.facts.setObjectName(u"facts")
        self.facts.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.facts.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

        self.parts.addWidget(self.facts)

        self.rest = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.parts.addItem(self.rest)

        self.parts.setStretch(4, 1)
        self.area.setWidget(self.inside)

        self.column.addWidget(self.area)

        self.foot = QFrame(Panel)
        self.foot.setObjectName(u"foot")
        self.foot.setProperty(u"role", u"ruled")
        self.foot_column = QVBoxLayout(self.foot)
        self.foot_column.setSpacing(5)
        self.foot_column.setObjectName(u"foot_column")
        self.foot_column.setContentsMargins(0, 8, 4, 0)
        self.way_caption = Caption(self.foot)
        self.way_caption.setObjectName(u"way_caption")
        self.way_caption.setTextFormat(Qt.TextFormat.PlainText)

        self.foot_column.addWidget(self.way_caption)

        self.way = QLabel(self.foot)
        self.way.setObjectName(u"way")
        self.way.setTextFormat(Qt.TextFormat.PlainText)
        self.way.setWordWrap(True)
        self.way.setMinimumSize(QSize(1, 0))

        self.foot_column.addWidget(self.way)

        self.moves = FlowBox(self.foot)
        self.moves.setObjectName(u"moves")
        self.travel = QPushButton(self.moves)
        self.travel.setObjectName(u"travel")
        self.travel.setAutoDefault(False)
        self.expedition = QPushButton(self.moves)
        self.expedition.setObjectName(u"expedition")
        self.expedition.setAutoDefault(False)
        self.put = QPushButton(self.moves)
        self.put.setObjectName(u"put")
        self.put.setAutoDefault(False)
        self.scale = QPushButton(self.moves)
        self.scale.setObjectName(u"scale")
        self.scale.setAutoDefault(False)
        self.party = QPushButton(self.moves)
        self.party.setObjectName(u"party")
        self.party.setAutoDefault(False)
        self.party.setProperty(u"role", u"menu")

        self.foot_column.addWidget(self.moves)


        self.column.addWidget(self.foot)

        self.column.setStretch(0, 1)

        self.retranslateUi(Panel)

        QMetaObject.connectSlotsByName(Panel)
    # setupUi

    def retranslateUi(self, Panel: QFrame) -> None:
#if QT_CONFIG(accessibility)
        self.text.setAccessibleName(QCoreApplication.translate("Panel", u"Its text", None))
#endif // QT_CONFIG(accessibility)
        self.its_map.setText(QCoreApplication.translate("Panel", u"Open its map", None))
        self.entry.setText(QCoreApplication.translate("Panel", u"Open in Journal", None))
        self.more.setText(QCoreApplication.translate("Panel", u"Pin", None))
#if QT_CONFIG(accessibility)
        self.facts.setAccessibleName(QCoreApplication.translate("Panel", u"What is here", None))
#endif // QT_CONFIG(accessibility)
        self.travel.setText(QCoreApplication.translate("Panel", u"Travel\u2026", None))
        self.expedition.setText(QCoreApplication.translate("Panel", u"As an Expedition", None))
#if QT_CONFIG(tooltip)
        self.expedition.setToolTip(QCoreApplication.translate("Panel", u"Play the crossing out, day by day", None))
#endif // QT_CONFIG(tooltip)
        self.put.setText(QCoreApplication.translate("Panel", u"Put the party here", None))
        self.scale.setText(QCoreApplication.translate("Panel", u"Set the scale\u2026", None))
        self.party.setText(QCoreApplication.translate("Panel", u"Marker", None))
        pass
    # retranslateUi
