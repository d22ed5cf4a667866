# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'event.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.labels import ShortLabel
from panthan.ui.parts.text.link_edit import LinkEdit
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QVBoxLayout,
)


class Ui_Event(object):
    def setupUi(self, Event: QDialog) -> None:
        if not Event.objectName():
            Event.setObjectName(u"Event")
        self.column = QVBoxLayout(Event)
        self.column.setSpacing(10)
        self.column.setObjectName(u"column")
        self.column.setContentsMargins(20, 16, 20, 16)
        self.heading = QLabel(Event)
        self.heading.setObjectName(u"heading")
        self.heading.setProperty(u"role", u"heading")
        self.heading.setTextFormat(Qt.TextFormat.PlainText)

        self.column.addWidget(self.heading)

        self.title = QLineEdit(Event)
        self.title.setObjectName(u"title")

        self.column.addWidget(self.title)

        self.when = QHBoxLayout()
        self.when.setSpacing(8)
        self.when.setObjectName(u"when")
        self.when.setContentsMargins(0, 0, 0, 0)
        self.day_label = QLabel(Event)
        self.day_label.setObjectName(u"day_label")
        self.day_label.setTextFormat(Qt.TextFormat.PlainText)

        self.when.addWidget(self.day_label)

        self.day = QLineEdit(Event)
        self.day.setObjectName(u"day")

        self.when.addWidget(self.day)

        self.reading = ShortLabel(Event)
        self.reading.setObjectName(u"reading")
        self.reading.setProperty(u"role", u"quiet")

        self.when.addWidget(self.reading)

        self.when.setStretch(1, 1)
        self.when.setStretch(2, 1)

        self.column.addLayout(self.when)

        self.body = LinkEdit(Event)
        self.body.setObjectName(u"body")
        self.body.setTabChangesFocus(True)

        self.column.addWidget(self.body)

        self.secret = QCheckBox(Event)
        self.secret.setObjectName(u"secret")

        self.column.addWidget(self.secret)

        self.refusal = QLabel(Event)
        self.refusal.setObjectName(u"refusal")
        self.refusal.setProperty(u"tone", u"bad")
        self.refusal.setVisible(False)
        self.refusal.setProperty(u"role", u"banner")
        self.refusal.setWordWrap(True)
        self.refusal.setTextFormat(Qt.TextFormat.PlainText)

        self.column.addWidget(self.refusal)

        self.buttons = QDialogButtonBox(Event)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel|QDialogButtonBox.StandardButton.Ok)

        self.column.addWidget(self.buttons)

        self.column.setStretch(3, 1)

        self.retranslateUi(Event)

        QMetaObject.connectSlotsByName(Event)
    # setupUi

    def retranslateUi(self, Event: QDialog) -> None:
#if QT_CONFIG(accessibility)
        self.title.setAccessibleName(QCoreApplication.translate("Event", u"What happens", None))
#endif // QT_CONFIG(accessibility)
        self.title.setPlaceholderText(QCoreApplication.translate("Event", u"What happens", None))
        self.day_label.setText(QCoreApplication.translate("Event", u"On", None))
#if QT_CONFIG(accessibility)
        self.day.setAccessibleName(QCoreApplication.translate("Event", u"Day", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.body.setAccessibleName(QCoreApplication.translate("Event", u"Text", None))
#endif // QT_CONFIG(accessibility)
        self.body.setPlaceholderText(QCoreApplication.translate("Event", u"More about it. Type [[ to link the people and places that it concerns.", None))
        self.secret.setText(QCoreApplication.translate("Event", u"Secret", None))
        pass
    # retranslateUi
