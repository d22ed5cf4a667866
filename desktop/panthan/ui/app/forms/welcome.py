# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'welcome.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.app.masthead import Masthead
from panthan.ui.kit.widgets.choice import Choice
from panthan.ui.kit.widgets.flow import FlowBox
from panthan.ui.kit.widgets.labels import Caption
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
    QWidget,
)


class Ui_Welcome(object):
    def setupUi(self, Welcome: QWidget) -> None:
        if not Welcome.objectName():
            Welcome.setObjectName(u"Welcome")
        self.page = QHBoxLayout(Welcome)
        self.page.setSpacing(0)
        self.page.setObjectName(u"page")
        self.page.setContentsMargins(24, 12, 24, 12)
        self.layout_6 = QVBoxLayout()
        self.layout_6.setSpacing(10)
        self.layout_6.setObjectName(u"layout_6")
        self.layout_6.setContentsMargins(0, 0, 0, 0)
        self.space_2 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_6.addItem(self.space_2)

        self.masthead = Masthead(Welcome)
        self.masthead.setObjectName(u"masthead")
        self.words = QVBoxLayout(self.masthead)
        self.words.setSpacing(0)
        self.words.setObjectName(u"words")
        self.words.setContentsMargins(0, 0, 0, 20)
        self.sky = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.words.addItem(self.sky)

        self.wordmark = QLabel(self.masthead)
        self.wordmark.setObjectName(u"wordmark")
        self.wordmark.setTextFormat(Qt.TextFormat.PlainText)
        self.wordmark.setProperty(u"role", u"wordmark")

        self.words.addWidget(self.wordmark, 0, Qt.AlignmentFlag.AlignLeft)

        self.label_3 = QLabel(self.masthead)
        self.label_3.setObjectName(u"label_3")
        self.label_3.setTextFormat(Qt.TextFormat.PlainText)
        self.label_3.setProperty(u"role", u"quiet")

        self.words.addWidget(self.label_3, 0, Qt.AlignmentFlag.AlignLeft)

        self.words.setStretch(0, 1)

        self.layout_6.addWidget(self.masthead)

        self.trouble = QLabel(Welcome)
        self.trouble.setObjectName(u"trouble")
        self.trouble.setTextFormat(Qt.TextFormat.PlainText)
        self.trouble.setWordWrap(True)
        self.trouble.setProperty(u"role", u"banner")
        self.trouble.setProperty(u"tone", u"bad")
        self.trouble.setVisible(False)

        self.layout_6.addWidget(self.trouble)

        self.layout258 = QHBoxLayout()
        self.layout258.setSpacing(8)
        self.layout258.setObjectName(u"layout258")
        self.layout258.setContentsMargins(0, 0, 0, 0)
        self.gap259 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout258.addItem(self.gap259)

        self.restore = QPushButton(Welcome)
        self.restore.setObjectName(u"restore")
        self.restore.setAutoDefault(False)
        self.restore.setVisible(False)
        self.restore.setProperty(u"role", u"primary")

        self.layout258.addWidget(self.restore)

        self.gap260 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout258.addItem(self.gap260)

        self.layout258.setStretch(0, 1)
        self.layout258.setStretch(2, 1)

        self.layout_6.addLayout(self.layout258)

        self.choices = QWidget(Welcome)
        self.choices.setObjectName(u"choices")
        self.grid = QGridLayout(self.choices)
        self.grid.setSpacing(14)
        self.grid.setObjectName(u"grid")
        self.grid.setContentsMargins(0, 8, 0, 10)
        self.build = Choice(self.choices)
        self.build.setObjectName(u"build")

        self.grid.addWidget(self.build, 0, 0, 1, 1)

        self.start = Choice(self.choices)
        self.start.setObjectName(u"start")

        self.grid.addWidget(self.start, 0, 1, 1, 1)

        self.sample = Choice(self.choices)
        self.sample.setObjectName(u"sample")

        self.grid.addWidget(self.sample, 0, 2, 1, 1)

        self.open = Choice(self.choices)
        self.open.setObjectName(u"open")

        self.grid.addWidget(self.open, 0, 3, 1, 1)


        self.layout_6.addWidget(self.choices)

        self.recent_caption = Caption(Welcome)
        self.recent_caption.setObjectName(u"recent_caption")
        self.recent_caption.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_6.addWidget(self.recent_caption)

        self.recent = FlowBox(Welcome)
        self.recent.setObjectName(u"recent")

        self.layout_6.addWidget(self.recent)

        self.space_5 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_6.addItem(self.space_5)

        self.layout_6.setStretch(0, 1)
        self.layout_6.setStretch(1, 7)
        self.layout_6.setStretch(7, 3)

        self.page.addLayout(self.layout_6)


        self.retranslateUi(Welcome)

        QMetaObject.connectSlotsByName(Welcome)
    # setupUi

    def retranslateUi(self, Welcome: QWidget) -> None:
        self.wordmark.setText(QCoreApplication.translate("Welcome", u"Panthan", None))
        self.label_3.setText(QCoreApplication.translate("Welcome", u"Characters and campaigns for Prince Valiant on Mars", None))
        self.restore.setText(QCoreApplication.translate("Welcome", u"Restore a backup\u2026", None))
        self.build.setText(QCoreApplication.translate("Welcome", u"Build a character", None))
#if QT_CONFIG(accessibility)
        self.build.setAccessibleDescription(QCoreApplication.translate("Welcome", u"Ready to print in a minute. It is kept in My characters.", None))
#endif // QT_CONFIG(accessibility)
        self.start.setText(QCoreApplication.translate("Welcome", u"Start a campaign", None))
#if QT_CONFIG(accessibility)
        self.start.setAccessibleDescription(QCoreApplication.translate("Welcome", u"For the GM: the party, its sessions and its Honor, in one file.", None))
#endif // QT_CONFIG(accessibility)
        self.sample.setText(QCoreApplication.translate("Welcome", u"Try the sample", None))
#if QT_CONFIG(accessibility)
        self.sample.setAccessibleDescription(QCoreApplication.translate("Welcome", u"A campaign nine sessions in, with the tenth ready to run.", None))
#endif // QT_CONFIG(accessibility)
        self.open.setText(QCoreApplication.translate("Welcome", u"Open a file", None))
#if QT_CONFIG(accessibility)
        self.open.setAccessibleDescription(QCoreApplication.translate("Welcome", u"A campaign, or a character that somebody sent you.", None))
#endif // QT_CONFIG(accessibility)
        self.recent_caption.setText(QCoreApplication.translate("Welcome", u"Recent", None))
        pass
    # retranslateUi
