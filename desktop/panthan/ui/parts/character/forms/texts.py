# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'texts.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.parts.items.belongings import Belongings
from panthan.ui.parts.text.link_edit import LinkEdit
from panthan.ui.parts.text.prose_card import ProseCard
from PySide6.QtCore import QCoreApplication, QMetaObject, QSize
from PySide6.QtWidgets import (
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QSizePolicy,
    QSpacerItem,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)


class Ui_Texts(object):
    def setupUi(self, Texts: QFrame) -> None:
        if not Texts.objectName():
            Texts.setObjectName(u"Texts")
        Texts.setProperty(u"role", u"card")
        self.column = QVBoxLayout(Texts)
        self.column.setSpacing(12)
        self.column.setObjectName(u"column")
        self.column.setContentsMargins(14, 3, 14, 7)
        self.tabs = QTabWidget(Texts)
        self.tabs.setObjectName(u"tabs")
        self.aspects_tab = QWidget()
        self.aspects_tab.setObjectName(u"aspects_tab")
        self.layout_2 = QVBoxLayout(self.aspects_tab)
        self.layout_2.setSpacing(0)
        self.layout_2.setObjectName(u"layout_2")
        self.layout_2.setContentsMargins(0, 6, 0, 0)
        self.aspects = QGridLayout()
        self.aspects.setSpacing(6)
        self.aspects.setObjectName(u"aspects")
        self.aspects.setContentsMargins(0, 0, 0, 0)

        self.layout_2.addLayout(self.aspects)

        self.space_1 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_2.addItem(self.space_1)

        self.tabs.addTab(self.aspects_tab, "")
        self.description_tab = QWidget()
        self.description_tab.setObjectName(u"description_tab")
        self.beside = QHBoxLayout(self.description_tab)
        self.beside.setSpacing(12)
        self.beside.setObjectName(u"beside")
        self.beside.setContentsMargins(0, 0, 0, 0)
        self.description = ProseCard(self.description_tab)
        self.description.setObjectName(u"description")

        self.beside.addWidget(self.description)

        self.tabs.addTab(self.description_tab, "")
        self.gear_tab = QWidget()
        self.gear_tab.setObjectName(u"gear_tab")
        self.layout_4 = QVBoxLayout(self.gear_tab)
        self.layout_4.setSpacing(6)
        self.layout_4.setObjectName(u"layout_4")
        self.layout_4.setContentsMargins(0, 8, 0, 0)
        self.belongings = Belongings(self.gear_tab)
        self.belongings.setObjectName(u"belongings")

        self.layout_4.addWidget(self.belongings)

        self.gear = LinkEdit(self.gear_tab)
        self.gear.setObjectName(u"gear")
        self.gear.setTabChangesFocus(True)
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.gear.sizePolicy().hasHeightForWidth())
        self.gear.setSizePolicy(sizePolicy)
        self.gear.setMinimumSize(QSize(0, 70))

        self.layout_4.addWidget(self.gear)

        self.layout_4.setStretch(1, 1)
        self.tabs.addTab(self.gear_tab, "")
        self.notes_tab = QWidget()
        self.notes_tab.setObjectName(u"notes_tab")
        self.layout_6 = QVBoxLayout(self.notes_tab)
        self.layout_6.setSpacing(0)
        self.layout_6.setObjectName(u"layout_6")
        self.layout_6.setContentsMargins(0, 8, 0, 0)
        self.notes = QGridLayout()
        self.notes.setSpacing(6)
        self.notes.setObjectName(u"notes")
        self.notes.setContentsMargins(0, 0, 0, 0)

        self.layout_6.addLayout(self.notes)

        self.space_5 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_6.addItem(self.space_5)

        self.tabs.addTab(self.notes_tab, "")
        self.gm_notes_tab = QWidget()
        self.gm_notes_tab.setObjectName(u"gm_notes_tab")
        self.apart = QVBoxLayout(self.gm_notes_tab)
        self.apart.setSpacing(12)
        self.apart.setObjectName(u"apart")
        self.apart.setContentsMargins(0, 0, 0, 0)
        self.gm_notes = ProseCard(self.gm_notes_tab)
        self.gm_notes.setObjectName(u"gm_notes")

        self.apart.addWidget(self.gm_notes)

        self.tabs.addTab(self.gm_notes_tab, "")

        self.column.addWidget(self.tabs)


        self.retranslateUi(Texts)

        QMetaObject.connectSlotsByName(Texts)
    # setupUi

    def retranslateUi(self, Texts: QFrame) -> None:
#if QT_CONFIG(accessibility)
        self.tabs.setAccessibleName(QCoreApplication.translate("Texts", u"Texts", None))
#endif // QT_CONFIG(accessibility)
        self.tabs.setTabText(self.tabs.indexOf(self.aspects_tab), QCoreApplication.translate("Texts", u"Aspects", None))
        self.tabs.setTabText(self.tabs.indexOf(self.description_tab), QCoreApplication.translate("Texts", u"Description", None))
        self.gear.setPlaceholderText(QCoreApplication.translate("Texts", u"Anything else that they carry or own, in your own words.", None))
#if QT_CONFIG(accessibility)
        self.gear.setAccessibleName(QCoreApplication.translate("Texts", u"Gear", None))
#endif // QT_CONFIG(accessibility)
        self.tabs.setTabText(self.tabs.indexOf(self.gear_tab), QCoreApplication.translate("Texts", u"Gear", None))
        self.tabs.setTabText(self.tabs.indexOf(self.notes_tab), QCoreApplication.translate("Texts", u"Languages", None))
        self.tabs.setTabText(self.tabs.indexOf(self.gm_notes_tab), QCoreApplication.translate("Texts", u"GM\u2019s notes", None))
        pass
    # retranslateUi
