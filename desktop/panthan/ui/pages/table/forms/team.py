# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'team.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.avatar import Avatar
from panthan.ui.kit.widgets.chips import ChipGroup
from panthan.ui.kit.widgets.flow import FlowBox
from panthan.ui.kit.widgets.labels import ShortLabel
from panthan.ui.kit.widgets.picker import Picker
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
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
        Team.setProperty(u"role", u"card")
        self.layout_9 = QVBoxLayout(Team)
        self.layout_9.setSpacing(8)
        self.layout_9.setObjectName(u"layout_9")
        self.layout_9.setContentsMargins(14, 12, 14, 12)
        self.layout_4 = QHBoxLayout()
        self.layout_4.setSpacing(10)
        self.layout_4.setObjectName(u"layout_4")
        self.layout_4.setContentsMargins(0, 0, 0, 0)
        self.avatar = Avatar(Team)
        self.avatar.setObjectName(u"avatar")

        self.layout_4.addWidget(self.avatar)

        self.layout_2 = QVBoxLayout()
        self.layout_2.setSpacing(0)
        self.layout_2.setObjectName(u"layout_2")
        self.layout_2.setContentsMargins(0, 0, 0, 0)
        self.who = Picker(Team)
        self.who.setObjectName(u"who")
        self.who.setProperty(u"role", u"name")

        self.layout_2.addWidget(self.who)

        self.layout_1 = QHBoxLayout()
        self.layout_1.setSpacing(12)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(4, 0, 0, 0)
        self.about = ShortLabel(Team)
        self.about.setObjectName(u"about")
        self.about.setTextFormat(Qt.TextFormat.PlainText)
        self.about.setProperty(u"role", u"quiet")

        self.layout_1.addWidget(self.about)

        self.layout_1.setStretch(0, 1)

        self.layout_2.addLayout(self.layout_1)


        self.layout_4.addLayout(self.layout_2)

        self.layout_3 = QVBoxLayout()
        self.layout_3.setSpacing(4)
        self.layout_3.setObjectName(u"layout_3")
        self.layout_3.setContentsMargins(0, 0, 0, 0)
        self.skill = Picker(Team)
        self.skill.setObjectName(u"skill")

        self.layout_3.addWidget(self.skill)

        self.attribute = Picker(Team)
        self.attribute.setObjectName(u"attribute")

        self.layout_3.addWidget(self.attribute)

        self.bare = QSpinBox(Team)
        self.bare.setObjectName(u"bare")
        self.bare.setMaximum(999)

        self.layout_3.addWidget(self.bare)


        self.layout_4.addLayout(self.layout_3)

        self.layout_4.setStretch(1, 3)
        self.layout_4.setStretch(2, 2)

        self.layout_9.addLayout(self.layout_4)

        self.members = ChipGroup(Team)
        self.members.setObjectName(u"members")

        self.layout_9.addWidget(self.members)

        self.modifiers = FlowBox(Team)
        self.modifiers.setObjectName(u"modifiers")

        self.layout_9.addWidget(self.modifiers)

        self.free_row = QWidget(Team)
        self.free_row.setObjectName(u"free_row")
        self.layout_5 = QHBoxLayout(self.free_row)
        self.layout_5.setSpacing(6)
        self.layout_5.setObjectName(u"layout_5")
        self.layout_5.setContentsMargins(0, 0, 0, 0)
        self.free_label = QLineEdit(self.free_row)
        self.free_label.setObjectName(u"free_label")
        self.free_label.setMaxLength(60)

        self.layout_5.addWidget(self.free_label)

        self.free = QSpinBox(self.free_row)
        self.free.setObjectName(u"free")
        self.free.setMinimum(-999)
        self.free.setMaximum(999)

        self.layout_5.addWidget(self.free)

        self.layout_5.setStretch(0, 1)

        self.layout_9.addWidget(self.free_row)

        self.throws = QVBoxLayout()
        self.throws.setSpacing(8)
        self.throws.setObjectName(u"throws")
        self.throws.setContentsMargins(0, 0, 0, 0)

        self.layout_9.addLayout(self.throws)

        self.space_6 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_9.addItem(self.space_6)

        self.layout_8 = QHBoxLayout()
        self.layout_8.setSpacing(10)
        self.layout_8.setObjectName(u"layout_8")
        self.layout_8.setContentsMargins(0, 0, 0, 0)
        self.add = QPushButton(Team)
        self.add.setObjectName(u"add")
        self.add.setProperty(u"role", u"link")

        self.layout_8.addWidget(self.add)

        self.remove = QPushButton(Team)
        self.remove.setObjectName(u"remove")
        self.remove.setProperty(u"role", u"link")

        self.layout_8.addWidget(self.remove)

        self.space_7 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_8.addItem(self.space_7)

        self.heal = QPushButton(Team)
        self.heal.setObjectName(u"heal")
        self.heal.setProperty(u"role", u"link")

        self.layout_8.addWidget(self.heal)


        self.layout_9.addLayout(self.layout_8)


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
        self.attribute.setAccessibleName(QCoreApplication.translate("Team", u"Attribute", None))
#endif // QT_CONFIG(accessibility)
        self.bare.setSuffix(QCoreApplication.translate("Team", u" dice", None))
#if QT_CONFIG(accessibility)
        self.bare.setAccessibleName(QCoreApplication.translate("Team", u"Number of dice", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.members.setAccessibleName(QCoreApplication.translate("Team", u"Whom the choices apply to", None))
#endif // QT_CONFIG(accessibility)
        self.free_label.setPlaceholderText(QCoreApplication.translate("Team", u"What for?", None))
#if QT_CONFIG(accessibility)
        self.free_label.setAccessibleName(QCoreApplication.translate("Team", u"Name of the modifier", None))
#endif // QT_CONFIG(accessibility)
        self.free.setSuffix(QCoreApplication.translate("Team", u" dice", None))
#if QT_CONFIG(accessibility)
        self.free.setAccessibleName(QCoreApplication.translate("Team", u"Dice of the modifier", None))
#endif // QT_CONFIG(accessibility)
        self.add.setText(QCoreApplication.translate("Team", u"Add another", None))
        self.remove.setText(QCoreApplication.translate("Team", u"Remove this one", None))
        self.heal.setText("")
        pass
    # retranslateUi
