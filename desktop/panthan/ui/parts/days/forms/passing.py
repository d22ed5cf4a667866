# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'passing.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.chips import ChipGroup
from panthan.ui.kit.widgets.labels import Caption
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QScrollArea,
    QSizePolicy,
    QSpacerItem,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)


class Ui_Passing(object):
    def setupUi(self, Passing: QDialog) -> None:
        if not Passing.objectName():
            Passing.setObjectName(u"Passing")
        self.column = QVBoxLayout(Passing)
        self.column.setSpacing(10)
        self.column.setObjectName(u"column")
        self.column.setContentsMargins(20, 16, 20, 16)
        self.heading = QLabel(Passing)
        self.heading.setObjectName(u"heading")
        self.heading.setProperty(u"role", u"heading")
        self.heading.setTextFormat(Qt.TextFormat.PlainText)

        self.column.addWidget(self.heading)

        self.about = QLabel(Passing)
        self.about.setObjectName(u"about")
        self.about.setProperty(u"role", u"quiet")
        self.about.setWordWrap(True)
        self.about.setTextFormat(Qt.TextFormat.PlainText)

        self.column.addWidget(self.about)

        self.how_long = QHBoxLayout()
        self.how_long.setSpacing(12)
        self.how_long.setObjectName(u"how_long")
        self.how_long.setContentsMargins(0, 0, 0, 0)
        self.number = QSpinBox(Passing)
        self.number.setObjectName(u"number")
        self.number.setMinimum(1)
        self.number.setMaximum(999999)

        self.how_long.addWidget(self.number)

        self.usual = ChipGroup(Passing)
        self.usual.setObjectName(u"usual")

        self.how_long.addWidget(self.usual)

        self.how_long.setStretch(1, 1)

        self.column.addLayout(self.how_long)

        self.span = QLabel(Passing)
        self.span.setObjectName(u"span")
        self.span.setProperty(u"role", u"strong")
        self.span.setWordWrap(True)
        self.span.setTextFormat(Qt.TextFormat.PlainText)

        self.column.addWidget(self.span)

        self.area = QScrollArea(Passing)
        self.area.setObjectName(u"area")
        self.area.setWidgetResizable(True)
        self.area.setFrameShape(QFrame.Shape.NoFrame)
        self.area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.area_inside = QWidget()
        self.area_inside.setObjectName(u"area_inside")
        self.inside = QVBoxLayout(self.area_inside)
        self.inside.setSpacing(8)
        self.inside.setObjectName(u"inside")
        self.inside.setContentsMargins(0, 4, 6, 0)
        self.due_caption = Caption(self.area_inside)
        self.due_caption.setObjectName(u"due_caption")

        self.inside.addWidget(self.due_caption)

        self.due = QVBoxLayout()
        self.due.setSpacing(4)
        self.due.setObjectName(u"due")
        self.due.setContentsMargins(0, 0, 0, 0)

        self.inside.addLayout(self.due)

        self.beyond = QLabel(self.area_inside)
        self.beyond.setObjectName(u"beyond")
        self.beyond.setProperty(u"role", u"quiet")
        self.beyond.setWordWrap(True)
        self.beyond.setTextFormat(Qt.TextFormat.PlainText)

        self.inside.addWidget(self.beyond)

        self.wounds_caption = Caption(self.area_inside)
        self.wounds_caption.setObjectName(u"wounds_caption")

        self.inside.addWidget(self.wounds_caption)

        self.wounds = QGridLayout()
        self.wounds.setSpacing(4)
        self.wounds.setObjectName(u"wounds")
        self.wounds.setContentsMargins(0, 0, 0, 0)

        self.inside.addLayout(self.wounds)

        self.rest = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.inside.addItem(self.rest)

        self.inside.setStretch(5, 1)
        self.area.setWidget(self.area_inside)

        self.column.addWidget(self.area)

        self.refusal = QLabel(Passing)
        self.refusal.setObjectName(u"refusal")
        self.refusal.setProperty(u"tone", u"bad")
        self.refusal.setVisible(False)
        self.refusal.setProperty(u"role", u"banner")
        self.refusal.setWordWrap(True)
        self.refusal.setTextFormat(Qt.TextFormat.PlainText)

        self.column.addWidget(self.refusal)

        self.buttons = QDialogButtonBox(Passing)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel|QDialogButtonBox.StandardButton.Ok)

        self.column.addWidget(self.buttons)

        self.column.setStretch(4, 1)

        self.retranslateUi(Passing)

        QMetaObject.connectSlotsByName(Passing)
    # setupUi

    def retranslateUi(self, Passing: QDialog) -> None:
#if QT_CONFIG(accessibility)
        self.number.setAccessibleName(QCoreApplication.translate("Passing", u"Days", None))
#endif // QT_CONFIG(accessibility)
        self.due_caption.setText(QCoreApplication.translate("Passing", u"Falls due", None))
        self.wounds_caption.setText(QCoreApplication.translate("Passing", u"Wounds", None))
        pass
    # retranslateUi
