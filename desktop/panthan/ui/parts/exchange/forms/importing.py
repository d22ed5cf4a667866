# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'importing.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.flow import FlowBox
from panthan.ui.kit.widgets.labels import ShortLabel
from panthan.ui.kit.widgets.reader import Reader
from panthan.ui.kit.widgets.row_list import RowList
from panthan.ui.parts.encoding_choice import EncodingChoice
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QScrollArea,
    QSizePolicy,
    QSpacerItem,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)


class Ui_Importing(object):
    def setupUi(self, Importing: QDialog) -> None:
        if not Importing.objectName():
            Importing.setObjectName(u"Importing")
        self.layout11 = QVBoxLayout(Importing)
        self.layout11.setSpacing(10)
        self.layout11.setObjectName(u"layout11")
        self.layout11.setContentsMargins(20, 16, 20, 16)
        self.heading = QLabel(Importing)
        self.heading.setObjectName(u"heading")
        self.heading.setTextFormat(Qt.TextFormat.PlainText)
        self.heading.setProperty(u"role", u"heading")

        self.layout11.addWidget(self.heading)

        self.why = QLabel(Importing)
        self.why.setObjectName(u"why")
        self.why.setTextFormat(Qt.TextFormat.PlainText)
        self.why.setVisible(False)
        self.why.setProperty(u"role", u"banner")
        self.why.setWordWrap(True)

        self.layout11.addWidget(self.why)

        self.whose = QLabel(Importing)
        self.whose.setObjectName(u"whose")
        self.whose.setTextFormat(Qt.TextFormat.PlainText)
        self.whose.setVisible(False)
        self.whose.setProperty(u"role", u"strong")
        self.whose.setWordWrap(True)

        self.layout11.addWidget(self.whose)

        self.companion_area = QScrollArea(Importing)
        self.companion_area.setObjectName(u"companion_area")
        self.companion_area.setWidgetResizable(True)
        self.companion_area.setFrameShape(QFrame.Shape.NoFrame)
        self.companion_area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.companions = FlowBox()
        self.companions.setObjectName(u"companions")
        self.companion_area.setWidget(self.companions)

        self.layout11.addWidget(self.companion_area)

        self.layout1 = QHBoxLayout()
        self.layout1.setSpacing(8)
        self.layout1.setObjectName(u"layout1")
        self.layout1.setContentsMargins(0, 0, 0, 0)
        self.summary = QLabel(Importing)
        self.summary.setObjectName(u"summary")
        self.summary.setTextFormat(Qt.TextFormat.PlainText)
        self.summary.setProperty(u"role", u"strong")

        self.layout1.addWidget(self.summary)

        self.npc = QCheckBox(Importing)
        self.npc.setObjectName(u"npc")

        self.layout1.addWidget(self.npc)

        self.layout1.setStretch(0, 1)

        self.layout11.addLayout(self.layout1)

        self.encoding = EncodingChoice(Importing)
        self.encoding.setObjectName(u"encoding")

        self.layout11.addWidget(self.encoding)

        self.tabs = QTabWidget(Importing)
        self.tabs.setObjectName(u"tabs")
        self.preview = QWidget()
        self.preview.setObjectName(u"preview")
        self.layout6 = QHBoxLayout(self.preview)
        self.layout6.setSpacing(12)
        self.layout6.setObjectName(u"layout6")
        self.layout6.setContentsMargins(0, 8, 0, 0)
        self.list_card = QFrame(self.preview)
        self.list_card.setObjectName(u"list_card")
        self.list_card.setProperty(u"role", u"card")
        self.layout2 = QVBoxLayout(self.list_card)
        self.layout2.setSpacing(8)
        self.layout2.setObjectName(u"layout2")
        self.layout2.setContentsMargins(6, 6, 6, 6)
        self.items = RowList(self.list_card)
        self.items.setObjectName(u"items")

        self.layout2.addWidget(self.items)


        self.layout6.addWidget(self.list_card)

        self.detail_card = QFrame(self.preview)
        self.detail_card.setObjectName(u"detail_card")
        self.detail_card.setProperty(u"role", u"card")
        self.layout5 = QVBoxLayout(self.detail_card)
        self.layout5.setSpacing(8)
        self.layout5.setObjectName(u"layout5")
        self.layout5.setContentsMargins(14, 12, 14, 12)
        self.name = ShortLabel(self.detail_card)
        self.name.setObjectName(u"name")
        self.name.setProperty(u"role", u"heading")

        self.layout5.addWidget(self.name)

        self.apart = QCheckBox(self.detail_card)
        self.apart.setObjectName(u"apart")

        self.layout5.addWidget(self.apart)

        self.build_only = QCheckBox(self.detail_card)
        self.build_only.setObjectName(u"build_only")

        self.layout5.addWidget(self.build_only)

        self.asked = QScrollArea(self.detail_card)
        self.asked.setObjectName(u"asked")
        self.asked.setWidgetResizable(True)
        self.asked.setFrameShape(QFrame.Shape.NoFrame)
        self.asked.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.asked_inside = QWidget()
        self.asked_inside.setObjectName(u"asked_inside")
        self.layout4 = QVBoxLayout(self.asked_inside)
        self.layout4.setSpacing(8)
        self.layout4.setObjectName(u"layout4")
        self.layout4.setContentsMargins(0, 0, 0, 0)
        self.questions = QVBoxLayout()
        self.questions.setSpacing(6)
        self.questions.setObjectName(u"questions")
        self.questions.setContentsMargins(0, 0, 0, 0)

        self.layout4.addLayout(self.questions)

        self.details = Reader(self.asked_inside)
        self.details.setObjectName(u"details")

        self.layout4.addWidget(self.details)

        self.layout4.setStretch(1, 1)
        self.asked.setWidget(self.asked_inside)

        self.layout5.addWidget(self.asked)

        self.layout5.setStretch(3, 1)

        self.layout6.addWidget(self.detail_card)

        self.layout6.setStretch(0, 2)
        self.layout6.setStretch(1, 3)
        self.tabs.addTab(self.preview, "")
        self.columns_tab = QWidget()
        self.columns_tab.setObjectName(u"columns_tab")
        self.layout10 = QVBoxLayout(self.columns_tab)
        self.layout10.setSpacing(8)
        self.layout10.setObjectName(u"layout10")
        self.layout10.setContentsMargins(0, 8, 0, 0)
        self.column_list = QScrollArea(self.columns_tab)
        self.column_list.setObjectName(u"column_list")
        self.column_list.setWidgetResizable(True)
        self.column_list.setFrameShape(QFrame.Shape.NoFrame)
        self.column_list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.column_list_inside = QWidget()
        self.column_list_inside.setObjectName(u"column_list_inside")
        self.layout8 = QVBoxLayout(self.column_list_inside)
        self.layout8.setSpacing(8)
        self.layout8.setObjectName(u"layout8")
        self.layout8.setContentsMargins(0, 0, 8, 0)
        self.columns = QGridLayout()
        self.columns.setSpacing(8)
        self.columns.setObjectName(u"columns")
        self.columns.setContentsMargins(0, 0, 0, 0)

        self.layout8.addLayout(self.columns)

        self.gap9 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout8.addItem(self.gap9)

        self.layout8.setStretch(1, 1)
        self.column_list.setWidget(self.column_list_inside)

        self.layout10.addWidget(self.column_list)

        self.tabs.addTab(self.columns_tab, "")

        self.layout11.addWidget(self.tabs)

        self.remarks = QLabel(Importing)
        self.remarks.setObjectName(u"remarks")
        self.remarks.setTextFormat(Qt.TextFormat.PlainText)
        self.remarks.setProperty(u"role", u"quiet")
        self.remarks.setWordWrap(True)

        self.layout11.addWidget(self.remarks)

        self.consent = QCheckBox(Importing)
        self.consent.setObjectName(u"consent")

        self.layout11.addWidget(self.consent)

        self.decline = QCheckBox(Importing)
        self.decline.setObjectName(u"decline")

        self.layout11.addWidget(self.decline)

        self.refusal = QLabel(Importing)
        self.refusal.setObjectName(u"refusal")
        self.refusal.setTextFormat(Qt.TextFormat.PlainText)
        self.refusal.setProperty(u"tone", u"bad")
        self.refusal.setVisible(False)
        self.refusal.setProperty(u"role", u"banner")
        self.refusal.setWordWrap(True)

        self.layout11.addWidget(self.refusal)

        self.buttons = QDialogButtonBox(Importing)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel|QDialogButtonBox.StandardButton.Ok)

        self.layout11.addWidget(self.buttons)

        self.layout11.setStretch(6, 1)

        self.retranslateUi(Importing)

        QMetaObject.connectSlotsByName(Importing)
    # setupUi

    def retranslateUi(self, Importing: QDialog) -> None:
        self.heading.setText("")
        self.why.setText("")
        self.whose.setText(QCoreApplication.translate("Importing", u"Which of these is yours?", None))
        self.summary.setText("")
        self.npc.setText(QCoreApplication.translate("Importing", u"These are NPCs, free of the creation budget", None))
#if QT_CONFIG(accessibility)
        self.tabs.setAccessibleName(QCoreApplication.translate("Importing", u"Preview", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.items.setAccessibleName(QCoreApplication.translate("Importing", u"What is imported", None))
#endif // QT_CONFIG(accessibility)
        self.apart.setText(QCoreApplication.translate("Importing", u"This is another character of the same name", None))
        self.build_only.setText(QCoreApplication.translate("Importing", u"Take the starting build alone", None))
#if QT_CONFIG(accessibility)
        self.details.setAccessibleName(QCoreApplication.translate("Importing", u"Details", None))
#endif // QT_CONFIG(accessibility)
        self.tabs.setTabText(self.tabs.indexOf(self.preview), QCoreApplication.translate("Importing", u"What will happen", None))
        self.tabs.setTabText(self.tabs.indexOf(self.columns_tab), QCoreApplication.translate("Importing", u"Columns", None))
        self.remarks.setText("")
        self.consent.setText(QCoreApplication.translate("Importing", u"Also take awards", None))
        self.decline.setText(QCoreApplication.translate("Importing", u"Turn them down", None))
        self.refusal.setText("")
        pass
    # retranslateUi
