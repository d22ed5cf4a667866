# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'ties.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.reader import Reader
from panthan.ui.pages.world.ties.canvas import TiesCanvas
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)


class Ui_Ties(object):
    def setupUi(self, Ties: QWidget) -> None:
        if not Ties.objectName():
            Ties.setObjectName(u"Ties")
        self.column = QVBoxLayout(Ties)
        self.column.setSpacing(8)
        self.column.setObjectName(u"column")
        self.column.setContentsMargins(0, 0, 0, 0)
        self.stack = QStackedWidget(Ties)
        self.stack.setObjectName(u"stack")
        self.empty = QFrame()
        self.empty.setObjectName(u"empty")
        self.empty.setProperty(u"role", u"card")
        self.invitation = QVBoxLayout(self.empty)
        self.invitation.setSpacing(12)
        self.invitation.setObjectName(u"invitation")
        self.invitation.setContentsMargins(20, 20, 20, 20)
        self.above = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.invitation.addItem(self.above)

        self.emblem = QLabel(self.empty)
        self.emblem.setObjectName(u"emblem")
        self.emblem.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.emblem.setTextFormat(Qt.TextFormat.PlainText)

        self.invitation.addWidget(self.emblem)

        self.heading = QLabel(self.empty)
        self.heading.setObjectName(u"heading")
        self.heading.setProperty(u"role", u"title")
        self.heading.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.heading.setTextFormat(Qt.TextFormat.PlainText)

        self.invitation.addWidget(self.heading)

        self.about_ties = QLabel(self.empty)
        self.about_ties.setObjectName(u"about_ties")
        self.about_ties.setProperty(u"role", u"quiet")
        self.about_ties.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.about_ties.setWordWrap(True)
        self.about_ties.setTextFormat(Qt.TextFormat.PlainText)

        self.invitation.addWidget(self.about_ties)

        self.buttons = QHBoxLayout()
        self.buttons.setSpacing(8)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setContentsMargins(0, 0, 0, 0)
        self.before = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.buttons.addItem(self.before)

        self.first = QPushButton(self.empty)
        self.first.setObjectName(u"first")
        self.first.setProperty(u"role", u"primary")

        self.buttons.addWidget(self.first)

        self.to_party = QPushButton(self.empty)
        self.to_party.setObjectName(u"to_party")
        self.to_party.setProperty(u"role", u"primary")

        self.buttons.addWidget(self.to_party)

        self.after = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.buttons.addItem(self.after)


        self.invitation.addLayout(self.buttons)

        self.below = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.invitation.addItem(self.below)

        self.stack.addWidget(self.empty)
        self.full = QWidget()
        self.full.setObjectName(u"full")
        self.row = QHBoxLayout(self.full)
        self.row.setSpacing(8)
        self.row.setObjectName(u"row")
        self.row.setContentsMargins(0, 0, 0, 0)
        self.frame = QFrame(self.full)
        self.frame.setObjectName(u"frame")
        self.frame.setProperty(u"role", u"card")
        self.inside = QVBoxLayout(self.frame)
        self.inside.setSpacing(8)
        self.inside.setObjectName(u"inside")
        self.inside.setContentsMargins(3, 3, 3, 3)
        self.canvas = TiesCanvas(self.frame)
        self.canvas.setObjectName(u"canvas")

        self.inside.addWidget(self.canvas)


        self.row.addWidget(self.frame)

        self.card = QFrame(self.full)
        self.card.setObjectName(u"card")
        self.card.setProperty(u"role", u"card")
        self.facts = QVBoxLayout(self.card)
        self.facts.setSpacing(6)
        self.facts.setObjectName(u"facts")
        self.facts.setContentsMargins(12, 12, 12, 12)
        self.name = QLabel(self.card)
        self.name.setObjectName(u"name")
        self.name.setProperty(u"role", u"heading")
        self.name.setWordWrap(True)
        self.name.setTextFormat(Qt.TextFormat.PlainText)

        self.facts.addWidget(self.name)

        self.about = QLabel(self.card)
        self.about.setObjectName(u"about")
        self.about.setProperty(u"role", u"quiet")
        self.about.setWordWrap(True)
        self.about.setTextFormat(Qt.TextFormat.PlainText)

        self.facts.addWidget(self.about)

        self.details = Reader(self.card)
        self.details.setObjectName(u"details")

        self.facts.addWidget(self.details)

        self.hint = QLabel(self.card)
        self.hint.setObjectName(u"hint")
        self.hint.setProperty(u"role", u"quiet")
        self.hint.setWordWrap(True)
        self.hint.setTextFormat(Qt.TextFormat.PlainText)

        self.facts.addWidget(self.hint)

        self.facts.setStretch(2, 1)

        self.row.addWidget(self.card)

        self.row.setStretch(0, 1)
        self.stack.addWidget(self.full)

        self.column.addWidget(self.stack)


        self.retranslateUi(Ties)

        QMetaObject.connectSlotsByName(Ties)
    # setupUi

    def retranslateUi(self, Ties: QWidget) -> None:
        self.heading.setText(QCoreApplication.translate("Ties", u"Who knows whom", None))
        self.about_ties.setText(QCoreApplication.translate("Ties", u"Who serves whom, who loves whom, and who has sworn revenge?\n"
"Ties between characters, factions and places are drawn here.", None))
        self.first.setText(QCoreApplication.translate("Ties", u"Add the first tie\u2026", None))
        self.to_party.setText(QCoreApplication.translate("Ties", u"Begin with a character", None))
#if QT_CONFIG(accessibility)
        self.canvas.setAccessibleName(QCoreApplication.translate("Ties", u"Picture of ties", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.details.setAccessibleName(QCoreApplication.translate("Ties", u"Ties of the centre", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
