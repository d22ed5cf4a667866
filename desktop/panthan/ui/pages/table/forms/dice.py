# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'dice.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.chips import ChipGroup
from panthan.ui.kit.widgets.labels import Badge, Caption
from panthan.ui.kit.widgets.reflow import Reflow
from panthan.ui.pages.table.odds_card import OddsCard
from panthan.ui.pages.table.team import TeamCard
from PySide6.QtCore import QCoreApplication, QMetaObject, QSize, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)


class Ui_Dice(object):
    def setupUi(self, Dice: QWidget) -> None:
        if not Dice.objectName():
            Dice.setObjectName(u"Dice")
        self.layout_18 = QVBoxLayout(Dice)
        self.layout_18.setSpacing(8)
        self.layout_18.setObjectName(u"layout_18")
        self.layout_18.setContentsMargins(0, 0, 0, 0)
        self.header = Reflow(Dice)
        self.header.setObjectName(u"header")
        self.layout_8 = QHBoxLayout(self.header)
        self.layout_8.setSpacing(8)
        self.layout_8.setObjectName(u"layout_8")
        self.layout_8.setContentsMargins(0, 0, 0, 0)
        self.layout_3 = QHBoxLayout()
        self.layout_3.setSpacing(12)
        self.layout_3.setObjectName(u"layout_3")
        self.layout_3.setContentsMargins(0, 0, 0, 0)
        self.modes = ChipGroup(self.header)
        self.modes.setObjectName(u"modes")

        self.layout_3.addWidget(self.modes, 0, Qt.AlignmentFlag.AlignVCenter)

        self.space_2 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_3.addItem(self.space_2)


        self.layout_8.addLayout(self.layout_3)

        self.layout_5 = QHBoxLayout()
        self.layout_5.setSpacing(8)
        self.layout_5.setObjectName(u"layout_5")
        self.layout_5.setContentsMargins(0, 0, 0, 0)
        self.space_4 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_5.addItem(self.space_4)

        self.players = QPushButton(self.header)
        self.players.setObjectName(u"players")

        self.layout_5.addWidget(self.players)

        self.points = QPushButton(self.header)
        self.points.setObjectName(u"points")
        self.points.setProperty(u"role", u"menu")

        self.layout_5.addWidget(self.points)


        self.layout_8.addLayout(self.layout_5)

        self.layout_7 = QHBoxLayout()
        self.layout_7.setSpacing(8)
        self.layout_7.setObjectName(u"layout_7")
        self.layout_7.setContentsMargins(0, 0, 0, 0)
        self.space_6 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_7.addItem(self.space_6)

        self.real_dice = QPushButton(self.header)
        self.real_dice.setObjectName(u"real_dice")

        self.layout_7.addWidget(self.real_dice)

        self.roll = QPushButton(self.header)
        self.roll.setObjectName(u"roll")
        self.roll.setProperty(u"role", u"primary")
        self.roll.setMinimumSize(QSize(84, 0))

        self.layout_7.addWidget(self.roll)


        self.layout_8.addLayout(self.layout_7)

        self.layout_8.setStretch(0, 1)

        self.layout_18.addWidget(self.header)

        self.stage = QVBoxLayout()
        self.stage.setSpacing(8)
        self.stage.setObjectName(u"stage")
        self.stage.setContentsMargins(0, 0, 0, 0)
        self.layout_10 = QHBoxLayout()
        self.layout_10.setSpacing(14)
        self.layout_10.setObjectName(u"layout_10")
        self.layout_10.setContentsMargins(0, 0, 0, 0)
        self.finish = QCheckBox(Dice)
        self.finish.setObjectName(u"finish")

        self.layout_10.addWidget(self.finish)

        self.secret = QCheckBox(Dice)
        self.secret.setObjectName(u"secret")

        self.layout_10.addWidget(self.secret)

        self.space_9 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_10.addItem(self.space_9)

        self.round = Badge(Dice)
        self.round.setObjectName(u"round")
        self.round.setTextFormat(Qt.TextFormat.PlainText)
        self.round.setProperty(u"tone", u"plain")

        self.layout_10.addWidget(self.round, 0, Qt.AlignmentFlag.AlignVCenter)

        self.end = QPushButton(Dice)
        self.end.setObjectName(u"end")
        self.end.setProperty(u"role", u"link")

        self.layout_10.addWidget(self.end)


        self.stage.addLayout(self.layout_10)

        self.teams = Reflow(Dice)
        self.teams.setObjectName(u"teams")
        self.layout_16 = QHBoxLayout(self.teams)
        self.layout_16.setSpacing(10)
        self.layout_16.setObjectName(u"layout_16")
        self.layout_16.setContentsMargins(0, 0, 0, 0)
        self.left = TeamCard(self.teams)
        self.left.setObjectName(u"left")

        self.layout_16.addWidget(self.left)

        self.right = TeamCard(self.teams)
        self.right.setObjectName(u"right")

        self.layout_16.addWidget(self.right)

        self.aim = QWidget(self.teams)
        self.aim.setObjectName(u"aim")
        self.layout_15 = QVBoxLayout(self.aim)
        self.layout_15.setSpacing(10)
        self.layout_15.setObjectName(u"layout_15")
        self.layout_15.setContentsMargins(0, 0, 0, 0)
        self.aim_card = QFrame(self.aim)
        self.aim_card.setObjectName(u"aim_card")
        self.aim_card.setProperty(u"role", u"card")
        self.layout_14 = QVBoxLayout(self.aim_card)
        self.layout_14.setSpacing(8)
        self.layout_14.setObjectName(u"layout_14")
        self.layout_14.setContentsMargins(14, 12, 14, 12)
        self.aim_caption = Caption(self.aim_card)
        self.aim_caption.setObjectName(u"aim_caption")
        self.aim_caption.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_14.addWidget(self.aim_caption)

        self.steps = ChipGroup(self.aim_card)
        self.steps.setObjectName(u"steps")

        self.layout_14.addWidget(self.steps)

        self.layout_13 = QHBoxLayout()
        self.layout_13.setSpacing(8)
        self.layout_13.setObjectName(u"layout_13")
        self.layout_13.setContentsMargins(0, 0, 0, 0)
        self.label_11 = QLabel(self.aim_card)
        self.label_11.setObjectName(u"label_11")
        self.label_11.setTextFormat(Qt.TextFormat.PlainText)
        self.label_11.setProperty(u"role", u"quiet")

        self.layout_13.addWidget(self.label_11)

        self.needed = QSpinBox(self.aim_card)
        self.needed.setObjectName(u"needed")
        self.needed.setMinimum(1)
        self.needed.setMaximum(99)

        self.layout_13.addWidget(self.needed)

        self.space_12 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_13.addItem(self.space_12)


        self.layout_14.addLayout(self.layout_13)


        self.layout_15.addWidget(self.aim_card)

        self.check_odds = OddsCard(self.aim)
        self.check_odds.setObjectName(u"check_odds")
        self.check_odds.setMinimumSize(QSize(0, 250))

        self.layout_15.addWidget(self.check_odds)

        self.layout_15.setStretch(1, 1)

        self.layout_16.addWidget(self.aim)

        self.layout_16.setStretch(0, 1)
        self.layout_16.setStretch(1, 1)
        self.layout_16.setStretch(2, 1)

        self.stage.addWidget(self.teams)

        self.contest_odds = OddsCard(Dice)
        self.contest_odds.setObjectName(u"contest_odds")

        self.stage.addWidget(self.contest_odds)

        self.stage.setStretch(2, 1)

        self.layout_18.addLayout(self.stage)

        self.layout_18.setStretch(1, 1)
#if QT_CONFIG(shortcut)
        self.label_11.setBuddy(self.needed)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(Dice)

        QMetaObject.connectSlotsByName(Dice)
    # setupUi

    def retranslateUi(self, Dice: QWidget) -> None:
#if QT_CONFIG(accessibility)
        self.modes.setAccessibleName(QCoreApplication.translate("Dice", u"Kind of roll", None))
#endif // QT_CONFIG(accessibility)
        self.players.setText(QCoreApplication.translate("Dice", u"Players\u2019 window", None))
        self.points.setText(QCoreApplication.translate("Dice", u"Storyteller point", None))
        self.real_dice.setText(QCoreApplication.translate("Dice", u"Enter real dice\u2026", None))
        self.roll.setText(QCoreApplication.translate("Dice", u"Roll", None))
        self.finish.setText(QCoreApplication.translate("Dice", u"To the finish", None))
        self.secret.setText(QCoreApplication.translate("Dice", u"In secret", None))
#if QT_CONFIG(tooltip)
        self.secret.setToolTip(QCoreApplication.translate("Dice", u"Nothing of the roll shows in the players\u2019 window", None))
#endif // QT_CONFIG(tooltip)
        self.end.setText("")
#if QT_CONFIG(accessibility)
        self.steps.setAccessibleName(QCoreApplication.translate("Dice", u"Difficulty or range", None))
#endif // QT_CONFIG(accessibility)
        self.label_11.setText(QCoreApplication.translate("Dice", u"Successes needed", None))
#if QT_CONFIG(accessibility)
        self.needed.setAccessibleName(QCoreApplication.translate("Dice", u"Successes needed", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
