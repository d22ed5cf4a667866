# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'simulator.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.grid import GridView
from panthan.ui.pages.expedition.chart import EndsChart
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QSizePolicy,
    QSpacerItem,
    QSpinBox,
    QVBoxLayout,
)


class Ui_Simulator(object):
    def setupUi(self, Simulator: QDialog) -> None:
        if not Simulator.objectName():
            Simulator.setObjectName(u"Simulator")
        self.layout5 = QVBoxLayout(Simulator)
        self.layout5.setSpacing(10)
        self.layout5.setObjectName(u"layout5")
        self.layout5.setContentsMargins(20, 16, 20, 16)
        self.heading = QLabel(Simulator)
        self.heading.setObjectName(u"heading")
        self.heading.setTextFormat(Qt.TextFormat.PlainText)
        self.heading.setProperty(u"role", u"heading")

        self.layout5.addWidget(self.heading)

        self.layout1 = QHBoxLayout()
        self.layout1.setSpacing(8)
        self.layout1.setObjectName(u"layout1")
        self.layout1.setContentsMargins(0, 0, 0, 0)
        self.games_label = QLabel(Simulator)
        self.games_label.setObjectName(u"games_label")
        self.games_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout1.addWidget(self.games_label)

        self.games = QSpinBox(Simulator)
        self.games.setObjectName(u"games")
        self.games.setMinimum(1)
        self.games.setMaximum(100000)
        self.games.setValue(500)
        self.games.setSingleStep(500)

        self.layout1.addWidget(self.games)

        self.gap2 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout1.addItem(self.gap2)

        self.layout1.setStretch(2, 1)

        self.layout5.addLayout(self.layout1)

        self.chart_card = QFrame(Simulator)
        self.chart_card.setObjectName(u"chart_card")
        self.chart_card.setProperty(u"role", u"card")
        self.layout3 = QVBoxLayout(self.chart_card)
        self.layout3.setSpacing(8)
        self.layout3.setObjectName(u"layout3")
        self.layout3.setContentsMargins(14, 12, 14, 12)
        self.chart = EndsChart(self.chart_card)
        self.chart.setObjectName(u"chart")

        self.layout3.addWidget(self.chart)


        self.layout5.addWidget(self.chart_card)

        self.choices_card = QFrame(Simulator)
        self.choices_card.setObjectName(u"choices_card")
        self.choices_card.setProperty(u"role", u"card")
        self.layout4 = QVBoxLayout(self.choices_card)
        self.layout4.setSpacing(8)
        self.layout4.setObjectName(u"layout4")
        self.layout4.setContentsMargins(14, 12, 14, 12)
        self.about = QLabel(self.choices_card)
        self.about.setObjectName(u"about")
        self.about.setTextFormat(Qt.TextFormat.PlainText)
        self.about.setProperty(u"role", u"quiet")
        self.about.setWordWrap(True)

        self.layout4.addWidget(self.about)

        self.choices = GridView(self.choices_card)
        self.choices.setObjectName(u"choices")

        self.layout4.addWidget(self.choices)

        self.layout4.setStretch(1, 1)

        self.layout5.addWidget(self.choices_card)

        self.refusal = QLabel(Simulator)
        self.refusal.setObjectName(u"refusal")
        self.refusal.setTextFormat(Qt.TextFormat.PlainText)
        self.refusal.setProperty(u"tone", u"bad")
        self.refusal.setVisible(False)
        self.refusal.setProperty(u"role", u"banner")
        self.refusal.setWordWrap(True)

        self.layout5.addWidget(self.refusal)

        self.buttons = QDialogButtonBox(Simulator)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel|QDialogButtonBox.StandardButton.Ok)

        self.layout5.addWidget(self.buttons)

        self.layout5.setStretch(3, 1)

        self.retranslateUi(Simulator)

        QMetaObject.connectSlotsByName(Simulator)
    # setupUi

    def retranslateUi(self, Simulator: QDialog) -> None:
        self.heading.setText("")
        self.games_label.setText(QCoreApplication.translate("Simulator", u"Games for each strategy", None))
#if QT_CONFIG(accessibility)
        self.games.setAccessibleName(QCoreApplication.translate("Simulator", u"Games for each strategy", None))
#endif // QT_CONFIG(accessibility)
        self.about.setText(QCoreApplication.translate("Simulator", u"How often each choice is taken when it is open \u2192 how many of those games arrive", None))
#if QT_CONFIG(accessibility)
        self.choices.setAccessibleName(QCoreApplication.translate("Simulator", u"Choices", None))
#endif // QT_CONFIG(accessibility)
        self.refusal.setText("")
        pass
    # retranslateUi
