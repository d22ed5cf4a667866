# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'adding.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.flow import FlowBox
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)


class Ui_Adding(object):
    def setupUi(self, Adding: QWidget) -> None:
        if not Adding.objectName():
            Adding.setObjectName(u"Adding")
        self.column = QVBoxLayout(Adding)
        self.column.setSpacing(5)
        self.column.setObjectName(u"column")
        self.column.setContentsMargins(0, 0, 0, 0)
        self.row = QHBoxLayout()
        self.row.setSpacing(6)
        self.row.setObjectName(u"row")
        self.row.setContentsMargins(0, 0, 0, 0)
        self.party = QPushButton(Adding)
        self.party.setObjectName(u"party")

        self.row.addWidget(self.party)

        self.words = QLineEdit(Adding)
        self.words.setObjectName(u"words")

        self.row.addWidget(self.words)

        self.foes = QPushButton(Adding)
        self.foes.setObjectName(u"foes")

        self.row.addWidget(self.foes)

        self.allies = QPushButton(Adding)
        self.allies.setObjectName(u"allies")
        self.allies.setProperty(u"role", u"link")

        self.row.addWidget(self.allies)

        self.row.setStretch(1, 1)

        self.column.addLayout(self.row)

        self.reading = QLabel(Adding)
        self.reading.setObjectName(u"reading")
        self.reading.setProperty(u"role", u"quiet")
        self.reading.setWordWrap(True)
        self.reading.setTextFormat(Qt.TextFormat.PlainText)

        self.column.addWidget(self.reading)

        self.offers = FlowBox(Adding)
        self.offers.setObjectName(u"offers")

        self.column.addWidget(self.offers)


        self.retranslateUi(Adding)

        QMetaObject.connectSlotsByName(Adding)
    # setupUi

    def retranslateUi(self, Adding: QWidget) -> None:
        self.party.setText(QCoreApplication.translate("Adding", u"Add the party", None))
        self.words.setPlaceholderText(QCoreApplication.translate("Adding", u"six city guards, a pirate 5d", None))
#if QT_CONFIG(accessibility)
        self.words.setAccessibleName(QCoreApplication.translate("Adding", u"Who joins the fight", None))
#endif // QT_CONFIG(accessibility)
        self.foes.setText(QCoreApplication.translate("Adding", u"Add foes", None))
        self.allies.setText(QCoreApplication.translate("Adding", u"As allies", None))
#if QT_CONFIG(accessibility)
        self.offers.setAccessibleName(QCoreApplication.translate("Adding", u"From the Cast and the bestiary", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
