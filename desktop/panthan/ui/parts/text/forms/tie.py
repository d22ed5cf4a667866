# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'tie.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.chips import ChipGroup
from panthan.ui.parts.suggestions import RecordBox
from PySide6.QtCore import QCoreApplication, QMetaObject, QSize, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLabel,
    QLineEdit,
    QVBoxLayout,
)


class Ui_Tie(object):
    def setupUi(self, Tie: QDialog) -> None:
        if not Tie.objectName():
            Tie.setObjectName(u"Tie")
        Tie.setMinimumSize(QSize(520, 0))
        self.layout_141 = QVBoxLayout(Tie)
        self.layout_141.setSpacing(12)
        self.layout_141.setObjectName(u"layout_141")
        self.layout_141.setContentsMargins(20, 20, 20, 20)
        self.heading = QLabel(Tie)
        self.heading.setObjectName(u"heading")
        self.heading.setTextFormat(Qt.TextFormat.PlainText)
        self.heading.setProperty(u"role", u"title")

        self.layout_141.addWidget(self.heading)

        self.layout_140 = QFormLayout()
        self.layout_140.setSpacing(8)
        self.layout_140.setObjectName(u"layout_140")
        self.layout_140.setContentsMargins(0, 0, 0, 0)
        self.part_137 = QLabel(Tie)
        self.part_137.setObjectName(u"part_137")
        self.part_137.setTextFormat(Qt.TextFormat.PlainText)
        self.part_137.setProperty(u"role", u"quiet")

        self.layout_140.setWidget(0, QFormLayout.ItemRole.LabelRole, self.part_137)

        self.source = RecordBox(Tie)
        self.source.setObjectName(u"source")

        self.layout_140.setWidget(0, QFormLayout.ItemRole.FieldRole, self.source)

        self.part_138 = QLabel(Tie)
        self.part_138.setObjectName(u"part_138")
        self.part_138.setTextFormat(Qt.TextFormat.PlainText)
        self.part_138.setProperty(u"role", u"quiet")

        self.layout_140.setWidget(1, QFormLayout.ItemRole.LabelRole, self.part_138)

        self.label = QLineEdit(Tie)
        self.label.setObjectName(u"label")

        self.layout_140.setWidget(1, QFormLayout.ItemRole.FieldRole, self.label)

        self.usual = ChipGroup(Tie)
        self.usual.setObjectName(u"usual")

        self.layout_140.setWidget(2, QFormLayout.ItemRole.FieldRole, self.usual)

        self.part_139 = QLabel(Tie)
        self.part_139.setObjectName(u"part_139")
        self.part_139.setTextFormat(Qt.TextFormat.PlainText)
        self.part_139.setProperty(u"role", u"quiet")

        self.layout_140.setWidget(3, QFormLayout.ItemRole.LabelRole, self.part_139)

        self.target = RecordBox(Tie)
        self.target.setObjectName(u"target")

        self.layout_140.setWidget(3, QFormLayout.ItemRole.FieldRole, self.target)

        self.secret = QCheckBox(Tie)
        self.secret.setObjectName(u"secret")

        self.layout_140.setWidget(4, QFormLayout.ItemRole.FieldRole, self.secret)


        self.layout_141.addLayout(self.layout_140)

        self.refusal = QLabel(Tie)
        self.refusal.setObjectName(u"refusal")
        self.refusal.setTextFormat(Qt.TextFormat.PlainText)
        self.refusal.setWordWrap(True)
        self.refusal.setProperty(u"role", u"banner")
        self.refusal.setProperty(u"tone", u"bad")
        self.refusal.setVisible(False)

        self.layout_141.addWidget(self.refusal)

        self.buttons = QDialogButtonBox(Tie)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel|QDialogButtonBox.StandardButton.Ok)

        self.layout_141.addWidget(self.buttons)

#if QT_CONFIG(shortcut)
        self.part_137.setBuddy(self.source)
        self.part_138.setBuddy(self.label)
        self.part_139.setBuddy(self.target)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(Tie)

        QMetaObject.connectSlotsByName(Tie)
    # setupUi

    def retranslateUi(self, Tie: QDialog) -> None:
        self.part_137.setText(QCoreApplication.translate("Tie", u"Who", None))
        self.source.setPlaceholderText(QCoreApplication.translate("Tie", u"A character", None))
#if QT_CONFIG(accessibility)
        self.source.setAccessibleName(QCoreApplication.translate("Tie", u"Who", None))
#endif // QT_CONFIG(accessibility)
        self.part_138.setText(QCoreApplication.translate("Tie", u"Tie", None))
        self.label.setPlaceholderText(QCoreApplication.translate("Tie", u"Your own words, or one of these", None))
#if QT_CONFIG(accessibility)
        self.label.setAccessibleName(QCoreApplication.translate("Tie", u"Tie", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.usual.setAccessibleName(QCoreApplication.translate("Tie", u"Usual ties", None))
#endif // QT_CONFIG(accessibility)
        self.part_139.setText(QCoreApplication.translate("Tie", u"To", None))
        self.target.setPlaceholderText(QCoreApplication.translate("Tie", u"A character, a place or a faction", None))
#if QT_CONFIG(accessibility)
        self.target.setAccessibleName(QCoreApplication.translate("Tie", u"To", None))
#endif // QT_CONFIG(accessibility)
        self.secret.setText(QCoreApplication.translate("Tie", u"Secret from the players", None))
        pass
    # retranslateUi
