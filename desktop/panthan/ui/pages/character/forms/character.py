# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'character.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.entry_list import EntryList
from panthan.ui.kit.widgets.flow import FlowBox
from panthan.ui.kit.widgets.honor_bar import HonorBar
from panthan.ui.kit.widgets.labels import Caption, ShortLabel, Title
from panthan.ui.kit.widgets.reflow import Reflow
from panthan.ui.pages.character.npc_lead import NpcLead
from panthan.ui.parts.character.texts import TextsCard
from panthan.ui.parts.portrait import Portrait
from panthan.ui.parts.ratings_board import RatingsBoard
from panthan.ui.parts.sheet_preview import SheetPreview
from panthan.ui.parts.text.connections import Connections
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)


class Ui_CharacterPage(object):
    def setupUi(self, CharacterPage: QWidget) -> None:
        if not CharacterPage.objectName():
            CharacterPage.setObjectName(u"CharacterPage")
        self.layout_22 = QVBoxLayout(CharacterPage)
        self.layout_22.setSpacing(8)
        self.layout_22.setObjectName(u"layout_22")
        self.layout_22.setContentsMargins(20, 8, 20, 10)
        self.header = Reflow(CharacterPage)
        self.header.setObjectName(u"header")
        self.layout_6 = QHBoxLayout(self.header)
        self.layout_6.setSpacing(8)
        self.layout_6.setObjectName(u"layout_6")
        self.layout_6.setContentsMargins(0, 0, 0, 0)
        self.layout_1 = QHBoxLayout()
        self.layout_1.setSpacing(6)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(0, 0, 0, 0)
        self.back = QPushButton(self.header)
        self.back.setObjectName(u"back")
        self.back.setProperty(u"role", u"flat")

        self.layout_1.addWidget(self.back)

        self.title = Title(self.header)
        self.title.setObjectName(u"title")
        self.title.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_1.addWidget(self.title)

        self.layout_1.setStretch(1, 1)

        self.layout_6.addLayout(self.layout_1)

        self.layout_3 = QHBoxLayout()
        self.layout_3.setSpacing(8)
        self.layout_3.setObjectName(u"layout_3")
        self.layout_3.setContentsMargins(0, 0, 0, 0)
        self.space_2 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_3.addItem(self.space_2)

        self.as_of = QComboBox(self.header)
        self.as_of.setObjectName(u"as_of")
        self.as_of.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)

        self.layout_3.addWidget(self.as_of)

        self.award = QPushButton(self.header)
        self.award.setObjectName(u"award")

        self.layout_3.addWidget(self.award)

        self.wounds = QPushButton(self.header)
        self.wounds.setObjectName(u"wounds")
        self.wounds.setProperty(u"role", u"menu")

        self.layout_3.addWidget(self.wounds)

        self.points = QPushButton(self.header)
        self.points.setObjectName(u"points")
        self.points.setProperty(u"role", u"menu")

        self.layout_3.addWidget(self.points)

        self.adjust = QPushButton(self.header)
        self.adjust.setObjectName(u"adjust")

        self.layout_3.addWidget(self.adjust)

        self.grant = QPushButton(self.header)
        self.grant.setObjectName(u"grant")

        self.layout_3.addWidget(self.grant)


        self.layout_6.addLayout(self.layout_3)

        self.layout_5 = QHBoxLayout()
        self.layout_5.setSpacing(8)
        self.layout_5.setObjectName(u"layout_5")
        self.layout_5.setContentsMargins(0, 0, 0, 0)
        self.space_4 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_5.addItem(self.space_4)

        self.more = QPushButton(self.header)
        self.more.setObjectName(u"more")

        self.layout_5.addWidget(self.more)

        self.save_pdf = QPushButton(self.header)
        self.save_pdf.setObjectName(u"save_pdf")
        self.save_pdf.setProperty(u"role", u"primary")

        self.layout_5.addWidget(self.save_pdf)


        self.layout_6.addLayout(self.layout_5)

        self.layout_6.setStretch(0, 1)

        self.layout_22.addWidget(self.header)

        self.notice = QFrame(CharacterPage)
        self.notice.setObjectName(u"notice")
        self.notice.setProperty(u"role", u"banner")
        self.layout_7 = QHBoxLayout(self.notice)
        self.layout_7.setSpacing(12)
        self.layout_7.setObjectName(u"layout_7")
        self.layout_7.setContentsMargins(12, 6, 8, 6)
        self.notice_text = QLabel(self.notice)
        self.notice_text.setObjectName(u"notice_text")
        self.notice_text.setTextFormat(Qt.TextFormat.PlainText)
        self.notice_text.setWordWrap(True)

        self.layout_7.addWidget(self.notice_text)

        self.notice_action = QPushButton(self.notice)
        self.notice_action.setObjectName(u"notice_action")

        self.layout_7.addWidget(self.notice_action)

        self.layout_7.setStretch(0, 1)

        self.layout_22.addWidget(self.notice)

        self.body = Reflow(CharacterPage)
        self.body.setObjectName(u"body")
        self.layout_21 = QHBoxLayout(self.body)
        self.layout_21.setSpacing(10)
        self.layout_21.setObjectName(u"layout_21")
        self.layout_21.setContentsMargins(0, 0, 0, 0)
        self.column = QVBoxLayout()
        self.column.setSpacing(8)
        self.column.setObjectName(u"column")
        self.column.setContentsMargins(0, 0, 0, 0)
        self.identity = QFrame(self.body)
        self.identity.setObjectName(u"identity")
        self.identity.setProperty(u"role", u"card")
        self.layout_14 = QHBoxLayout(self.identity)
        self.layout_14.setSpacing(14)
        self.layout_14.setObjectName(u"layout_14")
        self.layout_14.setContentsMargins(14, 10, 14, 8)
        self.portrait = Portrait(self.identity)
        self.portrait.setObjectName(u"portrait")

        self.layout_14.addWidget(self.portrait, 0, Qt.AlignmentFlag.AlignTop)

        self.layout_10 = QVBoxLayout()
        self.layout_10.setSpacing(6)
        self.layout_10.setObjectName(u"layout_10")
        self.layout_10.setContentsMargins(0, 0, 0, 0)
        self.caption_8 = Caption(self.identity)
        self.caption_8.setObjectName(u"caption_8")
        self.caption_8.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_10.addWidget(self.caption_8)

        self.name = QLineEdit(self.identity)
        self.name.setObjectName(u"name")

        self.layout_10.addWidget(self.name)

        self.player = QLineEdit(self.identity)
        self.player.setObjectName(u"player")

        self.layout_10.addWidget(self.player)

        self.space_9 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_10.addItem(self.space_9)


        self.layout_14.addLayout(self.layout_10)

        self.layout_13 = QVBoxLayout()
        self.layout_13.setSpacing(5)
        self.layout_13.setObjectName(u"layout_13")
        self.layout_13.setContentsMargins(0, 0, 0, 0)
        self.calling = Caption(self.identity)
        self.calling.setObjectName(u"calling")
        self.calling.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_13.addWidget(self.calling)

        self.layout_11 = QHBoxLayout()
        self.layout_11.setSpacing(10)
        self.layout_11.setObjectName(u"layout_11")
        self.layout_11.setContentsMargins(0, 0, 0, 0)
        self.honor = QLabel(self.identity)
        self.honor.setObjectName(u"honor")
        self.honor.setTextFormat(Qt.TextFormat.PlainText)
        self.honor.setProperty(u"role", u"heading")

        self.layout_11.addWidget(self.honor)

        self.renown = ShortLabel(self.identity)
        self.renown.setObjectName(u"renown")
        self.renown.setTextFormat(Qt.TextFormat.PlainText)
        self.renown.setProperty(u"role", u"quiet")

        self.layout_11.addWidget(self.renown)

        self.to_next = QLabel(self.identity)
        self.to_next.setObjectName(u"to_next")
        self.to_next.setTextFormat(Qt.TextFormat.PlainText)
        self.to_next.setProperty(u"role", u"quiet")

        self.layout_11.addWidget(self.to_next)

        self.layout_11.setStretch(1, 1)

        self.layout_13.addLayout(self.layout_11)

        self.bar = HonorBar(self.identity)
        self.bar.setObjectName(u"bar")

        self.layout_13.addWidget(self.bar)

        self.lead = NpcLead(self.identity)
        self.lead.setObjectName(u"lead")

        self.layout_13.addWidget(self.lead)

        self.badges = FlowBox(self.identity)
        self.badges.setObjectName(u"badges")

        self.layout_13.addWidget(self.badges)

        self.space_12 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_13.addItem(self.space_12)


        self.layout_14.addLayout(self.layout_13)

        self.layout_14.setStretch(1, 2)
        self.layout_14.setStretch(2, 6)

        self.column.addWidget(self.identity)

        self.all_ratings = QPushButton(self.body)
        self.all_ratings.setObjectName(u"all_ratings")
        self.all_ratings.setProperty(u"role", u"link")
        self.all_ratings.setCheckable(True)

        self.column.addWidget(self.all_ratings, 0, Qt.AlignmentFlag.AlignLeft)

        self.ratings = RatingsBoard(self.body)
        self.ratings.setObjectName(u"ratings")

        self.column.addWidget(self.ratings)

        self.texts = TextsCard(self.body)
        self.texts.setObjectName(u"texts")

        self.column.addWidget(self.texts)

        self.column.setStretch(3, 1)

        self.layout_21.addLayout(self.column)

        self.side_card = QFrame(self.body)
        self.side_card.setObjectName(u"side_card")
        self.side_card.setProperty(u"role", u"card")
        self.layout_20 = QVBoxLayout(self.side_card)
        self.layout_20.setSpacing(12)
        self.layout_20.setObjectName(u"layout_20")
        self.layout_20.setContentsMargins(14, 6, 14, 12)
        self.side = QTabWidget(self.side_card)
        self.side.setObjectName(u"side")
        self.ledger_tab = QWidget()
        self.ledger_tab.setObjectName(u"ledger_tab")
        self.ledger_column = QVBoxLayout(self.ledger_tab)
        self.ledger_column.setSpacing(8)
        self.ledger_column.setObjectName(u"ledger_column")
        self.ledger_column.setContentsMargins(0, 6, 0, 0)
        self.ledger = EntryList(self.ledger_tab)
        self.ledger.setObjectName(u"ledger")

        self.ledger_column.addWidget(self.ledger)

        self.layout_17 = QHBoxLayout()
        self.layout_17.setSpacing(8)
        self.layout_17.setObjectName(u"layout_17")
        self.layout_17.setContentsMargins(0, 0, 0, 0)
        self.correct = QPushButton(self.ledger_tab)
        self.correct.setObjectName(u"correct")

        self.layout_17.addWidget(self.correct)

        self.remove = QPushButton(self.ledger_tab)
        self.remove.setObjectName(u"remove")

        self.layout_17.addWidget(self.remove)

        self.space_16 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_17.addItem(self.space_16)


        self.ledger_column.addLayout(self.layout_17)

        self.ledger_column.setStretch(0, 1)
        self.side.addTab(self.ledger_tab, "")
        self.ties_tab = QWidget()
        self.ties_tab.setObjectName(u"ties_tab")
        self.layout_100 = QVBoxLayout(self.ties_tab)
        self.layout_100.setSpacing(8)
        self.layout_100.setObjectName(u"layout_100")
        self.layout_100.setContentsMargins(0, 10, 0, 0)
        self.connections = Connections(self.ties_tab)
        self.connections.setObjectName(u"connections")

        self.layout_100.addWidget(self.connections)

        self.side.addTab(self.ties_tab, "")
        self.sheet_tab = QWidget()
        self.sheet_tab.setObjectName(u"sheet_tab")
        self.layout_19 = QVBoxLayout(self.sheet_tab)
        self.layout_19.setSpacing(12)
        self.layout_19.setObjectName(u"layout_19")
        self.layout_19.setContentsMargins(0, 8, 0, 0)
        self.preview = SheetPreview(self.sheet_tab)
        self.preview.setObjectName(u"preview")

        self.layout_19.addWidget(self.preview)

        self.side.addTab(self.sheet_tab, "")

        self.layout_20.addWidget(self.side)


        self.layout_21.addWidget(self.side_card)

        self.layout_21.setStretch(0, 16)
        self.layout_21.setStretch(1, 5)

        self.layout_22.addWidget(self.body)

        self.layout_22.setStretch(2, 1)

        self.retranslateUi(CharacterPage)

        QMetaObject.connectSlotsByName(CharacterPage)
    # setupUi

    def retranslateUi(self, CharacterPage: QWidget) -> None:
        self.back.setText(QCoreApplication.translate("CharacterPage", u"\u2039 Party", None))
#if QT_CONFIG(accessibility)
        self.as_of.setAccessibleName(QCoreApplication.translate("CharacterPage", u"Show the character as of", None))
#endif // QT_CONFIG(accessibility)
        self.award.setText(QCoreApplication.translate("CharacterPage", u"Note an award\u2026", None))
        self.wounds.setText(QCoreApplication.translate("CharacterPage", u"Wounds", None))
        self.points.setText(QCoreApplication.translate("CharacterPage", u"Points", None))
#if QT_CONFIG(accessibility)
        self.points.setAccessibleName(QCoreApplication.translate("CharacterPage", u"Storyteller points", None))
#endif // QT_CONFIG(accessibility)
        self.adjust.setText(QCoreApplication.translate("CharacterPage", u"Adjust Honor\u2026", None))
        self.grant.setText(QCoreApplication.translate("CharacterPage", u"Grant\u2026", None))
#if QT_CONFIG(tooltip)
        self.grant.setToolTip(QCoreApplication.translate("CharacterPage", u"Change a rating outside the rules", None))
#endif // QT_CONFIG(tooltip)
        self.more.setText(QCoreApplication.translate("CharacterPage", u"More", None))
        self.save_pdf.setText(QCoreApplication.translate("CharacterPage", u"Save as PDF\u2026", None))
        self.notice_action.setText("")
#if QT_CONFIG(accessibility)
        self.portrait.setAccessibleName(QCoreApplication.translate("CharacterPage", u"Portrait", None))
#endif // QT_CONFIG(accessibility)
        self.caption_8.setText(QCoreApplication.translate("CharacterPage", u"Name", None))
        self.name.setPlaceholderText(QCoreApplication.translate("CharacterPage", u"Name", None))
#if QT_CONFIG(accessibility)
        self.name.setAccessibleName(QCoreApplication.translate("CharacterPage", u"Name", None))
#endif // QT_CONFIG(accessibility)
        self.player.setPlaceholderText(QCoreApplication.translate("CharacterPage", u"Player", None))
#if QT_CONFIG(accessibility)
        self.player.setAccessibleName(QCoreApplication.translate("CharacterPage", u"Player", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.bar.setAccessibleName(QCoreApplication.translate("CharacterPage", u"Progress to the next advance", None))
#endif // QT_CONFIG(accessibility)
        self.all_ratings.setText(QCoreApplication.translate("CharacterPage", u"All ratings", None))
#if QT_CONFIG(accessibility)
        self.side.setAccessibleName(QCoreApplication.translate("CharacterPage", u"Ledger and sheet", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.ledger.setAccessibleName(QCoreApplication.translate("CharacterPage", u"Ledger", None))
#endif // QT_CONFIG(accessibility)
        self.correct.setText(QCoreApplication.translate("CharacterPage", u"Correct\u2026", None))
        self.remove.setText(QCoreApplication.translate("CharacterPage", u"Remove", None))
        self.side.setTabText(self.side.indexOf(self.ledger_tab), QCoreApplication.translate("CharacterPage", u"Ledger", None))
#if QT_CONFIG(accessibility)
        self.connections.setAccessibleName(QCoreApplication.translate("CharacterPage", u"Ties and mentions", None))
#endif // QT_CONFIG(accessibility)
        self.side.setTabText(self.side.indexOf(self.ties_tab), QCoreApplication.translate("CharacterPage", u"Ties", None))
#if QT_CONFIG(accessibility)
        self.preview.setAccessibleName(QCoreApplication.translate("CharacterPage", u"Preview of the sheet", None))
#endif // QT_CONFIG(accessibility)
        self.side.setTabText(self.side.indexOf(self.sheet_tab), QCoreApplication.translate("CharacterPage", u"Sheet", None))
        pass
    # retranslateUi
