# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'conflict.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.chips import ChipGroup
from panthan.ui.kit.widgets.labels import Badge, Caption, ShortLabel
from panthan.ui.kit.widgets.picker import Picker
from panthan.ui.kit.widgets.reflow import Reflow
from panthan.ui.pages.conflict.account import Account
from panthan.ui.pages.conflict.actions_card import ActionsCard
from panthan.ui.pages.conflict.combatant_list import CombatantList
from panthan.ui.pages.conflict.joining import Joining
from panthan.ui.pages.conflict.map_view import MapView
from panthan.ui.pages.conflict.outlook import Outlook
from panthan.ui.pages.conflict.stage import Stage
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
    QWidget,
)


class Ui_Conflict(object):
    def setupUi(self, Conflict: QWidget) -> None:
        if not Conflict.objectName():
            Conflict.setObjectName(u"Conflict")
        self.layout26 = QVBoxLayout(Conflict)
        self.layout26.setSpacing(8)
        self.layout26.setObjectName(u"layout26")
        self.layout26.setContentsMargins(20, 12, 20, 14)
        self.header = Reflow(Conflict)
        self.header.setObjectName(u"header")
        self.layout5 = QHBoxLayout(self.header)
        self.layout5.setSpacing(8)
        self.layout5.setObjectName(u"layout5")
        self.layout5.setContentsMargins(0, 0, 0, 0)
        self.layout1 = QHBoxLayout()
        self.layout1.setSpacing(12)
        self.layout1.setObjectName(u"layout1")
        self.layout1.setContentsMargins(0, 0, 0, 0)
        self.title = QLabel(self.header)
        self.title.setObjectName(u"title")
        self.title.setTextFormat(Qt.TextFormat.PlainText)
        self.title.setProperty(u"role", u"title")

        self.layout1.addWidget(self.title)

        self.status = Badge(self.header)
        self.status.setObjectName(u"status")
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.status.sizePolicy().hasHeightForWidth())
        self.status.setSizePolicy(sizePolicy)

        self.layout1.addWidget(self.status)

        self.gap2 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout1.addItem(self.gap2)

        self.layout1.setStretch(2, 1)

        self.layout5.addLayout(self.layout1)

        self.layout3 = QHBoxLayout()
        self.layout3.setSpacing(8)
        self.layout3.setObjectName(u"layout3")
        self.layout3.setContentsMargins(0, 0, 0, 0)
        self.gap4 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout3.addItem(self.gap4)

        self.conflicts = Picker(self.header)
        self.conflicts.setObjectName(u"conflicts")
        self.conflicts.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.conflicts.setMinimumContentsLength(12)

        self.layout3.addWidget(self.conflicts)

        self.new_conflict = QPushButton(self.header)
        self.new_conflict.setObjectName(u"new_conflict")
        self.new_conflict.setAutoDefault(False)

        self.layout3.addWidget(self.new_conflict)

        self.more = QPushButton(self.header)
        self.more.setObjectName(u"more")
        self.more.setAutoDefault(False)
        self.more.setProperty(u"role", u"menu")

        self.layout3.addWidget(self.more)

        self.layout3.setStretch(0, 1)

        self.layout5.addLayout(self.layout3)


        self.layout26.addWidget(self.header)

        self.options = Reflow(Conflict)
        self.options.setObjectName(u"options")
        self.layout8 = QHBoxLayout(self.options)
        self.layout8.setSpacing(8)
        self.layout8.setObjectName(u"layout8")
        self.layout8.setContentsMargins(0, 0, 0, 0)
        self.layers = ChipGroup(self.options)
        self.layers.setObjectName(u"layers")

        self.layout8.addWidget(self.layers)

        self.layout6 = QHBoxLayout()
        self.layout6.setSpacing(8)
        self.layout6.setObjectName(u"layout6")
        self.layout6.setContentsMargins(0, 0, 0, 0)
        self.gap7 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout6.addItem(self.gap7)

        self.reactions = QCheckBox(self.options)
        self.reactions.setObjectName(u"reactions")

        self.layout6.addWidget(self.reactions)

        self.hardcore = QCheckBox(self.options)
        self.hardcore.setObjectName(u"hardcore")

        self.layout6.addWidget(self.hardcore)

        self.real_dice = QCheckBox(self.options)
        self.real_dice.setObjectName(u"real_dice")

        self.layout6.addWidget(self.real_dice)

        self.layout6.setStretch(0, 1)

        self.layout8.addLayout(self.layout6)

        self.layout8.setStretch(0, 1)

        self.layout26.addWidget(self.options)

        self.empty = QFrame(Conflict)
        self.empty.setObjectName(u"empty")
        self.empty.setProperty(u"role", u"card")
        self.layout12 = QVBoxLayout(self.empty)
        self.layout12.setSpacing(8)
        self.layout12.setObjectName(u"layout12")
        self.layout12.setContentsMargins(14, 12, 14, 12)
        self.gap13 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout12.addItem(self.gap13)

        self.empty_title = QLabel(self.empty)
        self.empty_title.setObjectName(u"empty_title")
        self.empty_title.setTextFormat(Qt.TextFormat.PlainText)
        self.empty_title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.empty_title.setProperty(u"role", u"heading")

        self.layout12.addWidget(self.empty_title)

        self.empty_text = QLabel(self.empty)
        self.empty_text.setObjectName(u"empty_text")
        self.empty_text.setTextFormat(Qt.TextFormat.PlainText)
        self.empty_text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.empty_text.setProperty(u"role", u"quiet")
        self.empty_text.setWordWrap(True)

        self.layout12.addWidget(self.empty_text)

        self.layout9 = QHBoxLayout()
        self.layout9.setSpacing(8)
        self.layout9.setObjectName(u"layout9")
        self.layout9.setContentsMargins(0, 0, 0, 0)
        self.gap10 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout9.addItem(self.gap10)

        self.first = QPushButton(self.empty)
        self.first.setObjectName(u"first")
        self.first.setAutoDefault(False)
        self.first.setProperty(u"role", u"primary")

        self.layout9.addWidget(self.first)

        self.gap11 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout9.addItem(self.gap11)

        self.layout9.setStretch(0, 1)
        self.layout9.setStretch(2, 1)

        self.layout12.addLayout(self.layout9)

        self.gap14 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout12.addItem(self.gap14)

        self.layout12.setStretch(0, 1)
        self.layout12.setStretch(4, 1)

        self.layout26.addWidget(self.empty)

        self.body = Reflow(Conflict)
        self.body.setObjectName(u"body")
        self.layout25 = QHBoxLayout(self.body)
        self.layout25.setSpacing(10)
        self.layout25.setObjectName(u"layout25")
        self.layout25.setContentsMargins(0, 0, 0, 0)
        self.list_card = QFrame(self.body)
        self.list_card.setObjectName(u"list_card")
        self.list_card.setProperty(u"role", u"card")
        self.layout17 = QVBoxLayout(self.list_card)
        self.layout17.setSpacing(6)
        self.layout17.setObjectName(u"layout17")
        self.layout17.setContentsMargins(8, 8, 8, 8)
        self.combatants = CombatantList(self.list_card)
        self.combatants.setObjectName(u"combatants")

        self.layout17.addWidget(self.combatants)

        self.layout15 = QHBoxLayout()
        self.layout15.setSpacing(0)
        self.layout15.setObjectName(u"layout15")
        self.layout15.setContentsMargins(0, 0, 0, 0)
        self.edit = QPushButton(self.list_card)
        self.edit.setObjectName(u"edit")
        self.edit.setAutoDefault(False)
        self.edit.setProperty(u"role", u"flat")

        self.layout15.addWidget(self.edit)

        self.earlier = QPushButton(self.list_card)
        self.earlier.setObjectName(u"earlier")
        self.earlier.setAutoDefault(False)
        self.earlier.setProperty(u"role", u"flat")

        self.layout15.addWidget(self.earlier)

        self.later = QPushButton(self.list_card)
        self.later.setObjectName(u"later")
        self.later.setAutoDefault(False)
        self.later.setProperty(u"role", u"flat")

        self.layout15.addWidget(self.later)

        self.give_turn = QPushButton(self.list_card)
        self.give_turn.setObjectName(u"give_turn")
        self.give_turn.setAutoDefault(False)
        self.give_turn.setProperty(u"role", u"flat")

        self.layout15.addWidget(self.give_turn)

        self.remove = QPushButton(self.list_card)
        self.remove.setObjectName(u"remove")
        self.remove.setAutoDefault(False)
        self.remove.setProperty(u"role", u"flat")

        self.layout15.addWidget(self.remove)

        self.gap16 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout15.addItem(self.gap16)

        self.latecomer = QPushButton(self.list_card)
        self.latecomer.setObjectName(u"latecomer")
        self.latecomer.setAutoDefault(False)
        self.latecomer.setCheckable(True)
        self.latecomer.setProperty(u"role", u"flat")

        self.layout15.addWidget(self.latecomer)

        self.layout15.setStretch(5, 1)

        self.layout17.addLayout(self.layout15)

        self.outlook = Outlook(self.list_card)
        self.outlook.setObjectName(u"outlook")

        self.layout17.addWidget(self.outlook)

        self.layout17.setStretch(0, 1)

        self.layout25.addWidget(self.list_card)

        self.middle = QVBoxLayout()
        self.middle.setSpacing(10)
        self.middle.setObjectName(u"middle")
        self.middle.setContentsMargins(0, 0, 0, 0)
        self.joining_card = QFrame(self.body)
        self.joining_card.setObjectName(u"joining_card")
        self.joining_card.setProperty(u"role", u"card")
        self.joining_column = QVBoxLayout(self.joining_card)
        self.joining_column.setSpacing(6)
        self.joining_column.setObjectName(u"joining_column")
        self.joining_column.setContentsMargins(14, 10, 14, 12)
        self.joining = Joining(self.joining_card)
        self.joining.setObjectName(u"joining")

        self.joining_column.addWidget(self.joining)


        self.middle.addWidget(self.joining_card)

        self.map_card = QFrame(self.body)
        self.map_card.setObjectName(u"map_card")
        self.map_card.setProperty(u"role", u"card")
        self.layout18 = QVBoxLayout(self.map_card)
        self.layout18.setSpacing(4)
        self.layout18.setObjectName(u"layout18")
        self.layout18.setContentsMargins(8, 8, 8, 8)
        self.map = MapView(self.map_card)
        self.map.setObjectName(u"map")

        self.layout18.addWidget(self.map)

        self.map_foot = QHBoxLayout()
        self.map_foot.setSpacing(10)
        self.map_foot.setObjectName(u"map_foot")
        self.map_foot.setContentsMargins(0, 0, 0, 0)
        self.tools = ChipGroup(self.map_card)
        self.tools.setObjectName(u"tools")

        self.map_foot.addWidget(self.tools)

        self.legend = ShortLabel(self.map_card)
        self.legend.setObjectName(u"legend")
        self.legend.setProperty(u"role", u"quiet")

        self.map_foot.addWidget(self.legend)

        self.map_foot.setStretch(1, 1)

        self.layout18.addLayout(self.map_foot)

        self.layout18.setStretch(0, 1)

        self.middle.addWidget(self.map_card)

        self.stage_card = QFrame(self.body)
        self.stage_card.setObjectName(u"stage_card")
        self.stage_card.setProperty(u"role", u"card")
        self.stage_column = QVBoxLayout(self.stage_card)
        self.stage_column.setSpacing(6)
        self.stage_column.setObjectName(u"stage_column")
        self.stage_column.setContentsMargins(10, 6, 10, 6)
        self.stage = Stage(self.stage_card)
        self.stage.setObjectName(u"stage")

        self.stage_column.addWidget(self.stage)


        self.middle.addWidget(self.stage_card)

        self.account_card = QFrame(self.body)
        self.account_card.setObjectName(u"account_card")
        self.account_card.setProperty(u"role", u"card")
        self.layout19 = QVBoxLayout(self.account_card)
        self.layout19.setSpacing(4)
        self.layout19.setObjectName(u"layout19")
        self.layout19.setContentsMargins(14, 8, 14, 8)
        self.account_caption = Caption(self.account_card)
        self.account_caption.setObjectName(u"account_caption")

        self.layout19.addWidget(self.account_caption)

        self.account = Account(self.account_card)
        self.account.setObjectName(u"account")

        self.layout19.addWidget(self.account)

        self.layout19.setStretch(1, 1)

        self.middle.addWidget(self.account_card)

        self.middle.setStretch(1, 12)
        self.middle.setStretch(2, 3)
        self.middle.setStretch(3, 2)

        self.layout25.addLayout(self.middle)

        self.layout24 = QVBoxLayout()
        self.layout24.setSpacing(8)
        self.layout24.setObjectName(u"layout24")
        self.layout24.setContentsMargins(0, 0, 0, 0)
        self.prepared = QFrame(self.body)
        self.prepared.setObjectName(u"prepared")
        self.prepared.setProperty(u"role", u"card")
        self.layout21 = QVBoxLayout(self.prepared)
        self.layout21.setSpacing(8)
        self.layout21.setObjectName(u"layout21")
        self.layout21.setContentsMargins(14, 12, 14, 12)
        self.prepared_caption = Caption(self.prepared)
        self.prepared_caption.setObjectName(u"prepared_caption")

        self.layout21.addWidget(self.prepared_caption)

        self.taught = QLabel(self.prepared)
        self.taught.setObjectName(u"taught")
        self.taught.setTextFormat(Qt.TextFormat.PlainText)
        self.taught.setProperty(u"role", u"quiet")
        self.taught.setWordWrap(True)

        self.layout21.addWidget(self.taught)

        self.gap22 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout21.addItem(self.gap22)

        self.ranking = QWidget(self.prepared)
        self.ranking.setObjectName(u"ranking")
        self.ranking_column = QVBoxLayout(self.ranking)
        self.ranking_column.setSpacing(6)
        self.ranking_column.setObjectName(u"ranking_column")
        self.ranking_column.setContentsMargins(0, 0, 0, 0)
        self.ranked = ShortLabel(self.ranking)
        self.ranked.setObjectName(u"ranked")
        self.ranked.setProperty(u"role", u"strong")

        self.ranking_column.addWidget(self.ranked)

        self.ranks = ChipGroup(self.ranking)
        self.ranks.setObjectName(u"ranks")

        self.ranking_column.addWidget(self.ranks)

        self.rank_about = QLabel(self.ranking)
        self.rank_about.setObjectName(u"rank_about")
        self.rank_about.setProperty(u"role", u"quiet")
        self.rank_about.setWordWrap(True)
        self.rank_about.setTextFormat(Qt.TextFormat.PlainText)

        self.ranking_column.addWidget(self.rank_about)


        self.layout21.addWidget(self.ranking)

        self.begin = QPushButton(self.prepared)
        self.begin.setObjectName(u"begin")
        self.begin.setAutoDefault(False)
        self.begin.setProperty(u"role", u"primary")

        self.layout21.addWidget(self.begin)

        self.layout21.setStretch(2, 1)

        self.layout24.addWidget(self.prepared)

        self.card = ActionsCard(self.body)
        self.card.setObjectName(u"card")
        self.card.setProperty(u"role", u"card")

        self.layout24.addWidget(self.card)

        self.closing = QWidget(self.body)
        self.closing.setObjectName(u"closing")
        self.layout23 = QHBoxLayout(self.closing)
        self.layout23.setSpacing(6)
        self.layout23.setObjectName(u"layout23")
        self.layout23.setContentsMargins(0, 0, 0, 0)
        self.point = QPushButton(self.closing)
        self.point.setObjectName(u"point")
        self.point.setAutoDefault(False)

        self.layout23.addWidget(self.point)

        self.end = QPushButton(self.closing)
        self.end.setObjectName(u"end")
        self.end.setAutoDefault(False)

        self.layout23.addWidget(self.end)

        self.layout23.setStretch(0, 1)
        self.layout23.setStretch(1, 1)

        self.layout24.addWidget(self.closing)

        self.layout24.setStretch(0, 1)
        self.layout24.setStretch(1, 1)

        self.layout25.addLayout(self.layout24)

        self.layout25.setStretch(0, 3)
        self.layout25.setStretch(1, 5)
        self.layout25.setStretch(2, 3)

        self.layout26.addWidget(self.body)

        self.layout26.setStretch(2, 1)
        self.layout26.setStretch(3, 1)

        self.retranslateUi(Conflict)

        QMetaObject.connectSlotsByName(Conflict)
    # setupUi

    def retranslateUi(self, Conflict: QWidget) -> None:
        self.title.setText(QCoreApplication.translate("Conflict", u"Conflict", None))
#if QT_CONFIG(accessibility)
        self.conflicts.setAccessibleName(QCoreApplication.translate("Conflict", u"Which conflict", None))
#endif // QT_CONFIG(accessibility)
        self.new_conflict.setText(QCoreApplication.translate("Conflict", u"New", None))
        self.more.setText(QCoreApplication.translate("Conflict", u"More", None))
        self.reactions.setText(QCoreApplication.translate("Conflict", u"Stop at every hit", None))
#if QT_CONFIG(tooltip)
        self.reactions.setToolTip(QCoreApplication.translate("Conflict", u"Ask each time whether anyone dodges or takes the hit. Without AP these cost nothing.", None))
#endif // QT_CONFIG(tooltip)
        self.hardcore.setText(QCoreApplication.translate("Conflict", u"Hardcore", None))
#if QT_CONFIG(tooltip)
        self.hardcore.setToolTip(QCoreApplication.translate("Conflict", u"Whoever is Burnt Out makes death saves", None))
#endif // QT_CONFIG(tooltip)
        self.real_dice.setText(QCoreApplication.translate("Conflict", u"Real dice", None))
#if QT_CONFIG(tooltip)
        self.real_dice.setToolTip(QCoreApplication.translate("Conflict", u"Type in what was rolled on the table", None))
#endif // QT_CONFIG(tooltip)
        self.empty_title.setText(QCoreApplication.translate("Conflict", u"No conflict yet", None))
        self.empty_text.setText(QCoreApplication.translate("Conflict", u"A fight turn by turn, with Resilience and as many tactics as your table likes. Wounds and weapons come from the sheets, and what happens goes back to them.", None))
        self.first.setText(QCoreApplication.translate("Conflict", u"Set up a conflict", None))
#if QT_CONFIG(accessibility)
        self.combatants.setAccessibleName(QCoreApplication.translate("Conflict", u"Combatants", None))
#endif // QT_CONFIG(accessibility)
        self.edit.setText(QCoreApplication.translate("Conflict", u"Edit\u2026", None))
#if QT_CONFIG(accessibility)
        self.edit.setAccessibleName(QCoreApplication.translate("Conflict", u"Change this combatant\u2019s numbers or side", None))
#endif // QT_CONFIG(accessibility)
        self.earlier.setText(QCoreApplication.translate("Conflict", u"\u2191", None))
#if QT_CONFIG(accessibility)
        self.earlier.setAccessibleName(QCoreApplication.translate("Conflict", u"Earlier in the order", None))
#endif // QT_CONFIG(accessibility)
        self.later.setText(QCoreApplication.translate("Conflict", u"\u2193", None))
#if QT_CONFIG(accessibility)
        self.later.setAccessibleName(QCoreApplication.translate("Conflict", u"Later in the order", None))
#endif // QT_CONFIG(accessibility)
        self.give_turn.setText(QCoreApplication.translate("Conflict", u"Turn", None))
#if QT_CONFIG(accessibility)
        self.give_turn.setAccessibleName(QCoreApplication.translate("Conflict", u"Give them the turn", None))
#endif // QT_CONFIG(accessibility)
        self.remove.setText(QCoreApplication.translate("Conflict", u"\u2715", None))
#if QT_CONFIG(accessibility)
        self.remove.setAccessibleName(QCoreApplication.translate("Conflict", u"Take them out of the conflict", None))
#endif // QT_CONFIG(accessibility)
        self.latecomer.setText(QCoreApplication.translate("Conflict", u"Add\u2026", None))
#if QT_CONFIG(accessibility)
        self.map.setAccessibleName(QCoreApplication.translate("Conflict", u"The map. Arrows move the cursor; Enter picks a target, or moves there.", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.tools.setAccessibleName(QCoreApplication.translate("Conflict", u"What a drag on the map does", None))
#endif // QT_CONFIG(accessibility)
        self.legend.setText(QCoreApplication.translate("Conflict", u"Drag a token. Tint: one move. Line: range. Dots: at Disadvantage.", None))
#if QT_CONFIG(accessibility)
        self.stage.setAccessibleName(QCoreApplication.translate("Conflict", u"The latest dice", None))
#endif // QT_CONFIG(accessibility)
        self.account_caption.setText(QCoreApplication.translate("Conflict", u"The account, latest first", None))
#if QT_CONFIG(accessibility)
        self.account.setAccessibleName(QCoreApplication.translate("Conflict", u"The account", None))
#endif // QT_CONFIG(accessibility)
        self.prepared_caption.setText(QCoreApplication.translate("Conflict", u"Before the first blow", None))
        self.taught.setText("")
#if QT_CONFIG(accessibility)
        self.ranks.setAccessibleName(QCoreApplication.translate("Conflict", u"Their rank", None))
#endif // QT_CONFIG(accessibility)
        self.begin.setText(QCoreApplication.translate("Conflict", u"Begin", None))
        self.point.setText(QCoreApplication.translate("Conflict", u"Storyteller point\u2026", None))
        self.end.setText(QCoreApplication.translate("Conflict", u"End\u2026", None))
        pass
    # retranslateUi
