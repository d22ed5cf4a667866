# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'team.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.chips import ChipGroup
from panthan.ui.kit.widgets.flow import FlowBox
from panthan.ui.kit.widgets.picker import Picker
from panthan.ui.kit.widgets.reflow import Reflow
from panthan.ui.parts.dice.who import WhoBox
from PySide6.QtCore import QCoreApplication, QMetaObject
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)


class Ui_Team(object):
    def setupUi(self, Team: QFrame) -> None:
        if not Team.objectName():
            Team.setObjectName(u"Team")
        Team.setProperty(u"role", u"ruled")
        self.column = QVBoxLayout(Team)
        self.column.setSpacing(4)
        self.column.setObjectName(u"column")
        self.column.setContentsMargins(0, 7, 0, 4)
        self.choices = Reflow(Team)
        self.choices.setObjectName(u"choices")
        self.choices_row = QHBoxLayout(self.choices)
        self.choices_row.setSpacing(6)
        self.choices_row.setObjectName(u"choices_row")
        self.choices_row.setContentsMargins(0, 0, 0, 0)
        self.who_row = QHBoxLayout()
        self.who_row.setSpacing(0)
        self.who_row.setObjectName(u"who_row")
        self.who_row.setContentsMargins(0, 0, 0, 0)
        self.who = WhoBox(self.choices)
        self.who.setObjectName(u"who")
        self.who.setProperty(u"role", u"name")

        self.who_row.addWidget(self.who)

        self.after_who = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.who_row.addItem(self.after_who)


        self.choices_row.addLayout(self.who_row)

        self.what_row = QHBoxLayout()
        self.what_row.setSpacing(6)
        self.what_row.setObjectName(u"what_row")
        self.what_row.setContentsMargins(0, 0, 0, 0)
        self.skill = Picker(self.choices)
        self.skill.setObjectName(u"skill")

        self.what_row.addWidget(self.skill)

        self.bare = QSpinBox(self.choices)
        self.bare.setObjectName(u"bare")
        self.bare.setMaximum(999)

        self.what_row.addWidget(self.bare)

        self.more = QPushButton(self.choices)
        self.more.setObjectName(u"more")
        self.more.setProperty(u"role", u"chip")
        self.more.setCheckable(True)

        self.what_row.addWidget(self.more)

        self.remove = QPushButton(self.choices)
        self.remove.setObjectName(u"remove")
        self.remove.setProperty(u"role", u"flat")

        self.what_row.addWidget(self.remove)


        self.choices_row.addLayout(self.what_row)

        self.choices_row.setStretch(0, 1)

        self.column.addWidget(self.choices)

        self.fold = QWidget(Team)
        self.fold.setObjectName(u"fold")
        self.fold_column = QVBoxLayout(self.fold)
        self.fold_column.setSpacing(6)
        self.fold_column.setObjectName(u"fold_column")
        self.fold_column.setContentsMargins(0, 2, 0, 4)
        self.members = ChipGroup(self.fold)
        self.members.setObjectName(u"members")

        self.fold_column.addWidget(self.members)

        self.modifiers = FlowBox(self.fold)
        self.modifiers.setObjectName(u"modifiers")

        self.fold_column.addWidget(self.modifiers)

        self.free_row = QWidget(self.fold)
        self.free_row.setObjectName(u"free_row")
        self.free_line = QHBoxLayout(self.free_row)
        self.free_line.setSpacing(8)
        self.free_line.setObjectName(u"free_line")
        self.free_line.setContentsMargins(0, 0, 0, 0)
        self.free_label = QLineEdit(self.free_row)
        self.free_label.setObjectName(u"free_label")
        self.free_label.setMaxLength(60)

        self.free_line.addWidget(self.free_label)

        self.free = QSpinBox(self.free_row)
        self.free.setObjectName(u"free")
        self.free.setMinimum(-999)
        self.free.setMaximum(999)

        self.free_line.addWidget(self.free)


        self.fold_column.addWidget(self.free_row)

        self.attribute_row = QHBoxLayout()
        self.attribute_row.setSpacing(8)
        self.attribute_row.setObjectName(u"attribute_row")
        self.attribute_row.setContentsMargins(0, 0, 0, 0)
        self.attribute = Picker(self.fold)
        self.attribute.setObjectName(u"attribute")

        self.attribute_row.addWidget(self.attribute)

        self.heal = QPushButton(self.fold)
        self.heal.setObjectName(u"heal")
        self.heal.setProperty(u"role", u"link")

        self.attribute_row.addWidget(self.heal)

        self.after_attribute = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.attribute_row.addItem(self.after_attribute)


        self.fold_column.addLayout(self.attribute_row)


        self.column.addWidget(self.fold)

        self.throws = QVBoxLayout()
        self.throws.setSpacing(0)
        self.throws.setObjectName(u"throws")
        self.throws.setContentsMargins(0, 0, 0, 0)

        self.column.addLayout(self.throws)


        self.retranslateUi(Team)

        QMetaObject.connectSlotsByName(Team)
    # setupUi

    def retranslateUi(self, Team: QFrame) -> None:
#if QT_CONFIG(accessibility)
        self.who.setAccessibleName(QCoreApplication.translate("Team", u"Who rolls", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.skill.setAccessibleName(QCoreApplication.translate("Team", u"Skill or attribute", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.bare.setAccessibleName(QCoreApplication.translate("Team", u"Number of dice", None))
#endif // QT_CONFIG(accessibility)
        self.bare.setPrefix(QCoreApplication.translate("Team", u"Dice: ", None))
        self.more.setText(QCoreApplication.translate("Team", u"Modifiers", None))
        self.remove.setText(QCoreApplication.translate("Team", u"\u2715", None))
#if QT_CONFIG(accessibility)
        self.members.setAccessibleName(QCoreApplication.translate("Team", u"Whom the choices apply to", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.free_label.setAccessibleName(QCoreApplication.translate("Team", u"Name of the modifier", None))
#endif // QT_CONFIG(accessibility)
        self.free_label.setPlaceholderText(QCoreApplication.translate("Team", u"What for?", None))
#if QT_CONFIG(accessibility)
        self.free.setAccessibleName(QCoreApplication.translate("Team", u"Dice of the modifier", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.attribute.setAccessibleName(QCoreApplication.translate("Team", u"Attribute", None))
#endif // QT_CONFIG(accessibility)
        self.heal.setText("")
        pass
    # retranslateUi
