# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'restore.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.chips import ChipGroup
from panthan.ui.kit.widgets.labels import Caption, ShortLabel
from panthan.ui.kit.widgets.row_list import RowList
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QSpinBox,
    QVBoxLayout,
)


class Ui_Restore(object):
    def setupUi(self, Restore: QDialog) -> None:
        if not Restore.objectName():
            Restore.setObjectName(u"Restore")
        self.layout7 = QVBoxLayout(Restore)
        self.layout7.setSpacing(10)
        self.layout7.setObjectName(u"layout7")
        self.layout7.setContentsMargins(20, 16, 20, 16)
        self.heading = QLabel(Restore)
        self.heading.setObjectName(u"heading")
        self.heading.setTextFormat(Qt.TextFormat.PlainText)
        self.heading.setProperty(u"role", u"heading")

        self.layout7.addWidget(self.heading)

        self.layout1 = QHBoxLayout()
        self.layout1.setSpacing(8)
        self.layout1.setObjectName(u"layout1")
        self.layout1.setContentsMargins(0, 0, 0, 0)
        self.scope = ChipGroup(Restore)
        self.scope.setObjectName(u"scope")

        self.layout1.addWidget(self.scope)

        self.now = QPushButton(Restore)
        self.now.setObjectName(u"now")
        self.now.setAutoDefault(False)

        self.layout1.addWidget(self.now)

        self.layout1.setStretch(0, 1)

        self.layout7.addLayout(self.layout1)

        self.layout5 = QHBoxLayout()
        self.layout5.setSpacing(12)
        self.layout5.setObjectName(u"layout5")
        self.layout5.setContentsMargins(0, 0, 0, 0)
        self.list_card = QFrame(Restore)
        self.list_card.setObjectName(u"list_card")
        self.list_card.setProperty(u"role", u"card")
        self.layout2 = QVBoxLayout(self.list_card)
        self.layout2.setSpacing(8)
        self.layout2.setObjectName(u"layout2")
        self.layout2.setContentsMargins(6, 6, 6, 6)
        self.backups = RowList(self.list_card)
        self.backups.setObjectName(u"backups")

        self.layout2.addWidget(self.backups)


        self.layout5.addWidget(self.list_card)

        self.about = QFrame(Restore)
        self.about.setObjectName(u"about")
        self.about.setProperty(u"role", u"card")
        self.layout3 = QVBoxLayout(self.about)
        self.layout3.setSpacing(8)
        self.layout3.setObjectName(u"layout3")
        self.layout3.setContentsMargins(14, 12, 14, 12)
        self.about_caption = Caption(self.about)
        self.about_caption.setObjectName(u"about_caption")

        self.layout3.addWidget(self.about_caption)

        self.name = ShortLabel(self.about)
        self.name.setObjectName(u"name")
        self.name.setProperty(u"role", u"heading")

        self.layout3.addWidget(self.name)

        self.contents = QLabel(self.about)
        self.contents.setObjectName(u"contents")
        self.contents.setTextFormat(Qt.TextFormat.PlainText)
        self.contents.setWordWrap(True)

        self.layout3.addWidget(self.contents)

        self.gap4 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout3.addItem(self.gap4)

        self.promise = QLabel(self.about)
        self.promise.setObjectName(u"promise")
        self.promise.setTextFormat(Qt.TextFormat.PlainText)
        self.promise.setProperty(u"role", u"quiet")
        self.promise.setWordWrap(True)

        self.layout3.addWidget(self.promise)

        self.layout3.setStretch(3, 1)

        self.layout5.addWidget(self.about)

        self.layout5.setStretch(0, 1)
        self.layout5.setStretch(1, 1)

        self.layout7.addLayout(self.layout5)

        self.first = ShortLabel(Restore)
        self.first.setObjectName(u"first")
        self.first.setProperty(u"role", u"quiet")

        self.layout7.addWidget(self.first)

        self.layout6 = QHBoxLayout()
        self.layout6.setSpacing(8)
        self.layout6.setObjectName(u"layout6")
        self.layout6.setContentsMargins(0, 0, 0, 0)
        self.second = ShortLabel(Restore)
        self.second.setObjectName(u"second")
        self.second.setProperty(u"role", u"quiet")

        self.layout6.addWidget(self.second)

        self.drop_second = QPushButton(Restore)
        self.drop_second.setObjectName(u"drop_second")
        self.drop_second.setAutoDefault(False)
        self.drop_second.setProperty(u"role", u"link")

        self.layout6.addWidget(self.drop_second)

        self.choose_second = QPushButton(Restore)
        self.choose_second.setObjectName(u"choose_second")
        self.choose_second.setAutoDefault(False)
        self.choose_second.setProperty(u"role", u"link")

        self.layout6.addWidget(self.choose_second)

        self.layout6.setStretch(0, 1)

        self.layout7.addLayout(self.layout6)

        self.budget_row = QHBoxLayout()
        self.budget_row.setSpacing(8)
        self.budget_row.setObjectName(u"budget_row")
        self.room = QLabel(Restore)
        self.room.setObjectName(u"room")
        self.room.setTextFormat(Qt.TextFormat.PlainText)
        self.room.setWordWrap(True)
        self.room.setProperty(u"role", u"quiet")

        self.budget_row.addWidget(self.room)

        self.budget = QSpinBox(Restore)
        self.budget.setObjectName(u"budget")
        self.budget.setKeyboardTracking(False)
        self.budget.setSingleStep(100)

        self.budget_row.addWidget(self.budget)

        self.budget_row.setStretch(0, 1)

        self.layout7.addLayout(self.budget_row)

        self.refusal = QLabel(Restore)
        self.refusal.setObjectName(u"refusal")
        self.refusal.setTextFormat(Qt.TextFormat.PlainText)
        self.refusal.setProperty(u"tone", u"bad")
        self.refusal.setVisible(False)
        self.refusal.setProperty(u"role", u"banner")
        self.refusal.setWordWrap(True)

        self.layout7.addWidget(self.refusal)

        self.buttons = QDialogButtonBox(Restore)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel|QDialogButtonBox.StandardButton.Ok)

        self.layout7.addWidget(self.buttons)

        self.layout7.setStretch(2, 1)

        self.retranslateUi(Restore)

        QMetaObject.connectSlotsByName(Restore)
    # setupUi

    def retranslateUi(self, Restore: QDialog) -> None:
        self.heading.setText("")
        self.now.setText(QCoreApplication.translate("Restore", u"Back up now", None))
#if QT_CONFIG(accessibility)
        self.backups.setAccessibleName(QCoreApplication.translate("Restore", u"Backups", None))
#endif // QT_CONFIG(accessibility)
        self.about_caption.setText(QCoreApplication.translate("Restore", u"What it holds", None))
        self.contents.setText("")
        self.promise.setText(QCoreApplication.translate("Restore", u"Restoring makes a new file. Nothing is written over.", None))
        self.drop_second.setText(QCoreApplication.translate("Restore", u"Stop using it", None))
        self.choose_second.setText(QCoreApplication.translate("Restore", u"Choose a second folder\u2026", None))
#if QT_CONFIG(accessibility)
        self.budget.setAccessibleName(QCoreApplication.translate("Restore", u"Budget for backups", None))
#endif // QT_CONFIG(accessibility)
        self.budget.setPrefix(QCoreApplication.translate("Restore", u"Budget: ", None))
        self.budget.setSuffix(QCoreApplication.translate("Restore", u" MB", None))
        self.refusal.setText("")
        pass
    # retranslateUi
