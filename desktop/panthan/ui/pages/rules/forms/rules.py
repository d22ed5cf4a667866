# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'rules.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.labels import ShortLabel
from panthan.ui.kit.widgets.reflow import Reflow
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
    QWidget,
)


class Ui_Rules(object):
    def setupUi(self, Rules: QWidget) -> None:
        if not Rules.objectName():
            Rules.setObjectName(u"Rules")
        self.layout_9 = QVBoxLayout(Rules)
        self.layout_9.setSpacing(10)
        self.layout_9.setObjectName(u"layout_9")
        self.layout_9.setContentsMargins(20, 10, 20, 14)
        self.header = Reflow(Rules)
        self.header.setObjectName(u"header")
        self.layout_7 = QHBoxLayout(self.header)
        self.layout_7.setSpacing(12)
        self.layout_7.setObjectName(u"layout_7")
        self.layout_7.setContentsMargins(0, 0, 0, 0)
        self.layout_2 = QHBoxLayout()
        self.layout_2.setSpacing(12)
        self.layout_2.setObjectName(u"layout_2")
        self.layout_2.setContentsMargins(0, 0, 0, 0)
        self.label_1 = QLabel(self.header)
        self.label_1.setObjectName(u"label_1")
        self.label_1.setTextFormat(Qt.TextFormat.PlainText)
        self.label_1.setProperty(u"role", u"title")

        self.layout_2.addWidget(self.label_1)

        self.about = ShortLabel(self.header)
        self.about.setObjectName(u"about")
        self.about.setTextFormat(Qt.TextFormat.PlainText)
        self.about.setProperty(u"role", u"quiet")

        self.layout_2.addWidget(self.about)

        self.layout_2.setStretch(1, 1)

        self.layout_7.addLayout(self.layout_2)

        self.layout_4 = QHBoxLayout()
        self.layout_4.setSpacing(0)
        self.layout_4.setObjectName(u"layout_4")
        self.layout_4.setContentsMargins(0, 0, 0, 0)
        self.space_3 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_4.addItem(self.space_3)

        self.reset = QPushButton(self.header)
        self.reset.setObjectName(u"reset")
        self.reset.setProperty(u"role", u"link")

        self.layout_4.addWidget(self.reset)


        self.layout_7.addLayout(self.layout_4)

        self.layout_6 = QHBoxLayout()
        self.layout_6.setSpacing(10)
        self.layout_6.setObjectName(u"layout_6")
        self.layout_6.setContentsMargins(0, 0, 0, 0)
        self.space_5 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_6.addItem(self.space_5)

        self.import_rules = QPushButton(self.header)
        self.import_rules.setObjectName(u"import_rules")

        self.layout_6.addWidget(self.import_rules)

        self.export_rules = QPushButton(self.header)
        self.export_rules.setObjectName(u"export_rules")

        self.layout_6.addWidget(self.export_rules)

        self.edit = QPushButton(self.header)
        self.edit.setObjectName(u"edit")
        self.edit.setProperty(u"role", u"primary")

        self.layout_6.addWidget(self.edit)


        self.layout_7.addLayout(self.layout_6)

        self.layout_7.setStretch(0, 1)

        self.layout_9.addWidget(self.header)

        self.body = Reflow(Rules)
        self.body.setObjectName(u"body")
        self.layout_8 = QHBoxLayout(self.body)
        self.layout_8.setSpacing(10)
        self.layout_8.setObjectName(u"layout_8")
        self.layout_8.setContentsMargins(0, 0, 0, 0)
        self.first = QVBoxLayout()
        self.first.setSpacing(10)
        self.first.setObjectName(u"first")
        self.first.setContentsMargins(0, 0, 0, 0)

        self.layout_8.addLayout(self.first)

        self.second = QVBoxLayout()
        self.second.setSpacing(10)
        self.second.setObjectName(u"second")
        self.second.setContentsMargins(0, 0, 0, 0)

        self.layout_8.addLayout(self.second)

        self.layout_8.setStretch(0, 1)
        self.layout_8.setStretch(1, 1)

        self.layout_9.addWidget(self.body)

        self.layout_9.setStretch(1, 1)

        self.retranslateUi(Rules)

        QMetaObject.connectSlotsByName(Rules)
    # setupUi

    def retranslateUi(self, Rules: QWidget) -> None:
        self.label_1.setText(QCoreApplication.translate("Rules", u"Rules", None))
        self.reset.setText(QCoreApplication.translate("Rules", u"Back to the standard rules\u2026", None))
        self.import_rules.setText(QCoreApplication.translate("Rules", u"Import\u2026", None))
        self.export_rules.setText(QCoreApplication.translate("Rules", u"Export\u2026", None))
        self.edit.setText(QCoreApplication.translate("Rules", u"Change the rules\u2026", None))
        pass
    # retranslateUi
