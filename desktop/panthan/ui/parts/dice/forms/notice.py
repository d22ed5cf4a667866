# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'notice.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QLabel,
    QPushButton,
)


class Ui_Notice(object):
    def setupUi(self, Notice: QFrame) -> None:
        if not Notice.objectName():
            Notice.setObjectName(u"Notice")
        Notice.setProperty(u"role", u"banner")
        self.row = QHBoxLayout(Notice)
        self.row.setSpacing(8)
        self.row.setObjectName(u"row")
        self.row.setContentsMargins(10, 4, 8, 4)
        self.words = QLabel(Notice)
        self.words.setObjectName(u"words")
        self.words.setWordWrap(True)
        self.words.setTextFormat(Qt.TextFormat.PlainText)

        self.row.addWidget(self.words)

        self.act = QPushButton(Notice)
        self.act.setObjectName(u"act")

        self.row.addWidget(self.act)

        self.by_hand = QPushButton(Notice)
        self.by_hand.setObjectName(u"by_hand")
        self.by_hand.setProperty(u"role", u"link")

        self.row.addWidget(self.by_hand)

        self.row.setStretch(0, 1)

        self.retranslateUi(Notice)

        QMetaObject.connectSlotsByName(Notice)
    # setupUi

    def retranslateUi(self, Notice: QFrame) -> None:
        self.act.setText("")
        self.by_hand.setText(QCoreApplication.translate("Notice", u"Real dice\u2026", None))
#if QT_CONFIG(accessibility)
        self.by_hand.setAccessibleName(QCoreApplication.translate("Notice", u"With real dice\u2026", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
