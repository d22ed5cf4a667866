# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'throw.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.dice import DiceRow
from panthan.ui.kit.widgets.labels import Badge
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
    QWidget,
)


class Ui_Throw(object):
    def setupUi(self, Throw: QWidget) -> None:
        if not Throw.objectName():
            Throw.setObjectName(u"Throw")
        self.layout_7 = QVBoxLayout(Throw)
        self.layout_7.setSpacing(5)
        self.layout_7.setObjectName(u"layout_7")
        self.layout_7.setContentsMargins(0, 0, 0, 0)
        self.layout_1 = QHBoxLayout()
        self.layout_1.setSpacing(8)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(0, 0, 0, 0)
        self.pool = QLabel(Throw)
        self.pool.setObjectName(u"pool")
        self.pool.setTextFormat(Qt.TextFormat.PlainText)
        self.pool.setProperty(u"role", u"heading")

        self.layout_1.addWidget(self.pool)

        self.sum = QLabel(Throw)
        self.sum.setObjectName(u"sum")
        self.sum.setTextFormat(Qt.TextFormat.PlainText)
        self.sum.setWordWrap(True)
        self.sum.setProperty(u"role", u"quiet")

        self.layout_1.addWidget(self.sum)

        self.lost = Badge(Throw)
        self.lost.setObjectName(u"lost")
        self.lost.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_1.addWidget(self.lost, 0, Qt.AlignmentFlag.AlignVCenter)

        self.layout_1.setStretch(1, 1)

        self.layout_7.addLayout(self.layout_1)

        self.dice = DiceRow(Throw)
        self.dice.setObjectName(u"dice")

        self.layout_7.addWidget(self.dice)

        self.layout_2 = QHBoxLayout()
        self.layout_2.setSpacing(8)
        self.layout_2.setObjectName(u"layout_2")
        self.layout_2.setContentsMargins(0, 0, 0, 0)
        self.result = QLabel(Throw)
        self.result.setObjectName(u"result")
        self.result.setTextFormat(Qt.TextFormat.PlainText)
        self.result.setWordWrap(True)
        self.result.setProperty(u"role", u"strong")

        self.layout_2.addWidget(self.result)

        self.bank = QPushButton(Throw)
        self.bank.setObjectName(u"bank")
        self.bank.setProperty(u"role", u"menu")

        self.layout_2.addWidget(self.bank)

        self.layout_2.setStretch(0, 1)

        self.layout_7.addLayout(self.layout_2)

        self.bank_notice = QFrame(Throw)
        self.bank_notice.setObjectName(u"bank_notice")
        self.bank_notice.setProperty(u"role", u"banner")
        self.layout_3 = QHBoxLayout(self.bank_notice)
        self.layout_3.setSpacing(12)
        self.layout_3.setObjectName(u"layout_3")
        self.layout_3.setContentsMargins(10, 5, 10, 5)
        self.in_bank = QLabel(self.bank_notice)
        self.in_bank.setObjectName(u"in_bank")
        self.in_bank.setTextFormat(Qt.TextFormat.PlainText)
        self.in_bank.setWordWrap(True)

        self.layout_3.addWidget(self.in_bank)

        self.lapse = QPushButton(self.bank_notice)
        self.lapse.setObjectName(u"lapse")
        self.lapse.setProperty(u"role", u"link")

        self.layout_3.addWidget(self.lapse)

        self.layout_3.setStretch(0, 1)

        self.layout_7.addWidget(self.bank_notice)

        self.offer = QFrame(Throw)
        self.offer.setObjectName(u"offer")
        self.offer.setProperty(u"role", u"banner")
        self.layout_6 = QVBoxLayout(self.offer)
        self.layout_6.setSpacing(5)
        self.layout_6.setObjectName(u"layout_6")
        self.layout_6.setContentsMargins(10, 6, 10, 8)
        self.earned = QLabel(self.offer)
        self.earned.setObjectName(u"earned")
        self.earned.setTextFormat(Qt.TextFormat.PlainText)
        self.earned.setWordWrap(True)

        self.layout_6.addWidget(self.earned)

        self.layout_5 = QHBoxLayout()
        self.layout_5.setSpacing(8)
        self.layout_5.setObjectName(u"layout_5")
        self.layout_5.setContentsMargins(0, 0, 0, 0)
        self.improve = QPushButton(self.offer)
        self.improve.setObjectName(u"improve")
        self.improve.setProperty(u"role", u"primary")

        self.layout_5.addWidget(self.improve)

        self.improve_typed = QPushButton(self.offer)
        self.improve_typed.setObjectName(u"improve_typed")

        self.layout_5.addWidget(self.improve_typed)

        self.space_4 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_5.addItem(self.space_4)


        self.layout_6.addLayout(self.layout_5)


        self.layout_7.addWidget(self.offer)


        self.retranslateUi(Throw)

        QMetaObject.connectSlotsByName(Throw)
    # setupUi

    def retranslateUi(self, Throw: QWidget) -> None:
        self.bank.setText(QCoreApplication.translate("Throw", u"Bank", None))
        self.lapse.setText(QCoreApplication.translate("Throw", u"Let them lapse", None))
#if QT_CONFIG(tooltip)
        self.lapse.setToolTip(QCoreApplication.translate("Throw", u"For when the next action does not follow from this one", None))
#endif // QT_CONFIG(tooltip)
        self.improve.setText(QCoreApplication.translate("Throw", u"Roll to improve", None))
        self.improve_typed.setText(QCoreApplication.translate("Throw", u"With real dice\u2026", None))
        pass
    # retranslateUi
