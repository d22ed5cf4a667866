# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'table.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.pages.table.log_card import LogCard
from PySide6.QtCore import QMetaObject, Qt
from PySide6.QtWidgets import QSplitter, QVBoxLayout, QWidget


class Ui_Table(object):
    def setupUi(self, Table: QWidget) -> None:
        if not Table.objectName():
            Table.setObjectName(u"Table")
        self.column = QVBoxLayout(Table)
        self.column.setSpacing(8)
        self.column.setObjectName(u"column")
        self.column.setContentsMargins(10, 8, 10, 8)
        self.panes = QSplitter(Table)
        self.panes.setObjectName(u"panes")
        self.panes.setOrientation(Qt.Orientation.Horizontal)
        self.panes.setHandleWidth(8)
        self.panes.setChildrenCollapsible(False)
        self.log = LogCard(self.panes)
        self.log.setObjectName(u"log")
        self.panes.addWidget(self.log)

        self.column.addWidget(self.panes)


        self.retranslateUi(Table)

        QMetaObject.connectSlotsByName(Table)
    # setupUi

    def retranslateUi(self, Table: QWidget) -> None:
        pass
    # retranslateUi
