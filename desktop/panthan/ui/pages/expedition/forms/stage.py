# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'stage.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.flow import FlowBox
from panthan.ui.pages.expedition.views import Picture, Throws
from PySide6.QtCore import QMetaObject, Qt
from PySide6.QtWidgets import (
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
    QWidget,
)


class Ui_Stage(object):
    def setupUi(self, Stage: QFrame) -> None:
        if not Stage.objectName():
            Stage.setObjectName(u"Stage")
        self.layout29 = QVBoxLayout(Stage)
        self.layout29.setSpacing(7)
        self.layout29.setObjectName(u"layout29")
        self.layout29.setContentsMargins(12, 10, 12, 8)
        self.news = QFrame(Stage)
        self.news.setObjectName(u"news")
        self.news.setProperty(u"role", u"well")
        self.layout22 = QHBoxLayout(self.news)
        self.layout22.setSpacing(12)
        self.layout22.setObjectName(u"layout22")
        self.layout22.setContentsMargins(10, 4, 10, 4)
        self.throws = Throws(self.news)
        self.throws.setObjectName(u"throws")

        self.layout22.addWidget(self.throws)

        self.lately = QLabel(self.news)
        self.lately.setObjectName(u"lately")
        self.lately.setTextFormat(Qt.TextFormat.PlainText)
        self.lately.setWordWrap(True)

        self.layout22.addWidget(self.lately)

        self.layout22.setStretch(1, 1)

        self.layout29.addWidget(self.news)

        self.layout27 = QHBoxLayout()
        self.layout27.setSpacing(14)
        self.layout27.setObjectName(u"layout27")
        self.layout27.setContentsMargins(0, 0, 0, 0)
        self.layout24 = QVBoxLayout()
        self.layout24.setSpacing(0)
        self.layout24.setObjectName(u"layout24")
        self.layout24.setContentsMargins(0, 0, 0, 0)
        self.picture = Picture(Stage)
        self.picture.setObjectName(u"picture")

        self.layout24.addWidget(self.picture)

        self.gap23 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout24.addItem(self.gap23)


        self.layout27.addLayout(self.layout24)

        self.layout26 = QVBoxLayout()
        self.layout26.setSpacing(4)
        self.layout26.setObjectName(u"layout26")
        self.layout26.setContentsMargins(0, 0, 0, 0)
        self.heading = QLabel(Stage)
        self.heading.setObjectName(u"heading")
        self.heading.setTextFormat(Qt.TextFormat.PlainText)
        self.heading.setProperty(u"role", u"heading")
        self.heading.setWordWrap(True)

        self.layout26.addWidget(self.heading)

        self.story = QLabel(Stage)
        self.story.setObjectName(u"story")
        self.story.setTextFormat(Qt.TextFormat.PlainText)
        self.story.setWordWrap(True)

        self.layout26.addWidget(self.story)

        self.dice_box = QWidget(Stage)
        self.dice_box.setObjectName(u"dice_box")
        self.dice = QHBoxLayout(self.dice_box)
        self.dice.setSpacing(2)
        self.dice.setObjectName(u"dice")
        self.dice.setContentsMargins(0, 0, 0, 0)

        self.layout26.addWidget(self.dice_box)

        self.table = QLabel(Stage)
        self.table.setObjectName(u"table")
        self.table.setTextFormat(Qt.TextFormat.RichText)
        self.table.setWordWrap(True)

        self.layout26.addWidget(self.table)

        self.stakes = FlowBox(Stage)
        self.stakes.setObjectName(u"stakes")

        self.layout26.addWidget(self.stakes)

        self.gap25 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout26.addItem(self.gap25)


        self.layout27.addLayout(self.layout26)

        self.layout27.setStretch(1, 1)

        self.layout29.addLayout(self.layout27)

        self.option_box = QWidget(Stage)
        self.option_box.setObjectName(u"option_box")
        self.options = QGridLayout(self.option_box)
        self.options.setSpacing(5)
        self.options.setObjectName(u"options")
        self.options.setContentsMargins(0, 0, 0, 0)

        self.layout29.addWidget(self.option_box)

        self.gap28 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout29.addItem(self.gap28)

        self.layout29.setStretch(3, 1)

        self.retranslateUi(Stage)

        QMetaObject.connectSlotsByName(Stage)
    # setupUi

    def retranslateUi(self, Stage: QFrame) -> None:
        self.lately.setText("")
        self.heading.setText("")
        self.story.setText("")
        self.table.setText("")
        pass
    # retranslateUi
