# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'start_session.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.flow import FlowBox
from panthan.ui.kit.widgets.labels import Caption
from panthan.ui.kit.widgets.reader import Reader
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QVBoxLayout,
)


class Ui_StartSession(object):
    def setupUi(self, StartSession: QDialog) -> None:
        if not StartSession.objectName():
            StartSession.setObjectName(u"StartSession")
        self.column = QVBoxLayout(StartSession)
        self.column.setSpacing(12)
        self.column.setObjectName(u"column")
        self.column.setContentsMargins(20, 20, 20, 20)
        self.heading = QLabel(StartSession)
        self.heading.setObjectName(u"heading")
        self.heading.setProperty(u"role", u"title")
        self.heading.setTextFormat(Qt.TextFormat.PlainText)

        self.column.addWidget(self.heading)

        self.party_card = QFrame(StartSession)
        self.party_card.setObjectName(u"party_card")
        self.party_card.setProperty(u"role", u"card")
        self.party_column = QVBoxLayout(self.party_card)
        self.party_column.setSpacing(8)
        self.party_column.setObjectName(u"party_column")
        self.party_column.setContentsMargins(14, 12, 14, 12)
        self.party_caption = Caption(self.party_card)
        self.party_caption.setObjectName(u"party_caption")
        self.party_caption.setTextFormat(Qt.TextFormat.PlainText)

        self.party_column.addWidget(self.party_caption)

        self.party = FlowBox(self.party_card)
        self.party.setObjectName(u"party")

        self.party_column.addWidget(self.party)


        self.column.addWidget(self.party_card)

        self.recap_card = QFrame(StartSession)
        self.recap_card.setObjectName(u"recap_card")
        self.recap_card.setProperty(u"role", u"card")
        self.recap_column = QVBoxLayout(self.recap_card)
        self.recap_column.setSpacing(8)
        self.recap_column.setObjectName(u"recap_column")
        self.recap_column.setContentsMargins(14, 12, 14, 12)
        self.recap_head = QHBoxLayout()
        self.recap_head.setSpacing(8)
        self.recap_head.setObjectName(u"recap_head")
        self.recap_head.setContentsMargins(0, 0, 0, 0)
        self.recap_caption = Caption(self.recap_card)
        self.recap_caption.setObjectName(u"recap_caption")
        self.recap_caption.setTextFormat(Qt.TextFormat.PlainText)

        self.recap_head.addWidget(self.recap_caption)

        self.exhibit = QPushButton(self.recap_card)
        self.exhibit.setObjectName(u"exhibit")
        self.exhibit.setProperty(u"role", u"link")
        self.exhibit.setAutoDefault(False)

        self.recap_head.addWidget(self.exhibit)

        self.recap_head.setStretch(0, 1)

        self.recap_column.addLayout(self.recap_head)

        self.recap = Reader(self.recap_card)
        self.recap.setObjectName(u"recap")

        self.recap_column.addWidget(self.recap)


        self.column.addWidget(self.recap_card)

        self.refusal = QLabel(StartSession)
        self.refusal.setObjectName(u"refusal")
        self.refusal.setWordWrap(True)
        self.refusal.setProperty(u"role", u"banner")
        self.refusal.setProperty(u"tone", u"bad")
        self.refusal.setVisible(False)
        self.refusal.setTextFormat(Qt.TextFormat.PlainText)

        self.column.addWidget(self.refusal)

        self.buttons = QDialogButtonBox(StartSession)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel|QDialogButtonBox.StandardButton.Ok)

        self.column.addWidget(self.buttons)

        self.column.setStretch(2, 1)

        self.retranslateUi(StartSession)

        QMetaObject.connectSlotsByName(StartSession)
    # setupUi

    def retranslateUi(self, StartSession: QDialog) -> None:
        self.party_caption.setText(QCoreApplication.translate("StartSession", u"Who is here", None))
#if QT_CONFIG(accessibility)
        self.party.setAccessibleName(QCoreApplication.translate("StartSession", u"Who is here", None))
#endif // QT_CONFIG(accessibility)
        self.exhibit.setText(QCoreApplication.translate("StartSession", u"Show players", None))
#if QT_CONFIG(accessibility)
        self.recap.setAccessibleName(QCoreApplication.translate("StartSession", u"Last time\u2019s recap", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
