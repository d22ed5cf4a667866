# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'timeline_bar.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from PySide6.QtCore import QCoreApplication, QMetaObject
from PySide6.QtWidgets import (
    QHBoxLayout,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QWidget,
)


class Ui_TimelineBar(object):
    def setupUi(self, TimelineBar: QWidget) -> None:
        if not TimelineBar.objectName():
            TimelineBar.setObjectName(u"TimelineBar")
        self.row = QHBoxLayout(TimelineBar)
        self.row.setSpacing(8)
        self.row.setObjectName(u"row")
        self.row.setContentsMargins(0, 0, 0, 0)
        self.gap = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.row.addItem(self.gap)

        self.calendar = QPushButton(TimelineBar)
        self.calendar.setObjectName(u"calendar")
        self.calendar.setAutoDefault(False)

        self.row.addWidget(self.calendar)

        self.add = QPushButton(TimelineBar)
        self.add.setObjectName(u"add")
        self.add.setAutoDefault(False)

        self.row.addWidget(self.add)

        self.passing = QPushButton(TimelineBar)
        self.passing.setObjectName(u"passing")
        self.passing.setProperty(u"role", u"primary")
        self.passing.setAutoDefault(False)

        self.row.addWidget(self.passing)

        self.row.setStretch(0, 1)

        self.retranslateUi(TimelineBar)

        QMetaObject.connectSlotsByName(TimelineBar)
    # setupUi

    def retranslateUi(self, TimelineBar: QWidget) -> None:
        self.calendar.setText(QCoreApplication.translate("TimelineBar", u"Calendar\u2026", None))
        self.add.setText(QCoreApplication.translate("TimelineBar", u"Add an event", None))
        self.passing.setText(QCoreApplication.translate("TimelineBar", u"Let days pass\u2026", None))
        pass
    # retranslateUi
