# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'wounds.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from PySide6.QtCore import QMetaObject, QSize, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QLabel,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
)


class Ui_Wounds(object):
    def setupUi(self, Wounds: QDialog) -> None:
        if not Wounds.objectName():
            Wounds.setObjectName(u"Wounds")
        Wounds.setMinimumSize(QSize(460, 0))
        self.layout_2 = QVBoxLayout(Wounds)
        self.layout_2.setSpacing(12)
        self.layout_2.setObjectName(u"layout_2")
        self.layout_2.setContentsMargins(20, 20, 20, 20)
        self.heading = QLabel(Wounds)
        self.heading.setObjectName(u"heading")
        self.heading.setTextFormat(Qt.TextFormat.PlainText)
        self.heading.setProperty(u"role", u"title")

        self.layout_2.addWidget(self.heading)

        self.about = QLabel(Wounds)
        self.about.setObjectName(u"about")
        self.about.setTextFormat(Qt.TextFormat.PlainText)
        self.about.setWordWrap(True)
        self.about.setProperty(u"role", u"quiet")

        self.layout_2.addWidget(self.about)

        self.sides = QGridLayout()
        self.sides.setSpacing(8)
        self.sides.setObjectName(u"sides")
        self.sides.setContentsMargins(0, 0, 0, 0)

        self.layout_2.addLayout(self.sides)

        self.space_1 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_2.addItem(self.space_1)

        self.refusal = QLabel(Wounds)
        self.refusal.setObjectName(u"refusal")
        self.refusal.setTextFormat(Qt.TextFormat.PlainText)
        self.refusal.setWordWrap(True)
        self.refusal.setProperty(u"role", u"banner")
        self.refusal.setProperty(u"tone", u"bad")
        self.refusal.setVisible(False)

        self.layout_2.addWidget(self.refusal)

        self.buttons = QDialogButtonBox(Wounds)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel|QDialogButtonBox.StandardButton.Ok)

        self.layout_2.addWidget(self.buttons)


        self.retranslateUi(Wounds)

        QMetaObject.connectSlotsByName(Wounds)
    # setupUi

    def retranslateUi(self, Wounds: QDialog) -> None:
        pass
    # retranslateUi
