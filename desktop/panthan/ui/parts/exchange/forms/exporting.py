# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'exporting.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.chips import ChipGroup
from panthan.ui.kit.widgets.labels import Caption
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QLabel,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
)


class Ui_Exporting(object):
    def setupUi(self, Exporting: QDialog) -> None:
        if not Exporting.objectName():
            Exporting.setObjectName(u"Exporting")
        self.layout1 = QVBoxLayout(Exporting)
        self.layout1.setSpacing(10)
        self.layout1.setObjectName(u"layout1")
        self.layout1.setContentsMargins(20, 16, 20, 16)
        self.heading = QLabel(Exporting)
        self.heading.setObjectName(u"heading")
        self.heading.setTextFormat(Qt.TextFormat.PlainText)
        self.heading.setProperty(u"role", u"heading")

        self.layout1.addWidget(self.heading)

        self.as_caption = Caption(Exporting)
        self.as_caption.setObjectName(u"as_caption")

        self.layout1.addWidget(self.as_caption)

        self.kinds = ChipGroup(Exporting)
        self.kinds.setObjectName(u"kinds")

        self.layout1.addWidget(self.kinds)

        self.about = QLabel(Exporting)
        self.about.setObjectName(u"about")
        self.about.setTextFormat(Qt.TextFormat.PlainText)
        self.about.setProperty(u"role", u"quiet")
        self.about.setWordWrap(True)

        self.layout1.addWidget(self.about)

        self.who_caption = Caption(Exporting)
        self.who_caption.setObjectName(u"who_caption")

        self.layout1.addWidget(self.who_caption)

        self.who = ChipGroup(Exporting)
        self.who.setObjectName(u"who")

        self.layout1.addWidget(self.who)

        self.gm = QCheckBox(Exporting)
        self.gm.setObjectName(u"gm")

        self.layout1.addWidget(self.gm)

        self.gap2 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout1.addItem(self.gap2)

        self.refusal = QLabel(Exporting)
        self.refusal.setObjectName(u"refusal")
        self.refusal.setTextFormat(Qt.TextFormat.PlainText)
        self.refusal.setProperty(u"tone", u"bad")
        self.refusal.setVisible(False)
        self.refusal.setProperty(u"role", u"banner")
        self.refusal.setWordWrap(True)

        self.layout1.addWidget(self.refusal)

        self.buttons = QDialogButtonBox(Exporting)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel|QDialogButtonBox.StandardButton.Ok)

        self.layout1.addWidget(self.buttons)

        self.layout1.setStretch(7, 1)

        self.retranslateUi(Exporting)

        QMetaObject.connectSlotsByName(Exporting)
    # setupUi

    def retranslateUi(self, Exporting: QDialog) -> None:
        self.heading.setText("")
        self.as_caption.setText(QCoreApplication.translate("Exporting", u"As", None))
        self.about.setText("")
        self.who_caption.setText(QCoreApplication.translate("Exporting", u"What", None))
        self.gm.setText(QCoreApplication.translate("Exporting", u"The GM\u2019s copy, with your notes and all that is secret", None))
        self.refusal.setText("")
        pass
    # retranslateUi
