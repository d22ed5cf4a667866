# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'conflict_ending.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.picker import Picker
from PySide6.QtCore import QCoreApplication, QMetaObject, QSize, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFrame,
    QGridLayout,
    QLabel,
    QLineEdit,
    QScrollArea,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
    QWidget,
)


class Ui_ConflictEnding(object):
    def setupUi(self, ConflictEnding: QDialog) -> None:
        if not ConflictEnding.objectName():
            ConflictEnding.setObjectName(u"ConflictEnding")
        ConflictEnding.setMinimumSize(QSize(560, 0))
        self.column = QVBoxLayout(ConflictEnding)
        self.column.setSpacing(12)
        self.column.setObjectName(u"column")
        self.column.setContentsMargins(20, 20, 20, 20)
        self.heading = QLabel(ConflictEnding)
        self.heading.setObjectName(u"heading")
        self.heading.setProperty(u"role", u"title")
        self.heading.setTextFormat(Qt.TextFormat.PlainText)

        self.column.addWidget(self.heading)

        self.how = Picker(ConflictEnding)
        self.how.setObjectName(u"how")

        self.column.addWidget(self.how)

        self.fate = QLineEdit(ConflictEnding)
        self.fate.setObjectName(u"fate")

        self.column.addWidget(self.fate)

        self.about = QLabel(ConflictEnding)
        self.about.setObjectName(u"about")
        self.about.setProperty(u"role", u"quiet")
        self.about.setWordWrap(True)
        self.about.setTextFormat(Qt.TextFormat.PlainText)

        self.column.addWidget(self.about)

        self.area = QScrollArea(ConflictEnding)
        self.area.setObjectName(u"area")
        self.area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.area.setFrameShape(QFrame.Shape.NoFrame)
        self.area.setWidgetResizable(True)
        self.inside = QWidget()
        self.inside.setObjectName(u"inside")
        self.inside_column = QVBoxLayout(self.inside)
        self.inside_column.setSpacing(0)
        self.inside_column.setObjectName(u"inside_column")
        self.inside_column.setContentsMargins(0, 0, 0, 0)
        self.rows = QGridLayout()
        self.rows.setSpacing(8)
        self.rows.setObjectName(u"rows")
        self.rows.setContentsMargins(0, 0, 0, 0)

        self.inside_column.addLayout(self.rows)

        self.below = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.inside_column.addItem(self.below)

        self.area.setWidget(self.inside)

        self.column.addWidget(self.area)

        self.story = QLineEdit(ConflictEnding)
        self.story.setObjectName(u"story")
        self.story.setVisible(False)

        self.column.addWidget(self.story)

        self.refusal = QLabel(ConflictEnding)
        self.refusal.setObjectName(u"refusal")
        self.refusal.setProperty(u"role", u"banner")
        self.refusal.setProperty(u"tone", u"bad")
        self.refusal.setWordWrap(True)
        self.refusal.setVisible(False)
        self.refusal.setTextFormat(Qt.TextFormat.PlainText)

        self.column.addWidget(self.refusal)

        self.buttons = QDialogButtonBox(ConflictEnding)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel|QDialogButtonBox.StandardButton.Ok)

        self.column.addWidget(self.buttons)

        self.column.setStretch(4, 1)

        self.retranslateUi(ConflictEnding)

        QMetaObject.connectSlotsByName(ConflictEnding)
    # setupUi

    def retranslateUi(self, ConflictEnding: QDialog) -> None:
#if QT_CONFIG(accessibility)
        self.how.setAccessibleName(QCoreApplication.translate("ConflictEnding", u"How it ends", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.fate.setAccessibleName(QCoreApplication.translate("ConflictEnding", u"The losers\u2019 fate", None))
#endif // QT_CONFIG(accessibility)
        self.fate.setPlaceholderText(QCoreApplication.translate("ConflictEnding", u"The losers\u2019 fate, for the chronicle. Players can read this.", None))
#if QT_CONFIG(accessibility)
        self.story.setAccessibleName(QCoreApplication.translate("ConflictEnding", u"How they died", None))
#endif // QT_CONFIG(accessibility)
        self.story.setPlaceholderText(QCoreApplication.translate("ConflictEnding", u"How did they die? Players can read this.", None))
        pass
    # retranslateUi
