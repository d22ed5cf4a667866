# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'faces.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QLabel,
    QLineEdit,
    QVBoxLayout,
)


class Ui_Faces(object):
    def setupUi(self, Faces: QDialog) -> None:
        if not Faces.objectName():
            Faces.setObjectName(u"Faces")
        self.layout1 = QVBoxLayout(Faces)
        self.layout1.setSpacing(10)
        self.layout1.setObjectName(u"layout1")
        self.layout1.setContentsMargins(20, 16, 20, 16)
        self.heading = QLabel(Faces)
        self.heading.setObjectName(u"heading")
        self.heading.setTextFormat(Qt.TextFormat.PlainText)
        self.heading.setProperty(u"role", u"heading")

        self.layout1.addWidget(self.heading)

        self.wanted = QLabel(Faces)
        self.wanted.setObjectName(u"wanted")
        self.wanted.setTextFormat(Qt.TextFormat.PlainText)
        self.wanted.setProperty(u"role", u"strong")
        self.wanted.setWordWrap(True)

        self.layout1.addWidget(self.wanted)

        self.faces = QLineEdit(Faces)
        self.faces.setObjectName(u"faces")
        self.faces.setMaxLength(400)

        self.layout1.addWidget(self.faces)

        self.hint = QLabel(Faces)
        self.hint.setObjectName(u"hint")
        self.hint.setTextFormat(Qt.TextFormat.PlainText)
        self.hint.setProperty(u"role", u"quiet")

        self.layout1.addWidget(self.hint)

        self.refusal = QLabel(Faces)
        self.refusal.setObjectName(u"refusal")
        self.refusal.setTextFormat(Qt.TextFormat.PlainText)
        self.refusal.setProperty(u"tone", u"bad")
        self.refusal.setVisible(False)
        self.refusal.setProperty(u"role", u"banner")
        self.refusal.setWordWrap(True)

        self.layout1.addWidget(self.refusal)

        self.buttons = QDialogButtonBox(Faces)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel|QDialogButtonBox.StandardButton.Ok)

        self.layout1.addWidget(self.buttons)


        self.retranslateUi(Faces)

        QMetaObject.connectSlotsByName(Faces)
    # setupUi

    def retranslateUi(self, Faces: QDialog) -> None:
        self.heading.setText("")
        self.wanted.setText("")
        self.faces.setPlaceholderText(QCoreApplication.translate("Faces", u"Faces, with spaces between", None))
#if QT_CONFIG(accessibility)
        self.faces.setAccessibleName(QCoreApplication.translate("Faces", u"Faces", None))
#endif // QT_CONFIG(accessibility)
        self.hint.setText(QCoreApplication.translate("Faces", u"Left empty, Panthan rolls these.", None))
        self.refusal.setText("")
        pass
    # retranslateUi
