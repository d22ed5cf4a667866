# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'world.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.chips import ChipGroup
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLabel,
    QVBoxLayout,
    QWidget,
)


class Ui_World(object):
    def setupUi(self, World: QWidget) -> None:
        if not World.objectName():
            World.setObjectName(u"World")
        self.column = QVBoxLayout(World)
        self.column.setSpacing(10)
        self.column.setObjectName(u"column")
        self.column.setContentsMargins(12, 10, 12, 10)
        self.head = QHBoxLayout()
        self.head.setSpacing(14)
        self.head.setObjectName(u"head")
        self.head.setContentsMargins(0, 0, 0, 0)
        self.title = QLabel(World)
        self.title.setObjectName(u"title")
        self.title.setProperty(u"role", u"title")
        self.title.setTextFormat(Qt.TextFormat.PlainText)

        self.head.addWidget(self.title)

        self.chips = ChipGroup(World)
        self.chips.setObjectName(u"chips")

        self.head.addWidget(self.chips)

        self.bars = QHBoxLayout()
        self.bars.setObjectName(u"bars")
        self.bars.setContentsMargins(0, 0, 0, 0)

        self.head.addLayout(self.bars)

        self.head.setStretch(2, 1)

        self.column.addLayout(self.head)

        self.views = QVBoxLayout()
        self.views.setObjectName(u"views")
        self.views.setContentsMargins(0, 0, 0, 0)

        self.column.addLayout(self.views)

        self.column.setStretch(1, 1)

        self.retranslateUi(World)

        QMetaObject.connectSlotsByName(World)
    # setupUi

    def retranslateUi(self, World: QWidget) -> None:
        self.title.setText(QCoreApplication.translate("World", u"World", None))
        pass
    # retranslateUi
