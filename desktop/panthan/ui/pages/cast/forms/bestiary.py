# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'bestiary.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.avatar import Avatar
from panthan.ui.kit.widgets.flow import FlowBox
from panthan.ui.kit.widgets.labels import Caption, ShortLabel, Title
from panthan.ui.kit.widgets.row_list import RowList
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QSizePolicy,
    QSpacerItem,
    QSpinBox,
    QVBoxLayout,
)


class Ui_Bestiary(object):
    def setupUi(self, Bestiary: QDialog) -> None:
        if not Bestiary.objectName():
            Bestiary.setObjectName(u"Bestiary")
        self.layout_14 = QVBoxLayout(Bestiary)
        self.layout_14.setSpacing(10)
        self.layout_14.setObjectName(u"layout_14")
        self.layout_14.setContentsMargins(20, 16, 20, 16)
        self.heading = QLabel(Bestiary)
        self.heading.setObjectName(u"heading")
        self.heading.setProperty(u"role", u"title")
        self.heading.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_14.addWidget(self.heading)

        self.layout_12 = QHBoxLayout()
        self.layout_12.setSpacing(12)
        self.layout_12.setObjectName(u"layout_12")
        self.layout_12.setContentsMargins(0, 0, 0, 0)
        self.stock = RowList(Bestiary)
        self.stock.setObjectName(u"stock")

        self.layout_12.addWidget(self.stock)

        self.card = QFrame(Bestiary)
        self.card.setObjectName(u"card")
        self.card.setProperty(u"role", u"card")
        self.layout_10 = QVBoxLayout(self.card)
        self.layout_10.setSpacing(10)
        self.layout_10.setObjectName(u"layout_10")
        self.layout_10.setContentsMargins(16, 14, 16, 14)
        self.layout_9 = QHBoxLayout()
        self.layout_9.setSpacing(10)
        self.layout_9.setObjectName(u"layout_9")
        self.layout_9.setContentsMargins(0, 0, 0, 0)
        self.avatar = Avatar(self.card)
        self.avatar.setObjectName(u"avatar")

        self.layout_9.addWidget(self.avatar)

        self.layout_8 = QVBoxLayout()
        self.layout_8.setSpacing(0)
        self.layout_8.setObjectName(u"layout_8")
        self.layout_8.setContentsMargins(0, 0, 0, 0)
        self.name = Title(self.card)
        self.name.setObjectName(u"name")

        self.layout_8.addWidget(self.name)

        self.about = ShortLabel(self.card)
        self.about.setObjectName(u"about")
        self.about.setProperty(u"role", u"quiet")

        self.layout_8.addWidget(self.about)


        self.layout_9.addLayout(self.layout_8)

        self.layout_9.setStretch(1, 1)

        self.layout_10.addLayout(self.layout_9)

        self.description = QLabel(self.card)
        self.description.setObjectName(u"description")
        self.description.setWordWrap(True)
        self.description.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_10.addWidget(self.description)

        self.pools_caption = Caption(self.card)
        self.pools_caption.setObjectName(u"pools_caption")

        self.layout_10.addWidget(self.pools_caption)

        self.pools = FlowBox(self.card)
        self.pools.setObjectName(u"pools")

        self.layout_10.addWidget(self.pools)

        self.space_11 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_10.addItem(self.space_11)

        self.ours = QLabel(self.card)
        self.ours.setObjectName(u"ours")
        self.ours.setProperty(u"role", u"quiet")
        self.ours.setWordWrap(True)
        self.ours.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_10.addWidget(self.ours)


        self.layout_12.addWidget(self.card)

        self.layout_12.setStretch(0, 2)
        self.layout_12.setStretch(1, 3)

        self.layout_14.addLayout(self.layout_12)

        self.refusal = QLabel(Bestiary)
        self.refusal.setObjectName(u"refusal")
        self.refusal.setProperty(u"role", u"banner")
        self.refusal.setProperty(u"tone", u"bad")
        self.refusal.setWordWrap(True)
        self.refusal.setVisible(False)
        self.refusal.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_14.addWidget(self.refusal)

        self.layout_13 = QHBoxLayout()
        self.layout_13.setSpacing(8)
        self.layout_13.setObjectName(u"layout_13")
        self.layout_13.setContentsMargins(0, 0, 0, 0)
        self.number_label = QLabel(Bestiary)
        self.number_label.setObjectName(u"number_label")
        self.number_label.setProperty(u"role", u"quiet")
        self.number_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_13.addWidget(self.number_label)

        self.number = QSpinBox(Bestiary)
        self.number.setObjectName(u"number")
        self.number.setMinimum(1)
        self.number.setMaximum(999)

        self.layout_13.addWidget(self.number)

        self.buttons = QDialogButtonBox(Bestiary)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel|QDialogButtonBox.StandardButton.Ok)

        self.layout_13.addWidget(self.buttons)


        self.layout_14.addLayout(self.layout_13)

        self.layout_14.setStretch(1, 1)
#if QT_CONFIG(shortcut)
        self.number_label.setBuddy(self.number)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(Bestiary)

        QMetaObject.connectSlotsByName(Bestiary)
    # setupUi

    def retranslateUi(self, Bestiary: QDialog) -> None:
#if QT_CONFIG(accessibility)
        self.stock.setAccessibleName(QCoreApplication.translate("Bestiary", u"Beasts and foes", None))
#endif // QT_CONFIG(accessibility)
        self.pools_caption.setText(QCoreApplication.translate("Bestiary", u"Pools", None))
        self.ours.setText(QCoreApplication.translate("Bestiary", u"These numbers are Panthan\u2019s, not the game\u2019s. Once they are in the Cast, you can change them.", None))
        self.number_label.setText(QCoreApplication.translate("Bestiary", u"How many", None))
#if QT_CONFIG(accessibility)
        self.number.setAccessibleName(QCoreApplication.translate("Bestiary", u"How many", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
