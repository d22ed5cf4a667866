# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'roll_card.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.chips import ChipGroup
from panthan.ui.kit.widgets.flow import FlowBox
from panthan.ui.parts.dice.notices import Notices
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)


class Ui_RollCard(object):
    def setupUi(self, RollCard: QWidget) -> None:
        if not RollCard.objectName():
            RollCard.setObjectName(u"RollCard")
        self.column = QVBoxLayout(RollCard)
        self.column.setSpacing(8)
        self.column.setObjectName(u"column")
        self.column.setContentsMargins(0, 8, 0, 0)
        self.weapons = FlowBox(RollCard)
        self.weapons.setObjectName(u"weapons")

        self.column.addWidget(self.weapons)

        self.team = QVBoxLayout()
        self.team.setSpacing(8)
        self.team.setObjectName(u"team")
        self.team.setContentsMargins(0, 0, 0, 0)

        self.column.addLayout(self.team)

        self.why_not = QLabel(RollCard)
        self.why_not.setObjectName(u"why_not")
        self.why_not.setWordWrap(True)
        self.why_not.setProperty(u"role", u"quiet")
        self.why_not.setTextFormat(Qt.TextFormat.PlainText)

        self.column.addWidget(self.why_not)

        self.roll_row = QHBoxLayout()
        self.roll_row.setSpacing(6)
        self.roll_row.setObjectName(u"roll_row")
        self.roll_row.setContentsMargins(0, 0, 0, 0)
        self.roll = QPushButton(RollCard)
        self.roll.setObjectName(u"roll")
        self.roll.setProperty(u"role", u"primary")
        self.roll.setAutoDefault(True)

        self.roll_row.addWidget(self.roll)

        self.real_dice = QPushButton(RollCard)
        self.real_dice.setObjectName(u"real_dice")

        self.roll_row.addWidget(self.real_dice)

        self.roll_row.setStretch(0, 1)

        self.column.addLayout(self.roll_row)

        self.notices = Notices(RollCard)
        self.notices.setObjectName(u"notices")

        self.column.addWidget(self.notices)

        self.modes = ChipGroup(RollCard)
        self.modes.setObjectName(u"modes")

        self.column.addWidget(self.modes)

        self.needed_row = QHBoxLayout()
        self.needed_row.setSpacing(8)
        self.needed_row.setObjectName(u"needed_row")
        self.needed_row.setContentsMargins(0, 0, 0, 0)
        self.needed_label = QLabel(RollCard)
        self.needed_label.setObjectName(u"needed_label")
        self.needed_label.setProperty(u"role", u"quiet")
        self.needed_label.setTextFormat(Qt.TextFormat.PlainText)

        self.needed_row.addWidget(self.needed_label)

        self.needed = QSpinBox(RollCard)
        self.needed.setObjectName(u"needed")
        self.needed.setMinimum(1)
        self.needed.setMaximum(99)

        self.needed_row.addWidget(self.needed)

        self.needed_row.setStretch(0, 1)

        self.column.addLayout(self.needed_row)

        self.steps = ChipGroup(RollCard)
        self.steps.setObjectName(u"steps")

        self.column.addWidget(self.steps)

        self.below = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.column.addItem(self.below)

        self.column.setStretch(8, 1)
#if QT_CONFIG(shortcut)
        self.needed_label.setBuddy(self.needed)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(RollCard)

        QMetaObject.connectSlotsByName(RollCard)
    # setupUi

    def retranslateUi(self, RollCard: QWidget) -> None:
        self.roll.setText(QCoreApplication.translate("RollCard", u"Roll", None))
        self.real_dice.setText(QCoreApplication.translate("RollCard", u"Real dice\u2026", None))
#if QT_CONFIG(accessibility)
        self.real_dice.setAccessibleName(QCoreApplication.translate("RollCard", u"Enter real dice\u2026", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.modes.setAccessibleName(QCoreApplication.translate("RollCard", u"Kind of roll", None))
#endif // QT_CONFIG(accessibility)
        self.needed_label.setText(QCoreApplication.translate("RollCard", u"Successes needed", None))
#if QT_CONFIG(accessibility)
        self.needed.setAccessibleName(QCoreApplication.translate("RollCard", u"Successes needed", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.steps.setAccessibleName(QCoreApplication.translate("RollCard", u"Difficulty or range", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
