# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'party.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.chips import ChipGroup
from panthan.ui.kit.widgets.grid import GridView
from panthan.ui.kit.widgets.labels import Caption
from panthan.ui.kit.widgets.reflow import Reflow
from panthan.ui.pages.party.cards import CardsView
from panthan.ui.pages.party.chart import HonorChart
from panthan.ui.parts.items.belongings import Belongings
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


class Ui_Party(object):
    def setupUi(self, Party: QWidget) -> None:
        if not Party.objectName():
            Party.setObjectName(u"Party")
        self.layout_17 = QVBoxLayout(Party)
        self.layout_17.setSpacing(12)
        self.layout_17.setObjectName(u"layout_17")
        self.layout_17.setContentsMargins(20, 10, 20, 14)
        self.header = Reflow(Party)
        self.header.setObjectName(u"header")
        self.layout_5 = QHBoxLayout(self.header)
        self.layout_5.setSpacing(12)
        self.layout_5.setObjectName(u"layout_5")
        self.layout_5.setContentsMargins(0, 0, 0, 0)
        self.layout_2 = QHBoxLayout()
        self.layout_2.setSpacing(6)
        self.layout_2.setObjectName(u"layout_2")
        self.layout_2.setContentsMargins(0, 0, 0, 0)
        self.title = QLabel(self.header)
        self.title.setObjectName(u"title")
        self.title.setTextFormat(Qt.TextFormat.PlainText)
        self.title.setProperty(u"role", u"title")

        self.layout_2.addWidget(self.title)

        self.session = QPushButton(self.header)
        self.session.setObjectName(u"session")
        self.session.setProperty(u"role", u"flat")

        self.layout_2.addWidget(self.session)

        self.space_1 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_2.addItem(self.space_1)


        self.layout_5.addLayout(self.layout_2)

        self.layout_4 = QHBoxLayout()
        self.layout_4.setSpacing(10)
        self.layout_4.setObjectName(u"layout_4")
        self.layout_4.setContentsMargins(0, 0, 0, 0)
        self.space_3 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_4.addItem(self.space_3)

        self.new_character = QPushButton(self.header)
        self.new_character.setObjectName(u"new_character")

        self.layout_4.addWidget(self.new_character)

        self.invite = QPushButton(self.header)
        self.invite.setObjectName(u"invite")

        self.layout_4.addWidget(self.invite)

        self.pack = QPushButton(self.header)
        self.pack.setObjectName(u"pack")

        self.layout_4.addWidget(self.pack)

        self.start_session = QPushButton(self.header)
        self.start_session.setObjectName(u"start_session")

        self.layout_4.addWidget(self.start_session)

        self.end_session = QPushButton(self.header)
        self.end_session.setObjectName(u"end_session")
        self.end_session.setProperty(u"role", u"primary")

        self.layout_4.addWidget(self.end_session)


        self.layout_5.addLayout(self.layout_4)

        self.layout_5.setStretch(0, 1)

        self.layout_17.addWidget(self.header)

        self.groups = ChipGroup(Party)
        self.groups.setObjectName(u"groups")

        self.layout_17.addWidget(self.groups)

        self.cards = CardsView(Party)
        self.cards.setObjectName(u"cards")

        self.layout_17.addWidget(self.cards)

        self.empty = QFrame(Party)
        self.empty.setObjectName(u"empty")
        self.empty.setProperty(u"role", u"card")
        self.layout_11 = QVBoxLayout(self.empty)
        self.layout_11.setSpacing(14)
        self.layout_11.setObjectName(u"layout_11")
        self.layout_11.setContentsMargins(24, 24, 24, 24)
        self.space_6 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_11.addItem(self.space_6)

        self.empty_title = QLabel(self.empty)
        self.empty_title.setObjectName(u"empty_title")
        self.empty_title.setTextFormat(Qt.TextFormat.PlainText)
        self.empty_title.setProperty(u"role", u"title")
        self.empty_title.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.layout_11.addWidget(self.empty_title)

        self.empty_text = QLabel(self.empty)
        self.empty_text.setObjectName(u"empty_text")
        self.empty_text.setTextFormat(Qt.TextFormat.PlainText)
        self.empty_text.setWordWrap(True)
        self.empty_text.setProperty(u"role", u"quiet")
        self.empty_text.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.layout_11.addWidget(self.empty_text)

        self.layout_9 = QHBoxLayout()
        self.layout_9.setSpacing(12)
        self.layout_9.setObjectName(u"layout_9")
        self.layout_9.setContentsMargins(0, 0, 0, 0)
        self.space_7 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_9.addItem(self.space_7)

        self.first_character = QPushButton(self.empty)
        self.first_character.setObjectName(u"first_character")
        self.first_character.setProperty(u"role", u"primary")

        self.layout_9.addWidget(self.first_character)

        self.import_character = QPushButton(self.empty)
        self.import_character.setObjectName(u"import_character")

        self.layout_9.addWidget(self.import_character)

        self.first_invite = QPushButton(self.empty)
        self.first_invite.setObjectName(u"first_invite")

        self.layout_9.addWidget(self.first_invite)

        self.space_8 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_9.addItem(self.space_8)


        self.layout_11.addLayout(self.layout_9)

        self.space_10 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_11.addItem(self.space_10)


        self.layout_17.addWidget(self.empty)

        self.belongings = Belongings(Party)
        self.belongings.setObjectName(u"belongings")

        self.layout_17.addWidget(self.belongings)

        self.overview = Reflow(Party)
        self.overview.setObjectName(u"overview")
        self.layout_16 = QHBoxLayout(self.overview)
        self.layout_16.setSpacing(12)
        self.layout_16.setObjectName(u"layout_16")
        self.layout_16.setContentsMargins(0, 0, 0, 0)
        self.chart_card = QFrame(self.overview)
        self.chart_card.setObjectName(u"chart_card")
        self.chart_card.setProperty(u"role", u"card")
        self.layout_13 = QVBoxLayout(self.chart_card)
        self.layout_13.setSpacing(6)
        self.layout_13.setObjectName(u"layout_13")
        self.layout_13.setContentsMargins(14, 12, 14, 12)
        self.caption_12 = Caption(self.chart_card)
        self.caption_12.setObjectName(u"caption_12")
        self.caption_12.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_13.addWidget(self.caption_12)

        self.chart = HonorChart(self.chart_card)
        self.chart.setObjectName(u"chart")

        self.layout_13.addWidget(self.chart)

        self.layout_13.setStretch(1, 1)

        self.layout_16.addWidget(self.chart_card)

        self.best_card = QFrame(self.overview)
        self.best_card.setObjectName(u"best_card")
        self.best_card.setProperty(u"role", u"card")
        self.layout_15 = QVBoxLayout(self.best_card)
        self.layout_15.setSpacing(4)
        self.layout_15.setObjectName(u"layout_15")
        self.layout_15.setContentsMargins(14, 12, 14, 12)
        self.caption_14 = Caption(self.best_card)
        self.caption_14.setObjectName(u"caption_14")
        self.caption_14.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_15.addWidget(self.caption_14)

        self.best = GridView(self.best_card)
        self.best.setObjectName(u"best")

        self.layout_15.addWidget(self.best)

        self.layout_15.setStretch(1, 1)

        self.layout_16.addWidget(self.best_card)

        self.layout_16.setStretch(0, 11)
        self.layout_16.setStretch(1, 10)

        self.layout_17.addWidget(self.overview)

        self.layout_17.setStretch(3, 1)
        self.layout_17.setStretch(5, 1)

        self.retranslateUi(Party)

        QMetaObject.connectSlotsByName(Party)
    # setupUi

    def retranslateUi(self, Party: QWidget) -> None:
        self.title.setText(QCoreApplication.translate("Party", u"Party", None))
#if QT_CONFIG(tooltip)
        self.session.setToolTip(QCoreApplication.translate("Party", u"Look ahead to the next session", None))
#endif // QT_CONFIG(tooltip)
        self.session.setText("")
        self.new_character.setText(QCoreApplication.translate("Party", u"New character", None))
#if QT_CONFIG(tooltip)
        self.invite.setToolTip(QCoreApplication.translate("Party", u"Save what your players need: a form to fill in, and the rules for those who have Panthan", None))
#endif // QT_CONFIG(tooltip)
        self.invite.setText(QCoreApplication.translate("Party", u"Invite players\u2026", None))
        self.pack.setText(QCoreApplication.translate("Party", u"Print table pack", None))
        self.start_session.setText(QCoreApplication.translate("Party", u"Start session", None))
        self.end_session.setText(QCoreApplication.translate("Party", u"End session\u2026", None))
#if QT_CONFIG(accessibility)
        self.groups.setAccessibleName(QCoreApplication.translate("Party", u"Whom to show", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.cards.setAccessibleName(QCoreApplication.translate("Party", u"Characters", None))
#endif // QT_CONFIG(accessibility)
        self.empty_title.setText(QCoreApplication.translate("Party", u"Nobody is here yet", None))
        self.first_character.setText(QCoreApplication.translate("Party", u"Build a character", None))
        self.import_character.setText(QCoreApplication.translate("Party", u"Import a character\u2026", None))
#if QT_CONFIG(tooltip)
        self.first_invite.setToolTip(QCoreApplication.translate("Party", u"Save what your players need: a form to fill in, and the rules for those who have Panthan", None))
#endif // QT_CONFIG(tooltip)
        self.first_invite.setText(QCoreApplication.translate("Party", u"Invite players\u2026", None))
        self.caption_12.setText(QCoreApplication.translate("Party", u"Honor by session", None))
#if QT_CONFIG(accessibility)
        self.chart.setAccessibleName(QCoreApplication.translate("Party", u"Honor by session", None))
#endif // QT_CONFIG(accessibility)
        self.caption_14.setText(QCoreApplication.translate("Party", u"Who is best at what \u00b7 dice", None))
#if QT_CONFIG(accessibility)
        self.best.setAccessibleName(QCoreApplication.translate("Party", u"Who is best at what", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
