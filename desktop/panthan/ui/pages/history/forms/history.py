# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'history.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.labels import Caption
from panthan.ui.kit.widgets.reflow import Reflow
from panthan.ui.kit.widgets.row_list import RowList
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


class Ui_History(object):
    def setupUi(self, History: QWidget) -> None:
        if not History.objectName():
            History.setObjectName(u"History")
        self.layout7 = QVBoxLayout(History)
        self.layout7.setSpacing(12)
        self.layout7.setObjectName(u"layout7")
        self.layout7.setContentsMargins(20, 14, 20, 16)
        self.title = QLabel(History)
        self.title.setObjectName(u"title")
        self.title.setTextFormat(Qt.TextFormat.PlainText)
        self.title.setProperty(u"role", u"title")

        self.layout7.addWidget(self.title)

        self.halves = Reflow(History)
        self.halves.setObjectName(u"halves")
        self.layout6 = QHBoxLayout(self.halves)
        self.layout6.setSpacing(14)
        self.layout6.setObjectName(u"layout6")
        self.layout6.setContentsMargins(0, 0, 0, 0)
        self.steps_card = QFrame(self.halves)
        self.steps_card.setObjectName(u"steps_card")
        self.steps_card.setProperty(u"role", u"card")
        self.layout2 = QVBoxLayout(self.steps_card)
        self.layout2.setSpacing(8)
        self.layout2.setObjectName(u"layout2")
        self.layout2.setContentsMargins(14, 12, 14, 12)
        self.steps_caption = Caption(self.steps_card)
        self.steps_caption.setObjectName(u"steps_caption")

        self.layout2.addWidget(self.steps_caption)

        self.steps = RowList(self.steps_card)
        self.steps.setObjectName(u"steps")

        self.layout2.addWidget(self.steps)

        self.layout1 = QHBoxLayout()
        self.layout1.setSpacing(8)
        self.layout1.setObjectName(u"layout1")
        self.layout1.setContentsMargins(0, 0, 0, 0)
        self.steps_hint = QLabel(self.steps_card)
        self.steps_hint.setObjectName(u"steps_hint")
        self.steps_hint.setTextFormat(Qt.TextFormat.PlainText)
        self.steps_hint.setProperty(u"role", u"quiet")
        self.steps_hint.setWordWrap(True)

        self.layout1.addWidget(self.steps_hint)

        self.go = QPushButton(self.steps_card)
        self.go.setObjectName(u"go")
        self.go.setAutoDefault(False)
        self.go.setProperty(u"role", u"primary")

        self.layout1.addWidget(self.go)

        self.layout1.setStretch(0, 1)

        self.layout2.addLayout(self.layout1)

        self.layout2.setStretch(1, 1)

        self.layout6.addWidget(self.steps_card)

        self.bin_card = QFrame(self.halves)
        self.bin_card.setObjectName(u"bin_card")
        self.bin_card.setProperty(u"role", u"card")
        self.layout5 = QVBoxLayout(self.bin_card)
        self.layout5.setSpacing(8)
        self.layout5.setObjectName(u"layout5")
        self.layout5.setContentsMargins(14, 12, 14, 12)
        self.bin_caption = Caption(self.bin_card)
        self.bin_caption.setObjectName(u"bin_caption")

        self.layout5.addWidget(self.bin_caption)

        self.bin = RowList(self.bin_card)
        self.bin.setObjectName(u"bin")

        self.layout5.addWidget(self.bin)

        self.layout3 = QHBoxLayout()
        self.layout3.setSpacing(8)
        self.layout3.setObjectName(u"layout3")
        self.layout3.setContentsMargins(0, 0, 0, 0)
        self.empty_bin = QPushButton(self.bin_card)
        self.empty_bin.setObjectName(u"empty_bin")
        self.empty_bin.setAutoDefault(False)

        self.layout3.addWidget(self.empty_bin)

        self.gap4 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout3.addItem(self.gap4)

        self.bring_back = QPushButton(self.bin_card)
        self.bring_back.setObjectName(u"bring_back")
        self.bring_back.setAutoDefault(False)

        self.layout3.addWidget(self.bring_back)

        self.layout3.setStretch(1, 1)

        self.layout5.addLayout(self.layout3)

        self.layout5.setStretch(1, 1)

        self.layout6.addWidget(self.bin_card)

        self.layout6.setStretch(0, 3)
        self.layout6.setStretch(1, 2)

        self.layout7.addWidget(self.halves)

        self.layout7.setStretch(1, 1)

        self.retranslateUi(History)

        QMetaObject.connectSlotsByName(History)
    # setupUi

    def retranslateUi(self, History: QWidget) -> None:
        self.title.setText(QCoreApplication.translate("History", u"History", None))
        self.steps_caption.setText(QCoreApplication.translate("History", u"Steps, the latest first", None))
#if QT_CONFIG(accessibility)
        self.steps.setAccessibleName(QCoreApplication.translate("History", u"Steps", None))
#endif // QT_CONFIG(accessibility)
        self.steps_hint.setText(QCoreApplication.translate("History", u"Undone steps can be redone until you do something new.", None))
        self.go.setText(QCoreApplication.translate("History", u"Go back", None))
        self.bin_caption.setText(QCoreApplication.translate("History", u"The bin", None))
#if QT_CONFIG(accessibility)
        self.bin.setAccessibleName(QCoreApplication.translate("History", u"The bin", None))
#endif // QT_CONFIG(accessibility)
        self.empty_bin.setText(QCoreApplication.translate("History", u"Empty the bin", None))
        self.bring_back.setText(QCoreApplication.translate("History", u"Bring back", None))
        pass
    # retranslateUi
