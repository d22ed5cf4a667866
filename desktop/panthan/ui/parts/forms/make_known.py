# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'make_known.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.chips import ChipGroup
from panthan.ui.kit.widgets.labels import ShortLabel
from panthan.ui.kit.widgets.reader import Reader
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QListWidget,
    QVBoxLayout,
)


class Ui_MakeKnown(object):
    def setupUi(self, MakeKnown: QDialog) -> None:
        if not MakeKnown.objectName():
            MakeKnown.setObjectName(u"MakeKnown")
        self.whole = QVBoxLayout(MakeKnown)
        self.whole.setSpacing(10)
        self.whole.setObjectName(u"whole")
        self.whole.setContentsMargins(20, 16, 20, 16)
        self.heading = QLabel(MakeKnown)
        self.heading.setObjectName(u"heading")
        self.heading.setProperty(u"role", u"heading")
        self.heading.setTextFormat(Qt.TextFormat.PlainText)

        self.whole.addWidget(self.heading)

        self.about = QLabel(MakeKnown)
        self.about.setObjectName(u"about")
        self.about.setProperty(u"role", u"quiet")
        self.about.setWordWrap(True)
        self.about.setTextFormat(Qt.TextFormat.PlainText)

        self.whole.addWidget(self.about)

        self.sides = QHBoxLayout()
        self.sides.setSpacing(12)
        self.sides.setObjectName(u"sides")
        self.sides.setContentsMargins(0, 0, 0, 0)
        self.list_card = QFrame(MakeKnown)
        self.list_card.setObjectName(u"list_card")
        self.list_card.setProperty(u"role", u"card")
        self.list_column = QVBoxLayout(self.list_card)
        self.list_column.setSpacing(8)
        self.list_column.setObjectName(u"list_column")
        self.list_column.setContentsMargins(10, 10, 10, 10)
        self.kinds = ChipGroup(self.list_card)
        self.kinds.setObjectName(u"kinds")

        self.list_column.addWidget(self.kinds)

        self.filter = QLineEdit(self.list_card)
        self.filter.setObjectName(u"filter")
        self.filter.setClearButtonEnabled(True)

        self.list_column.addWidget(self.filter)

        self.every = QCheckBox(self.list_card)
        self.every.setObjectName(u"every")

        self.list_column.addWidget(self.every)

        self.entries = QListWidget(self.list_card)
        self.entries.setObjectName(u"entries")
        self.entries.setProperty(u"role", u"ticks")
        self.entries.setUniformItemSizes(True)
        self.entries.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

        self.list_column.addWidget(self.entries)

        self.list_column.setStretch(3, 1)

        self.sides.addWidget(self.list_card)

        self.text_card = QFrame(MakeKnown)
        self.text_card.setObjectName(u"text_card")
        self.text_card.setProperty(u"role", u"card")
        self.text_column = QVBoxLayout(self.text_card)
        self.text_column.setSpacing(8)
        self.text_column.setObjectName(u"text_column")
        self.text_column.setContentsMargins(14, 12, 14, 12)
        self.name = ShortLabel(self.text_card)
        self.name.setObjectName(u"name")
        self.name.setProperty(u"role", u"heading")

        self.text_column.addWidget(self.name)

        self.as_read = QLabel(self.text_card)
        self.as_read.setObjectName(u"as_read")
        self.as_read.setProperty(u"role", u"quiet")
        self.as_read.setTextFormat(Qt.TextFormat.PlainText)

        self.text_column.addWidget(self.as_read)

        self.text = Reader(self.text_card)
        self.text.setObjectName(u"text")

        self.text_column.addWidget(self.text)

        self.text_column.setStretch(2, 1)

        self.sides.addWidget(self.text_card)

        self.sides.setStretch(0, 2)
        self.sides.setStretch(1, 3)

        self.whole.addLayout(self.sides)

        self.refusal = QLabel(MakeKnown)
        self.refusal.setObjectName(u"refusal")
        self.refusal.setProperty(u"tone", u"bad")
        self.refusal.setVisible(False)
        self.refusal.setProperty(u"role", u"banner")
        self.refusal.setWordWrap(True)
        self.refusal.setTextFormat(Qt.TextFormat.PlainText)

        self.whole.addWidget(self.refusal)

        self.buttons = QDialogButtonBox(MakeKnown)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel|QDialogButtonBox.StandardButton.Ok)

        self.whole.addWidget(self.buttons)

        self.whole.setStretch(2, 1)

        self.retranslateUi(MakeKnown)

        QMetaObject.connectSlotsByName(MakeKnown)
    # setupUi

    def retranslateUi(self, MakeKnown: QDialog) -> None:
        self.heading.setText("")
        self.about.setText(QCoreApplication.translate("MakeKnown", u"Tick what players may read from now on. The GM\u2019s notes stay yours.", None))
#if QT_CONFIG(accessibility)
        self.kinds.setAccessibleName(QCoreApplication.translate("MakeKnown", u"Kind", None))
#endif // QT_CONFIG(accessibility)
        self.filter.setPlaceholderText(QCoreApplication.translate("MakeKnown", u"Filter by name or tag", None))
#if QT_CONFIG(accessibility)
        self.filter.setAccessibleName(QCoreApplication.translate("MakeKnown", u"Filter", None))
#endif // QT_CONFIG(accessibility)
        self.every.setText(QCoreApplication.translate("MakeKnown", u"All of these", None))
#if QT_CONFIG(accessibility)
        self.entries.setAccessibleName(QCoreApplication.translate("MakeKnown", u"Secrets", None))
#endif // QT_CONFIG(accessibility)
        self.as_read.setText(QCoreApplication.translate("MakeKnown", u"As players will read it", None))
#if QT_CONFIG(accessibility)
        self.text.setAccessibleName(QCoreApplication.translate("MakeKnown", u"As players will read it", None))
#endif // QT_CONFIG(accessibility)
        self.refusal.setText("")
        pass
    # retranslateUi
