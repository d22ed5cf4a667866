# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'importing.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.chips import ChipGroup
from panthan.ui.kit.widgets.flow import FlowBox
from panthan.ui.kit.widgets.labels import ShortLabel
from panthan.ui.kit.widgets.reader import Reader
from panthan.ui.kit.widgets.row_list import RowList
from panthan.ui.parts.encoding_choice import EncodingChoice
from panthan.ui.parts.exchange.column_list import ColumnList
from panthan.ui.parts.exchange.folder_list import FolderList
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QScrollArea,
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

        self.secrecy = QFrame(Importing)
        self.secrecy.setObjectName(u"secrecy")
        self.secrecy.setProperty(u"role", u"card")
        self.secrecy_row = QHBoxLayout(self.secrecy)
        self.secrecy_row.setSpacing(8)
        self.secrecy_row.setObjectName(u"secrecy_row")
        self.secrecy_row.setContentsMargins(14, 8, 14, 8)
        self.exposure = QLabel(self.secrecy)
        self.exposure.setObjectName(u"exposure")
        self.exposure.setProperty(u"role", u"strong")
        self.exposure.setWordWrap(True)
        self.exposure.setTextFormat(Qt.TextFormat.PlainText)

        self.secrecy_row.addWidget(self.exposure)

        self.secret = QCheckBox(self.secrecy)
        self.secret.setObjectName(u"secret")

        self.secrecy_row.addWidget(self.secret)

        self.secrecy_row.setStretch(0, 1)

        self.layout11.addWidget(self.secrecy)

        self.dating = QFrame(Importing)
        self.dating.setObjectName(u"dating")
        self.dating.setProperty(u"role", u"banner")
        self.dating_row = QHBoxLayout(self.dating)
        self.dating_row.setSpacing(8)
        self.dating_row.setObjectName(u"dating_row")
        self.dating_row.setContentsMargins(14, 5, 14, 5)
        self.which_date = QLabel(self.dating)
        self.which_date.setObjectName(u"which_date")
        self.which_date.setWordWrap(True)
        self.which_date.setTextFormat(Qt.TextFormat.PlainText)

        self.dating_row.addWidget(self.which_date)

        self.dates = ChipGroup(self.dating)
        self.dates.setObjectName(u"dates")

        self.dating_row.addWidget(self.dates)

        self.dating_row.setStretch(0, 3)
        self.dating_row.setStretch(1, 2)

        self.layout11.addWidget(self.dating)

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

        self.viewing = QWidget(self.detail_card)
        self.viewing.setObjectName(u"viewing")
        self.viewing_row = QHBoxLayout(self.viewing)
        self.viewing_row.setSpacing(8)
        self.viewing_row.setObjectName(u"viewing_row")
        self.viewing_row.setContentsMargins(0, 0, 0, 0)
        self.views = ChipGroup(self.viewing)
        self.views.setObjectName(u"views")

        self.viewing_row.addWidget(self.views)

        self.known = QCheckBox(self.viewing)
        self.known.setObjectName(u"known")

        self.viewing_row.addWidget(self.known)

        self.viewing_row.setStretch(0, 1)

        self.layout5.addWidget(self.viewing)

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

        self.layout5.setStretch(4, 1)

        self.layout6.addWidget(self.detail_card)

        self.layout6.setStretch(0, 2)
        self.layout6.setStretch(1, 3)
        self.tabs.addTab(self.preview, "")
        self.columns_tab = QWidget()
        self.columns_tab.setObjectName(u"columns_tab")
        self.columns_layout = QVBoxLayout(self.columns_tab)
        self.columns_layout.setSpacing(8)
        self.columns_layout.setObjectName(u"columns_layout")
        self.columns_layout.setContentsMargins(0, 0, 0, 0)
        self.columns = ColumnList(self.columns_tab)
        self.columns.setObjectName(u"columns")

        self.columns_layout.addWidget(self.columns)

        self.columns_layout.setStretch(0, 1)
        self.tabs.addTab(self.columns_tab, "")
        self.folders_tab = QWidget()
        self.folders_tab.setObjectName(u"folders_tab")
        self.folders_layout = QVBoxLayout(self.folders_tab)
        self.folders_layout.setSpacing(8)
        self.folders_layout.setObjectName(u"folders_layout")
        self.folders_layout.setContentsMargins(0, 0, 0, 0)
        self.folders = FolderList(self.folders_tab)
        self.folders.setObjectName(u"folders")

        self.folders_layout.addWidget(self.folders)

        self.folders_layout.setStretch(0, 1)
        self.tabs.addTab(self.folders_tab, "")
        self.remarks_tab = QWidget()
        self.remarks_tab.setObjectName(u"remarks_tab")
        self.remarks_layout = QVBoxLayout(self.remarks_tab)
        self.remarks_layout.setSpacing(8)
        self.remarks_layout.setObjectName(u"remarks_layout")
        self.remarks_layout.setContentsMargins(0, 12, 0, 0)
        self.all_remarks = Reader(self.remarks_tab)
        self.all_remarks.setObjectName(u"all_remarks")

        self.remarks_layout.addWidget(self.all_remarks)

        self.remarks_layout.setStretch(0, 1)
        self.tabs.addTab(self.remarks_tab, "")

        self.layout11.addWidget(self.tabs)

        self.remarks = QLabel(Importing)
        self.remarks.setObjectName(u"remarks")
        self.remarks.setTextFormat(Qt.TextFormat.PlainText)
        self.remarks.setProperty(u"role", u"quiet")
        self.remarks.setWordWrap(True)

        self.layout11.addWidget(self.remarks)

        self.bad = QFrame(Importing)
        self.bad.setObjectName(u"bad")
        self.bad.setProperty(u"role", u"banner")
        self.bad_row = QHBoxLayout(self.bad)
        self.bad_row.setSpacing(8)
        self.bad_row.setObjectName(u"bad_row")
        self.bad_row.setContentsMargins(14, 8, 14, 8)
        self.first_bad = QLabel(self.bad)
        self.first_bad.setObjectName(u"first_bad")
        self.first_bad.setWordWrap(True)
        self.first_bad.setTextFormat(Qt.TextFormat.PlainText)

        self.bad_row.addWidget(self.first_bad)

        self.skip_bad = QCheckBox(self.bad)
        self.skip_bad.setObjectName(u"skip_bad")

        self.bad_row.addWidget(self.skip_bad)

        self.bad_row.setStretch(0, 1)

        self.layout11.addWidget(self.bad)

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

        self.layout11.setStretch(8, 1)

        self.retranslateUi(Importing)

        QMetaObject.connectSlotsByName(Importing)
    # setupUi

    def retranslateUi(self, Importing: QDialog) -> None:
        self.heading.setText("")
        self.why.setText("")
        self.whose.setText(QCoreApplication.translate("Importing", u"Which of these is yours?", None))
        self.summary.setText("")
        self.npc.setText(QCoreApplication.translate("Importing", u"These are NPCs, free of the creation budget", None))
        self.exposure.setText("")
        self.secret.setText(QCoreApplication.translate("Importing", u"Keep everything secret for now", None))
#if QT_CONFIG(tooltip)
        self.secret.setToolTip(QCoreApplication.translate("Importing", u"Without this, players can read all that is not marked as the GM\u2019s. You can also choose by folder or by note.", None))
#endif // QT_CONFIG(tooltip)
        self.which_date.setText("")
#if QT_CONFIG(accessibility)
        self.dates.setAccessibleName(QCoreApplication.translate("Importing", u"Which day", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.tabs.setAccessibleName(QCoreApplication.translate("Importing", u"Preview", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.items.setAccessibleName(QCoreApplication.translate("Importing", u"What is imported", None))
#endif // QT_CONFIG(accessibility)
        self.apart.setText(QCoreApplication.translate("Importing", u"This is another character of the same name", None))
        self.build_only.setText(QCoreApplication.translate("Importing", u"Take the starting build alone", None))
#if QT_CONFIG(accessibility)
        self.views.setAccessibleName(QCoreApplication.translate("Importing", u"Whose view", None))
#endif // QT_CONFIG(accessibility)
        self.known.setText(QCoreApplication.translate("Importing", u"Players can read this", None))
#if QT_CONFIG(accessibility)
        self.details.setAccessibleName(QCoreApplication.translate("Importing", u"Details", None))
#endif // QT_CONFIG(accessibility)
        self.tabs.setTabText(self.tabs.indexOf(self.preview), QCoreApplication.translate("Importing", u"What will happen", None))
        self.tabs.setTabText(self.tabs.indexOf(self.columns_tab), QCoreApplication.translate("Importing", u"Columns", None))
        self.tabs.setTabText(self.tabs.indexOf(self.folders_tab), QCoreApplication.translate("Importing", u"Folders", None))
#if QT_CONFIG(accessibility)
        self.all_remarks.setAccessibleName(QCoreApplication.translate("Importing", u"All remarks", None))
#endif // QT_CONFIG(accessibility)
        self.tabs.setTabText(self.tabs.indexOf(self.remarks_tab), QCoreApplication.translate("Importing", u"Remarks", None))
        self.remarks.setText("")
        self.first_bad.setText("")
        self.skip_bad.setText(QCoreApplication.translate("Importing", u"Leave it out", None))
        self.consent.setText(QCoreApplication.translate("Importing", u"Also take awards", None))
        self.decline.setText(QCoreApplication.translate("Importing", u"Turn them down", None))
        self.refusal.setText("")
        pass
    # retranslateUi
