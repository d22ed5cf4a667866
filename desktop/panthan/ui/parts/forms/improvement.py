# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'improvement.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.picker import Picker
from PySide6.QtCore import QCoreApplication, QMetaObject, QSize, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QLabel,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
)


class Ui_Improvement(object):
    def setupUi(self, Improvement: QDialog) -> None:
        if not Improvement.objectName():
            Improvement.setObjectName(u"Improvement")
        Improvement.setMinimumSize(QSize(480, 0))
        self.layout_3 = QVBoxLayout(Improvement)
        self.layout_3.setSpacing(12)
        self.layout_3.setObjectName(u"layout_3")
        self.layout_3.setContentsMargins(20, 20, 20, 20)
        self.heading = QLabel(Improvement)
        self.heading.setObjectName(u"heading")
        self.heading.setTextFormat(Qt.TextFormat.PlainText)
        self.heading.setProperty(u"role", u"title")

        self.layout_3.addWidget(self.heading)

        self.label_1 = QLabel(Improvement)
        self.label_1.setObjectName(u"label_1")
        self.label_1.setTextFormat(Qt.TextFormat.PlainText)
        self.label_1.setWordWrap(True)
        self.label_1.setProperty(u"role", u"quiet")

        self.layout_3.addWidget(self.label_1)

        self.skill = Picker(Improvement)
        self.skill.setObjectName(u"skill")

        self.layout_3.addWidget(self.skill)

        self.pool = QGridLayout()
        self.pool.setSpacing(5)
        self.pool.setObjectName(u"pool")
        self.pool.setContentsMargins(0, 0, 0, 0)

        self.layout_3.addLayout(self.pool)

        self.space_2 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_3.addItem(self.space_2)

        self.refusal = QLabel(Improvement)
        self.refusal.setObjectName(u"refusal")
        self.refusal.setTextFormat(Qt.TextFormat.PlainText)
        self.refusal.setWordWrap(True)
        self.refusal.setProperty(u"role", u"banner")
        self.refusal.setProperty(u"tone", u"bad")
        self.refusal.setVisible(False)

        self.layout_3.addWidget(self.refusal)

        self.buttons = QDialogButtonBox(Improvement)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel|QDialogButtonBox.StandardButton.Ok)

        self.layout_3.addWidget(self.buttons)


        self.retranslateUi(Improvement)

        QMetaObject.connectSlotsByName(Improvement)
    # setupUi

    def retranslateUi(self, Improvement: QDialog) -> None:
        self.label_1.setText(QCoreApplication.translate("Improvement", u"For a complete success away from the laptop. If every die succeeds, the skill rises by 1.", None))
#if QT_CONFIG(accessibility)
        self.skill.setAccessibleName(QCoreApplication.translate("Improvement", u"Skill", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
