# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'shell.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.app.day_button import DayButton
from panthan.ui.kit.widgets.labels import ShortLabel
from PySide6.QtCore import QCoreApplication, QMetaObject, QSize, Qt
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)


class Ui_Shell(object):
    def setupUi(self, Shell: QWidget) -> None:
        if not Shell.objectName():
            Shell.setObjectName(u"Shell")
        self.layout_6 = QHBoxLayout(Shell)
        self.layout_6.setSpacing(0)
        self.layout_6.setObjectName(u"layout_6")
        self.layout_6.setContentsMargins(0, 0, 0, 0)
        self.rail = QFrame(Shell)
        self.rail.setObjectName(u"rail")
        self.rail.setProperty(u"role", u"rail")
        self.layout_2 = QVBoxLayout(self.rail)
        self.layout_2.setSpacing(12)
        self.layout_2.setObjectName(u"layout_2")
        self.layout_2.setContentsMargins(10, 12, 10, 12)
        self.logo = QLabel(self.rail)
        self.logo.setObjectName(u"logo")
        self.logo.setTextFormat(Qt.TextFormat.PlainText)
        self.logo.setProperty(u"role", u"logo")

        self.layout_2.addWidget(self.logo)

        self.rail_pages = QVBoxLayout()
        self.rail_pages.setSpacing(3)
        self.rail_pages.setObjectName(u"rail_pages")
        self.rail_pages.setContentsMargins(0, 0, 0, 0)

        self.layout_2.addLayout(self.rail_pages)

        self.space_1 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_2.addItem(self.space_1)

        self.rail_foot = QVBoxLayout()
        self.rail_foot.setSpacing(3)
        self.rail_foot.setObjectName(u"rail_foot")
        self.rail_foot.setContentsMargins(0, 0, 0, 0)

        self.layout_2.addLayout(self.rail_foot)


        self.layout_6.addWidget(self.rail)

        self.layout_5 = QVBoxLayout()
        self.layout_5.setSpacing(0)
        self.layout_5.setObjectName(u"layout_5")
        self.layout_5.setContentsMargins(0, 0, 0, 0)
        self.top_bar = QFrame(Shell)
        self.top_bar.setObjectName(u"top_bar")
        self.top_bar.setProperty(u"role", u"bar")
        self.layout_4 = QHBoxLayout(self.top_bar)
        self.layout_4.setSpacing(10)
        self.layout_4.setObjectName(u"layout_4")
        self.layout_4.setContentsMargins(12, 5, 14, 5)
        self.layout_100 = QHBoxLayout()
        self.layout_100.setSpacing(0)
        self.layout_100.setObjectName(u"layout_100")
        self.layout_100.setContentsMargins(0, 0, 0, 0)
        self.back = QPushButton(self.top_bar)
        self.back.setObjectName(u"back")
        self.back.setAutoDefault(False)
        self.back.setProperty(u"role", u"flat")

        self.layout_100.addWidget(self.back)

        self.forward = QPushButton(self.top_bar)
        self.forward.setObjectName(u"forward")
        self.forward.setAutoDefault(False)
        self.forward.setProperty(u"role", u"flat")

        self.layout_100.addWidget(self.forward)


        self.layout_4.addLayout(self.layout_100)

        self.campaign_name = ShortLabel(self.top_bar)
        self.campaign_name.setObjectName(u"campaign_name")
        self.campaign_name.setTextFormat(Qt.TextFormat.PlainText)
        self.campaign_name.setProperty(u"role", u"strong")

        self.layout_4.addWidget(self.campaign_name)

        self.saved = QLabel(self.top_bar)
        self.saved.setObjectName(u"saved")
        self.saved.setTextFormat(Qt.TextFormat.PlainText)
        self.saved.setProperty(u"role", u"quiet")

        self.layout_4.addWidget(self.saved)

        self.day = DayButton(self.top_bar)
        self.day.setObjectName(u"day")
        self.day.setAutoDefault(False)
        self.day.setProperty(u"role", u"chip")
        self.day.setProperty(u"opens", True)

        self.layout_4.addWidget(self.day)

        self.hidden = QPushButton(self.top_bar)
        self.hidden.setObjectName(u"hidden")
        self.hidden.setAutoDefault(False)
        self.hidden.setProperty(u"role", u"notice")

        self.layout_4.addWidget(self.hidden)

        self.exhibit = QPushButton(self.top_bar)
        self.exhibit.setObjectName(u"exhibit")
        self.exhibit.setAutoDefault(False)
        self.exhibit.setProperty(u"role", u"notice")
        self.exhibit.setVisible(False)

        self.layout_4.addWidget(self.exhibit)

        self.space_3 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_4.addItem(self.space_3)

        self.undo = QPushButton(self.top_bar)
        self.undo.setObjectName(u"undo")
        self.undo.setProperty(u"role", u"flat")

        self.layout_4.addWidget(self.undo)

        self.redo = QPushButton(self.top_bar)
        self.redo.setObjectName(u"redo")
        self.redo.setProperty(u"role", u"flat")

        self.layout_4.addWidget(self.redo)

        self.search = QLineEdit(self.top_bar)
        self.search.setObjectName(u"search")
        self.search.setMaxLength(300)
        self.search.setMinimumSize(QSize(150, 0))
        self.search.setMaximumSize(QSize(290, 16777215))

        self.layout_4.addWidget(self.search)

        self.players = QPushButton(self.top_bar)
        self.players.setObjectName(u"players")
        self.players.setAutoDefault(False)

        self.layout_4.addWidget(self.players)

        self.layout_4.setStretch(6, 1)
        self.layout_4.setStretch(9, 9)

        self.layout_5.addWidget(self.top_bar)

        self.pages = QStackedWidget(Shell)
        self.pages.setObjectName(u"pages")

        self.layout_5.addWidget(self.pages)

        self.layout_5.setStretch(1, 1)

        self.layout_6.addLayout(self.layout_5)

        self.layout_6.setStretch(1, 1)

        self.retranslateUi(Shell)

        QMetaObject.connectSlotsByName(Shell)
    # setupUi

    def retranslateUi(self, Shell: QWidget) -> None:
        self.logo.setText(QCoreApplication.translate("Shell", u"Panthan", None))
#if QT_CONFIG(accessibility)
        self.back.setAccessibleName(QCoreApplication.translate("Shell", u"Back", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.forward.setAccessibleName(QCoreApplication.translate("Shell", u"Forward", None))
#endif // QT_CONFIG(accessibility)
        self.saved.setText(QCoreApplication.translate("Shell", u"Saved", None))
#if QT_CONFIG(accessibility)
        self.day.setAccessibleName(QCoreApplication.translate("Shell", u"The day in the world", None))
#endif // QT_CONFIG(accessibility)
        self.hidden.setText(QCoreApplication.translate("Shell", u"Secrets are hidden \u00b7 Show", None))
#if QT_CONFIG(tooltip)
        self.hidden.setToolTip(QCoreApplication.translate("Shell", u"Ctrl+Shift+H", None))
#endif // QT_CONFIG(tooltip)
        self.exhibit.setText(QCoreApplication.translate("Shell", u"Stop showing", None))
#if QT_CONFIG(tooltip)
        self.exhibit.setToolTip(QCoreApplication.translate("Shell", u"Put the dice back in the players\u2019 window", None))
#endif // QT_CONFIG(tooltip)
        self.undo.setText(QCoreApplication.translate("Shell", u"Undo", None))
        self.redo.setText(QCoreApplication.translate("Shell", u"Redo", None))
        self.search.setPlaceholderText(QCoreApplication.translate("Shell", u"Search, roll or look up a rule   Ctrl+K", None))
#if QT_CONFIG(accessibility)
        self.search.setAccessibleName(QCoreApplication.translate("Shell", u"Search", None))
#endif // QT_CONFIG(accessibility)
        self.players.setText(QCoreApplication.translate("Shell", u"Players\u2019 window", None))
#if QT_CONFIG(tooltip)
        self.players.setToolTip(QCoreApplication.translate("Shell", u"The dice and the handouts for a second screen, without your secrets", None))
#endif // QT_CONFIG(tooltip)
        pass
    # retranslateUi
