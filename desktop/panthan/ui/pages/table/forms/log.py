# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'log.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.labels import Caption
from panthan.ui.parts.log_list import LogList
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QFrame,
    QLabel,
    QLineEdit,
    QVBoxLayout,
)


class Ui_Log(object):
    def setupUi(self, Log: QFrame) -> None:
        if not Log.objectName():
            Log.setObjectName(u"Log")
        Log.setProperty(u"role", u"card")
        self.column = QVBoxLayout(Log)
        self.column.setSpacing(6)
        self.column.setObjectName(u"column")
        self.column.setContentsMargins(12, 10, 12, 8)
        self.caption = Caption(Log)
        self.caption.setObjectName(u"caption")
        self.caption.setTextFormat(Qt.TextFormat.PlainText)

        self.column.addWidget(self.caption)

        self.loose = QLabel(Log)
        self.loose.setObjectName(u"loose")
        self.loose.setWordWrap(True)
        self.loose.setProperty(u"role", u"quiet")
        self.loose.setTextFormat(Qt.TextFormat.PlainText)

        self.column.addWidget(self.loose)

        self.note = QLineEdit(Log)
        self.note.setObjectName(u"note")

        self.column.addWidget(self.note)

        self.entries = LogList(Log)
        self.entries.setObjectName(u"entries")

        self.column.addWidget(self.entries)

        self.column.setStretch(3, 1)

        self.retranslateUi(Log)

        QMetaObject.connectSlotsByName(Log)
    # setupUi

    def retranslateUi(self, Log: QFrame) -> None:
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
