# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'ending.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from PySide6.QtCore import QCoreApplication, QMetaObject, QSize, Qt
from PySide6.QtWidgets import (
    QCheckBox,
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


class Ui_Ending(object):
    def setupUi(self, Ending: QDialog) -> None:
        if not Ending.objectName():
            Ending.setObjectName(u"Ending")
        Ending.setMinimumSize(QSize(560, 0))
        self.column = QVBoxLayout(Ending)
        self.column.setSpacing(12)
        self.column.setObjectName(u"column")
        self.column.setContentsMargins(20, 20, 20, 20)
        self.heading = QLabel(Ending)
        self.heading.setObjectName(u"heading")
        self.heading.setProperty(u"role", u"title")
        self.heading.setTextFormat(Qt.TextFormat.PlainText)

        self.column.addWidget(self.heading)

        self.account = QLabel(Ending)
        self.account.setObjectName(u"account")
        self.account.setWordWrap(True)
        self.account.setTextFormat(Qt.TextFormat.PlainText)

        self.column.addWidget(self.account)

        self.about = QLabel(Ending)
        self.about.setObjectName(u"about")
        self.about.setProperty(u"role", u"quiet")
        self.about.setWordWrap(True)
        self.about.setTextFormat(Qt.TextFormat.PlainText)

        self.column.addWidget(self.about)

        self.area = QScrollArea(Ending)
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

        self.story = QLineEdit(Ending)
        self.story.setObjectName(u"story")
        self.story.setVisible(False)

        self.column.addWidget(self.story)

        self.improving = QCheckBox(Ending)
        self.improving.setObjectName(u"improving")
        self.improving.setChecked(True)

        self.column.addWidget(self.improving)

        self.refusal = QLabel(Ending)
        self.refusal.setObjectName(u"refusal")
        self.refusal.setProperty(u"role", u"banner")
        self.refusal.setProperty(u"tone", u"bad")
        self.refusal.setWordWrap(True)
        self.refusal.setVisible(False)
        self.refusal.setTextFormat(Qt.TextFormat.PlainText)

        self.column.addWidget(self.refusal)

        self.buttons = QDialogButtonBox(Ending)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel|QDialogButtonBox.StandardButton.Ok)

        self.column.addWidget(self.buttons)

        self.column.setStretch(3, 1)

        self.retranslateUi(Ending)

        QMetaObject.connectSlotsByName(Ending)
    # setupUi

    def retranslateUi(self, Ending: QDialog) -> None:
#if QT_CONFIG(accessibility)
        self.story.setAccessibleName(QCoreApplication.translate("Ending", u"How they died", None))
#endif // QT_CONFIG(accessibility)
        self.story.setPlaceholderText(QCoreApplication.translate("Ending", u"How did they die? Players can read this.", None))
        pass
    # retranslateUi
