# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'effect.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.chips import ChipGroup
from panthan.ui.kit.widgets.labels import Caption
from PySide6.QtCore import QCoreApplication, QMetaObject, QSize, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
    QWidget,
)


class Ui_Effect(object):
    def setupUi(self, Effect: QDialog) -> None:
        if not Effect.objectName():
            Effect.setObjectName(u"Effect")
        Effect.setMinimumSize(QSize(620, 0))
        self.layout_6 = QVBoxLayout(Effect)
        self.layout_6.setSpacing(14)
        self.layout_6.setObjectName(u"layout_6")
        self.layout_6.setContentsMargins(20, 20, 20, 20)
        self.heading = QLabel(Effect)
        self.heading.setObjectName(u"heading")
        self.heading.setTextFormat(Qt.TextFormat.PlainText)
        self.heading.setProperty(u"role", u"title")

        self.layout_6.addWidget(self.heading)

        self.layout_2 = QVBoxLayout()
        self.layout_2.setSpacing(6)
        self.layout_2.setObjectName(u"layout_2")
        self.layout_2.setContentsMargins(0, 0, 0, 0)
        self.who_head = QHBoxLayout()
        self.who_head.setSpacing(14)
        self.who_head.setObjectName(u"who_head")
        self.who_head.setContentsMargins(0, 0, 0, 0)
        self.caption_1 = Caption(Effect)
        self.caption_1.setObjectName(u"caption_1")
        self.caption_1.setTextFormat(Qt.TextFormat.PlainText)

        self.who_head.addWidget(self.caption_1)

        self.everyone = QPushButton(Effect)
        self.everyone.setObjectName(u"everyone")
        self.everyone.setProperty(u"role", u"link")
        self.everyone.setAutoDefault(False)

        self.who_head.addWidget(self.everyone)

        self.who_space = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.who_head.addItem(self.who_space)


        self.layout_2.addLayout(self.who_head)

        self.who = ChipGroup(Effect)
        self.who.setObjectName(u"who")

        self.layout_2.addWidget(self.who)


        self.layout_6.addLayout(self.layout_2)

        self.effect_box = QWidget(Effect)
        self.effect_box.setObjectName(u"effect_box")
        self.layout_4 = QVBoxLayout(self.effect_box)
        self.layout_4.setSpacing(6)
        self.layout_4.setObjectName(u"layout_4")
        self.layout_4.setContentsMargins(0, 0, 0, 0)
        self.caption_3 = Caption(self.effect_box)
        self.caption_3.setObjectName(u"caption_3")
        self.caption_3.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_4.addWidget(self.caption_3)

        self.effects = ChipGroup(self.effect_box)
        self.effects.setObjectName(u"effects")

        self.layout_4.addWidget(self.effects)

        self.meaning = QLabel(self.effect_box)
        self.meaning.setObjectName(u"meaning")
        self.meaning.setTextFormat(Qt.TextFormat.PlainText)
        self.meaning.setWordWrap(True)
        self.meaning.setProperty(u"role", u"quiet")

        self.layout_4.addWidget(self.meaning)

        self.targets = ChipGroup(self.effect_box)
        self.targets.setObjectName(u"targets")

        self.layout_4.addWidget(self.targets)


        self.layout_6.addWidget(self.effect_box)

        self.story = QLineEdit(Effect)
        self.story.setObjectName(u"story")

        self.layout_6.addWidget(self.story)

        self.space_5 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_6.addItem(self.space_5)

        self.refusal = QLabel(Effect)
        self.refusal.setObjectName(u"refusal")
        self.refusal.setTextFormat(Qt.TextFormat.PlainText)
        self.refusal.setWordWrap(True)
        self.refusal.setProperty(u"role", u"banner")
        self.refusal.setProperty(u"tone", u"bad")
        self.refusal.setVisible(False)

        self.layout_6.addWidget(self.refusal)

        self.buttons = QDialogButtonBox(Effect)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel|QDialogButtonBox.StandardButton.Ok)

        self.layout_6.addWidget(self.buttons)


        self.retranslateUi(Effect)

        QMetaObject.connectSlotsByName(Effect)
    # setupUi

    def retranslateUi(self, Effect: QDialog) -> None:
        self.caption_1.setText(QCoreApplication.translate("Effect", u"Whose point", None))
        self.everyone.setText(QCoreApplication.translate("Effect", u"Everyone here", None))
#if QT_CONFIG(accessibility)
        self.who.setAccessibleName(QCoreApplication.translate("Effect", u"Whose point", None))
#endif // QT_CONFIG(accessibility)
        self.caption_3.setText(QCoreApplication.translate("Effect", u"Which effect", None))
#if QT_CONFIG(accessibility)
        self.effects.setAccessibleName(QCoreApplication.translate("Effect", u"Which effect", None))
#endif // QT_CONFIG(accessibility)
        self.meaning.setText(QCoreApplication.translate("Effect", u"It simply happens: no roll is made.", None))
#if QT_CONFIG(accessibility)
        self.targets.setAccessibleName(QCoreApplication.translate("Effect", u"In the fight", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.story.setAccessibleName(QCoreApplication.translate("Effect", u"What happened", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
