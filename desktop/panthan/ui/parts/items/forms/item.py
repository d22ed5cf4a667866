# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'item.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.flow import FlowBox
from panthan.ui.parts.text.link_edit import LinkEdit
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QSpinBox,
    QVBoxLayout,
)


class Ui_Item(object):
    def setupUi(self, Item: QDialog) -> None:
        if not Item.objectName():
            Item.setObjectName(u"Item")
        self.column = QVBoxLayout(Item)
        self.column.setSpacing(12)
        self.column.setObjectName(u"column")
        self.column.setContentsMargins(20, 20, 20, 20)
        self.heading = QLabel(Item)
        self.heading.setObjectName(u"heading")
        self.heading.setProperty(u"role", u"title")
        self.heading.setTextFormat(Qt.TextFormat.PlainText)

        self.column.addWidget(self.heading)

        self.name_row = QHBoxLayout()
        self.name_row.setSpacing(8)
        self.name_row.setObjectName(u"name_row")
        self.name_row.setContentsMargins(0, 0, 0, 0)
        self.name = QLineEdit(Item)
        self.name.setObjectName(u"name")

        self.name_row.addWidget(self.name)

        self.quantity_label = QLabel(Item)
        self.quantity_label.setObjectName(u"quantity_label")
        self.quantity_label.setProperty(u"role", u"quiet")
        self.quantity_label.setTextFormat(Qt.TextFormat.PlainText)

        self.name_row.addWidget(self.quantity_label)

        self.quantity = QSpinBox(Item)
        self.quantity.setObjectName(u"quantity")
        self.quantity.setMinimum(1)
        self.quantity.setMaximum(999999)

        self.name_row.addWidget(self.quantity)

        self.name_row.setStretch(0, 1)

        self.column.addLayout(self.name_row)

        self.text = LinkEdit(Item)
        self.text.setObjectName(u"text")
        self.text.setTabChangesFocus(True)

        self.column.addWidget(self.text)

        self.dice_row = QHBoxLayout()
        self.dice_row.setSpacing(8)
        self.dice_row.setObjectName(u"dice_row")
        self.dice_row.setContentsMargins(0, 0, 0, 0)
        self.dice_label = QLabel(Item)
        self.dice_label.setObjectName(u"dice_label")
        self.dice_label.setProperty(u"role", u"quiet")
        self.dice_label.setTextFormat(Qt.TextFormat.PlainText)

        self.dice_row.addWidget(self.dice_label)

        self.dice = QSpinBox(Item)
        self.dice.setObjectName(u"dice")
        self.dice.setMinimum(-10)
        self.dice.setMaximum(10)

        self.dice_row.addWidget(self.dice)

        self.skills_label = QLabel(Item)
        self.skills_label.setObjectName(u"skills_label")
        self.skills_label.setProperty(u"role", u"quiet")
        self.skills_label.setTextFormat(Qt.TextFormat.PlainText)

        self.dice_row.addWidget(self.skills_label)

        self.weapon = QCheckBox(Item)
        self.weapon.setObjectName(u"weapon")

        self.dice_row.addWidget(self.weapon)

        self.secret = QCheckBox(Item)
        self.secret.setObjectName(u"secret")

        self.dice_row.addWidget(self.secret)

        self.dice_row.setStretch(2, 1)

        self.column.addLayout(self.dice_row)

        self.skills = FlowBox(Item)
        self.skills.setObjectName(u"skills")

        self.column.addWidget(self.skills)

        self.refusal = QLabel(Item)
        self.refusal.setObjectName(u"refusal")
        self.refusal.setWordWrap(True)
        self.refusal.setProperty(u"role", u"banner")
        self.refusal.setProperty(u"tone", u"bad")
        self.refusal.setVisible(False)
        self.refusal.setTextFormat(Qt.TextFormat.PlainText)

        self.column.addWidget(self.refusal)

        self.buttons = QDialogButtonBox(Item)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel|QDialogButtonBox.StandardButton.Ok)

        self.column.addWidget(self.buttons)

        self.column.setStretch(2, 1)
#if QT_CONFIG(shortcut)
        self.quantity_label.setBuddy(self.quantity)
        self.dice_label.setBuddy(self.dice)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(Item)

        QMetaObject.connectSlotsByName(Item)
    # setupUi

    def retranslateUi(self, Item: QDialog) -> None:
        self.name.setPlaceholderText(QCoreApplication.translate("Item", u"Name", None))
#if QT_CONFIG(accessibility)
        self.name.setAccessibleName(QCoreApplication.translate("Item", u"Name", None))
#endif // QT_CONFIG(accessibility)
        self.quantity_label.setText(QCoreApplication.translate("Item", u"How many", None))
#if QT_CONFIG(accessibility)
        self.quantity.setAccessibleName(QCoreApplication.translate("Item", u"How many", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.text.setAccessibleName(QCoreApplication.translate("Item", u"Text", None))
#endif // QT_CONFIG(accessibility)
        self.text.setPlaceholderText(QCoreApplication.translate("Item", u"What the players know of it.", None))
        self.dice_label.setText(QCoreApplication.translate("Item", u"Dice", None))
#if QT_CONFIG(accessibility)
        self.dice.setAccessibleName(QCoreApplication.translate("Item", u"Dice", None))
#endif // QT_CONFIG(accessibility)
        self.skills_label.setText(QCoreApplication.translate("Item", u"added to the skills chosen below", None))
        self.weapon.setText(QCoreApplication.translate("Item", u"A weapon", None))
#if QT_CONFIG(tooltip)
        self.weapon.setToolTip(QCoreApplication.translate("Item", u"Only the best weapon counts in a roll, and it is the Weapon modifier", None))
#endif // QT_CONFIG(tooltip)
        self.secret.setText(QCoreApplication.translate("Item", u"Secret", None))
#if QT_CONFIG(tooltip)
        self.secret.setToolTip(QCoreApplication.translate("Item", u"Players do not know of it, and it is on no sheet of theirs", None))
#endif // QT_CONFIG(tooltip)
        pass
    # retranslateUi
