# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'journal.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.chips import ChipGroup
from panthan.ui.kit.widgets.picker import Picker
from panthan.ui.kit.widgets.reflow import Reflow
from panthan.ui.kit.widgets.row_list import RowList
from panthan.ui.pages.journal.entry_pane import EntryPane
from panthan.ui.pages.journal.next_session import NextSession
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
    QWidget,
)


class Ui_Journal(object):
    def setupUi(self, Journal: QWidget) -> None:
        if not Journal.objectName():
            Journal.setObjectName(u"Journal")
        self.layout_136 = QVBoxLayout(Journal)
        self.layout_136.setSpacing(10)
        self.layout_136.setObjectName(u"layout_136")
        self.layout_136.setContentsMargins(20, 10, 20, 14)
        self.header = Reflow(Journal)
        self.header.setObjectName(u"header")
        self.layout_131 = QHBoxLayout(self.header)
        self.layout_131.setSpacing(10)
        self.layout_131.setObjectName(u"layout_131")
        self.layout_131.setContentsMargins(0, 0, 0, 0)
        self.layout_127 = QHBoxLayout()
        self.layout_127.setSpacing(12)
        self.layout_127.setObjectName(u"layout_127")
        self.layout_127.setContentsMargins(0, 0, 0, 0)
        self.part_126 = QLabel(self.header)
        self.part_126.setObjectName(u"part_126")
        self.part_126.setTextFormat(Qt.TextFormat.PlainText)
        self.part_126.setProperty(u"role", u"title")

        self.layout_127.addWidget(self.part_126)

        self.count = QLabel(self.header)
        self.count.setObjectName(u"count")
        self.count.setTextFormat(Qt.TextFormat.PlainText)
        self.count.setProperty(u"role", u"quiet")

        self.layout_127.addWidget(self.count)

        self.space_128 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_127.addItem(self.space_128)


        self.layout_131.addLayout(self.layout_127)

        self.layout_129 = QHBoxLayout()
        self.layout_129.setSpacing(10)
        self.layout_129.setObjectName(u"layout_129")
        self.layout_129.setContentsMargins(0, 0, 0, 0)
        self.space_130 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_129.addItem(self.space_130)

        self.next = QPushButton(self.header)
        self.next.setObjectName(u"next")
        self.next.setAutoDefault(False)

        self.layout_129.addWidget(self.next)

        self.make_known = QPushButton(self.header)
        self.make_known.setObjectName(u"make_known")
        self.make_known.setAutoDefault(False)

        self.layout_129.addWidget(self.make_known)

        self.chronicle = QPushButton(self.header)
        self.chronicle.setObjectName(u"chronicle")
        self.chronicle.setAutoDefault(False)

        self.layout_129.addWidget(self.chronicle)

        self.add = QPushButton(self.header)
        self.add.setObjectName(u"add")
        self.add.setAutoDefault(False)
        self.add.setProperty(u"role", u"menu")

        self.layout_129.addWidget(self.add)


        self.layout_131.addLayout(self.layout_129)

        self.layout_131.setStretch(0, 1)

        self.layout_136.addWidget(self.header)

        self.body = Reflow(Journal)
        self.body.setObjectName(u"body")
        self.layout_135 = QHBoxLayout(self.body)
        self.layout_135.setSpacing(14)
        self.layout_135.setObjectName(u"layout_135")
        self.layout_135.setContentsMargins(0, 0, 0, 0)
        self.list_card = QFrame(self.body)
        self.list_card.setObjectName(u"list_card")
        self.list_card.setProperty(u"role", u"card")
        self.layout_133 = QVBoxLayout(self.list_card)
        self.layout_133.setSpacing(8)
        self.layout_133.setObjectName(u"layout_133")
        self.layout_133.setContentsMargins(10, 10, 10, 10)
        self.kinds = ChipGroup(self.list_card)
        self.kinds.setObjectName(u"kinds")

        self.layout_133.addWidget(self.kinds)

        self.layout_132 = QHBoxLayout()
        self.layout_132.setSpacing(6)
        self.layout_132.setObjectName(u"layout_132")
        self.layout_132.setContentsMargins(0, 0, 0, 0)
        self.filter = QLineEdit(self.list_card)
        self.filter.setObjectName(u"filter")
        self.filter.setClearButtonEnabled(True)

        self.layout_132.addWidget(self.filter)

        self.tag = Picker(self.list_card)
        self.tag.setObjectName(u"tag")

        self.layout_132.addWidget(self.tag)

        self.layout_132.setStretch(0, 1)
        self.layout_132.setStretch(1, 1)

        self.layout_133.addLayout(self.layout_132)

        self.entries = RowList(self.list_card)
        self.entries.setObjectName(u"entries")

        self.layout_133.addWidget(self.entries)

        self.layout_133.setStretch(2, 1)

        self.layout_135.addWidget(self.list_card)

        self.layout_134 = QVBoxLayout()
        self.layout_134.setSpacing(0)
        self.layout_134.setObjectName(u"layout_134")
        self.layout_134.setContentsMargins(0, 0, 0, 0)
        self.entry = EntryPane(self.body)
        self.entry.setObjectName(u"entry")

        self.layout_134.addWidget(self.entry)

        self.coming = NextSession(self.body)
        self.coming.setObjectName(u"coming")

        self.layout_134.addWidget(self.coming)


        self.layout_135.addLayout(self.layout_134)

        self.layout_135.setStretch(0, 1)
        self.layout_135.setStretch(1, 3)

        self.layout_136.addWidget(self.body)

        self.layout_136.setStretch(1, 1)

        self.retranslateUi(Journal)

        QMetaObject.connectSlotsByName(Journal)
    # setupUi

    def retranslateUi(self, Journal: QWidget) -> None:
        self.part_126.setText(QCoreApplication.translate("Journal", u"Journal", None))
        self.next.setText(QCoreApplication.translate("Journal", u"Next session", None))
        self.make_known.setText(QCoreApplication.translate("Journal", u"Make known\u2026", None))
#if QT_CONFIG(tooltip)
        self.make_known.setToolTip(QCoreApplication.translate("Journal", u"Let players read many secrets at once", None))
#endif // QT_CONFIG(tooltip)
        self.chronicle.setText(QCoreApplication.translate("Journal", u"Chronicle\u2026", None))
#if QT_CONFIG(tooltip)
        self.chronicle.setToolTip(QCoreApplication.translate("Journal", u"Print the campaign as a book", None))
#endif // QT_CONFIG(tooltip)
        self.add.setText(QCoreApplication.translate("Journal", u"New", None))
#if QT_CONFIG(accessibility)
        self.kinds.setAccessibleName(QCoreApplication.translate("Journal", u"Kind of entry", None))
#endif // QT_CONFIG(accessibility)
        self.filter.setPlaceholderText(QCoreApplication.translate("Journal", u"Filter", None))
#if QT_CONFIG(accessibility)
        self.filter.setAccessibleName(QCoreApplication.translate("Journal", u"Filter", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.tag.setAccessibleName(QCoreApplication.translate("Journal", u"Tag", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.entries.setAccessibleName(QCoreApplication.translate("Journal", u"Entries", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
