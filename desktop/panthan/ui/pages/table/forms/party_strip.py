# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'party_strip.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.labels import ShortLabel
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QHBoxLayout,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QWidget,
)


class Ui_PartyStrip(object):
    def setupUi(self, PartyStrip: QWidget) -> None:
        if not PartyStrip.objectName():
            PartyStrip.setObjectName(u"PartyStrip")
        self.row = QHBoxLayout(PartyStrip)
        self.row.setSpacing(6)
        self.row.setObjectName(u"row")
        self.row.setContentsMargins(0, 0, 0, 0)
        self.seats = QHBoxLayout()
        self.seats.setSpacing(6)
        self.seats.setObjectName(u"seats")
        self.seats.setContentsMargins(0, 0, 0, 0)

        self.row.addLayout(self.seats)

        self.nobody = ShortLabel(PartyStrip)
        self.nobody.setObjectName(u"nobody")
        self.nobody.setProperty(u"role", u"quiet")
        self.nobody.setTextFormat(Qt.TextFormat.PlainText)

        self.row.addWidget(self.nobody)

        self.new_character = QPushButton(PartyStrip)
        self.new_character.setObjectName(u"new_character")

        self.row.addWidget(self.new_character)

        self.others = QPushButton(PartyStrip)
        self.others.setObjectName(u"others")
        self.others.setProperty(u"role", u"menu")

        self.row.addWidget(self.others)

        self.space = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.row.addItem(self.space)

        self.log = QPushButton(PartyStrip)
        self.log.setObjectName(u"log")
        self.log.setCheckable(True)
        self.log.setVisible(False)

        self.row.addWidget(self.log)

        self.points = QPushButton(PartyStrip)
        self.points.setObjectName(u"points")

        self.row.addWidget(self.points)

        self.start = QPushButton(PartyStrip)
        self.start.setObjectName(u"start")

        self.row.addWidget(self.start)

        self.end = QPushButton(PartyStrip)
        self.end.setObjectName(u"end")

        self.row.addWidget(self.end)

        self.row.setStretch(0, 100)
        self.row.setStretch(4, 1)

        self.retranslateUi(PartyStrip)

        QMetaObject.connectSlotsByName(PartyStrip)
    # setupUi

    def retranslateUi(self, PartyStrip: QWidget) -> None:
        self.nobody.setText(QCoreApplication.translate("PartyStrip", u"Nobody is in the party yet. Their dice, wounds and points will show here.", None))
        self.new_character.setText(QCoreApplication.translate("PartyStrip", u"New character", None))
#if QT_CONFIG(accessibility)
        self.others.setAccessibleName(QCoreApplication.translate("PartyStrip", u"The rest of the party", None))
#endif // QT_CONFIG(accessibility)
        self.log.setText(QCoreApplication.translate("PartyStrip", u"Log", None))
#if QT_CONFIG(tooltip)
        self.log.setToolTip(QCoreApplication.translate("PartyStrip", u"The clocks and the log, in place of the scene", None))
#endif // QT_CONFIG(tooltip)
        self.points.setText(QCoreApplication.translate("PartyStrip", u"\u2605 Give\u2026", None))
#if QT_CONFIG(accessibility)
        self.points.setAccessibleName(QCoreApplication.translate("PartyStrip", u"Give Storyteller points", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(tooltip)
        self.points.setToolTip(QCoreApplication.translate("PartyStrip", u"Give a Storyteller point to one or to several", None))
#endif // QT_CONFIG(tooltip)
        self.start.setText(QCoreApplication.translate("PartyStrip", u"Start session", None))
        self.end.setText(QCoreApplication.translate("PartyStrip", u"End session\u2026", None))
        pass
    # retranslateUi
