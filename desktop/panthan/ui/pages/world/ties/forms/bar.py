# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'bar.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.chips import ChipGroup
from panthan.ui.parts.suggestions import RecordBox
from PySide6.QtCore import QCoreApplication, QMetaObject
from PySide6.QtWidgets import (
    QHBoxLayout,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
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
        self.gap = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.row.addItem(self.gap)

        self.find = RecordBox(Bar)
        self.find.setObjectName(u"find")

        self.row.addWidget(self.find)

        self.reach = ChipGroup(Bar)
        self.reach.setObjectName(u"reach")

        self.row.addWidget(self.reach)

        self.open = QPushButton(Bar)
        self.open.setObjectName(u"open")

        self.row.addWidget(self.open)

        self.add = QPushButton(Bar)
        self.add.setObjectName(u"add")
        self.add.setProperty(u"role", u"primary")

        self.row.addWidget(self.add)

        self.row.setStretch(0, 1)
        self.row.setStretch(1, 1)

        self.retranslateUi(Bar)

        QMetaObject.connectSlotsByName(Bar)
    # setupUi

    def retranslateUi(self, Bar: QWidget) -> None:
        self.find.setPlaceholderText(QCoreApplication.translate("Bar", u"Centre on\u2026", None))
#if QT_CONFIG(accessibility)
        self.find.setAccessibleName(QCoreApplication.translate("Bar", u"Put in the centre", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.reach.setAccessibleName(QCoreApplication.translate("Bar", u"How far from the centre", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(tooltip)
        self.reach.setToolTip(QCoreApplication.translate("Bar", u"How far from the centre the picture goes", None))
#endif // QT_CONFIG(tooltip)
        self.open.setText(QCoreApplication.translate("Bar", u"Open", None))
        self.add.setText(QCoreApplication.translate("Bar", u"Add a tie\u2026", None))
        pass
    # retranslateUi
