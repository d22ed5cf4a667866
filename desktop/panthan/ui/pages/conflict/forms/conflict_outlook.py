# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'conflict_outlook.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.parts.dice.odds_drawing import OddsBar
from PySide6.QtCore import QMetaObject, Qt
from PySide6.QtWidgets import QLabel, QVBoxLayout, QWidget


class Ui_ConflictOutlook(object):
    def setupUi(self, ConflictOutlook: QWidget) -> None:
        if not ConflictOutlook.objectName():
            ConflictOutlook.setObjectName(u"ConflictOutlook")
        self.column = QVBoxLayout(ConflictOutlook)
        self.column.setSpacing(4)
        self.column.setObjectName(u"column")
        self.column.setContentsMargins(6, 2, 6, 2)
        self.bar = OddsBar(ConflictOutlook)
        self.bar.setObjectName(u"bar")

        self.column.addWidget(self.bar)

        self.words = QLabel(ConflictOutlook)
        self.words.setObjectName(u"words")
        self.words.setProperty(u"role", u"quiet")
        self.words.setWordWrap(True)
        self.words.setTextFormat(Qt.TextFormat.PlainText)

        self.column.addWidget(self.words)


        self.retranslateUi(ConflictOutlook)

        QMetaObject.connectSlotsByName(ConflictOutlook)
    # setupUi

    def retranslateUi(self, ConflictOutlook: QWidget) -> None:
        pass
    # retranslateUi
