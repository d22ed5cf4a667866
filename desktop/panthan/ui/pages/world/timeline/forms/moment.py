# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'moment.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.flow import FlowBox
from panthan.ui.kit.widgets.reader import Reader
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QFrame,
    QLabel,
    QVBoxLayout,
)


class Ui_Moment(object):
    def setupUi(self, Moment: QFrame) -> None:
        if not Moment.objectName():
            Moment.setObjectName(u"Moment")
        Moment.setProperty(u"role", u"card")
        self.column = QVBoxLayout(Moment)
        self.column.setSpacing(6)
        self.column.setObjectName(u"column")
        self.column.setContentsMargins(14, 12, 14, 12)
        self.title = QLabel(Moment)
        self.title.setObjectName(u"title")
        self.title.setProperty(u"role", u"heading")
        self.title.setWordWrap(True)
        self.title.setTextFormat(Qt.TextFormat.PlainText)

        self.column.addWidget(self.title)

        self.about = QLabel(Moment)
        self.about.setObjectName(u"about")
        self.about.setProperty(u"role", u"quiet")
        self.about.setWordWrap(True)
        self.about.setTextFormat(Qt.TextFormat.PlainText)

        self.column.addWidget(self.about)

        self.text = Reader(Moment)
        self.text.setObjectName(u"text")

        self.column.addWidget(self.text)

        self.buttons = FlowBox(Moment)
        self.buttons.setObjectName(u"buttons")

        self.column.addWidget(self.buttons)

        self.column.setStretch(2, 1)

        self.retranslateUi(Moment)

        QMetaObject.connectSlotsByName(Moment)
    # setupUi

    def retranslateUi(self, Moment: QFrame) -> None:
#if QT_CONFIG(accessibility)
        self.text.setAccessibleName(QCoreApplication.translate("Moment", u"What happens", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
