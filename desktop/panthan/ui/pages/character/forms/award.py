# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'award.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.chips import ChipGroup
from PySide6.QtCore import QCoreApplication, QMetaObject, QSize, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLabel,
    QLineEdit,
    QSizePolicy,
    QSpacerItem,
    QSpinBox,
    QVBoxLayout,
)


class Ui_Award(object):
    def setupUi(self, Award: QDialog) -> None:
        if not Award.objectName():
            Award.setObjectName(u"Award")
        Award.setMinimumSize(QSize(560, 0))
        self.column = QVBoxLayout(Award)
        self.column.setSpacing(12)
        self.column.setObjectName(u"column")
        self.column.setContentsMargins(20, 20, 20, 20)
        self.heading = QLabel(Award)
        self.heading.setObjectName(u"heading")
        self.heading.setProperty(u"role", u"title")
        self.heading.setTextFormat(Qt.TextFormat.PlainText)

        self.column.addWidget(self.heading)

        self.about = QLabel(Award)
        self.about.setObjectName(u"about")
        self.about.setWordWrap(True)
        self.about.setProperty(u"role", u"quiet")
        self.about.setTextFormat(Qt.TextFormat.PlainText)

        self.column.addWidget(self.about)

        self.awards = ChipGroup(Award)
        self.awards.setObjectName(u"awards")

        self.column.addWidget(self.awards)

        self.fields = QFormLayout()
        self.fields.setSpacing(10)
        self.fields.setObjectName(u"fields")
        self.fields.setContentsMargins(0, 0, 0, 0)
        self.amount_label = QLabel(Award)
        self.amount_label.setObjectName(u"amount_label")
        self.amount_label.setProperty(u"role", u"quiet")
        self.amount_label.setTextFormat(Qt.TextFormat.PlainText)

        self.fields.setWidget(0, QFormLayout.ItemRole.LabelRole, self.amount_label)

        self.amount = QSpinBox(Award)
        self.amount.setObjectName(u"amount")
        self.amount.setMaximum(99999)
        self.amount.setSingleStep(50)

        self.fields.setWidget(0, QFormLayout.ItemRole.FieldRole, self.amount)

        self.session_label = QLabel(Award)
        self.session_label.setObjectName(u"session_label")
        self.session_label.setProperty(u"role", u"quiet")
        self.session_label.setTextFormat(Qt.TextFormat.PlainText)

        self.fields.setWidget(1, QFormLayout.ItemRole.LabelRole, self.session_label)

        self.session = QSpinBox(Award)
        self.session.setObjectName(u"session")

        self.fields.setWidget(1, QFormLayout.ItemRole.FieldRole, self.session)

        self.reason_label = QLabel(Award)
        self.reason_label.setObjectName(u"reason_label")
        self.reason_label.setProperty(u"role", u"quiet")
        self.reason_label.setTextFormat(Qt.TextFormat.PlainText)

        self.fields.setWidget(2, QFormLayout.ItemRole.LabelRole, self.reason_label)

        self.reason = QLineEdit(Award)
        self.reason.setObjectName(u"reason")

        self.fields.setWidget(2, QFormLayout.ItemRole.FieldRole, self.reason)


        self.column.addLayout(self.fields)

        self.outcome = QLabel(Award)
        self.outcome.setObjectName(u"outcome")
        self.outcome.setWordWrap(True)
        self.outcome.setProperty(u"role", u"strong")
        self.outcome.setTextFormat(Qt.TextFormat.PlainText)

        self.column.addWidget(self.outcome)

        self.below = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.column.addItem(self.below)

        self.refusal = QLabel(Award)
        self.refusal.setObjectName(u"refusal")
        self.refusal.setWordWrap(True)
        self.refusal.setProperty(u"role", u"banner")
        self.refusal.setProperty(u"tone", u"bad")
        self.refusal.setVisible(False)
        self.refusal.setTextFormat(Qt.TextFormat.PlainText)

        self.column.addWidget(self.refusal)

        self.buttons = QDialogButtonBox(Award)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel|QDialogButtonBox.StandardButton.Ok)

        self.column.addWidget(self.buttons)

#if QT_CONFIG(shortcut)
        self.amount_label.setBuddy(self.amount)
        self.session_label.setBuddy(self.session)
        self.reason_label.setBuddy(self.reason)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(Award)

        QMetaObject.connectSlotsByName(Award)
    # setupUi

    def retranslateUi(self, Award: QDialog) -> None:
        self.about.setText(QCoreApplication.translate("Award", u"What your GM gave at the end of a session. If their sheet brings the same award, it is counted once.", None))
#if QT_CONFIG(accessibility)
        self.awards.setAccessibleName(QCoreApplication.translate("Award", u"The usual awards", None))
#endif // QT_CONFIG(accessibility)
        self.amount_label.setText(QCoreApplication.translate("Award", u"Honor", None))
#if QT_CONFIG(accessibility)
        self.amount.setAccessibleName(QCoreApplication.translate("Award", u"Honor", None))
#endif // QT_CONFIG(accessibility)
        self.session_label.setText(QCoreApplication.translate("Award", u"Session", None))
#if QT_CONFIG(accessibility)
        self.session.setAccessibleName(QCoreApplication.translate("Award", u"Session", None))
#endif // QT_CONFIG(accessibility)
        self.reason_label.setText(QCoreApplication.translate("Award", u"For what", None))
#if QT_CONFIG(accessibility)
        self.reason.setAccessibleName(QCoreApplication.translate("Award", u"For what", None))
#endif // QT_CONFIG(accessibility)
        self.reason.setPlaceholderText(QCoreApplication.translate("Award", u"Your GM can read this", None))
        pass
    # retranslateUi
