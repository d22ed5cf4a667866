# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'rules_review.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.entry_list import EntryList
from panthan.ui.parts.encoding_choice import EncodingChoice
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFrame,
    QLabel,
    QVBoxLayout,
)


class Ui_RulesReview(object):
    def setupUi(self, RulesReview: QDialog) -> None:
        if not RulesReview.objectName():
            RulesReview.setObjectName(u"RulesReview")
        self.layout_2 = QVBoxLayout(RulesReview)
        self.layout_2.setSpacing(12)
        self.layout_2.setObjectName(u"layout_2")
        self.layout_2.setContentsMargins(20, 20, 20, 20)
        self.heading = QLabel(RulesReview)
        self.heading.setObjectName(u"heading")
        self.heading.setTextFormat(Qt.TextFormat.PlainText)
        self.heading.setProperty(u"role", u"title")

        self.layout_2.addWidget(self.heading)

        self.summary = QLabel(RulesReview)
        self.summary.setObjectName(u"summary")
        self.summary.setTextFormat(Qt.TextFormat.PlainText)
        self.summary.setWordWrap(True)

        self.layout_2.addWidget(self.summary)

        self.encoding = EncodingChoice(RulesReview)
        self.encoding.setObjectName(u"encoding")

        self.layout_2.addWidget(self.encoding)

        self.affected_card = QFrame(RulesReview)
        self.affected_card.setObjectName(u"affected_card")
        self.affected_card.setProperty(u"role", u"card")
        self.layout_1 = QVBoxLayout(self.affected_card)
        self.layout_1.setSpacing(12)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(8, 8, 8, 8)
        self.affected = EntryList(self.affected_card)
        self.affected.setObjectName(u"affected")

        self.layout_1.addWidget(self.affected)


        self.layout_2.addWidget(self.affected_card)

        self.refusal = QLabel(RulesReview)
        self.refusal.setObjectName(u"refusal")
        self.refusal.setTextFormat(Qt.TextFormat.PlainText)
        self.refusal.setWordWrap(True)
        self.refusal.setProperty(u"role", u"banner")
        self.refusal.setProperty(u"tone", u"bad")
        self.refusal.setVisible(False)

        self.layout_2.addWidget(self.refusal)

        self.buttons = QDialogButtonBox(RulesReview)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel|QDialogButtonBox.StandardButton.Ok)

        self.layout_2.addWidget(self.buttons)

        self.layout_2.setStretch(3, 1)

        self.retranslateUi(RulesReview)

        QMetaObject.connectSlotsByName(RulesReview)
    # setupUi

    def retranslateUi(self, RulesReview: QDialog) -> None:
#if QT_CONFIG(accessibility)
        self.affected.setAccessibleName(QCoreApplication.translate("RulesReview", u"Who is affected", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
