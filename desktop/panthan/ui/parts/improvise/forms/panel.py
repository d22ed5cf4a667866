# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'panel.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.avatar import Avatar
from panthan.ui.kit.widgets.chips import ChipGroup
from panthan.ui.kit.widgets.labels import ShortLabel, Title
from panthan.ui.kit.widgets.picker import Picker
from panthan.ui.kit.widgets.reader import Reader
from panthan.ui.parts.pool_buttons import PoolButtons
from PySide6.QtCore import QCoreApplication, QMetaObject
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
)


class Ui_Panel(object):
    def setupUi(self, Panel: QFrame) -> None:
        if not Panel.objectName():
            Panel.setObjectName(u"Panel")
        Panel.setProperty(u"role", u"popup")
        self.layout_7 = QVBoxLayout(Panel)
        self.layout_7.setSpacing(8)
        self.layout_7.setObjectName(u"layout_7")
        self.layout_7.setContentsMargins(14, 12, 14, 12)
        self.sources = ChipGroup(Panel)
        self.sources.setObjectName(u"sources")

        self.layout_7.addWidget(self.sources)

        self.layout_4 = QHBoxLayout()
        self.layout_4.setSpacing(10)
        self.layout_4.setObjectName(u"layout_4")
        self.layout_4.setContentsMargins(0, 0, 0, 0)
        self.avatar = Avatar(Panel)
        self.avatar.setObjectName(u"avatar")

        self.layout_4.addWidget(self.avatar)

        self.layout_1 = QVBoxLayout()
        self.layout_1.setSpacing(0)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(0, 0, 0, 0)
        self.title = Title(Panel)
        self.title.setObjectName(u"title")

        self.layout_1.addWidget(self.title)

        self.about = ShortLabel(Panel)
        self.about.setObjectName(u"about")
        self.about.setProperty(u"role", u"quiet")

        self.layout_1.addWidget(self.about)


        self.layout_4.addLayout(self.layout_1)

        self.layout_2 = QVBoxLayout()
        self.layout_2.setSpacing(8)
        self.layout_2.setObjectName(u"layout_2")
        self.layout_2.setContentsMargins(0, 0, 0, 0)
        self.dismiss = QPushButton(Panel)
        self.dismiss.setObjectName(u"dismiss")
        self.dismiss.setProperty(u"role", u"flat")

        self.layout_2.addWidget(self.dismiss)

        self.space_3 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_2.addItem(self.space_3)


        self.layout_4.addLayout(self.layout_2)

        self.layout_4.setStretch(1, 1)

        self.layout_7.addLayout(self.layout_4)

        self.text = Reader(Panel)
        self.text.setObjectName(u"text")

        self.layout_7.addWidget(self.text)

        self.pools = PoolButtons(Panel)
        self.pools.setObjectName(u"pools")

        self.layout_7.addWidget(self.pools)

        self.layout_5 = QHBoxLayout()
        self.layout_5.setSpacing(6)
        self.layout_5.setObjectName(u"layout_5")
        self.layout_5.setContentsMargins(0, 0, 0, 0)
        self.back = QPushButton(Panel)
        self.back.setObjectName(u"back")

        self.layout_5.addWidget(self.back)

        self.another = QPushButton(Panel)
        self.another.setObjectName(u"another")

        self.layout_5.addWidget(self.another)

        self.calling = Picker(Panel)
        self.calling.setObjectName(u"calling")

        self.layout_5.addWidget(self.calling)

        self.space_6 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_5.addItem(self.space_6)

        self.note = QPushButton(Panel)
        self.note.setObjectName(u"note")

        self.layout_5.addWidget(self.note)

        self.keep = QPushButton(Panel)
        self.keep.setObjectName(u"keep")
        self.keep.setProperty(u"role", u"primary")

        self.layout_5.addWidget(self.keep)


        self.layout_7.addLayout(self.layout_5)

        self.layout_7.setStretch(2, 1)

        self.retranslateUi(Panel)

        QMetaObject.connectSlotsByName(Panel)
    # setupUi

    def retranslateUi(self, Panel: QFrame) -> None:
#if QT_CONFIG(accessibility)
        Panel.setAccessibleName(QCoreApplication.translate("Panel", u"Improvise", None))
#endif // QT_CONFIG(accessibility)
        self.dismiss.setText(QCoreApplication.translate("Panel", u"\u2715", None))
#if QT_CONFIG(accessibility)
        self.dismiss.setAccessibleName(QCoreApplication.translate("Panel", u"Close", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(tooltip)
        self.dismiss.setToolTip(QCoreApplication.translate("Panel", u"Close (Esc)", None))
#endif // QT_CONFIG(tooltip)
#if QT_CONFIG(accessibility)
        self.text.setAccessibleName(QCoreApplication.translate("Panel", u"What was made up", None))
#endif // QT_CONFIG(accessibility)
        self.back.setText(QCoreApplication.translate("Panel", u"\u2039", None))
#if QT_CONFIG(accessibility)
        self.back.setAccessibleName(QCoreApplication.translate("Panel", u"The one before", None))
#endif // QT_CONFIG(accessibility)
        self.another.setText(QCoreApplication.translate("Panel", u"Another", None))
#if QT_CONFIG(accessibility)
        self.calling.setAccessibleName(QCoreApplication.translate("Panel", u"Occupation", None))
#endif // QT_CONFIG(accessibility)
        self.note.setText(QCoreApplication.translate("Panel", u"To the log", None))
        self.keep.setText(QCoreApplication.translate("Panel", u"Keep", None))
    # retranslateUi
