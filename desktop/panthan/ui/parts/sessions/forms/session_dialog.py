# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'session_dialog.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.chips import ChipGroup
from panthan.ui.kit.widgets.flow import FlowBox
from PySide6.QtCore import QCoreApplication, QMetaObject, QSize, Qt
from PySide6.QtWidgets import (
    QDateEdit,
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


class Ui_SessionDialog(object):
    def setupUi(self, SessionDialog: QDialog) -> None:
        if not SessionDialog.objectName():
            SessionDialog.setObjectName(u"SessionDialog")
        SessionDialog.setMinimumSize(QSize(520, 0))
        self.layout_2 = QVBoxLayout(SessionDialog)
        self.layout_2.setSpacing(12)
        self.layout_2.setObjectName(u"layout_2")
        self.layout_2.setContentsMargins(20, 20, 20, 20)
        self.heading = QLabel(SessionDialog)
        self.heading.setObjectName(u"heading")
        self.heading.setTextFormat(Qt.TextFormat.PlainText)
        self.heading.setProperty(u"role", u"title")

        self.layout_2.addWidget(self.heading)

        self.fields = QFormLayout()
        self.fields.setSpacing(10)
        self.fields.setObjectName(u"fields")
        self.fields.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.fields.setContentsMargins(0, 0, 0, 0)
        self.number_label = QLabel(SessionDialog)
        self.number_label.setObjectName(u"number_label")
        self.number_label.setTextFormat(Qt.TextFormat.PlainText)
        self.number_label.setProperty(u"role", u"quiet")

        self.fields.setWidget(0, QFormLayout.ItemRole.LabelRole, self.number_label)

        self.number = QSpinBox(SessionDialog)
        self.number.setObjectName(u"number")
        self.number.setMaximum(99999)

        self.fields.setWidget(0, QFormLayout.ItemRole.FieldRole, self.number)

        self.date_label = QLabel(SessionDialog)
        self.date_label.setObjectName(u"date_label")
        self.date_label.setTextFormat(Qt.TextFormat.PlainText)
        self.date_label.setProperty(u"role", u"quiet")

        self.fields.setWidget(1, QFormLayout.ItemRole.LabelRole, self.date_label)

        self.date = QDateEdit(SessionDialog)
        self.date.setObjectName(u"date")
        self.date.setCalendarPopup(True)

        self.fields.setWidget(1, QFormLayout.ItemRole.FieldRole, self.date)

        self.title_label = QLabel(SessionDialog)
        self.title_label.setObjectName(u"title_label")
        self.title_label.setTextFormat(Qt.TextFormat.PlainText)
        self.title_label.setProperty(u"role", u"quiet")

        self.fields.setWidget(2, QFormLayout.ItemRole.LabelRole, self.title_label)

        self.title = QLineEdit(SessionDialog)
        self.title.setObjectName(u"title")

        self.fields.setWidget(2, QFormLayout.ItemRole.FieldRole, self.title)

        self.state_label = QLabel(SessionDialog)
        self.state_label.setObjectName(u"state_label")
        self.state_label.setTextFormat(Qt.TextFormat.PlainText)
        self.state_label.setProperty(u"role", u"quiet")

        self.fields.setWidget(3, QFormLayout.ItemRole.LabelRole, self.state_label)

        self.state = ChipGroup(SessionDialog)
        self.state.setObjectName(u"state")

        self.fields.setWidget(3, QFormLayout.ItemRole.FieldRole, self.state)

        self.present_label = QLabel(SessionDialog)
        self.present_label.setObjectName(u"present_label")
        self.present_label.setTextFormat(Qt.TextFormat.PlainText)
        self.present_label.setProperty(u"role", u"quiet")

        self.fields.setWidget(4, QFormLayout.ItemRole.LabelRole, self.present_label)

        self.present = FlowBox(SessionDialog)
        self.present.setObjectName(u"present")

        self.fields.setWidget(4, QFormLayout.ItemRole.FieldRole, self.present)


        self.layout_2.addLayout(self.fields)

        self.space_1 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_2.addItem(self.space_1)

        self.refusal = QLabel(SessionDialog)
        self.refusal.setObjectName(u"refusal")
        self.refusal.setTextFormat(Qt.TextFormat.PlainText)
        self.refusal.setWordWrap(True)
        self.refusal.setProperty(u"role", u"banner")
        self.refusal.setProperty(u"tone", u"bad")
        self.refusal.setVisible(False)

        self.layout_2.addWidget(self.refusal)

        self.buttons = QDialogButtonBox(SessionDialog)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel|QDialogButtonBox.StandardButton.Ok)

        self.layout_2.addWidget(self.buttons)

#if QT_CONFIG(shortcut)
        self.number_label.setBuddy(self.number)
        self.date_label.setBuddy(self.date)
        self.title_label.setBuddy(self.title)
        self.state_label.setBuddy(self.state)
        self.present_label.setBuddy(self.present)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(SessionDialog)

        QMetaObject.connectSlotsByName(SessionDialog)
    # setupUi

    def retranslateUi(self, SessionDialog: QDialog) -> None:
        self.number_label.setText(QCoreApplication.translate("SessionDialog", u"Number", None))
#if QT_CONFIG(accessibility)
        self.number.setAccessibleName(QCoreApplication.translate("SessionDialog", u"Session number", None))
#endif // QT_CONFIG(accessibility)
        self.date_label.setText(QCoreApplication.translate("SessionDialog", u"Date", None))
#if QT_CONFIG(accessibility)
        self.date.setAccessibleName(QCoreApplication.translate("SessionDialog", u"Date", None))
#endif // QT_CONFIG(accessibility)
        self.title_label.setText(QCoreApplication.translate("SessionDialog", u"Title", None))
        self.title.setPlaceholderText(QCoreApplication.translate("SessionDialog", u"Optional", None))
#if QT_CONFIG(accessibility)
        self.title.setAccessibleName(QCoreApplication.translate("SessionDialog", u"Title", None))
#endif // QT_CONFIG(accessibility)
        self.state_label.setText(QCoreApplication.translate("SessionDialog", u"State", None))
#if QT_CONFIG(accessibility)
        self.state.setAccessibleName(QCoreApplication.translate("SessionDialog", u"State", None))
#endif // QT_CONFIG(accessibility)
        self.present_label.setText(QCoreApplication.translate("SessionDialog", u"Who is there", None))
        pass
    # retranslateUi
