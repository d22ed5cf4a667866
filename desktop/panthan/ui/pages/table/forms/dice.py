# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'dice.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.chips import ChipGroup
from panthan.ui.kit.widgets.reflow import Reflow
from panthan.ui.parts.dice.notices import Notices
from panthan.ui.parts.dice.odds_card import OddsCard
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QSpacerItem,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)


class Ui_Dice(object):
    def setupUi(self, Dice: QFrame) -> None:
        if not Dice.objectName():
            Dice.setObjectName(u"Dice")
        Dice.setProperty(u"role", u"card")
        self.column = QVBoxLayout(Dice)
        self.column.setSpacing(6)
        self.column.setObjectName(u"column")
        self.column.setContentsMargins(12, 10, 12, 10)
        self.header = Reflow(Dice)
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

        self.roll_row.addWidget(self.real_dice)

        self.roll = QPushButton(self.header)
        self.roll.setObjectName(u"roll")
        self.roll.setProperty(u"role", u"primary")

        self.roll_row.addWidget(self.roll)


        self.header_row.addLayout(self.roll_row)

        self.header_row.setStretch(1, 1)

        self.column.addWidget(self.header)

        self.options = Reflow(Dice)
        self.options.setObjectName(u"options")
        self.options_row = QHBoxLayout(self.options)
        self.options_row.setSpacing(4)
        self.options_row.setObjectName(u"options_row")
        self.options_row.setContentsMargins(0, 0, 0, 0)
        self.ticks = QHBoxLayout()
        self.ticks.setSpacing(10)
        self.ticks.setObjectName(u"ticks")
        self.ticks.setContentsMargins(0, 0, 0, 0)
        self.secret = QCheckBox(self.options)
        self.secret.setObjectName(u"secret")

        self.ticks.addWidget(self.secret)

        self.finish = QCheckBox(self.options)
        self.finish.setObjectName(u"finish")

        self.ticks.addWidget(self.finish)

        self.stranger = QCheckBox(self.options)
        self.stranger.setObjectName(u"stranger")

        self.ticks.addWidget(self.stranger)

        self.after_ticks = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.ticks.addItem(self.after_ticks)


        self.options_row.addLayout(self.ticks)

        self.numbers = QHBoxLayout()
        self.numbers.setSpacing(6)
        self.numbers.setObjectName(u"numbers")
        self.numbers.setContentsMargins(0, 0, 0, 0)
        self.before_numbers = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.numbers.addItem(self.before_numbers)

        self.needed_label = QLabel(self.options)
        self.needed_label.setObjectName(u"needed_label")
        self.needed_label.setProperty(u"role", u"quiet")
        self.needed_label.setTextFormat(Qt.TextFormat.PlainText)

        self.numbers.addWidget(self.needed_label)

        self.needed = QSpinBox(self.options)
        self.needed.setObjectName(u"needed")
        self.needed.setMinimum(1)
        self.needed.setMaximum(99)

        self.numbers.addWidget(self.needed)

        self.rounds_label = QLabel(self.options)
        self.rounds_label.setObjectName(u"rounds_label")
        self.rounds_label.setProperty(u"role", u"quiet")
        self.rounds_label.setTextFormat(Qt.TextFormat.PlainText)

        self.numbers.addWidget(self.rounds_label)

        self.rounds = QSpinBox(self.options)
        self.rounds.setObjectName(u"rounds")
        self.rounds.setMinimum(1)
        self.rounds.setMaximum(99)

        self.numbers.addWidget(self.rounds)


        self.options_row.addLayout(self.numbers)

        self.options_row.setStretch(0, 1)

        self.column.addWidget(self.options)

        self.steps = ChipGroup(Dice)
        self.steps.setObjectName(u"steps")

        self.column.addWidget(self.steps)

        self.scroll_room = QVBoxLayout()
        self.scroll_room.setObjectName(u"scroll_room")
        self.scroll = QScrollArea(Dice)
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
        self.teams = QVBoxLayout()
        self.teams.setSpacing(0)
        self.teams.setObjectName(u"teams")
        self.teams.setContentsMargins(0, 0, 0, 0)

        self.stage_column.addLayout(self.teams)

        self.notices = Notices(self.stage)
        self.notices.setObjectName(u"notices")

        self.stage_column.addWidget(self.notices)

        self.below = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.stage_column.addItem(self.below)

        self.stage_column.setStretch(2, 1)
        self.scroll.setWidget(self.stage)

        self.scroll_room.addWidget(self.scroll)


        self.column.addLayout(self.scroll_room)

        self.odds = OddsCard(Dice)
        self.odds.setObjectName(u"odds")

        self.column.addWidget(self.odds)

        self.footer = Reflow(Dice)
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
        self.add.setProperty(u"role", u"menu")

        self.rare.addWidget(self.add)

        self.points = QPushButton(self.footer)
        self.points.setObjectName(u"points")
        self.points.setProperty(u"role", u"menu")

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

        self.column.setStretch(3, 1)
#if QT_CONFIG(shortcut)
        self.needed_label.setBuddy(self.needed)
        self.rounds_label.setBuddy(self.rounds)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(Dice)

        QMetaObject.connectSlotsByName(Dice)
    # setupUi

    def retranslateUi(self, Dice: QFrame) -> None:
#if QT_CONFIG(accessibility)
        self.modes.setAccessibleName(QCoreApplication.translate("Dice", u"Kind of roll", None))
#endif // QT_CONFIG(accessibility)
        self.real_dice.setText(QCoreApplication.translate("Dice", u"Real dice\u2026", None))
#if QT_CONFIG(accessibility)
        self.real_dice.setAccessibleName(QCoreApplication.translate("Dice", u"Enter real dice\u2026", None))
#endif // QT_CONFIG(accessibility)
        self.roll.setText(QCoreApplication.translate("Dice", u"Roll", None))
        self.secret.setText(QCoreApplication.translate("Dice", u"In secret", None))
#if QT_CONFIG(tooltip)
        self.secret.setToolTip(QCoreApplication.translate("Dice", u"Nothing of the roll shows in the players\u2019 window", None))
#endif // QT_CONFIG(tooltip)
        self.finish.setText(QCoreApplication.translate("Dice", u"To the finish", None))
        self.stranger.setText(QCoreApplication.translate("Dice", u"As a stranger", None))
#if QT_CONFIG(tooltip)
        self.stranger.setToolTip(QCoreApplication.translate("Dice", u"Players see the roll, but not the name of anyone secret", None))
#endif // QT_CONFIG(tooltip)
#if QT_CONFIG(accessibility)
        self.needed.setAccessibleName(QCoreApplication.translate("Dice", u"Successes needed", None))
#endif // QT_CONFIG(accessibility)
        self.rounds_label.setText(QCoreApplication.translate("Dice", u"Rounds", None))
#if QT_CONFIG(accessibility)
        self.rounds.setAccessibleName(QCoreApplication.translate("Dice", u"Rounds", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.steps.setAccessibleName(QCoreApplication.translate("Dice", u"Difficulty or range", None))
#endif // QT_CONFIG(accessibility)
        self.add.setText(QCoreApplication.translate("Dice", u"Add another", None))
        self.points.setText(QCoreApplication.translate("Dice", u"Storyteller point", None))
        self.end.setText("")
        pass
    # retranslateUi
