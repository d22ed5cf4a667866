# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'outset.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.labels import Caption
from panthan.ui.kit.widgets.picker import Picker
from panthan.ui.kit.widgets.reader import Reader
from panthan.ui.kit.widgets.reflow import Reflow
from panthan.ui.pages.expedition.views import Landscape, Picture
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
    QVBoxLayout,
    QWidget,
)


class Ui_Outset(object):
    def setupUi(self, Outset: QWidget) -> None:
        if not Outset.objectName():
            Outset.setObjectName(u"Outset")
        self.layout21 = QVBoxLayout(Outset)
        self.layout21.setSpacing(8)
        self.layout21.setObjectName(u"layout21")
        self.layout21.setContentsMargins(0, 0, 0, 0)
        self.landscape = Landscape(Outset)
        self.landscape.setObjectName(u"landscape")

        self.layout21.addWidget(self.landscape)

        self.cards = Reflow(Outset)
        self.cards.setObjectName(u"cards")
        self.layout20 = QHBoxLayout(self.cards)
        self.layout20.setSpacing(8)
        self.layout20.setObjectName(u"layout20")
        self.layout20.setContentsMargins(0, 0, 0, 0)
        self.invitation = QFrame(self.cards)
        self.invitation.setObjectName(u"invitation")
        self.invitation.setProperty(u"role", u"card")
        self.layout18 = QVBoxLayout(self.invitation)
        self.layout18.setSpacing(7)
        self.layout18.setObjectName(u"layout18")
        self.layout18.setContentsMargins(16, 14, 16, 12)
        self.layout13 = QHBoxLayout()
        self.layout13.setSpacing(16)
        self.layout13.setObjectName(u"layout13")
        self.layout13.setContentsMargins(0, 0, 0, 0)
        self.picture = Picture(self.invitation)
        self.picture.setObjectName(u"picture")

        self.layout13.addWidget(self.picture)

        self.layout12 = QVBoxLayout()
        self.layout12.setSpacing(8)
        self.layout12.setObjectName(u"layout12")
        self.layout12.setContentsMargins(0, 0, 0, 0)
        self.heading = QLabel(self.invitation)
        self.heading.setObjectName(u"heading")
        self.heading.setTextFormat(Qt.TextFormat.PlainText)
        self.heading.setProperty(u"role", u"heading")
        self.heading.setWordWrap(True)

        self.layout12.addWidget(self.heading)

        self.story = QLabel(self.invitation)
        self.story.setObjectName(u"story")
        self.story.setTextFormat(Qt.TextFormat.PlainText)
        self.story.setWordWrap(True)

        self.layout12.addWidget(self.story)

        self.gap11 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout12.addItem(self.gap11)

        self.layout12.setStretch(2, 1)

        self.layout13.addLayout(self.layout12)

        self.layout13.setStretch(1, 1)

        self.layout18.addLayout(self.layout13)

        self.layout14 = QFormLayout()
        self.layout14.setSpacing(6)
        self.layout14.setObjectName(u"layout14")
        self.layout14.setContentsMargins(0, 0, 0, 0)
        self.hero_label = QLabel(self.invitation)
        self.hero_label.setObjectName(u"hero_label")
        self.hero_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout14.setWidget(0, QFormLayout.ItemRole.LabelRole, self.hero_label)

        self.hero = Picker(self.invitation)
        self.hero.setObjectName(u"hero")

        self.layout14.setWidget(0, QFormLayout.ItemRole.FieldRole, self.hero)

        self.start_label = QLabel(self.invitation)
        self.start_label.setObjectName(u"start_label")
        self.start_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout14.setWidget(1, QFormLayout.ItemRole.LabelRole, self.start_label)

        self.start = Picker(self.invitation)
        self.start.setObjectName(u"start")

        self.layout14.setWidget(1, QFormLayout.ItemRole.FieldRole, self.start)

        self.goal_label = QLabel(self.invitation)
        self.goal_label.setObjectName(u"goal_label")
        self.goal_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout14.setWidget(2, QFormLayout.ItemRole.LabelRole, self.goal_label)

        self.goal = Picker(self.invitation)
        self.goal.setObjectName(u"goal")

        self.layout14.setWidget(2, QFormLayout.ItemRole.FieldRole, self.goal)


        self.layout18.addLayout(self.layout14)

        self.by_the_sheet = QCheckBox(self.invitation)
        self.by_the_sheet.setObjectName(u"by_the_sheet")
        self.by_the_sheet.setChecked(True)

        self.layout18.addWidget(self.by_the_sheet)

        self.sheet = QLabel(self.invitation)
        self.sheet.setObjectName(u"sheet")
        self.sheet.setTextFormat(Qt.TextFormat.PlainText)
        self.sheet.setProperty(u"role", u"quiet")
        self.sheet.setWordWrap(True)

        self.layout18.addWidget(self.sheet)

        self.in_campaign = QCheckBox(self.invitation)
        self.in_campaign.setObjectName(u"in_campaign")

        self.layout18.addWidget(self.in_campaign)

        self.layout16 = QHBoxLayout()
        self.layout16.setSpacing(8)
        self.layout16.setObjectName(u"layout16")
        self.layout16.setContentsMargins(0, 0, 0, 0)
        self.set_out = QPushButton(self.invitation)
        self.set_out.setObjectName(u"set_out")
        self.set_out.setAutoDefault(False)
        self.set_out.setProperty(u"role", u"primary")

        self.layout16.addWidget(self.set_out)

        self.rules = QPushButton(self.invitation)
        self.rules.setObjectName(u"rules")
        self.rules.setAutoDefault(False)
        self.rules.setCheckable(True)

        self.layout16.addWidget(self.rules)

        self.gap15 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout16.addItem(self.gap15)

        self.layout16.setStretch(2, 1)

        self.layout18.addLayout(self.layout16)

        self.gap17 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout18.addItem(self.gap17)

        self.layout18.setStretch(6, 1)

        self.layout20.addWidget(self.invitation)

        self.side = QFrame(self.cards)
        self.side.setObjectName(u"side")
        self.side.setProperty(u"role", u"card")
        self.layout19 = QVBoxLayout(self.side)
        self.layout19.setSpacing(8)
        self.layout19.setObjectName(u"layout19")
        self.layout19.setContentsMargins(14, 12, 14, 12)
        self.caption = Caption(self.side)
        self.caption.setObjectName(u"caption")

        self.layout19.addWidget(self.caption)

        self.reading = Reader(self.side)
        self.reading.setObjectName(u"reading")

        self.layout19.addWidget(self.reading)

        self.layout19.setStretch(1, 1)

        self.layout20.addWidget(self.side)

        self.layout20.setStretch(0, 3)
        self.layout20.setStretch(1, 2)

        self.layout21.addWidget(self.cards)

        self.layout21.setStretch(1, 1)

        self.retranslateUi(Outset)

        QMetaObject.connectSlotsByName(Outset)
    # setupUi

    def retranslateUi(self, Outset: QWidget) -> None:
        self.heading.setText(QCoreApplication.translate("Outset", u"Somebody wanted you dead", None))
        self.story.setText("")
        self.hero_label.setText(QCoreApplication.translate("Outset", u"Hero", None))
#if QT_CONFIG(accessibility)
        self.hero.setAccessibleName(QCoreApplication.translate("Outset", u"Hero", None))
#endif // QT_CONFIG(accessibility)
        self.start_label.setText(QCoreApplication.translate("Outset", u"From", None))
#if QT_CONFIG(accessibility)
        self.start.setAccessibleName(QCoreApplication.translate("Outset", u"From", None))
#endif // QT_CONFIG(accessibility)
        self.goal_label.setText(QCoreApplication.translate("Outset", u"To", None))
#if QT_CONFIG(accessibility)
        self.goal.setAccessibleName(QCoreApplication.translate("Outset", u"To", None))
#endif // QT_CONFIG(accessibility)
        self.by_the_sheet.setText(QCoreApplication.translate("Outset", u"The hero\u2019s sheet counts", None))
        self.sheet.setText("")
        self.in_campaign.setText(QCoreApplication.translate("Outset", u"Its days pass in the campaign", None))
#if QT_CONFIG(tooltip)
        self.in_campaign.setToolTip(QCoreApplication.translate("Outset", u"It also writes to the session\u2019s log, and arriving moves the party on the map", None))
#endif // QT_CONFIG(tooltip)
        self.set_out.setText(QCoreApplication.translate("Outset", u"Set out", None))
        self.rules.setText(QCoreApplication.translate("Outset", u"How to play", None))
#if QT_CONFIG(accessibility)
        self.reading.setAccessibleName(QCoreApplication.translate("Outset", u"The best journeys, or the rules", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
