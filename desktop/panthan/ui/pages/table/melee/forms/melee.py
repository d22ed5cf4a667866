# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'melee.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.chips import ChipGroup
from panthan.ui.kit.widgets.labels import Caption, ShortLabel
from panthan.ui.kit.widgets.reflow import Reflow
from panthan.ui.pages.table.melee.adding import Adding
from panthan.ui.pages.table.melee.board import Board
from panthan.ui.pages.table.melee.outlook import Outlook
from panthan.ui.pages.table.melee.typed_dice import TypedDice
from panthan.ui.parts.dice.notices import Notices
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
    QWidget,
)


class Ui_Melee(object):
    def setupUi(self, Melee: QFrame) -> None:
        if not Melee.objectName():
            Melee.setObjectName(u"Melee")
        Melee.setProperty(u"role", u"card")
        self.column = QVBoxLayout(Melee)
        self.column.setSpacing(6)
        self.column.setObjectName(u"column")
        self.column.setContentsMargins(12, 10, 12, 10)
        self.header = Reflow(Melee)
        self.header.setObjectName(u"header")
        self.header_row = QHBoxLayout(self.header)
        self.header_row.setSpacing(6)
        self.header_row.setObjectName(u"header_row")
        self.header_row.setContentsMargins(0, 0, 0, 0)
        self.modes_column = QVBoxLayout()
        self.modes_column.setSpacing(8)
        self.modes_column.setObjectName(u"modes_column")
        self.modes_column.setContentsMargins(0, 3, 0, 0)
        self.modes = ChipGroup(self.header)
        self.modes.setObjectName(u"modes")

        self.modes_column.addWidget(self.modes)


        self.header_row.addLayout(self.modes_column)

        self.roll_row = QHBoxLayout()
        self.roll_row.setSpacing(6)
        self.roll_row.setObjectName(u"roll_row")
        self.roll_row.setContentsMargins(0, 0, 0, 0)
        self.before_roll = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.roll_row.addItem(self.before_roll)

        self.real_dice = QPushButton(self.header)
        self.real_dice.setObjectName(u"real_dice")
        self.real_dice.setCheckable(True)

        self.roll_row.addWidget(self.real_dice)

        self.roll = QPushButton(self.header)
        self.roll.setObjectName(u"roll")
        self.roll.setProperty(u"role", u"primary")

        self.roll_row.addWidget(self.roll)


        self.header_row.addLayout(self.roll_row)

        self.header_row.setStretch(1, 1)

        self.column.addWidget(self.header)

        self.typed = TypedDice(Melee)
        self.typed.setObjectName(u"typed")

        self.column.addWidget(self.typed)

        self.adding = Adding(Melee)
        self.adding.setObjectName(u"adding")

        self.column.addWidget(self.adding)

        self.head = QHBoxLayout()
        self.head.setSpacing(12)
        self.head.setObjectName(u"head")
        self.head.setContentsMargins(0, 0, 0, 0)
        self.caption = Caption(Melee)
        self.caption.setObjectName(u"caption")
        self.caption.setTextFormat(Qt.TextFormat.PlainText)

        self.head.addWidget(self.caption)

        self.help = ShortLabel(Melee)
        self.help.setObjectName(u"help")
        self.help.setProperty(u"role", u"quiet")
        self.help.setTextFormat(Qt.TextFormat.PlainText)

        self.head.addWidget(self.help)

        self.head.setStretch(1, 1)

        self.column.addLayout(self.head)

        self.scroll_room = QVBoxLayout()
        self.scroll_room.setObjectName(u"scroll_room")
        self.scroll_room.setContentsMargins(0, 0, 0, 0)
        self.scroll = QScrollArea(Melee)
        self.scroll.setObjectName(u"scroll")
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.scroll.sizePolicy().hasHeightForWidth())
        self.scroll.setSizePolicy(sizePolicy)
        self.scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.scroll.setFrameShape(QFrame.Shape.NoFrame)
        self.scroll.setWidgetResizable(True)
        self.stage = QWidget()
        self.stage.setObjectName(u"stage")
        self.stage_column = QVBoxLayout(self.stage)
        self.stage_column.setSpacing(0)
        self.stage_column.setObjectName(u"stage_column")
        self.stage_column.setContentsMargins(0, 0, 0, 0)
        self.board = Board(self.stage)
        self.board.setObjectName(u"board")

        self.stage_column.addWidget(self.board)

        self.notices = Notices(self.stage)
        self.notices.setObjectName(u"notices")

        self.stage_column.addWidget(self.notices)

        self.below = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.stage_column.addItem(self.below)

        self.stage_column.setStretch(2, 1)
        self.scroll.setWidget(self.stage)

        self.scroll_room.addWidget(self.scroll)


        self.column.addLayout(self.scroll_room)

        self.outlook = Outlook(Melee)
        self.outlook.setObjectName(u"outlook")

        self.column.addWidget(self.outlook)

        self.footer = Reflow(Melee)
        self.footer.setObjectName(u"footer")
        self.footer_row = QHBoxLayout(self.footer)
        self.footer_row.setSpacing(6)
        self.footer_row.setObjectName(u"footer_row")
        self.footer_row.setContentsMargins(0, 0, 0, 0)
        self.rare = QHBoxLayout()
        self.rare.setSpacing(6)
        self.rare.setObjectName(u"rare")
        self.rare.setContentsMargins(0, 0, 0, 0)
        self.add = QPushButton(self.footer)
        self.add.setObjectName(u"add")
        self.add.setCheckable(True)

        self.rare.addWidget(self.add)

        self.points = QPushButton(self.footer)
        self.points.setObjectName(u"points")

        self.rare.addWidget(self.points)

        self.after_rare = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.rare.addItem(self.after_rare)


        self.footer_row.addLayout(self.rare)

        self.end_row = QHBoxLayout()
        self.end_row.setSpacing(6)
        self.end_row.setObjectName(u"end_row")
        self.end_row.setContentsMargins(0, 0, 0, 0)
        self.before_end = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.end_row.addItem(self.before_end)

        self.end = QPushButton(self.footer)
        self.end.setObjectName(u"end")

        self.end_row.addWidget(self.end)


        self.footer_row.addLayout(self.end_row)

        self.footer_row.setStretch(0, 1)

        self.column.addWidget(self.footer)

        self.column.setStretch(4, 1)

        self.retranslateUi(Melee)

        QMetaObject.connectSlotsByName(Melee)
    # setupUi

    def retranslateUi(self, Melee: QFrame) -> None:
#if QT_CONFIG(accessibility)
        self.modes.setAccessibleName(QCoreApplication.translate("Melee", u"Kind of roll", None))
#endif // QT_CONFIG(accessibility)
        self.real_dice.setText(QCoreApplication.translate("Melee", u"Real dice", None))
#if QT_CONFIG(tooltip)
        self.real_dice.setToolTip(QCoreApplication.translate("Melee", u"Type in the successes of players who roll their own dice", None))
#endif // QT_CONFIG(tooltip)
        self.roll.setText(QCoreApplication.translate("Melee", u"Roll", None))
#if QT_CONFIG(accessibility)
        self.board.setAccessibleName(QCoreApplication.translate("Melee", u"The fighters", None))
#endif // QT_CONFIG(accessibility)
        self.add.setText(QCoreApplication.translate("Melee", u"Add fighters", None))
        self.points.setText(QCoreApplication.translate("Melee", u"Storyteller point\u2026", None))
        self.end.setText(QCoreApplication.translate("Melee", u"End the fight\u2026", None))
        pass
    # retranslateUi
