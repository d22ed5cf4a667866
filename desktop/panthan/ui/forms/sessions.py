# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'sessions.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.widgets.entry_list import EntryList
from panthan.ui.widgets.grid import GridView
from panthan.ui.widgets.labels import Caption
from panthan.ui.widgets.reflow import Reflow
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


class Ui_Sessions(object):
    def setupUi(self, Sessions: QWidget) -> None:
        if not Sessions.objectName():
            Sessions.setObjectName(u"Sessions")
        self.layout_16 = QVBoxLayout(Sessions)
        self.layout_16.setSpacing(12)
        self.layout_16.setObjectName(u"layout_16")
        self.layout_16.setContentsMargins(20, 10, 20, 14)
        self.header = Reflow(Sessions)
        self.header.setObjectName(u"header")
        self.layout_4 = QHBoxLayout(self.header)
        self.layout_4.setSpacing(12)
        self.layout_4.setObjectName(u"layout_4")
        self.layout_4.setContentsMargins(0, 0, 0, 0)
        self.label_1 = QLabel(self.header)
        self.label_1.setObjectName(u"label_1")
        self.label_1.setTextFormat(Qt.TextFormat.PlainText)
        self.label_1.setProperty(u"role", u"title")

        self.layout_4.addWidget(self.label_1)

        self.layout_3 = QHBoxLayout()
        self.layout_3.setSpacing(10)
        self.layout_3.setObjectName(u"layout_3")
        self.layout_3.setContentsMargins(0, 0, 0, 0)
        self.space_2 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_3.addItem(self.space_2)

        self.plan = QPushButton(self.header)
        self.plan.setObjectName(u"plan")

        self.layout_3.addWidget(self.plan)

        self.start = QPushButton(self.header)
        self.start.setObjectName(u"start")

        self.layout_3.addWidget(self.start)

        self.end = QPushButton(self.header)
        self.end.setObjectName(u"end")
        self.end.setProperty(u"role", u"primary")

        self.layout_3.addWidget(self.end)


        self.layout_4.addLayout(self.layout_3)

        self.layout_4.setStretch(0, 1)

        self.layout_16.addWidget(self.header)

        self.empty = QFrame(Sessions)
        self.empty.setObjectName(u"empty")
        self.empty.setProperty(u"role", u"card")
        self.layout_10 = QVBoxLayout(self.empty)
        self.layout_10.setSpacing(14)
        self.layout_10.setObjectName(u"layout_10")
        self.layout_10.setContentsMargins(24, 24, 24, 24)
        self.space_5 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_10.addItem(self.space_5)

        self.empty_title = QLabel(self.empty)
        self.empty_title.setObjectName(u"empty_title")
        self.empty_title.setTextFormat(Qt.TextFormat.PlainText)
        self.empty_title.setProperty(u"role", u"title")
        self.empty_title.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.layout_10.addWidget(self.empty_title)

        self.empty_text = QLabel(self.empty)
        self.empty_text.setObjectName(u"empty_text")
        self.empty_text.setTextFormat(Qt.TextFormat.PlainText)
        self.empty_text.setWordWrap(True)
        self.empty_text.setProperty(u"role", u"quiet")
        self.empty_text.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.layout_10.addWidget(self.empty_text)

        self.layout_8 = QHBoxLayout()
        self.layout_8.setSpacing(12)
        self.layout_8.setObjectName(u"layout_8")
        self.layout_8.setContentsMargins(0, 0, 0, 0)
        self.space_6 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_8.addItem(self.space_6)

        self.plan_first = QPushButton(self.empty)
        self.plan_first.setObjectName(u"plan_first")
        self.plan_first.setProperty(u"role", u"primary")

        self.layout_8.addWidget(self.plan_first)

        self.space_7 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_8.addItem(self.space_7)


        self.layout_10.addLayout(self.layout_8)

        self.space_9 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_10.addItem(self.space_9)


        self.layout_16.addWidget(self.empty)

        self.body = Reflow(Sessions)
        self.body.setObjectName(u"body")
        self.layout_15 = QHBoxLayout(self.body)
        self.layout_15.setSpacing(10)
        self.layout_15.setObjectName(u"layout_15")
        self.layout_15.setContentsMargins(0, 0, 0, 0)
        self.list_card = QFrame(self.body)
        self.list_card.setObjectName(u"list_card")
        self.list_card.setProperty(u"role", u"card")
        self.layout_13 = QVBoxLayout(self.list_card)
        self.layout_13.setSpacing(12)
        self.layout_13.setObjectName(u"layout_13")
        self.layout_13.setContentsMargins(14, 12, 14, 12)
        self.table = GridView(self.list_card)
        self.table.setObjectName(u"table")

        self.layout_13.addWidget(self.table)

        self.layout_12 = QHBoxLayout()
        self.layout_12.setSpacing(8)
        self.layout_12.setObjectName(u"layout_12")
        self.layout_12.setContentsMargins(0, 0, 0, 0)
        self.edit = QPushButton(self.list_card)
        self.edit.setObjectName(u"edit")

        self.layout_12.addWidget(self.edit)

        self.award = QPushButton(self.list_card)
        self.award.setObjectName(u"award")

        self.layout_12.addWidget(self.award)

        self.remove = QPushButton(self.list_card)
        self.remove.setObjectName(u"remove")

        self.layout_12.addWidget(self.remove)

        self.space_11 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_12.addItem(self.space_11)


        self.layout_13.addLayout(self.layout_12)

        self.layout_13.setStretch(0, 1)

        self.layout_15.addWidget(self.list_card)

        self.log_card = QFrame(self.body)
        self.log_card.setObjectName(u"log_card")
        self.log_card.setProperty(u"role", u"card")
        self.layout_14 = QVBoxLayout(self.log_card)
        self.layout_14.setSpacing(6)
        self.layout_14.setObjectName(u"layout_14")
        self.layout_14.setContentsMargins(14, 12, 14, 12)
        self.log_caption = Caption(self.log_card)
        self.log_caption.setObjectName(u"log_caption")
        self.log_caption.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_14.addWidget(self.log_caption)

        self.log = EntryList(self.log_card)
        self.log.setObjectName(u"log")

        self.layout_14.addWidget(self.log)

        self.layout_14.setStretch(1, 1)

        self.layout_15.addWidget(self.log_card)

        self.layout_15.setStretch(0, 3)
        self.layout_15.setStretch(1, 1)

        self.layout_16.addWidget(self.body)

        self.layout_16.setStretch(1, 1)
        self.layout_16.setStretch(2, 1)

        self.retranslateUi(Sessions)

        QMetaObject.connectSlotsByName(Sessions)
    # setupUi

    def retranslateUi(self, Sessions: QWidget) -> None:
        self.label_1.setText(QCoreApplication.translate("Sessions", u"Sessions", None))
        self.plan.setText(QCoreApplication.translate("Sessions", u"Plan a session\u2026", None))
        self.start.setText(QCoreApplication.translate("Sessions", u"Start session", None))
        self.end.setText(QCoreApplication.translate("Sessions", u"End session\u2026", None))
        self.empty_title.setText(QCoreApplication.translate("Sessions", u"No sessions yet", None))
        self.empty_text.setText(QCoreApplication.translate("Sessions", u"Each evening of play is a numbered session, and ending one awards its Honor. A campaign that is under way can start from any number.", None))
        self.plan_first.setText(QCoreApplication.translate("Sessions", u"Plan the first session\u2026", None))
#if QT_CONFIG(accessibility)
        self.table.setAccessibleName(QCoreApplication.translate("Sessions", u"Sessions", None))
#endif // QT_CONFIG(accessibility)
        self.edit.setText(QCoreApplication.translate("Sessions", u"Edit\u2026", None))
        self.award.setText(QCoreApplication.translate("Sessions", u"Award Honor\u2026", None))
#if QT_CONFIG(tooltip)
        self.award.setToolTip(QCoreApplication.translate("Sessions", u"Add a late award or a top-up to this session", None))
#endif // QT_CONFIG(tooltip)
        self.remove.setText(QCoreApplication.translate("Sessions", u"Delete", None))
        self.log_caption.setText(QCoreApplication.translate("Sessions", u"The log", None))
#if QT_CONFIG(accessibility)
        self.log.setAccessibleName(QCoreApplication.translate("Sessions", u"The session\u2019s log", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
