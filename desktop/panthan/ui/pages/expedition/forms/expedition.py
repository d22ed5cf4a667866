# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'expedition.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.labels import Caption
from panthan.ui.kit.widgets.picker import Picker
from panthan.ui.kit.widgets.reader import Reader
from panthan.ui.kit.widgets.reflow import Reflow
from panthan.ui.pages.expedition.stage import Stage
from panthan.ui.pages.expedition.views import Route, Stores
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)


class Ui_Expedition(object):
    def setupUi(self, Expedition: QWidget) -> None:
        if not Expedition.objectName():
            Expedition.setObjectName(u"Expedition")
        self.layout20 = QVBoxLayout(Expedition)
        self.layout20.setSpacing(8)
        self.layout20.setObjectName(u"layout20")
        self.layout20.setContentsMargins(20, 12, 20, 14)
        self.header = Reflow(Expedition)
        self.header.setObjectName(u"header")
        self.layout5 = QHBoxLayout(self.header)
        self.layout5.setSpacing(8)
        self.layout5.setObjectName(u"layout5")
        self.layout5.setContentsMargins(0, 0, 0, 0)
        self.layout1 = QHBoxLayout()
        self.layout1.setSpacing(8)
        self.layout1.setObjectName(u"layout1")
        self.layout1.setContentsMargins(0, 0, 0, 0)
        self.title = QLabel(self.header)
        self.title.setObjectName(u"title")
        self.title.setTextFormat(Qt.TextFormat.PlainText)
        self.title.setProperty(u"role", u"title")

        self.layout1.addWidget(self.title)

        self.gap2 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout1.addItem(self.gap2)

        self.layout1.setStretch(1, 1)

        self.layout5.addLayout(self.layout1)

        self.layout3 = QHBoxLayout()
        self.layout3.setSpacing(8)
        self.layout3.setObjectName(u"layout3")
        self.layout3.setContentsMargins(0, 0, 0, 0)
        self.gap4 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout3.addItem(self.gap4)

        self.real_dice = QCheckBox(self.header)
        self.real_dice.setObjectName(u"real_dice")

        self.layout3.addWidget(self.real_dice)

        self.put_away = QPushButton(self.header)
        self.put_away.setObjectName(u"put_away")
        self.put_away.setAutoDefault(False)

        self.layout3.addWidget(self.put_away)

        self.numbers = QPushButton(self.header)
        self.numbers.setObjectName(u"numbers")
        self.numbers.setAutoDefault(False)

        self.layout3.addWidget(self.numbers)

        self.simulate = QPushButton(self.header)
        self.simulate.setObjectName(u"simulate")
        self.simulate.setAutoDefault(False)

        self.layout3.addWidget(self.simulate)

        self.more = QPushButton(self.header)
        self.more.setObjectName(u"more")
        self.more.setAutoDefault(False)
        self.more.setProperty(u"role", u"menu")

        self.layout3.addWidget(self.more)

        self.layout3.setStretch(0, 1)

        self.layout5.addLayout(self.layout3)


        self.layout20.addWidget(self.header)

        self.outset = Reflow(Expedition)
        self.outset.setObjectName(u"outset")
        self.layout12 = QHBoxLayout(self.outset)
        self.layout12.setSpacing(12)
        self.layout12.setObjectName(u"layout12")
        self.layout12.setContentsMargins(0, 0, 0, 0)
        self.outset_card = QFrame(self.outset)
        self.outset_card.setObjectName(u"outset_card")
        self.outset_card.setProperty(u"role", u"card")
        self.layout9 = QVBoxLayout(self.outset_card)
        self.layout9.setSpacing(12)
        self.layout9.setObjectName(u"layout9")
        self.layout9.setContentsMargins(14, 12, 14, 12)
        self.outset_title = QLabel(self.outset_card)
        self.outset_title.setObjectName(u"outset_title")
        self.outset_title.setTextFormat(Qt.TextFormat.PlainText)
        self.outset_title.setProperty(u"role", u"heading")
        self.outset_title.setWordWrap(True)

        self.layout9.addWidget(self.outset_title)

        self.outset_text = QLabel(self.outset_card)
        self.outset_text.setObjectName(u"outset_text")
        self.outset_text.setTextFormat(Qt.TextFormat.PlainText)
        self.outset_text.setWordWrap(True)

        self.layout9.addWidget(self.outset_text)

        self.layout6 = QFormLayout()
        self.layout6.setSpacing(8)
        self.layout6.setObjectName(u"layout6")
        self.layout6.setContentsMargins(0, 0, 0, 0)
        self.hero_label = QLabel(self.outset_card)
        self.hero_label.setObjectName(u"hero_label")
        self.hero_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout6.setWidget(0, QFormLayout.ItemRole.LabelRole, self.hero_label)

        self.hero = Picker(self.outset_card)
        self.hero.setObjectName(u"hero")

        self.layout6.setWidget(0, QFormLayout.ItemRole.FieldRole, self.hero)

        self.start_label = QLabel(self.outset_card)
        self.start_label.setObjectName(u"start_label")
        self.start_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout6.setWidget(1, QFormLayout.ItemRole.LabelRole, self.start_label)

        self.start = Picker(self.outset_card)
        self.start.setObjectName(u"start")

        self.layout6.setWidget(1, QFormLayout.ItemRole.FieldRole, self.start)

        self.goal_label = QLabel(self.outset_card)
        self.goal_label.setObjectName(u"goal_label")
        self.goal_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout6.setWidget(2, QFormLayout.ItemRole.LabelRole, self.goal_label)

        self.goal = Picker(self.outset_card)
        self.goal.setObjectName(u"goal")

        self.layout6.setWidget(2, QFormLayout.ItemRole.FieldRole, self.goal)

        self.seed_label = QLabel(self.outset_card)
        self.seed_label.setObjectName(u"seed_label")
        self.seed_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout6.setWidget(3, QFormLayout.ItemRole.LabelRole, self.seed_label)

        self.seed = QSpinBox(self.outset_card)
        self.seed.setObjectName(u"seed")
        self.seed.setMinimum(0)
        self.seed.setMaximum(999999999)

        self.layout6.setWidget(3, QFormLayout.ItemRole.FieldRole, self.seed)


        self.layout9.addLayout(self.layout6)

        self.layout7 = QHBoxLayout()
        self.layout7.setSpacing(8)
        self.layout7.setObjectName(u"layout7")
        self.layout7.setContentsMargins(0, 0, 0, 0)
        self.set_out = QPushButton(self.outset_card)
        self.set_out.setObjectName(u"set_out")
        self.set_out.setAutoDefault(False)
        self.set_out.setProperty(u"role", u"primary")

        self.layout7.addWidget(self.set_out)

        self.gap8 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout7.addItem(self.gap8)

        self.layout7.setStretch(1, 1)

        self.layout9.addLayout(self.layout7)

        self.gap10 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout9.addItem(self.gap10)

        self.layout9.setStretch(4, 1)

        self.layout12.addWidget(self.outset_card)

        self.summary_card = QFrame(self.outset)
        self.summary_card.setObjectName(u"summary_card")
        self.summary_card.setProperty(u"role", u"card")
        self.layout11 = QVBoxLayout(self.summary_card)
        self.layout11.setSpacing(8)
        self.layout11.setObjectName(u"layout11")
        self.layout11.setContentsMargins(14, 12, 14, 12)
        self.summary_caption = Caption(self.summary_card)
        self.summary_caption.setObjectName(u"summary_caption")

        self.layout11.addWidget(self.summary_caption)

        self.summary = Reader(self.summary_card)
        self.summary.setObjectName(u"summary")

        self.layout11.addWidget(self.summary)

        self.layout11.setStretch(1, 1)

        self.layout12.addWidget(self.summary_card)

        self.layout12.setStretch(0, 2)
        self.layout12.setStretch(1, 3)

        self.layout20.addWidget(self.outset)

        self.under_way = QWidget(Expedition)
        self.under_way.setObjectName(u"under_way")
        self.layout19 = QVBoxLayout(self.under_way)
        self.layout19.setSpacing(8)
        self.layout19.setObjectName(u"layout19")
        self.layout19.setContentsMargins(0, 0, 0, 0)
        self.route_card = QFrame(self.under_way)
        self.route_card.setObjectName(u"route_card")
        self.route_card.setProperty(u"role", u"card")
        self.layout13 = QVBoxLayout(self.route_card)
        self.layout13.setSpacing(8)
        self.layout13.setObjectName(u"layout13")
        self.layout13.setContentsMargins(14, 4, 14, 6)
        self.route = Route(self.route_card)
        self.route.setObjectName(u"route")

        self.layout13.addWidget(self.route)


        self.layout19.addWidget(self.route_card)

        self.stores = Stores(self.under_way)
        self.stores.setObjectName(u"stores")

        self.layout19.addWidget(self.stores)

        self.below = Reflow(self.under_way)
        self.below.setObjectName(u"below")
        self.layout18 = QHBoxLayout(self.below)
        self.layout18.setSpacing(10)
        self.layout18.setObjectName(u"layout18")
        self.layout18.setContentsMargins(0, 0, 0, 0)
        self.layout16 = QVBoxLayout()
        self.layout16.setSpacing(8)
        self.layout16.setObjectName(u"layout16")
        self.layout16.setContentsMargins(0, 0, 0, 0)
        self.stage = Stage(self.below)
        self.stage.setObjectName(u"stage")
        self.stage.setProperty(u"role", u"card")

        self.layout16.addWidget(self.stage)

        self.ending = QWidget(self.below)
        self.ending.setObjectName(u"ending")
        self.layout14 = QHBoxLayout(self.ending)
        self.layout14.setSpacing(8)
        self.layout14.setObjectName(u"layout14")
        self.layout14.setContentsMargins(0, 0, 0, 0)
        self.file = QPushButton(self.ending)
        self.file.setObjectName(u"file")
        self.file.setAutoDefault(False)
        self.file.setProperty(u"role", u"primary")

        self.layout14.addWidget(self.file)

        self.award = QPushButton(self.ending)
        self.award.setObjectName(u"award")
        self.award.setAutoDefault(False)

        self.layout14.addWidget(self.award)

        self.gap15 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout14.addItem(self.gap15)

        self.layout14.setStretch(2, 1)

        self.layout16.addWidget(self.ending)

        self.layout16.setStretch(0, 1)

        self.layout18.addLayout(self.layout16)

        self.diary_card = QFrame(self.below)
        self.diary_card.setObjectName(u"diary_card")
        self.diary_card.setProperty(u"role", u"card")
        self.layout17 = QVBoxLayout(self.diary_card)
        self.layout17.setSpacing(8)
        self.layout17.setObjectName(u"layout17")
        self.layout17.setContentsMargins(14, 12, 14, 12)
        self.diary_caption = Caption(self.diary_card)
        self.diary_caption.setObjectName(u"diary_caption")

        self.layout17.addWidget(self.diary_caption)

        self.diary = Reader(self.diary_card)
        self.diary.setObjectName(u"diary")

        self.layout17.addWidget(self.diary)

        self.layout17.setStretch(1, 1)

        self.layout18.addWidget(self.diary_card)

        self.layout18.setStretch(0, 5)
        self.layout18.setStretch(1, 2)

        self.layout19.addWidget(self.below)

        self.layout19.setStretch(2, 1)

        self.layout20.addWidget(self.under_way)

        self.layout20.setStretch(1, 1)
        self.layout20.setStretch(2, 1)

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
        self.numbers.setText(QCoreApplication.translate("Expedition", u"Numbers\u2026", None))
        self.simulate.setText(QCoreApplication.translate("Expedition", u"Simulate\u2026", None))
        self.more.setText(QCoreApplication.translate("Expedition", u"More", None))
        self.outset_title.setText(QCoreApplication.translate("Expedition", u"Across the dead sea bottom", None))
        self.outset_text.setText(QCoreApplication.translate("Expedition", u"Someone has sabotaged your flier. With a few followers and less food, you must walk, and roll the dice for every day of it. Play alone, or as the party\u2019s long journey.", None))
        self.hero_label.setText(QCoreApplication.translate("Expedition", u"Hero", None))
#if QT_CONFIG(accessibility)
        self.hero.setAccessibleName(QCoreApplication.translate("Expedition", u"Hero", None))
#endif // QT_CONFIG(accessibility)
        self.start_label.setText(QCoreApplication.translate("Expedition", u"From", None))
#if QT_CONFIG(accessibility)
        self.start.setAccessibleName(QCoreApplication.translate("Expedition", u"From", None))
#endif // QT_CONFIG(accessibility)
        self.goal_label.setText(QCoreApplication.translate("Expedition", u"To", None))
#if QT_CONFIG(accessibility)
        self.goal.setAccessibleName(QCoreApplication.translate("Expedition", u"To", None))
#endif // QT_CONFIG(accessibility)
        self.seed_label.setText(QCoreApplication.translate("Expedition", u"Seed", None))
#if QT_CONFIG(tooltip)
        self.seed.setToolTip(QCoreApplication.translate("Expedition", u"The same seed and the same choices make the same journey", None))
#endif // QT_CONFIG(tooltip)
#if QT_CONFIG(accessibility)
        self.seed.setAccessibleName(QCoreApplication.translate("Expedition", u"Seed", None))
#endif // QT_CONFIG(accessibility)
        self.set_out.setText(QCoreApplication.translate("Expedition", u"Set out", None))
        self.summary_caption.setText(QCoreApplication.translate("Expedition", u"The rules. The game teaches them as you go", None))
#if QT_CONFIG(accessibility)
        self.summary.setAccessibleName(QCoreApplication.translate("Expedition", u"The rules", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(tooltip)
        self.route.setToolTip(QCoreApplication.translate("Expedition", u"Dots are events. The upright line is where a steady pace would have you by tonight.", None))
#endif // QT_CONFIG(tooltip)
        self.file.setText(QCoreApplication.translate("Expedition", u"File the diary in the Journal", None))
        self.award.setText(QCoreApplication.translate("Expedition", u"Award Honor\u2026", None))
        self.diary_caption.setText(QCoreApplication.translate("Expedition", u"The diary", None))
#if QT_CONFIG(accessibility)
        self.diary.setAccessibleName(QCoreApplication.translate("Expedition", u"The diary", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
