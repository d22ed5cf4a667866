# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'pin.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.chips import ChipGroup
from PySide6.QtCore import QCoreApplication, QMetaObject, QSize, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QLabel,
    QLineEdit,
    QVBoxLayout,
)


class Ui_Pin(object):
    def setupUi(self, Pin: QDialog) -> None:
        if not Pin.objectName():
            Pin.setObjectName(u"Pin")
        Pin.setMinimumSize(QSize(480, 0))
        self.column = QVBoxLayout(Pin)
        self.column.setSpacing(10)
        self.column.setObjectName(u"column")
        self.column.setContentsMargins(20, 20, 20, 20)
        self.heading = QLabel(Pin)
        self.heading.setObjectName(u"heading")
        self.heading.setTextFormat(Qt.TextFormat.PlainText)
        self.heading.setProperty(u"role", u"title")

        self.column.addWidget(self.heading)

        self.name = QLineEdit(Pin)
        self.name.setObjectName(u"name")

        self.column.addWidget(self.name)

        self.outcome = QLabel(Pin)
        self.outcome.setObjectName(u"outcome")
        self.outcome.setTextFormat(Qt.TextFormat.PlainText)
        self.outcome.setProperty(u"role", u"quiet")
        self.outcome.setWordWrap(True)

        self.column.addWidget(self.outcome)

        self.known = ChipGroup(Pin)
        self.known.setObjectName(u"known")
        self.known.setMinimumSize(QSize(0, 58))

        self.column.addWidget(self.known)

        self.hidden = QCheckBox(Pin)
        self.hidden.setObjectName(u"hidden")

        self.column.addWidget(self.hidden)

        self.refusal = QLabel(Pin)
        self.refusal.setObjectName(u"refusal")
        self.refusal.setTextFormat(Qt.TextFormat.PlainText)
        self.refusal.setWordWrap(True)
        self.refusal.setProperty(u"role", u"banner")
        self.refusal.setProperty(u"tone", u"bad")
        self.refusal.setVisible(False)

        self.column.addWidget(self.refusal)

        self.buttons = QDialogButtonBox(Pin)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel|QDialogButtonBox.StandardButton.Ok)

        self.column.addWidget(self.buttons)


        self.retranslateUi(Pin)

        QMetaObject.connectSlotsByName(Pin)
    # setupUi

    def retranslateUi(self, Pin: QDialog) -> None:
#if QT_CONFIG(accessibility)
        self.name.setAccessibleName(QCoreApplication.translate("Pin", u"Name", None))
#endif // QT_CONFIG(accessibility)
        self.name.setPlaceholderText(QCoreApplication.translate("Pin", u"A place, a person or an item", None))
#if QT_CONFIG(accessibility)
        self.known.setAccessibleName(QCoreApplication.translate("Pin", u"Those that you have", None))
#endif // QT_CONFIG(accessibility)
        self.hidden.setText(QCoreApplication.translate("Pin", u"Hidden from the players", None))
        pass
    # retranslateUi
