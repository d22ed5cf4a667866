# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'fate.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.parts.text.link_edit import LinkEdit
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QDateEdit,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QLabel,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
)


class Ui_Fate(object):
    def setupUi(self, Fate: QDialog) -> None:
        if not Fate.objectName():
            Fate.setObjectName(u"Fate")
        self.column = QVBoxLayout(Fate)
        self.column.setSpacing(12)
        self.column.setObjectName(u"column")
        self.column.setContentsMargins(20, 20, 20, 20)
        self.heading = QLabel(Fate)
        self.heading.setObjectName(u"heading")
        self.heading.setProperty(u"role", u"title")
        self.heading.setTextFormat(Qt.TextFormat.PlainText)

        self.column.addWidget(self.heading)

        self.about = QLabel(Fate)
        self.about.setObjectName(u"about")
        self.about.setProperty(u"role", u"quiet")
        self.about.setWordWrap(True)
        self.about.setTextFormat(Qt.TextFormat.PlainText)

        self.column.addWidget(self.about)

        self.day_row = QHBoxLayout()
        self.day_row.setSpacing(8)
        self.day_row.setObjectName(u"day_row")
        self.day_row.setContentsMargins(0, 0, 0, 0)
        self.day_label = QLabel(Fate)
        self.day_label.setObjectName(u"day_label")
        self.day_label.setProperty(u"role", u"quiet")
        self.day_label.setTextFormat(Qt.TextFormat.PlainText)

        self.day_row.addWidget(self.day_label)

        self.day = QDateEdit(Fate)
        self.day.setObjectName(u"day")
        self.day.setCalendarPopup(True)

        self.day_row.addWidget(self.day)

        self.day_space = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.day_row.addItem(self.day_space)


        self.column.addLayout(self.day_row)

        self.story = LinkEdit(Fate)
        self.story.setObjectName(u"story")
        self.story.setTabChangesFocus(True)

        self.column.addWidget(self.story)

        self.refusal = QLabel(Fate)
        self.refusal.setObjectName(u"refusal")
        self.refusal.setWordWrap(True)
        self.refusal.setProperty(u"role", u"banner")
        self.refusal.setProperty(u"tone", u"bad")
        self.refusal.setVisible(False)
        self.refusal.setTextFormat(Qt.TextFormat.PlainText)

        self.column.addWidget(self.refusal)

        self.buttons = QDialogButtonBox(Fate)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel|QDialogButtonBox.StandardButton.Ok)

        self.column.addWidget(self.buttons)

        self.column.setStretch(3, 1)
#if QT_CONFIG(shortcut)
        self.day_label.setBuddy(self.day)
#endif // QT_CONFIG(shortcut)

        self.retranslateUi(Fate)

        QMetaObject.connectSlotsByName(Fate)
    # setupUi

    def retranslateUi(self, Fate: QDialog) -> None:
        self.day_label.setText(QCoreApplication.translate("Fate", u"Day", None))
#if QT_CONFIG(accessibility)
        self.day.setAccessibleName(QCoreApplication.translate("Fate", u"Day", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.story.setAccessibleName(QCoreApplication.translate("Fate", u"The story", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
