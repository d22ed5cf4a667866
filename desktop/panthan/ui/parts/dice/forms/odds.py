# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'odds.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.labels import Caption, ShortLabel
from panthan.ui.parts.dice.odds_drawing import OddsBar, OddsChart
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLabel,
    QPushButton,
    QVBoxLayout,
    QWidget,
)


class Ui_Odds(object):
    def setupUi(self, Odds: QWidget) -> None:
        if not Odds.objectName():
            Odds.setObjectName(u"Odds")
        self.column = QVBoxLayout(Odds)
        self.column.setSpacing(4)
        self.column.setObjectName(u"column")
        self.column.setContentsMargins(0, 0, 0, 0)
        self.verdict = ShortLabel(Odds)
        self.verdict.setObjectName(u"verdict")
        self.verdict.setProperty(u"role", u"heading")
        self.verdict.setTextFormat(Qt.TextFormat.PlainText)

        self.column.addWidget(self.verdict)

        self.head = QHBoxLayout()
        self.head.setSpacing(8)
        self.head.setObjectName(u"head")
        self.head.setContentsMargins(0, 0, 0, 0)
        self.caption = Caption(Odds)
        self.caption.setObjectName(u"caption")
        self.caption.setTextFormat(Qt.TextFormat.PlainText)

        self.head.addWidget(self.caption)

        self.unfold = QPushButton(Odds)
        self.unfold.setObjectName(u"unfold")
        self.unfold.setProperty(u"role", u"link")

        self.head.addWidget(self.unfold)

        self.head.setStretch(0, 1)

        self.column.addLayout(self.head)

        self.bar = OddsBar(Odds)
        self.bar.setObjectName(u"bar")

        self.column.addWidget(self.bar)

        self.words = QLabel(Odds)
        self.words.setObjectName(u"words")
        self.words.setProperty(u"role", u"quiet")
        self.words.setWordWrap(True)
        self.words.setTextFormat(Qt.TextFormat.PlainText)

        self.column.addWidget(self.words)

        self.chart = OddsChart(Odds)
        self.chart.setObjectName(u"chart")

        self.column.addWidget(self.chart)


        self.retranslateUi(Odds)

        QMetaObject.connectSlotsByName(Odds)
    # setupUi

    def retranslateUi(self, Odds: QWidget) -> None:
        self.unfold.setText("")
#if QT_CONFIG(accessibility)
        self.chart.setAccessibleName(QCoreApplication.translate("Odds", u"The chance of each number of successes", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
