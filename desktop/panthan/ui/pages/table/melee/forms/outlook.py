# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'outlook.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.labels import Caption, ShortLabel
from panthan.ui.parts.dice.odds_drawing import OddsBar
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLabel,
    QVBoxLayout,
    QWidget,
)


class Ui_Outlook(object):
    def setupUi(self, Outlook: QWidget) -> None:
        if not Outlook.objectName():
            Outlook.setObjectName(u"Outlook")
        self.column = QVBoxLayout(Outlook)
        self.column.setSpacing(3)
        self.column.setObjectName(u"column")
        self.column.setContentsMargins(0, 0, 0, 0)
        self.verdict = ShortLabel(Outlook)
        self.verdict.setObjectName(u"verdict")
        self.verdict.setProperty(u"role", u"heading")
        self.verdict.setTextFormat(Qt.TextFormat.PlainText)

        self.column.addWidget(self.verdict)

        self.head = QHBoxLayout()
        self.head.setSpacing(8)
        self.head.setObjectName(u"head")
        self.head.setContentsMargins(0, 0, 0, 0)
        self.caption = Caption(Outlook)
        self.caption.setObjectName(u"caption")
        self.caption.setTextFormat(Qt.TextFormat.PlainText)

        self.head.addWidget(self.caption)

        self.method = ShortLabel(Outlook)
        self.method.setObjectName(u"method")
        self.method.setProperty(u"role", u"quiet")
        self.method.setTextFormat(Qt.TextFormat.PlainText)

        self.head.addWidget(self.method)

        self.head.setStretch(0, 1)

        self.column.addLayout(self.head)

        self.bar = OddsBar(Outlook)
        self.bar.setObjectName(u"bar")

        self.column.addWidget(self.bar)

        self.words = QLabel(Outlook)
        self.words.setObjectName(u"words")
        self.words.setProperty(u"role", u"quiet")
        self.words.setWordWrap(True)
        self.words.setTextFormat(Qt.TextFormat.PlainText)

        self.column.addWidget(self.words)


        self.retranslateUi(Outlook)

        QMetaObject.connectSlotsByName(Outlook)
    # setupUi

    def retranslateUi(self, Outlook: QWidget) -> None:
        self.caption.setText(QCoreApplication.translate("Outlook", u"The whole fight, from here", None))
        pass
    # retranslateUi
