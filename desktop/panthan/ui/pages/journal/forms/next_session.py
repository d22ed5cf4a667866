# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'next_session.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.labels import Caption, Title
from panthan.ui.kit.widgets.reader import Reader
from panthan.ui.kit.widgets.reflow import Reflow
from PySide6.QtCore import QCoreApplication, QMetaObject, QSize
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
    QWidget,
)


class Ui_NextSession(object):
    def setupUi(self, NextSession: QWidget) -> None:
        if not NextSession.objectName():
            NextSession.setObjectName(u"NextSession")
        self.layout_125 = QVBoxLayout(NextSession)
        self.layout_125.setSpacing(10)
        self.layout_125.setObjectName(u"layout_125")
        self.layout_125.setContentsMargins(0, 0, 0, 0)
        self.header = Reflow(NextSession)
        self.header.setObjectName(u"header")
        self.layout_118 = QHBoxLayout(self.header)
        self.layout_118.setSpacing(10)
        self.layout_118.setObjectName(u"layout_118")
        self.layout_118.setContentsMargins(0, 0, 0, 0)
        self.title = Title(self.header)
        self.title.setObjectName(u"title")

        self.layout_118.addWidget(self.title)

        self.layout_116 = QHBoxLayout()
        self.layout_116.setSpacing(8)
        self.layout_116.setObjectName(u"layout_116")
        self.layout_116.setContentsMargins(0, 0, 0, 0)
        self.space_117 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_116.addItem(self.space_117)

        self.on_paper = QPushButton(self.header)
        self.on_paper.setObjectName(u"on_paper")
        self.on_paper.setAutoDefault(False)

        self.layout_116.addWidget(self.on_paper)

        self.prepare = QPushButton(self.header)
        self.prepare.setObjectName(u"prepare")
        self.prepare.setAutoDefault(False)

        self.layout_116.addWidget(self.prepare)

        self.proceed = QPushButton(self.header)
        self.proceed.setObjectName(u"proceed")
        self.proceed.setAutoDefault(False)
        self.proceed.setProperty(u"role", u"primary")

        self.layout_116.addWidget(self.proceed)


        self.layout_118.addLayout(self.layout_116)

        self.layout_118.setStretch(0, 1)

        self.layout_125.addWidget(self.header)

        self.cards = Reflow(NextSession)
        self.cards.setObjectName(u"cards")
        self.layout_123 = QHBoxLayout(self.cards)
        self.layout_123.setSpacing(10)
        self.layout_123.setObjectName(u"layout_123")
        self.layout_123.setContentsMargins(0, 0, 0, 0)
        self.recap_card = QFrame(self.cards)
        self.recap_card.setObjectName(u"recap_card")
        self.recap_card.setProperty(u"role", u"card")
        self.layout_120 = QVBoxLayout(self.recap_card)
        self.layout_120.setSpacing(8)
        self.layout_120.setObjectName(u"layout_120")
        self.layout_120.setContentsMargins(14, 12, 14, 12)
        self.part_119 = Caption(self.recap_card)
        self.part_119.setObjectName(u"part_119")

        self.layout_120.addWidget(self.part_119)

        self.recap = Reader(self.recap_card)
        self.recap.setObjectName(u"recap")
        self.recap.setMinimumSize(QSize(200, 150))

        self.layout_120.addWidget(self.recap)


        self.layout_123.addWidget(self.recap_card)

        self.threads_card = QFrame(self.cards)
        self.threads_card.setObjectName(u"threads_card")
        self.threads_card.setProperty(u"role", u"card")
        self.layout_122 = QVBoxLayout(self.threads_card)
        self.layout_122.setSpacing(8)
        self.layout_122.setObjectName(u"layout_122")
        self.layout_122.setContentsMargins(14, 12, 14, 12)
        self.threads_caption = Caption(self.threads_card)
        self.threads_caption.setObjectName(u"threads_caption")

        self.layout_122.addWidget(self.threads_caption)

        self.threads = Reader(self.threads_card)
        self.threads.setObjectName(u"threads")
        self.threads.setMinimumSize(QSize(200, 150))

        self.layout_122.addWidget(self.threads)


        self.layout_123.addWidget(self.threads_card)

        self.layout_123.setStretch(0, 1)
        self.layout_123.setStretch(1, 1)

        self.layout_125.addWidget(self.cards)

        self.party_card = QFrame(NextSession)
        self.party_card.setObjectName(u"party_card")
        self.party_card.setProperty(u"role", u"card")
        self.layout_124 = QVBoxLayout(self.party_card)
        self.layout_124.setSpacing(8)
        self.layout_124.setObjectName(u"layout_124")
        self.layout_124.setContentsMargins(14, 12, 14, 12)
        self.party = Reader(self.party_card)
        self.party.setObjectName(u"party")

        self.layout_124.addWidget(self.party)


        self.layout_125.addWidget(self.party_card)

        self.layout_125.setStretch(1, 1)

        self.retranslateUi(NextSession)

        QMetaObject.connectSlotsByName(NextSession)
    # setupUi

    def retranslateUi(self, NextSession: QWidget) -> None:
#if QT_CONFIG(tooltip)
        self.on_paper.setToolTip(QCoreApplication.translate("NextSession", u"The recap, the party, the scenes and their handouts, to run from paper.", None))
#endif // QT_CONFIG(tooltip)
        self.on_paper.setText(QCoreApplication.translate("NextSession", u"Print tonight", None))
        self.part_119.setText(QCoreApplication.translate("NextSession", u"Last time", None))
#if QT_CONFIG(accessibility)
        self.recap.setAccessibleName(QCoreApplication.translate("NextSession", u"The last recap", None))
#endif // QT_CONFIG(accessibility)
        self.threads_caption.setText(QCoreApplication.translate("NextSession", u"Open threads", None))
#if QT_CONFIG(accessibility)
        self.threads.setAccessibleName(QCoreApplication.translate("NextSession", u"Open threads", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.party.setAccessibleName(QCoreApplication.translate("NextSession", u"What the party is after", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
