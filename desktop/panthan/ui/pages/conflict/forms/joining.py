# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'joining.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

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
        self.layout1 = QHBoxLayout()
        self.layout1.setSpacing(6)
        self.layout1.setObjectName(u"layout1")
        self.layout1.setContentsMargins(0, 0, 0, 0)
        self.party = QPushButton(Joining)
        self.party.setObjectName(u"party")
        self.party.setAutoDefault(False)

        self.layout1.addWidget(self.party)

        self.cast = QPushButton(Joining)
        self.cast.setObjectName(u"cast")
        self.cast.setAutoDefault(False)

        self.layout1.addWidget(self.cast)

        self.layout1.setStretch(0, 1)
        self.layout1.setStretch(1, 1)

        self.layout3.addLayout(self.layout1)

        self.typed = QLineEdit(Joining)
        self.typed.setObjectName(u"typed")
        self.typed.setMaxLength(200)

        self.layout3.addWidget(self.typed)

        self.layout2 = QHBoxLayout()
        self.layout2.setSpacing(6)
        self.layout2.setObjectName(u"layout2")
        self.layout2.setContentsMargins(0, 0, 0, 0)
        self.side_label = QLabel(Joining)
        self.side_label.setObjectName(u"side_label")
        self.side_label.setTextFormat(Qt.TextFormat.PlainText)
        self.side_label.setProperty(u"role", u"quiet")

        self.layout2.addWidget(self.side_label)

        self.side = Picker(Joining)
        self.side.setObjectName(u"side")

        self.layout2.addWidget(self.side)

        self.add = QPushButton(Joining)
        self.add.setObjectName(u"add")
        self.add.setAutoDefault(False)

        self.layout2.addWidget(self.add)

        self.layout2.setStretch(1, 1)

        self.layout3.addLayout(self.layout2)


        self.retranslateUi(Joining)

        QMetaObject.connectSlotsByName(Joining)
    # setupUi

    def retranslateUi(self, Joining: QWidget) -> None:
        self.party.setText(QCoreApplication.translate("Joining", u"Add the party", None))
        self.cast.setText(QCoreApplication.translate("Joining", u"From the Cast\u2026", None))
        self.typed.setPlaceholderText(QCoreApplication.translate("Joining", u"A name, or \u201ceight Goons\u201d", None))
#if QT_CONFIG(accessibility)
        self.typed.setAccessibleName(QCoreApplication.translate("Joining", u"Who joins", None))
#endif // QT_CONFIG(accessibility)
        self.side_label.setText(QCoreApplication.translate("Joining", u"Side", None))
#if QT_CONFIG(accessibility)
        self.side.setAccessibleName(QCoreApplication.translate("Joining", u"Side that they join", None))
#endif // QT_CONFIG(accessibility)
        self.add.setText(QCoreApplication.translate("Joining", u"Add", None))
        pass
    # retranslateUi
