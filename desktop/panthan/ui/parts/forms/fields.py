# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'fields.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from PySide6.QtCore import QMetaObject, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFrame,
    QGridLayout,
    QLabel,
    QScrollArea,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
    QWidget,
)


class Ui_Fields(object):
    def setupUi(self, Fields: QDialog) -> None:
        if not Fields.objectName():
            Fields.setObjectName(u"Fields")
        self.layout4 = QVBoxLayout(Fields)
        self.layout4.setSpacing(10)
        self.layout4.setObjectName(u"layout4")
        self.layout4.setContentsMargins(20, 16, 20, 16)
        self.heading = QLabel(Fields)
        self.heading.setObjectName(u"heading")
        self.heading.setTextFormat(Qt.TextFormat.PlainText)
        self.heading.setProperty(u"role", u"heading")

        self.layout4.addWidget(self.heading)

        self.about = QLabel(Fields)
        self.about.setObjectName(u"about")
        self.about.setTextFormat(Qt.TextFormat.PlainText)
        self.about.setProperty(u"role", u"quiet")
        self.about.setWordWrap(True)

        self.layout4.addWidget(self.about)

        self.area = QScrollArea(Fields)
        self.area.setObjectName(u"area")
        self.area.setWidgetResizable(True)
        self.area.setFrameShape(QFrame.Shape.NoFrame)
        self.area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.area_inside = QWidget()
        self.area_inside.setObjectName(u"area_inside")
        self.layout2 = QVBoxLayout(self.area_inside)
        self.layout2.setSpacing(8)
        self.layout2.setObjectName(u"layout2")
        self.layout2.setContentsMargins(0, 0, 6, 0)
        self.grid = QGridLayout()
        self.grid.setSpacing(8)
        self.grid.setObjectName(u"grid")
        self.grid.setContentsMargins(0, 0, 0, 0)

        self.layout2.addLayout(self.grid)

        self.gap3 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout2.addItem(self.gap3)

        self.layout2.setStretch(1, 1)
        self.area.setWidget(self.area_inside)

        self.layout4.addWidget(self.area)

        self.refusal = QLabel(Fields)
        self.refusal.setObjectName(u"refusal")
        self.refusal.setTextFormat(Qt.TextFormat.PlainText)
        self.refusal.setProperty(u"tone", u"bad")
        self.refusal.setVisible(False)
        self.refusal.setProperty(u"role", u"banner")
        self.refusal.setWordWrap(True)

        self.layout4.addWidget(self.refusal)

        self.buttons = QDialogButtonBox(Fields)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel|QDialogButtonBox.StandardButton.Ok)

        self.layout4.addWidget(self.buttons)

        self.layout4.setStretch(2, 1)

        self.retranslateUi(Fields)

        QMetaObject.connectSlotsByName(Fields)
    # setupUi

    def retranslateUi(self, Fields: QDialog) -> None:
        self.heading.setText("")
        self.about.setText("")
        self.refusal.setText("")
        pass
    # retranslateUi
