# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'deadlines.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.labels import Caption
from PySide6.QtCore import QCoreApplication, QMetaObject
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QPushButton,
    QVBoxLayout,
)


class Ui_Deadlines(object):
    def setupUi(self, Deadlines: QFrame) -> None:
        if not Deadlines.objectName():
            Deadlines.setObjectName(u"Deadlines")
        Deadlines.setProperty(u"role", u"card")
        self.column = QVBoxLayout(Deadlines)
        self.column.setSpacing(4)
        self.column.setObjectName(u"column")
        self.column.setContentsMargins(12, 8, 8, 8)
        self.head = QHBoxLayout()
        self.head.setSpacing(8)
        self.head.setObjectName(u"head")
        self.head.setContentsMargins(0, 0, 0, 0)
        self.caption = Caption(Deadlines)
        self.caption.setObjectName(u"caption")

        self.head.addWidget(self.caption)

        self.passing = QPushButton(Deadlines)
        self.passing.setObjectName(u"passing")
        self.passing.setProperty(u"role", u"link")
        self.passing.setAutoDefault(False)

        self.head.addWidget(self.passing)

        self.head.setStretch(0, 1)

        self.column.addLayout(self.head)

        self.rows = QVBoxLayout()
        self.rows.setSpacing(1)
        self.rows.setObjectName(u"rows")
        self.rows.setContentsMargins(0, 0, 0, 0)

        self.column.addLayout(self.rows)


        self.retranslateUi(Deadlines)

        QMetaObject.connectSlotsByName(Deadlines)
    # setupUi

    def retranslateUi(self, Deadlines: QFrame) -> None:
        self.caption.setText(QCoreApplication.translate("Deadlines", u"Coming", None))
        self.passing.setText(QCoreApplication.translate("Deadlines", u"Let days pass", None))
        pass
    # retranslateUi
