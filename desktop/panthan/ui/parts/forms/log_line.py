# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'log_line.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.parts.text.link_edit import LinkEdit
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QLabel,
    QLineEdit,
    QVBoxLayout,
)


class Ui_LogLine(object):
    def setupUi(self, LogLine: QDialog) -> None:
        if not LogLine.objectName():
            LogLine.setObjectName(u"LogLine")
        self.column = QVBoxLayout(LogLine)
        self.column.setSpacing(12)
        self.column.setObjectName(u"column")
        self.column.setContentsMargins(20, 20, 20, 20)
        self.heading = QLabel(LogLine)
        self.heading.setObjectName(u"heading")
        self.heading.setProperty(u"role", u"title")
        self.heading.setTextFormat(Qt.TextFormat.PlainText)

        self.column.addWidget(self.heading)

        self.headline = QLineEdit(LogLine)
        self.headline.setObjectName(u"headline")

        self.column.addWidget(self.headline)

        self.detail = LinkEdit(LogLine)
        self.detail.setObjectName(u"detail")
        self.detail.setTabChangesFocus(True)

        self.column.addWidget(self.detail)

        self.readers = QLabel(LogLine)
        self.readers.setObjectName(u"readers")
        self.readers.setProperty(u"role", u"quiet")
        self.readers.setWordWrap(True)
        self.readers.setTextFormat(Qt.TextFormat.PlainText)

        self.column.addWidget(self.readers)

        self.refusal = QLabel(LogLine)
        self.refusal.setObjectName(u"refusal")
        self.refusal.setWordWrap(True)
        self.refusal.setProperty(u"role", u"banner")
        self.refusal.setProperty(u"tone", u"bad")
        self.refusal.setVisible(False)
        self.refusal.setTextFormat(Qt.TextFormat.PlainText)

        self.column.addWidget(self.refusal)

        self.buttons = QDialogButtonBox(LogLine)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel|QDialogButtonBox.StandardButton.Ok)

        self.column.addWidget(self.buttons)

        self.column.setStretch(2, 1)

        self.retranslateUi(LogLine)

        QMetaObject.connectSlotsByName(LogLine)
    # setupUi

    def retranslateUi(self, LogLine: QDialog) -> None:
#if QT_CONFIG(accessibility)
        self.headline.setAccessibleName(QCoreApplication.translate("LogLine", u"The line", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.detail.setAccessibleName(QCoreApplication.translate("LogLine", u"More about it", None))
#endif // QT_CONFIG(accessibility)
        self.detail.setPlaceholderText(QCoreApplication.translate("LogLine", u"More about it, if you like", None))
        pass
    # retranslateUi
