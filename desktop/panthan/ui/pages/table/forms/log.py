# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'log.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.entry_list import EntryList
from panthan.ui.kit.widgets.labels import Caption
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QVBoxLayout,
)


class Ui_Log(object):
    def setupUi(self, Log: QFrame) -> None:
        if not Log.objectName():
            Log.setObjectName(u"Log")
        Log.setProperty(u"role", u"card")
        self.layout_2 = QVBoxLayout(Log)
        self.layout_2.setSpacing(8)
        self.layout_2.setObjectName(u"layout_2")
        self.layout_2.setContentsMargins(14, 12, 14, 12)
        self.layout_1 = QHBoxLayout()
        self.layout_1.setSpacing(6)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(0, 0, 0, 0)
        self.caption = Caption(Log)
        self.caption.setObjectName(u"caption")
        self.caption.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_1.addWidget(self.caption)

        self.start = QPushButton(Log)
        self.start.setObjectName(u"start")
        self.start.setProperty(u"role", u"link")

        self.layout_1.addWidget(self.start)

        self.end = QPushButton(Log)
        self.end.setObjectName(u"end")
        self.end.setProperty(u"role", u"link")

        self.layout_1.addWidget(self.end)

        self.layout_1.setStretch(0, 1)

        self.layout_2.addLayout(self.layout_1)

        self.loose = QLabel(Log)
        self.loose.setObjectName(u"loose")
        self.loose.setTextFormat(Qt.TextFormat.PlainText)
        self.loose.setWordWrap(True)
        self.loose.setProperty(u"role", u"banner")

        self.layout_2.addWidget(self.loose)

        self.note = QLineEdit(Log)
        self.note.setObjectName(u"note")

        self.layout_2.addWidget(self.note)

        self.entries = EntryList(Log)
        self.entries.setObjectName(u"entries")

        self.layout_2.addWidget(self.entries)

        self.layout_2.setStretch(3, 1)

        self.retranslateUi(Log)

        QMetaObject.connectSlotsByName(Log)
    # setupUi

    def retranslateUi(self, Log: QFrame) -> None:
        self.start.setText(QCoreApplication.translate("Log", u"Start session", None))
        self.end.setText(QCoreApplication.translate("Log", u"End session\u2026", None))
        self.loose.setText(QCoreApplication.translate("Log", u"Start a session, and today\u2019s rolls go into it.", None))
        self.note.setPlaceholderText(QCoreApplication.translate("Log", u"A quick note, then Enter", None))
#if QT_CONFIG(accessibility)
        self.note.setAccessibleName(QCoreApplication.translate("Log", u"Quick note", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.entries.setAccessibleName(QCoreApplication.translate("Log", u"The log", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
