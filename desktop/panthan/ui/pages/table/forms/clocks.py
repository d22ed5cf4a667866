# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'clocks.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.labels import Caption
from PySide6.QtCore import QCoreApplication, QMetaObject
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)


class Ui_Clocks(object):
    def setupUi(self, Clocks: QFrame) -> None:
        if not Clocks.objectName():
            Clocks.setObjectName(u"Clocks")
        Clocks.setProperty(u"role", u"card")
        self.column = QVBoxLayout(Clocks)
        self.column.setSpacing(4)
        self.column.setObjectName(u"column")
        self.column.setContentsMargins(12, 8, 6, 8)
        self.head = QHBoxLayout()
        self.head.setSpacing(8)
        self.head.setObjectName(u"head")
        self.head.setContentsMargins(0, 0, 0, 0)
        self.caption = Caption(Clocks)
        self.caption.setObjectName(u"caption")

        self.head.addWidget(self.caption)

        self.add = QPushButton(Clocks)
        self.add.setObjectName(u"add")
        self.add.setProperty(u"role", u"link")
        self.add.setAutoDefault(False)

        self.head.addWidget(self.add)

        self.head.setStretch(0, 1)

        self.column.addLayout(self.head)

        self.area = QScrollArea(Clocks)
        self.area.setObjectName(u"area")
        self.area.setWidgetResizable(True)
        self.inside = QWidget()
        self.inside.setObjectName(u"inside")
        self.rows = QVBoxLayout(self.inside)
        self.rows.setSpacing(2)
        self.rows.setObjectName(u"rows")
        self.rows.setContentsMargins(0, 0, 0, 0)
        self.area.setWidget(self.inside)

        self.column.addWidget(self.area)


        self.retranslateUi(Clocks)

        QMetaObject.connectSlotsByName(Clocks)
    # setupUi

    def retranslateUi(self, Clocks: QFrame) -> None:
        self.caption.setText(QCoreApplication.translate("Clocks", u"Clocks", None))
        self.add.setText(QCoreApplication.translate("Clocks", u"New", None))
#if QT_CONFIG(accessibility)
        self.add.setAccessibleName(QCoreApplication.translate("Clocks", u"New clock", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(tooltip)
        self.add.setToolTip(QCoreApplication.translate("Clocks", u"A countdown, for the players to watch or for you alone", None))
#endif // QT_CONFIG(tooltip)
        pass
    # retranslateUi
