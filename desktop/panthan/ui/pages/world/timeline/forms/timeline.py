# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'timeline.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.chips import ChipGroup
from panthan.ui.kit.widgets.choice import Choice
from panthan.ui.pages.world.timeline.moment_pane import MomentPane
from panthan.ui.pages.world.timeline.road import Road
from panthan.ui.pages.world.timeline.span import Span
from panthan.ui.parts.suggestions import RecordBox
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
    QWidget,
)


class Ui_Timeline(object):
    def setupUi(self, Timeline: QWidget) -> None:
        if not Timeline.objectName():
            Timeline.setObjectName(u"Timeline")
        self.column = QVBoxLayout(Timeline)
        self.column.setSpacing(8)
        self.column.setObjectName(u"column")
        self.column.setContentsMargins(0, 0, 0, 0)
        self.full = QWidget(Timeline)
        self.full.setObjectName(u"full")
        self.sides = QHBoxLayout(self.full)
        self.sides.setSpacing(8)
        self.sides.setObjectName(u"sides")
        self.sides.setContentsMargins(0, 0, 0, 0)
        self.card = QFrame(self.full)
        self.card.setObjectName(u"card")
        self.card.setProperty(u"role", u"card")
        self.middle = QVBoxLayout(self.card)
        self.middle.setSpacing(8)
        self.middle.setObjectName(u"middle")
        self.middle.setContentsMargins(12, 10, 12, 6)
        self.filters = QHBoxLayout()
        self.filters.setSpacing(10)
        self.filters.setObjectName(u"filters")
        self.filters.setContentsMargins(0, 0, 0, 0)
        self.who = RecordBox(self.card)
        self.who.setObjectName(u"who")
        self.who.setClearButtonEnabled(True)

        self.filters.addWidget(self.who)

        self.which = ChipGroup(self.card)
        self.which.setObjectName(u"which")

        self.filters.addWidget(self.which)

        self.gap = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.filters.addItem(self.gap)

        self.to_today = QPushButton(self.card)
        self.to_today.setObjectName(u"to_today")
        self.to_today.setProperty(u"role", u"link")
        self.to_today.setAutoDefault(False)

        self.filters.addWidget(self.to_today)

        self.filters.setStretch(0, 3)
        self.filters.setStretch(2, 1)

        self.middle.addLayout(self.filters)

        self.span = Span(self.card)
        self.span.setObjectName(u"span")

        self.middle.addWidget(self.span)

        self.nothing = QLabel(self.card)
        self.nothing.setObjectName(u"nothing")
        self.nothing.setProperty(u"role", u"quiet")
        self.nothing.setWordWrap(True)
        self.nothing.setTextFormat(Qt.TextFormat.PlainText)

        self.middle.addWidget(self.nothing)

        self.road = Road(self.card)
        self.road.setObjectName(u"road")

        self.middle.addWidget(self.road)

        self.middle.setStretch(3, 1)

        self.sides.addWidget(self.card)

        self.pane = MomentPane(self.full)
        self.pane.setObjectName(u"pane")

        self.sides.addWidget(self.pane)

        self.sides.setStretch(0, 5)
        self.sides.setStretch(1, 2)

        self.column.addWidget(self.full)

        self.empty = QFrame(Timeline)
        self.empty.setObjectName(u"empty")
        self.empty.setProperty(u"role", u"card")
        self.inviting = QVBoxLayout(self.empty)
        self.inviting.setSpacing(8)
        self.inviting.setObjectName(u"inviting")
        self.inviting.setContentsMargins(20, 12, 20, 12)
        self.above = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.inviting.addItem(self.above)

        self.invitation = QLabel(self.empty)
        self.invitation.setObjectName(u"invitation")
        self.invitation.setProperty(u"role", u"title")
        self.invitation.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.invitation.setTextFormat(Qt.TextFormat.PlainText)

        self.inviting.addWidget(self.invitation)

        self.explanation = QLabel(self.empty)
        self.explanation.setObjectName(u"explanation")
        self.explanation.setProperty(u"role", u"quiet")
        self.explanation.setWordWrap(True)
        self.explanation.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.explanation.setTextFormat(Qt.TextFormat.PlainText)

        self.inviting.addWidget(self.explanation)

        self.ways = QWidget(self.empty)
        self.ways.setObjectName(u"ways")
        self.choices = QHBoxLayout(self.ways)
        self.choices.setSpacing(14)
        self.choices.setObjectName(u"choices")
        self.choices.setContentsMargins(0, 10, 0, 0)
        self.left = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.choices.addItem(self.left)

        self.event = Choice(self.ways)
        self.event.setObjectName(u"event")

        self.choices.addWidget(self.event)

        self.history = Choice(self.ways)
        self.history.setObjectName(u"history")

        self.choices.addWidget(self.history)

        self.right = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.choices.addItem(self.right)

        self.choices.setStretch(0, 1)
        self.choices.setStretch(3, 1)

        self.inviting.addWidget(self.ways)

        self.below = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.inviting.addItem(self.below)

        self.inviting.setStretch(0, 2)
        self.inviting.setStretch(4, 3)

        self.column.addWidget(self.empty)


        self.retranslateUi(Timeline)

        QMetaObject.connectSlotsByName(Timeline)
    # setupUi

    def retranslateUi(self, Timeline: QWidget) -> None:
#if QT_CONFIG(accessibility)
        self.who.setAccessibleName(QCoreApplication.translate("Timeline", u"Only those of", None))
#endif // QT_CONFIG(accessibility)
        self.who.setPlaceholderText(QCoreApplication.translate("Timeline", u"A person, place or faction", None))
        self.to_today.setText(QCoreApplication.translate("Timeline", u"Today", None))
#if QT_CONFIG(tooltip)
        self.to_today.setToolTip(QCoreApplication.translate("Timeline", u"Scroll to today", None))
#endif // QT_CONFIG(tooltip)
#if QT_CONFIG(accessibility)
        self.road.setAccessibleName(QCoreApplication.translate("Timeline", u"The timeline", None))
#endif // QT_CONFIG(accessibility)
        self.invitation.setText(QCoreApplication.translate("Timeline", u"Every story has its days", None))
        self.event.setText(QCoreApplication.translate("Timeline", u"Add an event", None))
#if QT_CONFIG(accessibility)
        self.event.setAccessibleDescription(QCoreApplication.translate("Timeline", u"A ship due in ten days, or a city that fell long ago.", None))
#endif // QT_CONFIG(accessibility)
        self.history.setText(QCoreApplication.translate("Timeline", u"Count the days", None))
#if QT_CONFIG(accessibility)
        self.history.setAccessibleDescription(QCoreApplication.translate("Timeline", u"Say what day it is, and name the months if you like.", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
