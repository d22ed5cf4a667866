# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'session_card.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.labels import Caption
from panthan.ui.kit.widgets.reader import Reader
from panthan.ui.parts.log_list import LogList
from PySide6.QtCore import QCoreApplication, QMetaObject, QSize
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
)


class Ui_SessionCard(object):
    def setupUi(self, SessionCard: QFrame) -> None:
        if not SessionCard.objectName():
            SessionCard.setObjectName(u"SessionCard")
        SessionCard.setProperty(u"role", u"card")
        self.layout_107 = QHBoxLayout(SessionCard)
        self.layout_107.setSpacing(14)
        self.layout_107.setObjectName(u"layout_107")
        self.layout_107.setContentsMargins(14, 10, 14, 10)
        self.layout_104 = QVBoxLayout()
        self.layout_104.setSpacing(6)
        self.layout_104.setObjectName(u"layout_104")
        self.layout_104.setContentsMargins(0, 0, 0, 0)
        self.caption = Caption(SessionCard)
        self.caption.setObjectName(u"caption")

        self.layout_104.addWidget(self.caption)

        self.present = Reader(SessionCard)
        self.present.setObjectName(u"present")

        self.layout_104.addWidget(self.present)

        self.layout_102 = QHBoxLayout()
        self.layout_102.setSpacing(8)
        self.layout_102.setObjectName(u"layout_102")
        self.layout_102.setContentsMargins(0, 0, 0, 0)
        self.edit = QPushButton(SessionCard)
        self.edit.setObjectName(u"edit")
        self.edit.setAutoDefault(False)

        self.layout_102.addWidget(self.edit)

        self.proceed = QPushButton(SessionCard)
        self.proceed.setObjectName(u"proceed")
        self.proceed.setAutoDefault(False)

        self.layout_102.addWidget(self.proceed)

        self.space_103 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_102.addItem(self.space_103)


        self.layout_104.addLayout(self.layout_102)

        self.layout_104.setStretch(1, 1)

        self.layout_107.addLayout(self.layout_104)

        self.layout_106 = QVBoxLayout()
        self.layout_106.setSpacing(6)
        self.layout_106.setObjectName(u"layout_106")
        self.layout_106.setContentsMargins(0, 0, 0, 0)
        self.part_105 = Caption(SessionCard)
        self.part_105.setObjectName(u"part_105")

        self.layout_106.addWidget(self.part_105)

        self.log = LogList(SessionCard)
        self.log.setObjectName(u"log")
        self.log.setMinimumSize(QSize(160, 60))

        self.layout_106.addWidget(self.log)

        self.deed = QLineEdit(SessionCard)
        self.deed.setObjectName(u"deed")

        self.layout_106.addWidget(self.deed)

        self.layout_106.setStretch(1, 1)

        self.layout_107.addLayout(self.layout_106)

        self.layout_107.setStretch(0, 2)
        self.layout_107.setStretch(1, 3)

        self.retranslateUi(SessionCard)

        QMetaObject.connectSlotsByName(SessionCard)
    # setupUi

    def retranslateUi(self, SessionCard: QFrame) -> None:
#if QT_CONFIG(accessibility)
        self.present.setAccessibleName(QCoreApplication.translate("SessionCard", u"Who was there, and their Honor", None))
#endif // QT_CONFIG(accessibility)
        self.edit.setText(QCoreApplication.translate("SessionCard", u"Edit\u2026", None))
#if QT_CONFIG(accessibility)
        self.edit.setAccessibleName(QCoreApplication.translate("SessionCard", u"Edit the number, date, title and who was there", None))
#endif // QT_CONFIG(accessibility)
        self.part_105.setText(QCoreApplication.translate("SessionCard", u"Log and deeds", None))
#if QT_CONFIG(accessibility)
        self.log.setAccessibleName(QCoreApplication.translate("SessionCard", u"The session\u2019s log", None))
#endif // QT_CONFIG(accessibility)
        self.deed.setPlaceholderText(QCoreApplication.translate("SessionCard", u"Record a deed for the chronicle", None))
#if QT_CONFIG(accessibility)
        self.deed.setAccessibleName(QCoreApplication.translate("SessionCard", u"A deed", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
