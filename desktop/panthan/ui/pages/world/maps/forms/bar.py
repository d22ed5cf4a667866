# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'bar.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.flow import FlowBox
from PySide6.QtCore import QCoreApplication, QMetaObject
from PySide6.QtWidgets import (
    QHBoxLayout,
    QPushButton,
    QSizePolicy,
    QWidget,
)


class Ui_Bar(object):
    def setupUi(self, Bar: QWidget) -> None:
        if not Bar.objectName():
            Bar.setObjectName(u"Bar")
        self.row = QHBoxLayout(Bar)
        self.row.setSpacing(8)
        self.row.setObjectName(u"row")
        self.row.setContentsMargins(0, 0, 0, 0)
        self.crumbs = FlowBox(Bar)
        self.crumbs.setObjectName(u"crumbs")
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.crumbs.sizePolicy().hasHeightForWidth())
        self.crumbs.setSizePolicy(sizePolicy)
        self.maps = QPushButton(self.crumbs)
        self.maps.setObjectName(u"maps")
        self.maps.setAutoDefault(False)
        self.maps.setProperty(u"role", u"crumb")
        self.maps.setProperty(u"tone", u"here")

        self.row.addWidget(self.crumbs)

        self.buttons = FlowBox(Bar)
        self.buttons.setObjectName(u"buttons")
        self.pin = QPushButton(self.buttons)
        self.pin.setObjectName(u"pin")
        self.pin.setAutoDefault(False)
        self.pin.setCheckable(True)
        self.pin.setProperty(u"role", u"tool")
        self.measure = QPushButton(self.buttons)
        self.measure.setObjectName(u"measure")
        self.measure.setAutoDefault(False)
        self.measure.setCheckable(True)
        self.measure.setProperty(u"role", u"tool")
        self.reveal = QPushButton(self.buttons)
        self.reveal.setObjectName(u"reveal")
        self.reveal.setAutoDefault(False)
        self.reveal.setCheckable(True)
        self.reveal.setProperty(u"role", u"tool")
        self.paper = QPushButton(self.buttons)
        self.paper.setObjectName(u"paper")
        self.paper.setAutoDefault(False)
        self.exhibit = QPushButton(self.buttons)
        self.exhibit.setObjectName(u"exhibit")
        self.exhibit.setAutoDefault(False)
        self.exhibit.setProperty(u"role", u"primary")

        self.row.addWidget(self.buttons)

        self.row.setStretch(0, 1)

        self.retranslateUi(Bar)

        QMetaObject.connectSlotsByName(Bar)
    # setupUi

    def retranslateUi(self, Bar: QWidget) -> None:
        self.maps.setText(QCoreApplication.translate("Bar", u"Maps", None))
#if QT_CONFIG(accessibility)
        self.maps.setAccessibleName(QCoreApplication.translate("Bar", u"Choose or change the map", None))
#endif // QT_CONFIG(accessibility)
        self.pin.setText(QCoreApplication.translate("Bar", u"Add a pin", None))
        self.measure.setText(QCoreApplication.translate("Bar", u"Measure", None))
        self.reveal.setText(QCoreApplication.translate("Bar", u"Reveal", None))
#if QT_CONFIG(tooltip)
        self.reveal.setToolTip(QCoreApplication.translate("Bar", u"Cover parts of the map, or reveal them", None))
#endif // QT_CONFIG(tooltip)
        self.paper.setText(QCoreApplication.translate("Bar", u"Print\u2026", None))
        self.exhibit.setText(QCoreApplication.translate("Bar", u"Show players", None))
#if QT_CONFIG(tooltip)
        self.exhibit.setToolTip(QCoreApplication.translate("Bar", u"Put this map in the players\u2019 window, which then follows your view", None))
#endif // QT_CONFIG(tooltip)
        pass
    # retranslateUi
