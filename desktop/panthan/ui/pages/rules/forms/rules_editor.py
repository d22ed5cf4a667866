# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'rules_editor.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFrame,
    QLabel,
    QTabWidget,
    QVBoxLayout,
)


class Ui_RulesEditor(object):
    def setupUi(self, RulesEditor: QDialog) -> None:
        if not RulesEditor.objectName():
            RulesEditor.setObjectName(u"RulesEditor")
        self.layout_2 = QVBoxLayout(RulesEditor)
        self.layout_2.setSpacing(12)
        self.layout_2.setObjectName(u"layout_2")
        self.layout_2.setContentsMargins(20, 20, 20, 20)
        self.heading = QLabel(RulesEditor)
        self.heading.setObjectName(u"heading")
        self.heading.setTextFormat(Qt.TextFormat.PlainText)
        self.heading.setProperty(u"role", u"title")

        self.layout_2.addWidget(self.heading)

        self.tabs_card = QFrame(RulesEditor)
        self.tabs_card.setObjectName(u"tabs_card")
        self.tabs_card.setProperty(u"role", u"card")
        self.layout_1 = QVBoxLayout(self.tabs_card)
        self.layout_1.setSpacing(12)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(14, 6, 8, 8)
        self.tabs = QTabWidget(self.tabs_card)
        self.tabs.setObjectName(u"tabs")

        self.layout_1.addWidget(self.tabs)


        self.layout_2.addWidget(self.tabs_card)

        self.refusal = QLabel(RulesEditor)
        self.refusal.setObjectName(u"refusal")
        self.refusal.setTextFormat(Qt.TextFormat.PlainText)
        self.refusal.setWordWrap(True)
        self.refusal.setProperty(u"role", u"banner")
        self.refusal.setProperty(u"tone", u"bad")
        self.refusal.setVisible(False)

        self.layout_2.addWidget(self.refusal)

        self.buttons = QDialogButtonBox(RulesEditor)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel|QDialogButtonBox.StandardButton.Ok)

        self.layout_2.addWidget(self.buttons)

        self.layout_2.setStretch(1, 1)

        self.retranslateUi(RulesEditor)

        QMetaObject.connectSlotsByName(RulesEditor)
    # setupUi

    def retranslateUi(self, RulesEditor: QDialog) -> None:
#if QT_CONFIG(accessibility)
        self.tabs.setAccessibleName(QCoreApplication.translate("RulesEditor", u"Parts of the rules", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
