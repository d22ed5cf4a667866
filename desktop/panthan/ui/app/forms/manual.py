# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'manual.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.row_list import RowList
from PySide6.QtCore import QCoreApplication, QMetaObject
from PySide6.QtWidgets import (
    QDialog,
    QFrame,
    QHBoxLayout,
    QTextBrowser,
    QVBoxLayout,
)


class Ui_Manual(object):
    def setupUi(self, Manual: QDialog) -> None:
        if not Manual.objectName():
            Manual.setObjectName(u"Manual")
        self.layout3 = QHBoxLayout(Manual)
        self.layout3.setSpacing(10)
        self.layout3.setObjectName(u"layout3")
        self.layout3.setContentsMargins(12, 12, 12, 12)
        self.list_card = QFrame(Manual)
        self.list_card.setObjectName(u"list_card")
        self.list_card.setProperty(u"role", u"card")
        self.layout1 = QVBoxLayout(self.list_card)
        self.layout1.setSpacing(8)
        self.layout1.setObjectName(u"layout1")
        self.layout1.setContentsMargins(6, 6, 6, 6)
        self.pages = RowList(self.list_card)
        self.pages.setObjectName(u"pages")

        self.layout1.addWidget(self.pages)


        self.layout3.addWidget(self.list_card)

        self.text_card = QFrame(Manual)
        self.text_card.setObjectName(u"text_card")
        self.text_card.setProperty(u"role", u"card")
        self.layout2 = QVBoxLayout(self.text_card)
        self.layout2.setSpacing(8)
        self.layout2.setObjectName(u"layout2")
        self.layout2.setContentsMargins(18, 8, 8, 8)
        self.text = QTextBrowser(self.text_card)
        self.text.setObjectName(u"text")
        self.text.setProperty(u"role", u"bare")
        self.text.setOpenLinks(False)

        self.layout2.addWidget(self.text)


        self.layout3.addWidget(self.text_card)

        self.layout3.setStretch(0, 1)
        self.layout3.setStretch(1, 4)

        self.retranslateUi(Manual)

        QMetaObject.connectSlotsByName(Manual)
    # setupUi

    def retranslateUi(self, Manual: QDialog) -> None:
#if QT_CONFIG(accessibility)
        self.pages.setAccessibleName(QCoreApplication.translate("Manual", u"Pages of the manual", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.text.setAccessibleName(QCoreApplication.translate("Manual", u"The manual", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
