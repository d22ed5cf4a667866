# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'end_session.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.chips import ChipGroup
from panthan.ui.kit.widgets.entry_list import EntryList
from panthan.ui.kit.widgets.labels import Caption
from panthan.ui.parts.text.link_edit import LinkEdit
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QDateEdit,
    QDialog,
    QDialogButtonBox,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QSpacerItem,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)


class Ui_EndSession(object):
    def setupUi(self, EndSession: QDialog) -> None:
        if not EndSession.objectName():
            EndSession.setObjectName(u"EndSession")
        self.layout_13 = QVBoxLayout(EndSession)
        self.layout_13.setSpacing(12)
        self.layout_13.setObjectName(u"layout_13")
        self.layout_13.setContentsMargins(20, 20, 20, 20)
        self.heading = QLabel(EndSession)
        self.heading.setObjectName(u"heading")
        self.heading.setTextFormat(Qt.TextFormat.PlainText)
        self.heading.setProperty(u"role", u"title")

        self.layout_13.addWidget(self.heading)

        self.layout_3 = QHBoxLayout()
        self.layout_3.setSpacing(8)
        self.layout_3.setObjectName(u"layout_3")
        self.layout_3.setContentsMargins(0, 0, 0, 0)
        self.label_1 = QLabel(EndSession)
        self.label_1.setObjectName(u"label_1")
        self.label_1.setTextFormat(Qt.TextFormat.PlainText)
        self.label_1.setProperty(u"role", u"quiet")

        self.layout_3.addWidget(self.label_1)

        self.number = QSpinBox(EndSession)
        self.number.setObjectName(u"number")
        self.number.setMaximum(99999)

        self.layout_3.addWidget(self.number)

        self.label_2 = QLabel(EndSession)
        self.label_2.setObjectName(u"label_2")
        self.label_2.setTextFormat(Qt.TextFormat.PlainText)
        self.label_2.setProperty(u"role", u"quiet")

        self.layout_3.addWidget(self.label_2)

        self.date = QDateEdit(EndSession)
        self.date.setObjectName(u"date")
        self.date.setCalendarPopup(True)

        self.layout_3.addWidget(self.date)

        self.title = QLineEdit(EndSession)
        self.title.setObjectName(u"title")

        self.layout_3.addWidget(self.title)

        self.layout_3.setStretch(4, 1)

        self.layout_13.addLayout(self.layout_3)

        self.layout_5 = QHBoxLayout()
        self.layout_5.setSpacing(12)
        self.layout_5.setObjectName(u"layout_5")
        self.layout_5.setContentsMargins(0, 0, 0, 0)
        self.caption_4 = Caption(EndSession)
        self.caption_4.setObjectName(u"caption_4")
        self.caption_4.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_5.addWidget(self.caption_4)

        self.everyone = ChipGroup(EndSession)
        self.everyone.setObjectName(u"everyone")

        self.layout_5.addWidget(self.everyone)

        self.layout_5.setStretch(1, 1)

        self.layout_13.addLayout(self.layout_5)

        self.layout_12 = QHBoxLayout()
        self.layout_12.setSpacing(10)
        self.layout_12.setObjectName(u"layout_12")
        self.layout_12.setContentsMargins(0, 0, 0, 0)
        self.left = QVBoxLayout()
        self.left.setSpacing(10)
        self.left.setObjectName(u"left")
        self.left.setContentsMargins(0, 0, 0, 0)
        self.party_card = QFrame(EndSession)
        self.party_card.setObjectName(u"party_card")
        self.party_card.setProperty(u"role", u"card")
        self.layout_9 = QVBoxLayout(self.party_card)
        self.layout_9.setSpacing(8)
        self.layout_9.setObjectName(u"layout_9")
        self.layout_9.setContentsMargins(14, 12, 14, 12)
        self.caption_6 = Caption(self.party_card)
        self.caption_6.setObjectName(u"caption_6")
        self.caption_6.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_9.addWidget(self.caption_6)

        self.party_scroll = QScrollArea(self.party_card)
        self.party_scroll.setObjectName(u"party_scroll")
        self.party_scroll.setWidgetResizable(True)
        self.party_scroll.setFrameShape(QFrame.Shape.NoFrame)
        self.party_scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.party_box = QWidget()
        self.party_box.setObjectName(u"party_box")
        self.layout_8 = QVBoxLayout(self.party_box)
        self.layout_8.setSpacing(0)
        self.layout_8.setObjectName(u"layout_8")
        self.layout_8.setContentsMargins(0, 0, 0, 0)
        self.party = QGridLayout()
        self.party.setSpacing(8)
        self.party.setObjectName(u"party")
        self.party.setContentsMargins(0, 0, 0, 0)

        self.layout_8.addLayout(self.party)

        self.space_7 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_8.addItem(self.space_7)

        self.party_scroll.setWidget(self.party_box)

        self.layout_9.addWidget(self.party_scroll)


        self.left.addWidget(self.party_card)

        self.recap_card = QFrame(EndSession)
        self.recap_card.setObjectName(u"recap_card")
        self.recap_card.setProperty(u"role", u"card")
        self.recap_column = QVBoxLayout(self.recap_card)
        self.recap_column.setSpacing(6)
        self.recap_column.setObjectName(u"recap_column")
        self.recap_column.setContentsMargins(14, 12, 14, 12)
        self.recap_head = QHBoxLayout()
        self.recap_head.setSpacing(8)
        self.recap_head.setObjectName(u"recap_head")
        self.recap_head.setContentsMargins(0, 0, 0, 0)
        self.recap_caption = Caption(self.recap_card)
        self.recap_caption.setObjectName(u"recap_caption")
        self.recap_caption.setTextFormat(Qt.TextFormat.PlainText)

        self.recap_head.addWidget(self.recap_caption)

        self.last_scene = QCheckBox(self.recap_card)
        self.last_scene.setObjectName(u"last_scene")

        self.recap_head.addWidget(self.last_scene)

        self.add_draft = QPushButton(self.recap_card)
        self.add_draft.setObjectName(u"add_draft")
        self.add_draft.setProperty(u"role", u"link")
        self.add_draft.setAutoDefault(False)

        self.recap_head.addWidget(self.add_draft)

        self.recap_head.setStretch(0, 1)

        self.recap_column.addLayout(self.recap_head)

        self.recap = LinkEdit(self.recap_card)
        self.recap.setObjectName(u"recap")
        self.recap.setTabChangesFocus(True)

        self.recap_column.addWidget(self.recap)


        self.left.addWidget(self.recap_card)

        self.left.setStretch(0, 3)
        self.left.setStretch(1, 2)

        self.layout_12.addLayout(self.left)

        self.highlights_card = QFrame(EndSession)
        self.highlights_card.setObjectName(u"highlights_card")
        self.highlights_card.setProperty(u"role", u"card")
        self.layout_11 = QVBoxLayout(self.highlights_card)
        self.layout_11.setSpacing(4)
        self.layout_11.setObjectName(u"layout_11")
        self.layout_11.setContentsMargins(14, 12, 14, 12)
        self.caption_10 = Caption(self.highlights_card)
        self.caption_10.setObjectName(u"caption_10")
        self.caption_10.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_11.addWidget(self.caption_10)

        self.highlights = EntryList(self.highlights_card)
        self.highlights.setObjectName(u"highlights")

        self.layout_11.addWidget(self.highlights)


        self.layout_12.addWidget(self.highlights_card)

        self.layout_12.setStretch(0, 3)
        self.layout_12.setStretch(1, 1)

        self.layout_13.addLayout(self.layout_12)

        self.reason = QLineEdit(EndSession)
        self.reason.setObjectName(u"reason")

        self.layout_13.addWidget(self.reason)

        self.refusal = QLabel(EndSession)
        self.refusal.setObjectName(u"refusal")
        self.refusal.setTextFormat(Qt.TextFormat.PlainText)
        self.refusal.setWordWrap(True)
        self.refusal.setProperty(u"role", u"banner")
        self.refusal.setProperty(u"tone", u"bad")
        self.refusal.setVisible(False)

        self.layout_13.addWidget(self.refusal)

        self.buttons = QDialogButtonBox(EndSession)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel|QDialogButtonBox.StandardButton.Ok)

        self.layout_13.addWidget(self.buttons)

        self.layout_13.setStretch(3, 1)
#if QT_CONFIG(shortcut)
        self.label_1.setBuddy(self.number)
        self.label_2.setBuddy(self.date)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(EndSession)

        QMetaObject.connectSlotsByName(EndSession)
    # setupUi

    def retranslateUi(self, EndSession: QDialog) -> None:
        self.label_1.setText(QCoreApplication.translate("EndSession", u"Number", None))
#if QT_CONFIG(accessibility)
        self.number.setAccessibleName(QCoreApplication.translate("EndSession", u"Session number", None))
#endif // QT_CONFIG(accessibility)
        self.label_2.setText(QCoreApplication.translate("EndSession", u"Date", None))
#if QT_CONFIG(accessibility)
        self.date.setAccessibleName(QCoreApplication.translate("EndSession", u"Date", None))
#endif // QT_CONFIG(accessibility)
        self.title.setPlaceholderText(QCoreApplication.translate("EndSession", u"A title, if you like", None))
#if QT_CONFIG(accessibility)
        self.title.setAccessibleName(QCoreApplication.translate("EndSession", u"Title", None))
#endif // QT_CONFIG(accessibility)
        self.caption_4.setText(QCoreApplication.translate("EndSession", u"Honor for everyone", None))
#if QT_CONFIG(accessibility)
        self.everyone.setAccessibleName(QCoreApplication.translate("EndSession", u"Honor for everyone", None))
#endif // QT_CONFIG(accessibility)
        self.caption_6.setText(QCoreApplication.translate("EndSession", u"Who was there", None))
        self.recap_caption.setText(QCoreApplication.translate("EndSession", u"Recap \u00b7 players read it", None))
#if QT_CONFIG(tooltip)
        self.last_scene.setToolTip(QCoreApplication.translate("EndSession", u"Record it as played. Otherwise it waits for next time.", None))
#endif // QT_CONFIG(tooltip)
        self.add_draft.setText(QCoreApplication.translate("EndSession", u"Add the scenes and highlights", None))
#if QT_CONFIG(accessibility)
        self.recap.setAccessibleName(QCoreApplication.translate("EndSession", u"Recap", None))
#endif // QT_CONFIG(accessibility)
        self.recap.setPlaceholderText(QCoreApplication.translate("EndSession", u"What happened, as the players know it.", None))
        self.caption_10.setText(QCoreApplication.translate("EndSession", u"Highlights", None))
#if QT_CONFIG(accessibility)
        self.highlights.setAccessibleName(QCoreApplication.translate("EndSession", u"Highlights", None))
#endif // QT_CONFIG(accessibility)
        self.reason.setPlaceholderText(QCoreApplication.translate("EndSession", u"What earned it? Players see this in their ledgers.", None))
#if QT_CONFIG(accessibility)
        self.reason.setAccessibleName(QCoreApplication.translate("EndSession", u"Reason", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
