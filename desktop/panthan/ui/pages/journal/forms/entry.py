# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'entry.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.picker import Picker
from panthan.ui.kit.widgets.reflow import Reflow
from panthan.ui.pages.journal.adventure_bar import AdventureBar
from panthan.ui.pages.journal.details_row import DetailsRow
from panthan.ui.pages.journal.item_bar import ItemBar
from panthan.ui.pages.journal.place_bar import PlaceBar
from panthan.ui.pages.journal.session_card import SessionCard
from panthan.ui.parts.days.day_edit import DayEdit
from panthan.ui.parts.items.belongings import Belongings
from panthan.ui.parts.tags_edit import TagsEdit
from panthan.ui.parts.text.connections import Connections
from panthan.ui.parts.text.prose_card import ProseCard
from panthan.ui.parts.text.secret_names import SecretNames
from PySide6.QtCore import QCoreApplication, QMetaObject, QSize
from PySide6.QtWidgets import (
    QCheckBox,
    QFrame,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
    QWidget,
)


class Ui_Entry(object):
    def setupUi(self, Entry: QWidget) -> None:
        if not Entry.objectName():
            Entry.setObjectName(u"Entry")
        self.column = QVBoxLayout(Entry)
        self.column.setSpacing(8)
        self.column.setObjectName(u"column")
        self.column.setContentsMargins(0, 0, 0, 0)
        self.header = Reflow(Entry)
        self.header.setObjectName(u"header")
        self.layout_110 = QHBoxLayout(self.header)
        self.layout_110.setSpacing(10)
        self.layout_110.setObjectName(u"layout_110")
        self.layout_110.setContentsMargins(0, 0, 0, 0)
        self.title = QLineEdit(self.header)
        self.title.setObjectName(u"title")
        self.title.setProperty(u"role", u"title")
        self.title.setMinimumSize(QSize(260, 0))

        self.layout_110.addWidget(self.title)

        self.layout_108 = QHBoxLayout()
        self.layout_108.setSpacing(8)
        self.layout_108.setObjectName(u"layout_108")
        self.layout_108.setContentsMargins(0, 0, 0, 0)
        self.space_109 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_108.addItem(self.space_109)

        self.exhibit = QPushButton(self.header)
        self.exhibit.setObjectName(u"exhibit")
        self.exhibit.setAutoDefault(False)
        self.exhibit.setProperty(u"role", u"menu")

        self.layout_108.addWidget(self.exhibit)

        self.handout = QPushButton(self.header)
        self.handout.setObjectName(u"handout")
        self.handout.setAutoDefault(False)

        self.layout_108.addWidget(self.handout)

        self.remove = QPushButton(self.header)
        self.remove.setObjectName(u"remove")
        self.remove.setAutoDefault(False)

        self.layout_108.addWidget(self.remove)


        self.layout_110.addLayout(self.layout_108)

        self.layout_110.setStretch(0, 1)

        self.column.addWidget(self.header)

        self.facts = QWidget(Entry)
        self.facts.setObjectName(u"facts")
        self.layout_111 = QHBoxLayout(self.facts)
        self.layout_111.setSpacing(10)
        self.layout_111.setObjectName(u"layout_111")
        self.layout_111.setContentsMargins(0, 0, 0, 0)
        self.kind = Picker(self.facts)
        self.kind.setObjectName(u"kind")

        self.layout_111.addWidget(self.kind)

        self.tags = TagsEdit(self.facts)
        self.tags.setObjectName(u"tags")
        self.tags.setMaxLength(2000)

        self.layout_111.addWidget(self.tags)

        self.day = DayEdit(self.facts)
        self.day.setObjectName(u"day")

        self.layout_111.addWidget(self.day)

        self.details = DetailsRow(self.facts)
        self.details.setObjectName(u"details")

        self.layout_111.addWidget(self.details)

        self.secret = QCheckBox(self.facts)
        self.secret.setObjectName(u"secret")

        self.layout_111.addWidget(self.secret)

        self.layout_111.setStretch(1, 1)

        self.column.addWidget(self.facts)

        self.adventure = AdventureBar(Entry)
        self.adventure.setObjectName(u"adventure")

        self.column.addWidget(self.adventure)

        self.item = ItemBar(Entry)
        self.item.setObjectName(u"item")

        self.column.addWidget(self.item)

        self.place = PlaceBar(Entry)
        self.place.setObjectName(u"place")

        self.column.addWidget(self.place)

        self.belongings = Belongings(Entry)
        self.belongings.setObjectName(u"belongings")

        self.column.addWidget(self.belongings)

        self.texts = Reflow(Entry)
        self.texts.setObjectName(u"texts")
        self.sides = QHBoxLayout(self.texts)
        self.sides.setSpacing(10)
        self.sides.setObjectName(u"sides")
        self.sides.setContentsMargins(0, 0, 0, 0)
        self.body = ProseCard(self.texts)
        self.body.setObjectName(u"body")

        self.sides.addWidget(self.body)

        self.notes = ProseCard(self.texts)
        self.notes.setObjectName(u"notes")

        self.sides.addWidget(self.notes)

        self.sides.setStretch(0, 1)
        self.sides.setStretch(1, 1)

        self.column.addWidget(self.texts)

        self.secret_names = SecretNames(Entry)
        self.secret_names.setObjectName(u"secret_names")

        self.column.addWidget(self.secret_names)

        self.below = Reflow(Entry)
        self.below.setObjectName(u"below")
        self.layout_114 = QHBoxLayout(self.below)
        self.layout_114.setSpacing(10)
        self.layout_114.setObjectName(u"layout_114")
        self.layout_114.setContentsMargins(0, 0, 0, 0)
        self.session = SessionCard(self.below)
        self.session.setObjectName(u"session")

        self.layout_114.addWidget(self.session)

        self.links_card = QFrame(self.below)
        self.links_card.setObjectName(u"links_card")
        self.links_card.setProperty(u"role", u"card")
        self.layout_113 = QVBoxLayout(self.links_card)
        self.layout_113.setSpacing(8)
        self.layout_113.setObjectName(u"layout_113")
        self.layout_113.setContentsMargins(14, 10, 14, 8)
        self.connections = Connections(self.links_card)
        self.connections.setObjectName(u"connections")

        self.layout_113.addWidget(self.connections)


        self.layout_114.addWidget(self.links_card)

        self.layout_114.setStretch(0, 3)
        self.layout_114.setStretch(1, 1)

        self.column.addWidget(self.below)

        self.column.setStretch(6, 7)
        self.column.setStretch(8, 3)

        self.retranslateUi(Entry)

        QMetaObject.connectSlotsByName(Entry)
    # setupUi

    def retranslateUi(self, Entry: QWidget) -> None:
#if QT_CONFIG(accessibility)
        self.title.setAccessibleName(QCoreApplication.translate("Entry", u"Title", None))
#endif // QT_CONFIG(accessibility)
        self.exhibit.setText(QCoreApplication.translate("Entry", u"Show players", None))
        self.handout.setText(QCoreApplication.translate("Entry", u"Print\u2026", None))
#if QT_CONFIG(tooltip)
        self.handout.setToolTip(QCoreApplication.translate("Entry", u"Print it as a handout", None))
#endif // QT_CONFIG(tooltip)
        self.remove.setText(QCoreApplication.translate("Entry", u"Delete", None))
#if QT_CONFIG(accessibility)
        self.kind.setAccessibleName(QCoreApplication.translate("Entry", u"Kind", None))
#endif // QT_CONFIG(accessibility)
        self.tags.setPlaceholderText(QCoreApplication.translate("Entry", u"Tags, between commas", None))
#if QT_CONFIG(accessibility)
        self.tags.setAccessibleName(QCoreApplication.translate("Entry", u"Tags", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.day.setAccessibleName(QCoreApplication.translate("Entry", u"Day in the world", None))
#endif // QT_CONFIG(accessibility)
        self.day.setPlaceholderText(QCoreApplication.translate("Entry", u"Day in the world", None))
        self.secret.setText(QCoreApplication.translate("Entry", u"Secret", None))
#if QT_CONFIG(accessibility)
        self.connections.setAccessibleName(QCoreApplication.translate("Entry", u"Ties and mentions", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
