# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'cast.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.grid import GridView
from panthan.ui.kit.widgets.picker import Picker
from panthan.ui.kit.widgets.reflow import Reflow
from panthan.ui.pages.cast.profile import ProfileCard
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)


class Ui_Cast(object):
    def setupUi(self, Cast: QWidget) -> None:
        if not Cast.objectName():
            Cast.setObjectName(u"Cast")
        self.layout_22 = QVBoxLayout(Cast)
        self.layout_22.setSpacing(10)
        self.layout_22.setObjectName(u"layout_22")
        self.layout_22.setContentsMargins(20, 10, 20, 14)
        self.header = Reflow(Cast)
        self.header.setObjectName(u"header")
        self.layout_6 = QHBoxLayout(self.header)
        self.layout_6.setSpacing(12)
        self.layout_6.setObjectName(u"layout_6")
        self.layout_6.setContentsMargins(0, 0, 0, 0)
        self.layout_3 = QHBoxLayout()
        self.layout_3.setSpacing(12)
        self.layout_3.setObjectName(u"layout_3")
        self.layout_3.setContentsMargins(0, 0, 0, 0)
        self.label_1 = QLabel(self.header)
        self.label_1.setObjectName(u"label_1")
        self.label_1.setTextFormat(Qt.TextFormat.PlainText)
        self.label_1.setProperty(u"role", u"title")

        self.layout_3.addWidget(self.label_1)

        self.count = QLabel(self.header)
        self.count.setObjectName(u"count")
        self.count.setTextFormat(Qt.TextFormat.PlainText)
        self.count.setProperty(u"role", u"quiet")

        self.layout_3.addWidget(self.count)

        self.space_2 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_3.addItem(self.space_2)


        self.layout_6.addLayout(self.layout_3)

        self.layout_5 = QHBoxLayout()
        self.layout_5.setSpacing(10)
        self.layout_5.setObjectName(u"layout_5")
        self.layout_5.setContentsMargins(0, 0, 0, 0)
        self.space_4 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_5.addItem(self.space_4)

        self.by_hand = QPushButton(self.header)
        self.by_hand.setObjectName(u"by_hand")

        self.layout_5.addWidget(self.by_hand)

        self.bestiary = QPushButton(self.header)
        self.bestiary.setObjectName(u"bestiary")

        self.layout_5.addWidget(self.bestiary)


        self.layout_6.addLayout(self.layout_5)

        self.layout_6.setStretch(0, 1)

        self.layout_22.addWidget(self.header)

        self.maker = QFrame(Cast)
        self.maker.setObjectName(u"maker")
        self.maker.setProperty(u"role", u"card")
        self.layout_12 = QVBoxLayout(self.maker)
        self.layout_12.setSpacing(12)
        self.layout_12.setObjectName(u"layout_12")
        self.layout_12.setContentsMargins(14, 10, 14, 10)
        self.order = Reflow(self.maker)
        self.order.setObjectName(u"order")
        self.layout_11 = QHBoxLayout(self.order)
        self.layout_11.setSpacing(14)
        self.layout_11.setObjectName(u"layout_11")
        self.layout_11.setContentsMargins(0, 0, 0, 0)
        self.layout_7 = QHBoxLayout()
        self.layout_7.setSpacing(8)
        self.layout_7.setObjectName(u"layout_7")
        self.layout_7.setContentsMargins(0, 0, 0, 0)
        self.people = Picker(self.order)
        self.people.setObjectName(u"people")

        self.layout_7.addWidget(self.people)

        self.occupation = Picker(self.order)
        self.occupation.setObjectName(u"occupation")

        self.layout_7.addWidget(self.occupation)


        self.layout_11.addLayout(self.layout_7)

        self.layout_10 = QHBoxLayout()
        self.layout_10.setSpacing(8)
        self.layout_10.setObjectName(u"layout_10")
        self.layout_10.setContentsMargins(0, 0, 0, 0)
        self.label_8 = QLabel(self.order)
        self.label_8.setObjectName(u"label_8")
        self.label_8.setTextFormat(Qt.TextFormat.PlainText)
        self.label_8.setProperty(u"role", u"quiet")

        self.layout_10.addWidget(self.label_8)

        self.honor = QSpinBox(self.order)
        self.honor.setObjectName(u"honor")
        self.honor.setMaximum(9999999)
        self.honor.setSingleStep(500)

        self.layout_10.addWidget(self.honor)

        self.label_9 = QLabel(self.order)
        self.label_9.setObjectName(u"label_9")
        self.label_9.setTextFormat(Qt.TextFormat.PlainText)
        self.label_9.setProperty(u"role", u"quiet")

        self.layout_10.addWidget(self.label_9)

        self.number = QSpinBox(self.order)
        self.number.setObjectName(u"number")
        self.number.setMinimum(1)
        self.number.setMaximum(999)

        self.layout_10.addWidget(self.number)

        self.make = QPushButton(self.order)
        self.make.setObjectName(u"make")
        self.make.setProperty(u"role", u"primary")

        self.layout_10.addWidget(self.make)


        self.layout_11.addLayout(self.layout_10)

        self.layout_11.setStretch(0, 1)

        self.layout_12.addWidget(self.order)


        self.layout_22.addWidget(self.maker)

        self.empty = QFrame(Cast)
        self.empty.setObjectName(u"empty")
        self.empty.setProperty(u"role", u"card")
        self.layout_18 = QVBoxLayout(self.empty)
        self.layout_18.setSpacing(14)
        self.layout_18.setObjectName(u"layout_18")
        self.layout_18.setContentsMargins(24, 24, 24, 24)
        self.space_13 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_18.addItem(self.space_13)

        self.empty_title = QLabel(self.empty)
        self.empty_title.setObjectName(u"empty_title")
        self.empty_title.setTextFormat(Qt.TextFormat.PlainText)
        self.empty_title.setProperty(u"role", u"title")
        self.empty_title.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.layout_18.addWidget(self.empty_title)

        self.empty_text = QLabel(self.empty)
        self.empty_text.setObjectName(u"empty_text")
        self.empty_text.setTextFormat(Qt.TextFormat.PlainText)
        self.empty_text.setWordWrap(True)
        self.empty_text.setProperty(u"role", u"quiet")
        self.empty_text.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.layout_18.addWidget(self.empty_text)

        self.layout_16 = QHBoxLayout()
        self.layout_16.setSpacing(12)
        self.layout_16.setObjectName(u"layout_16")
        self.layout_16.setContentsMargins(0, 0, 0, 0)
        self.space_14 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_16.addItem(self.space_14)

        self.make_first = QPushButton(self.empty)
        self.make_first.setObjectName(u"make_first")
        self.make_first.setProperty(u"role", u"primary")

        self.layout_16.addWidget(self.make_first)

        self.space_15 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_16.addItem(self.space_15)


        self.layout_18.addLayout(self.layout_16)

        self.space_17 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_18.addItem(self.space_17)


        self.layout_22.addWidget(self.empty)

        self.body = Reflow(Cast)
        self.body.setObjectName(u"body")
        self.layout_21 = QHBoxLayout(self.body)
        self.layout_21.setSpacing(10)
        self.layout_21.setObjectName(u"layout_21")
        self.layout_21.setContentsMargins(0, 0, 0, 0)
        self.list_card = QFrame(self.body)
        self.list_card.setObjectName(u"list_card")
        self.list_card.setProperty(u"role", u"card")
        self.layout_20 = QVBoxLayout(self.list_card)
        self.layout_20.setSpacing(6)
        self.layout_20.setObjectName(u"layout_20")
        self.layout_20.setContentsMargins(14, 12, 14, 12)
        self.layout_19 = QHBoxLayout()
        self.layout_19.setSpacing(8)
        self.layout_19.setObjectName(u"layout_19")
        self.layout_19.setContentsMargins(0, 0, 0, 0)
        self.filter = QLineEdit(self.list_card)
        self.filter.setObjectName(u"filter")
        self.filter.setClearButtonEnabled(True)

        self.layout_19.addWidget(self.filter)

        self.tag = Picker(self.list_card)
        self.tag.setObjectName(u"tag")

        self.layout_19.addWidget(self.tag)

        self.layout_19.setStretch(0, 3)
        self.layout_19.setStretch(1, 1)

        self.layout_20.addLayout(self.layout_19)

        self.table = GridView(self.list_card)
        self.table.setObjectName(u"table")

        self.layout_20.addWidget(self.table)

        self.layout_20.setStretch(1, 1)

        self.layout_21.addWidget(self.list_card)

        self.profile = ProfileCard(self.body)
        self.profile.setObjectName(u"profile")

        self.layout_21.addWidget(self.profile)

        self.layout_21.setStretch(0, 7)
        self.layout_21.setStretch(1, 3)

        self.layout_22.addWidget(self.body)

        self.layout_22.setStretch(2, 1)
        self.layout_22.setStretch(3, 1)
#if QT_CONFIG(shortcut)
        self.label_8.setBuddy(self.honor)
        self.label_9.setBuddy(self.number)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(Cast)

        QMetaObject.connectSlotsByName(Cast)
    # setupUi

    def retranslateUi(self, Cast: QWidget) -> None:
        self.label_1.setText(QCoreApplication.translate("Cast", u"Cast", None))
        self.by_hand.setText(QCoreApplication.translate("Cast", u"Build one by hand", None))
        self.bestiary.setText(QCoreApplication.translate("Cast", u"Bestiary\u2026", None))
#if QT_CONFIG(accessibility)
        self.people.setAccessibleName(QCoreApplication.translate("Cast", u"People", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.occupation.setAccessibleName(QCoreApplication.translate("Cast", u"Occupation", None))
#endif // QT_CONFIG(accessibility)
        self.label_8.setText(QCoreApplication.translate("Cast", u"Honor", None))
#if QT_CONFIG(accessibility)
        self.honor.setAccessibleName(QCoreApplication.translate("Cast", u"Honor", None))
#endif // QT_CONFIG(accessibility)
        self.label_9.setText(QCoreApplication.translate("Cast", u"How many", None))
#if QT_CONFIG(accessibility)
        self.number.setAccessibleName(QCoreApplication.translate("Cast", u"How many", None))
#endif // QT_CONFIG(accessibility)
        self.make.setText("")
        self.empty_title.setText(QCoreApplication.translate("Cast", u"Nobody is in the Cast yet", None))
        self.empty_text.setText(QCoreApplication.translate("Cast", u"NPCs and creatures belong here. They are free of the creation budget, and one click makes one.", None))
        self.make_first.setText(QCoreApplication.translate("Cast", u"Make the first NPC", None))
        self.filter.setPlaceholderText(QCoreApplication.translate("Cast", u"Filter by name, people, occupation or tag", None))
#if QT_CONFIG(accessibility)
        self.filter.setAccessibleName(QCoreApplication.translate("Cast", u"Filter", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.tag.setAccessibleName(QCoreApplication.translate("Cast", u"Tag", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.table.setAccessibleName(QCoreApplication.translate("Cast", u"NPCs", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
