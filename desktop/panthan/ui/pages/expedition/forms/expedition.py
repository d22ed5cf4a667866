# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'expedition.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.flow import FlowBox
from panthan.ui.kit.widgets.labels import Caption
from panthan.ui.kit.widgets.reader import Reader
from panthan.ui.kit.widgets.reflow import Reflow
from panthan.ui.pages.expedition.outset import Outset
from panthan.ui.pages.expedition.stage import Stage
from panthan.ui.pages.expedition.views import Landscape, Stores, Suspects
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
    QWidget,
)


class Ui_Expedition(object):
    def setupUi(self, Expedition: QWidget) -> None:
        if not Expedition.objectName():
            Expedition.setObjectName(u"Expedition")
        self.layout10 = QVBoxLayout(Expedition)
        self.layout10.setSpacing(6)
        self.layout10.setObjectName(u"layout10")
        self.layout10.setContentsMargins(20, 8, 20, 10)
        self.header = Reflow(Expedition)
        self.header.setObjectName(u"header")
        self.layout5 = QHBoxLayout(self.header)
        self.layout5.setSpacing(8)
        self.layout5.setObjectName(u"layout5")
        self.layout5.setContentsMargins(0, 0, 0, 0)
        self.layout2 = QHBoxLayout()
        self.layout2.setSpacing(8)
        self.layout2.setObjectName(u"layout2")
        self.layout2.setContentsMargins(0, 0, 0, 0)
        self.title = QLabel(self.header)
        self.title.setObjectName(u"title")
        self.title.setTextFormat(Qt.TextFormat.PlainText)
        self.title.setProperty(u"role", u"title")

        self.layout2.addWidget(self.title)

        self.gap1 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout2.addItem(self.gap1)

        self.layout2.setStretch(1, 1)

        self.layout5.addLayout(self.layout2)

        self.layout4 = QHBoxLayout()
        self.layout4.setSpacing(8)
        self.layout4.setObjectName(u"layout4")
        self.layout4.setContentsMargins(0, 0, 0, 0)
        self.gap3 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout4.addItem(self.gap3)

        self.real_dice = QCheckBox(self.header)
        self.real_dice.setObjectName(u"real_dice")

        self.layout4.addWidget(self.real_dice)

        self.put_away = QPushButton(self.header)
        self.put_away.setObjectName(u"put_away")
        self.put_away.setAutoDefault(False)

        self.layout4.addWidget(self.put_away)

        self.more = QPushButton(self.header)
        self.more.setObjectName(u"more")
        self.more.setAutoDefault(False)
        self.more.setProperty(u"role", u"menu")

        self.layout4.addWidget(self.more)

        self.layout4.setStretch(0, 1)

        self.layout5.addLayout(self.layout4)


        self.layout10.addWidget(self.header)

        self.outset = Outset(Expedition)
        self.outset.setObjectName(u"outset")

        self.layout10.addWidget(self.outset)

        self.under_way = QWidget(Expedition)
        self.under_way.setObjectName(u"under_way")
        self.layout9 = QVBoxLayout(self.under_way)
        self.layout9.setSpacing(6)
        self.layout9.setObjectName(u"layout9")
        self.layout9.setContentsMargins(0, 0, 0, 0)
        self.route = Landscape(self.under_way)
        self.route.setObjectName(u"route")

        self.layout9.addWidget(self.route)

        self.stores = Stores(self.under_way)
        self.stores.setObjectName(u"stores")

        self.layout9.addWidget(self.stores)

        self.below = Reflow(self.under_way)
        self.below.setObjectName(u"below")
        self.layout8 = QHBoxLayout(self.below)
        self.layout8.setSpacing(8)
        self.layout8.setObjectName(u"layout8")
        self.layout8.setContentsMargins(0, 0, 0, 0)
        self.layout6 = QVBoxLayout()
        self.layout6.setSpacing(8)
        self.layout6.setObjectName(u"layout6")
        self.layout6.setContentsMargins(0, 0, 0, 0)
        self.stage = Stage(self.below)
        self.stage.setObjectName(u"stage")
        self.stage.setProperty(u"role", u"card")

        self.layout6.addWidget(self.stage)

        self.ending = FlowBox(self.below)
        self.ending.setObjectName(u"ending")

        self.layout6.addWidget(self.ending)

        self.layout6.setStretch(0, 1)

        self.layout8.addLayout(self.layout6)

        self.diary_card = QFrame(self.below)
        self.diary_card.setObjectName(u"diary_card")
        self.diary_card.setProperty(u"role", u"card")
        self.layout7 = QVBoxLayout(self.diary_card)
        self.layout7.setSpacing(5)
        self.layout7.setObjectName(u"layout7")
        self.layout7.setContentsMargins(14, 10, 14, 8)
        self.lesson = QLabel(self.diary_card)
        self.lesson.setObjectName(u"lesson")
        self.lesson.setTextFormat(Qt.TextFormat.PlainText)
        self.lesson.setProperty(u"role", u"banner")
        self.lesson.setWordWrap(True)

        self.layout7.addWidget(self.lesson)

        self.suspects_caption = Caption(self.diary_card)
        self.suspects_caption.setObjectName(u"suspects_caption")

        self.layout7.addWidget(self.suspects_caption)

        self.suspects = Suspects(self.diary_card)
        self.suspects.setObjectName(u"suspects")

        self.layout7.addWidget(self.suspects)

        self.diary_caption = Caption(self.diary_card)
        self.diary_caption.setObjectName(u"diary_caption")

        self.layout7.addWidget(self.diary_caption)

        self.diary = Reader(self.diary_card)
        self.diary.setObjectName(u"diary")

        self.layout7.addWidget(self.diary)

        self.layout7.setStretch(4, 1)

        self.layout8.addWidget(self.diary_card)

        self.layout8.setStretch(0, 3)
        self.layout8.setStretch(1, 1)

        self.layout9.addWidget(self.below)

        self.layout9.setStretch(2, 1)

        self.layout10.addWidget(self.under_way)

        self.layout10.setStretch(1, 1)
        self.layout10.setStretch(2, 1)

        self.retranslateUi(Expedition)

        QMetaObject.connectSlotsByName(Expedition)
    # setupUi

    def retranslateUi(self, Expedition: QWidget) -> None:
        self.title.setText(QCoreApplication.translate("Expedition", u"Expedition", None))
        self.real_dice.setText(QCoreApplication.translate("Expedition", u"Real dice", None))
#if QT_CONFIG(tooltip)
        self.real_dice.setToolTip(QCoreApplication.translate("Expedition", u"Type in what was rolled on the table", None))
#endif // QT_CONFIG(tooltip)
        self.put_away.setText(QCoreApplication.translate("Expedition", u"Give up", None))
        self.more.setText(QCoreApplication.translate("Expedition", u"More", None))
#if QT_CONFIG(tooltip)
        self.route.setToolTip(QCoreApplication.translate("Expedition", u"Dots are events. The flag is where a steady pace would have you by tonight.", None))
#endif // QT_CONFIG(tooltip)
        self.lesson.setText("")
        self.suspects_caption.setText(QCoreApplication.translate("Expedition", u"Who wrecked the flier?", None))
        self.diary_caption.setText(QCoreApplication.translate("Expedition", u"The diary", None))
#if QT_CONFIG(accessibility)
        self.diary.setAccessibleName(QCoreApplication.translate("Expedition", u"The diary", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
