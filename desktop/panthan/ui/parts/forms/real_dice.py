# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'real_dice.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from PySide6.QtCore import QMetaObject, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFrame,
    QGridLayout,
    QLabel,
    QScrollArea,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
    QWidget,
)


class Ui_RealDice(object):
    def setupUi(self, RealDice: QDialog) -> None:
        if not RealDice.objectName():
            RealDice.setObjectName(u"RealDice")
        self.layout_3 = QVBoxLayout(RealDice)
        self.layout_3.setSpacing(12)
        self.layout_3.setObjectName(u"layout_3")
        self.layout_3.setContentsMargins(20, 20, 20, 20)
        self.heading = QLabel(RealDice)
        self.heading.setObjectName(u"heading")
        self.heading.setTextFormat(Qt.TextFormat.PlainText)
        self.heading.setProperty(u"role", u"title")

        self.layout_3.addWidget(self.heading)

        self.pools_scroll = QScrollArea(RealDice)
        self.pools_scroll.setObjectName(u"pools_scroll")
        self.pools_scroll.setWidgetResizable(True)
        self.pools_scroll.setFrameShape(QFrame.Shape.NoFrame)
        self.pools_scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.pools_box = QWidget()
        self.pools_box.setObjectName(u"pools_box")
        self.layout_2 = QVBoxLayout(self.pools_box)
        self.layout_2.setSpacing(0)
        self.layout_2.setObjectName(u"layout_2")
        self.layout_2.setContentsMargins(0, 0, 0, 0)
        self.pools = QGridLayout()
        self.pools.setSpacing(5)
        self.pools.setObjectName(u"pools")
        self.pools.setContentsMargins(0, 0, 0, 0)

        self.layout_2.addLayout(self.pools)

        self.space_1 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_2.addItem(self.space_1)

        self.pools_scroll.setWidget(self.pools_box)

        self.layout_3.addWidget(self.pools_scroll)

        self.refusal = QLabel(RealDice)
        self.refusal.setObjectName(u"refusal")
        self.refusal.setTextFormat(Qt.TextFormat.PlainText)
        self.refusal.setWordWrap(True)
        self.refusal.setProperty(u"role", u"banner")
        self.refusal.setProperty(u"tone", u"bad")
        self.refusal.setVisible(False)

        self.layout_3.addWidget(self.refusal)

        self.buttons = QDialogButtonBox(RealDice)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel|QDialogButtonBox.StandardButton.Ok)

        self.layout_3.addWidget(self.buttons)

        self.layout_3.setStretch(1, 1)

        self.retranslateUi(RealDice)

        QMetaObject.connectSlotsByName(RealDice)
    # setupUi

    def retranslateUi(self, RealDice: QDialog) -> None:
        pass
    # retranslateUi
