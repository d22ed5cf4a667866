# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'bug.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.labels import ShortLabel
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QLabel,
    QPlainTextEdit,
    QVBoxLayout,
)


class Ui_Bug(object):
    def setupUi(self, Bug: QDialog) -> None:
        if not Bug.objectName():
            Bug.setObjectName(u"Bug")
        self.layout1 = QVBoxLayout(Bug)
        self.layout1.setSpacing(10)
        self.layout1.setObjectName(u"layout1")
        self.layout1.setContentsMargins(20, 16, 20, 16)
        self.heading = QLabel(Bug)
        self.heading.setObjectName(u"heading")
        self.heading.setTextFormat(Qt.TextFormat.PlainText)
        self.heading.setProperty(u"role", u"heading")

        self.layout1.addWidget(self.heading)

        self.calm = QLabel(Bug)
        self.calm.setObjectName(u"calm")
        self.calm.setTextFormat(Qt.TextFormat.PlainText)
        self.calm.setWordWrap(True)

        self.layout1.addWidget(self.calm)

        self.details = QPlainTextEdit(Bug)
        self.details.setObjectName(u"details")
        self.details.setReadOnly(True)
        self.details.setTabChangesFocus(True)

        self.layout1.addWidget(self.details)

        self.log = ShortLabel(Bug)
        self.log.setObjectName(u"log")
        self.log.setProperty(u"role", u"quiet")

        self.layout1.addWidget(self.log)

        self.refusal = QLabel(Bug)
        self.refusal.setObjectName(u"refusal")
        self.refusal.setTextFormat(Qt.TextFormat.PlainText)
        self.refusal.setProperty(u"tone", u"bad")
        self.refusal.setVisible(False)
        self.refusal.setProperty(u"role", u"banner")
        self.refusal.setWordWrap(True)

        self.layout1.addWidget(self.refusal)

        self.buttons = QDialogButtonBox(Bug)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Ok)

        self.layout1.addWidget(self.buttons)

        self.layout1.setStretch(2, 1)

        self.retranslateUi(Bug)

        QMetaObject.connectSlotsByName(Bug)
    # setupUi

    def retranslateUi(self, Bug: QDialog) -> None:
        self.heading.setText("")
        self.calm.setText(QCoreApplication.translate("Bug", u"Panthan met a fault of its own. Your campaign is safe: all that you had finished is saved, and nothing was left half done. You can carry on.", None))
#if QT_CONFIG(accessibility)
        self.details.setAccessibleName(QCoreApplication.translate("Bug", u"Details", None))
#endif // QT_CONFIG(accessibility)
        self.refusal.setText("")
        pass
    # retranslateUi
