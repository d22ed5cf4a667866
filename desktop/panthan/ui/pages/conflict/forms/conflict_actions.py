# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'conflict_actions.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.flow import FlowBox
from panthan.ui.kit.widgets.labels import ShortLabel
from panthan.ui.kit.widgets.picker import Picker
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
    QWidget,
)


class Ui_ConflictActions(object):
    def setupUi(self, ConflictActions: QFrame) -> None:
        if not ConflictActions.objectName():
            ConflictActions.setObjectName(u"ConflictActions")
        self.layout8 = QVBoxLayout(ConflictActions)
        self.layout8.setSpacing(8)
        self.layout8.setObjectName(u"layout8")
        self.layout8.setContentsMargins(14, 10, 14, 12)
        self.waiting = QWidget(ConflictActions)
        self.waiting.setObjectName(u"waiting")
        self.layout2 = QVBoxLayout(self.waiting)
        self.layout2.setSpacing(8)
        self.layout2.setObjectName(u"layout2")
        self.layout2.setContentsMargins(0, 0, 0, 0)
        self.prompt = QLabel(self.waiting)
        self.prompt.setObjectName(u"prompt")
        self.prompt.setTextFormat(Qt.TextFormat.PlainText)
        self.prompt.setProperty(u"role", u"strong")
        self.prompt.setWordWrap(True)

        self.layout2.addWidget(self.prompt)

        self.offers = QVBoxLayout()
        self.offers.setSpacing(6)
        self.offers.setObjectName(u"offers")
        self.offers.setContentsMargins(0, 0, 0, 0)

        self.layout2.addLayout(self.offers)

        self.others = QPushButton(self.waiting)
        self.others.setObjectName(u"others")
        self.others.setVisible(False)
        self.others.setAutoDefault(False)
        self.others.setProperty(u"role", u"menu")

        self.layout2.addWidget(self.others)


        self.layout8.addWidget(self.waiting)

        self.acting = QWidget(ConflictActions)
        self.acting.setObjectName(u"acting")
        self.layout7 = QVBoxLayout(self.acting)
        self.layout7.setSpacing(5)
        self.layout7.setObjectName(u"layout7")
        self.layout7.setContentsMargins(0, 0, 0, 0)
        self.actor = Picker(self.acting)
        self.actor.setObjectName(u"actor")
        self.actor.setProperty(u"role", u"name")

        self.layout7.addWidget(self.actor)

        self.target = ShortLabel(self.acting)
        self.target.setObjectName(u"target")
        self.target.setProperty(u"role", u"strong")

        self.layout7.addWidget(self.target)

        self.weapon = Picker(self.acting)
        self.weapon.setObjectName(u"weapon")

        self.layout7.addWidget(self.weapon)

        self.layout3 = QHBoxLayout()
        self.layout3.setSpacing(8)
        self.layout3.setObjectName(u"layout3")
        self.layout3.setContentsMargins(0, 0, 0, 0)
        self.hindered = QCheckBox(self.acting)
        self.hindered.setObjectName(u"hindered")

        self.layout3.addWidget(self.hindered)

        self.collaborate = QCheckBox(self.acting)
        self.collaborate.setObjectName(u"collaborate")

        self.layout3.addWidget(self.collaborate)

        self.gap4 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout3.addItem(self.gap4)

        self.layout3.setStretch(2, 1)

        self.layout7.addLayout(self.layout3)

        self.together = QCheckBox(self.acting)
        self.together.setObjectName(u"together")
        self.together.setChecked(True)

        self.layout7.addWidget(self.together)

        self.helpers = FlowBox(self.acting)
        self.helpers.setObjectName(u"helpers")

        self.layout7.addWidget(self.helpers)

        self.attack_box = QWidget(self.acting)
        self.attack_box.setObjectName(u"attack_box")
        self.attacks = QVBoxLayout(self.attack_box)
        self.attacks.setSpacing(5)
        self.attacks.setObjectName(u"attacks")
        self.attacks.setContentsMargins(0, 0, 0, 0)

        self.layout7.addWidget(self.attack_box)

        self.why_not = QLabel(self.acting)
        self.why_not.setObjectName(u"why_not")
        self.why_not.setTextFormat(Qt.TextFormat.PlainText)
        self.why_not.setProperty(u"role", u"quiet")
        self.why_not.setWordWrap(True)

        self.layout7.addWidget(self.why_not)

        self.heal = QPushButton(self.acting)
        self.heal.setObjectName(u"heal")
        self.heal.setAutoDefault(False)
        self.heal.setProperty(u"role", u"move")

        self.layout7.addWidget(self.heal)

        self.creative = QLineEdit(self.acting)
        self.creative.setObjectName(u"creative")

        self.layout7.addWidget(self.creative)

        self.rolling = QWidget(self.acting)
        self.rolling.setObjectName(u"rolling")
        self.rolling_row = QHBoxLayout(self.rolling)
        self.rolling_row.setSpacing(6)
        self.rolling_row.setObjectName(u"rolling_row")
        self.rolling_row.setContentsMargins(0, 0, 0, 0)
        self.way = Picker(self.rolling)
        self.way.setObjectName(u"way")

        self.rolling_row.addWidget(self.way)

        self.needed = Picker(self.rolling)
        self.needed.setObjectName(u"needed")

        self.rolling_row.addWidget(self.needed)

        self.rolling_row.setStretch(0, 1)
        self.rolling_row.setStretch(1, 1)

        self.layout7.addWidget(self.rolling)

        self.layout6 = QHBoxLayout()
        self.layout6.setSpacing(6)
        self.layout6.setObjectName(u"layout6")
        self.layout6.setContentsMargins(0, 0, 0, 0)
        self.dodge = QPushButton(self.acting)
        self.dodge.setObjectName(u"dodge")
        self.dodge.setAutoDefault(False)

        self.layout6.addWidget(self.dodge)

        self.pass_turn = QPushButton(self.acting)
        self.pass_turn.setObjectName(u"pass_turn")
        self.pass_turn.setAutoDefault(False)

        self.layout6.addWidget(self.pass_turn)

        self.concede = QPushButton(self.acting)
        self.concede.setObjectName(u"concede")
        self.concede.setAutoDefault(False)

        self.layout6.addWidget(self.concede)

        self.layout6.setStretch(0, 1)
        self.layout6.setStretch(1, 1)
        self.layout6.setStretch(2, 1)

        self.layout7.addLayout(self.layout6)


        self.layout8.addWidget(self.acting)

        self.gap9 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout8.addItem(self.gap9)

        self.layout8.setStretch(2, 1)

        self.retranslateUi(ConflictActions)

        QMetaObject.connectSlotsByName(ConflictActions)
    # setupUi

    def retranslateUi(self, ConflictActions: QFrame) -> None:
        self.prompt.setText("")
        self.others.setText(QCoreApplication.translate("ConflictActions", u"More who can", None))
#if QT_CONFIG(accessibility)
        self.actor.setAccessibleName(QCoreApplication.translate("ConflictActions", u"Who acts", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.weapon.setAccessibleName(QCoreApplication.translate("ConflictActions", u"Weapon", None))
#endif // QT_CONFIG(accessibility)
        self.hindered.setText(QCoreApplication.translate("ConflictActions", u"Disadvantage", None))
        self.collaborate.setText(QCoreApplication.translate("ConflictActions", u"Collaborate", None))
        self.why_not.setText("")
        self.heal.setText(QCoreApplication.translate("ConflictActions", u"Heal", None))
        self.creative.setPlaceholderText(QCoreApplication.translate("ConflictActions", u"A creative act, then Enter", None))
#if QT_CONFIG(accessibility)
        self.creative.setAccessibleName(QCoreApplication.translate("ConflictActions", u"A creative act", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.way.setAccessibleName(QCoreApplication.translate("ConflictActions", u"What the creative act rolls", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.needed.setAccessibleName(QCoreApplication.translate("ConflictActions", u"Successes needed", None))
#endif // QT_CONFIG(accessibility)
        self.dodge.setText(QCoreApplication.translate("ConflictActions", u"Dodge", None))
        self.pass_turn.setText(QCoreApplication.translate("ConflictActions", u"Pass", None))
        self.concede.setText(QCoreApplication.translate("ConflictActions", u"Concede", None))
        pass
    # retranslateUi
