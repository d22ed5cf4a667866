# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'table.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.pages.table.clocks_card import ClocksCard
from panthan.ui.pages.table.deadlines_card import DeadlinesCard
from panthan.ui.pages.table.log_card import LogCard
from panthan.ui.pages.table.scene_pane import ScenePane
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
        self.scene = ScenePane(self.panes)
        self.scene.setObjectName(u"scene")
        self.panes.addWidget(self.scene)
        self.side = QWidget(self.panes)
        self.side.setObjectName(u"side")
        self.side_column = QVBoxLayout(self.side)
        self.side_column.setSpacing(8)
        self.side_column.setObjectName(u"side_column")
        self.side_column.setContentsMargins(0, 0, 0, 0)
        self.clocks = ClocksCard(self.side)
        self.clocks.setObjectName(u"clocks")

        self.side_column.addWidget(self.clocks)

        self.deadlines = DeadlinesCard(self.side)
        self.deadlines.setObjectName(u"deadlines")

        self.side_column.addWidget(self.deadlines)

        self.log = LogCard(self.side)
        self.log.setObjectName(u"log")

        self.side_column.addWidget(self.log)

        self.side_column.setStretch(2, 1)
        self.panes.addWidget(self.side)

        self.column.addWidget(self.panes)


        self.retranslateUi(Table)

        QMetaObject.connectSlotsByName(Table)
    # setupUi

    def retranslateUi(self, Table: QWidget) -> None:
        pass
    # retranslateUi
