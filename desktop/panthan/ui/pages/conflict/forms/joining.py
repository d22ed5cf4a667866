# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'joining.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.flow import FlowBox
from panthan.ui.kit.widgets.picker import Picker
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)


class Ui_Joining(object):
    def setupUi(self, Joining: QWidget) -> None:
        if not Joining.objectName():
            Joining.setObjectName(u"Joining")
        self.layout3 = QVBoxLayout(Joining)
        self.layout3.setSpacing(6)
        self.layout3.setObjectName(u"layout3")
        self.layout3.setContentsMargins(0, 0, 0, 0)
        self.who_row = QHBoxLayout()
        self.who_row.setSpacing(6)
        self.who_row.setObjectName(u"who_row")
        self.who_row.setContentsMargins(0, 0, 0, 0)
        self.party = QPushButton(Joining)
        self.party.setObjectName(u"party")
        self.party.setAutoDefault(False)

        self.who_row.addWidget(self.party)

        self.cast = QPushButton(Joining)
        self.cast.setObjectName(u"cast")
        self.cast.setAutoDefault(False)
        self.cast.setProperty(u"role", u"menu")

        self.who_row.addWidget(self.cast)

        self.side_label = QLabel(Joining)
        self.side_label.setObjectName(u"side_label")
        self.side_label.setTextFormat(Qt.TextFormat.PlainText)
        self.side_label.setProperty(u"role", u"quiet")

        self.who_row.addWidget(self.side_label)

        self.side = Picker(Joining)
        self.side.setObjectName(u"side")

        self.who_row.addWidget(self.side)

        self.who_row.setStretch(3, 1)

        self.layout3.addLayout(self.who_row)

        self.typed_row = QHBoxLayout()
        self.typed_row.setSpacing(6)
        self.typed_row.setObjectName(u"typed_row")
        self.typed_row.setContentsMargins(0, 0, 0, 0)
        self.typed = QLineEdit(Joining)
        self.typed.setObjectName(u"typed")
        self.typed.setMaxLength(2000)

        self.typed_row.addWidget(self.typed)

        self.add = QPushButton(Joining)
        self.add.setObjectName(u"add")
        self.add.setAutoDefault(False)

        self.typed_row.addWidget(self.add)

        self.typed_row.setStretch(0, 1)

        self.layout3.addLayout(self.typed_row)

        self.reading = QLabel(Joining)
        self.reading.setObjectName(u"reading")
        self.reading.setProperty(u"role", u"quiet")
        self.reading.setWordWrap(True)
        self.reading.setTextFormat(Qt.TextFormat.PlainText)

        self.layout3.addWidget(self.reading)

        self.offers = FlowBox(Joining)
        self.offers.setObjectName(u"offers")

        self.layout3.addWidget(self.offers)


        self.retranslateUi(Joining)

        QMetaObject.connectSlotsByName(Joining)
    # setupUi

    def retranslateUi(self, Joining: QWidget) -> None:
        self.party.setText(QCoreApplication.translate("Joining", u"Add the party", None))
        self.cast.setText(QCoreApplication.translate("Joining", u"From the Cast", None))
        self.side_label.setText(QCoreApplication.translate("Joining", u"Side", None))
#if QT_CONFIG(accessibility)
        self.side.setAccessibleName(QCoreApplication.translate("Joining", u"Side that they join", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.typed.setAccessibleName(QCoreApplication.translate("Joining", u"Who joins", None))
#endif // QT_CONFIG(accessibility)
        self.typed.setPlaceholderText(QCoreApplication.translate("Joining", u"Such as \u201csix city guards and Ky Doran (boss)\u201d", None))
        self.add.setText(QCoreApplication.translate("Joining", u"Add", None))
        pass
    # retranslateUi
