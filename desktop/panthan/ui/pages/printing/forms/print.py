# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'print.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.chips import ChipGroup
from panthan.ui.kit.widgets.labels import Caption
from panthan.ui.kit.widgets.reflow import Reflow
from panthan.ui.pages.printing.layout_chooser import LayoutChooser
from panthan.ui.parts.printing.viewer import PdfViewer
from panthan.ui.parts.suggestions import RecordBox
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QListView,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QSpacerItem,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)


class Ui_Print(object):
    def setupUi(self, Print: QWidget) -> None:
        if not Print.objectName():
            Print.setObjectName(u"Print")
        self.layout_18 = QVBoxLayout(Print)
        self.layout_18.setSpacing(10)
        self.layout_18.setObjectName(u"layout_18")
        self.layout_18.setContentsMargins(20, 10, 20, 14)
        self.header = Reflow(Print)
        self.header.setObjectName(u"header")
        self.layout_5 = QHBoxLayout(self.header)
        self.layout_5.setSpacing(12)
        self.layout_5.setObjectName(u"layout_5")
        self.layout_5.setContentsMargins(0, 0, 0, 0)
        self.label_1 = QLabel(self.header)
        self.label_1.setObjectName(u"label_1")
        self.label_1.setTextFormat(Qt.TextFormat.PlainText)
        self.label_1.setProperty(u"role", u"title")

        self.layout_5.addWidget(self.label_1)

        self.layout_4 = QHBoxLayout()
        self.layout_4.setSpacing(10)
        self.layout_4.setObjectName(u"layout_4")
        self.layout_4.setContentsMargins(0, 0, 0, 0)
        self.space_2 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_4.addItem(self.space_2)

        self.label_3 = QLabel(self.header)
        self.label_3.setObjectName(u"label_3")
        self.label_3.setTextFormat(Qt.TextFormat.PlainText)
        self.label_3.setProperty(u"role", u"quiet")

        self.layout_4.addWidget(self.label_3)

        self.copies = QSpinBox(self.header)
        self.copies.setObjectName(u"copies")
        self.copies.setMinimum(1)
        self.copies.setMaximum(99)

        self.layout_4.addWidget(self.copies)

        self.save = QPushButton(self.header)
        self.save.setObjectName(u"save")

        self.layout_4.addWidget(self.save)

        self.send = QPushButton(self.header)
        self.send.setObjectName(u"send")
        self.send.setProperty(u"role", u"primary")

        self.layout_4.addWidget(self.send)


        self.layout_5.addLayout(self.layout_4)

        self.layout_5.setStretch(0, 1)

        self.layout_18.addWidget(self.header)

        self.body = Reflow(Print)
        self.body.setObjectName(u"body")
        self.layout_17 = QHBoxLayout(self.body)
        self.layout_17.setSpacing(10)
        self.layout_17.setObjectName(u"layout_17")
        self.layout_17.setContentsMargins(0, 0, 0, 0)
        self.choices_scroll = QScrollArea(self.body)
        self.choices_scroll.setObjectName(u"choices_scroll")
        self.choices_scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.choices_scroll.setFrameShape(QFrame.Shape.NoFrame)
        self.choices_scroll.setWidgetResizable(True)
        self.choices = QWidget()
        self.choices.setObjectName(u"choices")
        self.layout_16 = QVBoxLayout(self.choices)
        self.layout_16.setSpacing(10)
        self.layout_16.setObjectName(u"layout_16")
        self.layout_16.setContentsMargins(0, 0, 0, 0)
        self.layout_card = QFrame(self.choices)
        self.layout_card.setObjectName(u"layout_card")
        self.layout_card.setProperty(u"role", u"card")
        self.layout_7 = QVBoxLayout(self.layout_card)
        self.layout_7.setSpacing(7)
        self.layout_7.setObjectName(u"layout_7")
        self.layout_7.setContentsMargins(14, 12, 14, 12)
        self.layouts = LayoutChooser(self.layout_card)
        self.layouts.setObjectName(u"layouts")

        self.layout_7.addWidget(self.layouts)

        self.about = QLabel(self.layout_card)
        self.about.setObjectName(u"about")
        self.about.setTextFormat(Qt.TextFormat.PlainText)
        self.about.setWordWrap(True)
        self.about.setProperty(u"role", u"quiet")

        self.layout_7.addWidget(self.about)


        self.layout_16.addWidget(self.layout_card)

        self.who_card = QFrame(self.choices)
        self.who_card.setObjectName(u"who_card")
        self.who_card.setProperty(u"role", u"card")
        self.layout_11 = QVBoxLayout(self.who_card)
        self.layout_11.setSpacing(7)
        self.layout_11.setObjectName(u"layout_11")
        self.layout_11.setContentsMargins(14, 12, 14, 12)
        self.layout_9 = QHBoxLayout()
        self.layout_9.setSpacing(8)
        self.layout_9.setObjectName(u"layout_9")
        self.layout_9.setContentsMargins(0, 0, 0, 0)
        self.caption_8 = Caption(self.who_card)
        self.caption_8.setObjectName(u"caption_8")
        self.caption_8.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_9.addWidget(self.caption_8)

        self.the_party = QPushButton(self.who_card)
        self.the_party.setObjectName(u"the_party")
        self.the_party.setProperty(u"role", u"link")

        self.layout_9.addWidget(self.the_party)

        self.everyone = QPushButton(self.who_card)
        self.everyone.setObjectName(u"everyone")
        self.everyone.setProperty(u"role", u"link")

        self.layout_9.addWidget(self.everyone)

        self.nobody = QPushButton(self.who_card)
        self.nobody.setObjectName(u"nobody")
        self.nobody.setProperty(u"role", u"link")

        self.layout_9.addWidget(self.nobody)

        self.layout_9.setStretch(0, 1)

        self.layout_11.addLayout(self.layout_9)

        self.characters = QListView(self.who_card)
        self.characters.setObjectName(u"characters")
        self.characters.setProperty(u"role", u"bare")
        self.characters.setUniformItemSizes(True)
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.characters.sizePolicy().hasHeightForWidth())
        self.characters.setSizePolicy(sizePolicy)

        self.layout_11.addWidget(self.characters)

        self.changed_only = QCheckBox(self.who_card)
        self.changed_only.setObjectName(u"changed_only")

        self.layout_11.addWidget(self.changed_only)

        self.layout_10 = QHBoxLayout()
        self.layout_10.setSpacing(12)
        self.layout_10.setObjectName(u"layout_10")
        self.layout_10.setContentsMargins(23, 0, 0, 0)
        self.pencil_too = QCheckBox(self.who_card)
        self.pencil_too.setObjectName(u"pencil_too")

        self.layout_10.addWidget(self.pencil_too)


        self.layout_11.addLayout(self.layout_10)

        self.layout_11.setStretch(1, 1)

        self.layout_16.addWidget(self.who_card)

        self.entry_card = QFrame(self.choices)
        self.entry_card.setObjectName(u"entry_card")
        self.entry_card.setProperty(u"role", u"card")
        self.layout_101 = QVBoxLayout(self.entry_card)
        self.layout_101.setSpacing(8)
        self.layout_101.setObjectName(u"layout_101")
        self.layout_101.setContentsMargins(14, 12, 14, 12)
        self.entry_caption = Caption(self.entry_card)
        self.entry_caption.setObjectName(u"entry_caption")

        self.layout_101.addWidget(self.entry_caption)

        self.entry = RecordBox(self.entry_card)
        self.entry.setObjectName(u"entry")

        self.layout_101.addWidget(self.entry)

        self.prop = ChipGroup(self.entry_card)
        self.prop.setObjectName(u"prop")

        self.layout_101.addWidget(self.prop)


        self.layout_16.addWidget(self.entry_card)

        self.options_card = QFrame(self.choices)
        self.options_card.setObjectName(u"options_card")
        self.options_card.setProperty(u"role", u"card")
        self.layout_14 = QVBoxLayout(self.options_card)
        self.layout_14.setSpacing(4)
        self.layout_14.setObjectName(u"layout_14")
        self.layout_14.setContentsMargins(14, 12, 14, 12)
        self.caption_12 = Caption(self.options_card)
        self.caption_12.setObjectName(u"caption_12")
        self.caption_12.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_14.addWidget(self.caption_12)

        self.layout_13 = QHBoxLayout()
        self.layout_13.setSpacing(12)
        self.layout_13.setObjectName(u"layout_13")
        self.layout_13.setContentsMargins(0, 2, 0, 4)
        self.paper = ChipGroup(self.options_card)
        self.paper.setObjectName(u"paper")

        self.layout_13.addWidget(self.paper)

        self.ink = ChipGroup(self.options_card)
        self.ink.setObjectName(u"ink")

        self.layout_13.addWidget(self.ink)

        self.layout_13.setStretch(0, 1)
        self.layout_13.setStretch(1, 1)

        self.layout_14.addLayout(self.layout_13)

        self.boxes = QGridLayout()
        self.boxes.setObjectName(u"boxes")
        self.boxes.setVerticalSpacing(4)
        self.back = QCheckBox(self.options_card)
        self.back.setObjectName(u"back")

        self.boxes.addWidget(self.back, 0, 0, 1, 1)

        self.history = QCheckBox(self.options_card)
        self.history.setObjectName(u"history")

        self.boxes.addWidget(self.history, 0, 1, 1, 1)

        self.duplex = QCheckBox(self.options_card)
        self.duplex.setObjectName(u"duplex")

        self.boxes.addWidget(self.duplex, 1, 0, 1, 1)

        self.booklet = QCheckBox(self.options_card)
        self.booklet.setObjectName(u"booklet")

        self.boxes.addWidget(self.booklet, 1, 1, 1, 1)

        self.one_each = QCheckBox(self.options_card)
        self.one_each.setObjectName(u"one_each")

        self.boxes.addWidget(self.one_each, 2, 0, 1, 1)

        self.gm = QCheckBox(self.options_card)
        self.gm.setObjectName(u"gm")

        self.boxes.addWidget(self.gm, 2, 1, 1, 1)


        self.layout_14.addLayout(self.boxes)


        self.layout_16.addWidget(self.options_card)

        self.space_15 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_16.addItem(self.space_15)

        self.layout_16.setStretch(1, 100)
        self.layout_16.setStretch(4, 1)
        self.choices_scroll.setWidget(self.choices)

        self.layout_17.addWidget(self.choices_scroll)

        self.viewer = PdfViewer(self.body)
        self.viewer.setObjectName(u"viewer")

        self.layout_17.addWidget(self.viewer)

        self.layout_17.setStretch(0, 1)
        self.layout_17.setStretch(1, 1)

        self.layout_18.addWidget(self.body)

        self.layout_18.setStretch(1, 1)
#if QT_CONFIG(shortcut)
        self.label_3.setBuddy(self.copies)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(Print)

        QMetaObject.connectSlotsByName(Print)
    # setupUi

    def retranslateUi(self, Print: QWidget) -> None:
        self.label_1.setText(QCoreApplication.translate("Print", u"Print", None))
        self.label_3.setText(QCoreApplication.translate("Print", u"Copies", None))
#if QT_CONFIG(accessibility)
        self.copies.setAccessibleName(QCoreApplication.translate("Print", u"Copies", None))
#endif // QT_CONFIG(accessibility)
        self.save.setText(QCoreApplication.translate("Print", u"Save as PDF\u2026", None))
        self.send.setText(QCoreApplication.translate("Print", u"Print\u2026", None))
#if QT_CONFIG(accessibility)
        self.layouts.setAccessibleName(QCoreApplication.translate("Print", u"Layout", None))
#endif // QT_CONFIG(accessibility)
        self.caption_8.setText(QCoreApplication.translate("Print", u"Characters", None))
        self.the_party.setText(QCoreApplication.translate("Print", u"The party", None))
        self.everyone.setText(QCoreApplication.translate("Print", u"Everyone", None))
        self.nobody.setText(QCoreApplication.translate("Print", u"Nobody", None))
#if QT_CONFIG(accessibility)
        self.characters.setAccessibleName(QCoreApplication.translate("Print", u"Characters to print", None))
#endif // QT_CONFIG(accessibility)
        self.changed_only.setText(QCoreApplication.translate("Print", u"Only sheets changed since they were last printed", None))
        self.pencil_too.setText(QCoreApplication.translate("Print", u"A change of Honor alone counts too", None))
#if QT_CONFIG(tooltip)
        self.pencil_too.setToolTip(QCoreApplication.translate("Print", u"So do Storyteller points and wounds, which are pencilled in as well.", None))
#endif // QT_CONFIG(tooltip)
        self.entry_caption.setText(QCoreApplication.translate("Print", u"Entry", None))
        self.entry.setPlaceholderText(QCoreApplication.translate("Print", u"Type part of its title", None))
#if QT_CONFIG(accessibility)
        self.entry.setAccessibleName(QCoreApplication.translate("Print", u"Entry to print", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.prop.setAccessibleName(QCoreApplication.translate("Print", u"Print it as", None))
#endif // QT_CONFIG(accessibility)
        self.caption_12.setText(QCoreApplication.translate("Print", u"Paper and ink", None))
#if QT_CONFIG(accessibility)
        self.paper.setAccessibleName(QCoreApplication.translate("Print", u"Paper", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.ink.setAccessibleName(QCoreApplication.translate("Print", u"Ink", None))
#endif // QT_CONFIG(accessibility)
        self.back.setText(QCoreApplication.translate("Print", u"Add a second side", None))
        self.history.setText(QCoreApplication.translate("Print", u"Add their history", None))
        self.duplex.setText(QCoreApplication.translate("Print", u"Print on both sides", None))
        self.booklet.setText(QCoreApplication.translate("Print", u"As a booklet, to fold", None))
        self.one_each.setText(QCoreApplication.translate("Print", u"One file for each", None))
        self.gm.setText(QCoreApplication.translate("Print", u"GM\u2019s copy, with secrets", None))
        pass
    # retranslateUi
