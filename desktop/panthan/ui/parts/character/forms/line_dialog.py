# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'line_dialog.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from PySide6.QtCore import QCoreApplication, QMetaObject, QSize, Qt
from PySide6.QtWidgets import (
    QComboBox,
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


class Ui_LineDialog(object):
    def setupUi(self, LineDialog: QDialog) -> None:
        if not LineDialog.objectName():
            LineDialog.setObjectName(u"LineDialog")
        LineDialog.setMinimumSize(QSize(460, 0))
        self.layout_2 = QVBoxLayout(LineDialog)
        self.layout_2.setSpacing(12)
        self.layout_2.setObjectName(u"layout_2")
        self.layout_2.setContentsMargins(20, 20, 20, 20)
        self.heading = QLabel(LineDialog)
        self.heading.setObjectName(u"heading")
        self.heading.setTextFormat(Qt.TextFormat.PlainText)
        self.heading.setProperty(u"role", u"title")

        self.layout_2.addWidget(self.heading)

        self.about = QLabel(LineDialog)
        self.about.setObjectName(u"about")
        self.about.setTextFormat(Qt.TextFormat.PlainText)
        self.about.setWordWrap(True)
        self.about.setProperty(u"role", u"quiet")

        self.layout_2.addWidget(self.about)

        self.fields = QFormLayout()
        self.fields.setSpacing(10)
        self.fields.setObjectName(u"fields")
        self.fields.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.fields.setContentsMargins(0, 0, 0, 0)
        self.rating_label = QLabel(LineDialog)
        self.rating_label.setObjectName(u"rating_label")
        self.rating_label.setTextFormat(Qt.TextFormat.PlainText)
        self.rating_label.setProperty(u"role", u"quiet")

        self.fields.setWidget(0, QFormLayout.ItemRole.LabelRole, self.rating_label)

        self.rating = QComboBox(LineDialog)
        self.rating.setObjectName(u"rating")
        self.rating.setMaxVisibleItems(16)

        self.fields.setWidget(0, QFormLayout.ItemRole.FieldRole, self.rating)

        self.amount_label = QLabel(LineDialog)
        self.amount_label.setObjectName(u"amount_label")
        self.amount_label.setTextFormat(Qt.TextFormat.PlainText)
        self.amount_label.setProperty(u"role", u"quiet")

        self.fields.setWidget(1, QFormLayout.ItemRole.LabelRole, self.amount_label)

        self.amount = QSpinBox(LineDialog)
        self.amount.setObjectName(u"amount")

        self.fields.setWidget(1, QFormLayout.ItemRole.FieldRole, self.amount)

        self.session_label = QLabel(LineDialog)
        self.session_label.setObjectName(u"session_label")
        self.session_label.setTextFormat(Qt.TextFormat.PlainText)
        self.session_label.setProperty(u"role", u"quiet")

        self.fields.setWidget(2, QFormLayout.ItemRole.LabelRole, self.session_label)

        self.session = QComboBox(LineDialog)
        self.session.setObjectName(u"session")

        self.fields.setWidget(2, QFormLayout.ItemRole.FieldRole, self.session)

        self.reason_label = QLabel(LineDialog)
        self.reason_label.setObjectName(u"reason_label")
        self.reason_label.setTextFormat(Qt.TextFormat.PlainText)
        self.reason_label.setProperty(u"role", u"quiet")

        self.fields.setWidget(3, QFormLayout.ItemRole.LabelRole, self.reason_label)

        self.reason = QLineEdit(LineDialog)
        self.reason.setObjectName(u"reason")

        self.fields.setWidget(3, QFormLayout.ItemRole.FieldRole, self.reason)


        self.layout_2.addLayout(self.fields)

        self.outcome = QLabel(LineDialog)
        self.outcome.setObjectName(u"outcome")
        self.outcome.setTextFormat(Qt.TextFormat.PlainText)
        self.outcome.setWordWrap(True)
        self.outcome.setProperty(u"role", u"strong")

        self.layout_2.addWidget(self.outcome)

        self.space_1 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_2.addItem(self.space_1)

        self.refusal = QLabel(LineDialog)
        self.refusal.setObjectName(u"refusal")
        self.refusal.setTextFormat(Qt.TextFormat.PlainText)
        self.refusal.setWordWrap(True)
        self.refusal.setProperty(u"role", u"banner")
        self.refusal.setProperty(u"tone", u"bad")
        self.refusal.setVisible(False)

        self.layout_2.addWidget(self.refusal)

        self.buttons = QDialogButtonBox(LineDialog)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel|QDialogButtonBox.StandardButton.Ok)

        self.layout_2.addWidget(self.buttons)

#if QT_CONFIG(shortcut)
        self.rating_label.setBuddy(self.rating)
        self.amount_label.setBuddy(self.amount)
        self.session_label.setBuddy(self.session)
        self.reason_label.setBuddy(self.reason)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(LineDialog)

        QMetaObject.connectSlotsByName(LineDialog)
    # setupUi

    def retranslateUi(self, LineDialog: QDialog) -> None:
        self.rating_label.setText(QCoreApplication.translate("LineDialog", u"Rating", None))
#if QT_CONFIG(accessibility)
        self.rating.setAccessibleName(QCoreApplication.translate("LineDialog", u"Rating", None))
#endif // QT_CONFIG(accessibility)
        self.amount_label.setText(QCoreApplication.translate("LineDialog", u"Change", None))
#if QT_CONFIG(accessibility)
        self.amount.setAccessibleName(QCoreApplication.translate("LineDialog", u"Change", None))
#endif // QT_CONFIG(accessibility)
        self.session_label.setText(QCoreApplication.translate("LineDialog", u"Session", None))
#if QT_CONFIG(accessibility)
        self.session.setAccessibleName(QCoreApplication.translate("LineDialog", u"Session", None))
#endif // QT_CONFIG(accessibility)
        self.reason_label.setText(QCoreApplication.translate("LineDialog", u"Reason", None))
        self.reason.setPlaceholderText(QCoreApplication.translate("LineDialog", u"Players can read this", None))
#if QT_CONFIG(accessibility)
        self.reason.setAccessibleName(QCoreApplication.translate("LineDialog", u"Reason", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
