# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'profile.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.avatar import Avatar
from panthan.ui.kit.widgets.labels import Badge, ShortLabel, Title
from panthan.ui.kit.widgets.reader import Reader
from panthan.ui.parts.tags_edit import TagsEdit
from panthan.ui.parts.text.connections import Connections
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
    QWidget,
)


class Ui_Profile(object):
    def setupUi(self, Profile: QFrame) -> None:
        if not Profile.objectName():
            Profile.setObjectName(u"Profile")
        Profile.setProperty(u"role", u"card")
        self.layout_7 = QVBoxLayout(Profile)
        self.layout_7.setSpacing(12)
        self.layout_7.setObjectName(u"layout_7")
        self.layout_7.setContentsMargins(14, 12, 14, 12)
        self.nobody = QLabel(Profile)
        self.nobody.setObjectName(u"nobody")
        self.nobody.setTextFormat(Qt.TextFormat.PlainText)
        self.nobody.setWordWrap(True)
        self.nobody.setProperty(u"role", u"quiet")
        self.nobody.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.layout_7.addWidget(self.nobody)

        self.somebody = QWidget(Profile)
        self.somebody.setObjectName(u"somebody")
        self.layout_6 = QVBoxLayout(self.somebody)
        self.layout_6.setSpacing(8)
        self.layout_6.setObjectName(u"layout_6")
        self.layout_6.setContentsMargins(0, 0, 0, 0)
        self.layout_2 = QHBoxLayout()
        self.layout_2.setSpacing(10)
        self.layout_2.setObjectName(u"layout_2")
        self.layout_2.setContentsMargins(0, 0, 0, 0)
        self.avatar = Avatar(self.somebody)
        self.avatar.setObjectName(u"avatar")

        self.layout_2.addWidget(self.avatar)

        self.layout_1 = QVBoxLayout()
        self.layout_1.setSpacing(0)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(0, 0, 0, 0)
        self.name = Title(self.somebody)
        self.name.setObjectName(u"name")
        self.name.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_1.addWidget(self.name)

        self.about = ShortLabel(self.somebody)
        self.about.setObjectName(u"about")
        self.about.setTextFormat(Qt.TextFormat.PlainText)
        self.about.setProperty(u"role", u"quiet")

        self.layout_1.addWidget(self.about)


        self.layout_2.addLayout(self.layout_1)

        self.wounds = Badge(self.somebody)
        self.wounds.setObjectName(u"wounds")

        self.layout_2.addWidget(self.wounds, 0, Qt.AlignmentFlag.AlignVCenter)

        self.layout_2.setStretch(1, 1)

        self.layout_6.addLayout(self.layout_2)

        self.attributes = QLabel(self.somebody)
        self.attributes.setObjectName(u"attributes")
        self.attributes.setTextFormat(Qt.TextFormat.PlainText)
        self.attributes.setWordWrap(True)
        self.attributes.setProperty(u"role", u"strong")

        self.layout_6.addWidget(self.attributes)

        self.skills = QLabel(self.somebody)
        self.skills.setObjectName(u"skills")
        self.skills.setTextFormat(Qt.TextFormat.PlainText)
        self.skills.setWordWrap(True)

        self.layout_6.addWidget(self.skills)

        self.texts = Reader(self.somebody)
        self.texts.setObjectName(u"texts")

        self.layout_6.addWidget(self.texts)

        self.tags = TagsEdit(self.somebody)
        self.tags.setObjectName(u"tags")
        self.tags.setMaxLength(2000)

        self.layout_6.addWidget(self.tags)

        self.secret = QCheckBox(self.somebody)
        self.secret.setObjectName(u"secret")

        self.layout_6.addWidget(self.secret)

        self.sending = QGridLayout()
        self.sending.setSpacing(8)
        self.sending.setObjectName(u"sending")
        self.sending.setContentsMargins(0, 0, 0, 0)
        self.check = QPushButton(self.somebody)
        self.check.setObjectName(u"check")

        self.sending.addWidget(self.check, 0, 0, 1, 1)

        self.oppose = QPushButton(self.somebody)
        self.oppose.setObjectName(u"oppose")

        self.sending.addWidget(self.oppose, 0, 1, 1, 1)

        self.open = QPushButton(self.somebody)
        self.open.setObjectName(u"open")

        self.sending.addWidget(self.open, 1, 0, 1, 1)

        self.duplicate = QPushButton(self.somebody)
        self.duplicate.setObjectName(u"duplicate")

        self.sending.addWidget(self.duplicate, 1, 1, 1, 1)


        self.layout_6.addLayout(self.sending)

        self.connections = Connections(self.somebody)
        self.connections.setObjectName(u"connections")

        self.layout_6.addWidget(self.connections)

        self.layout_5 = QHBoxLayout()
        self.layout_5.setSpacing(8)
        self.layout_5.setObjectName(u"layout_5")
        self.layout_5.setContentsMargins(0, 0, 0, 0)
        self.promote = QPushButton(self.somebody)
        self.promote.setObjectName(u"promote")
        self.promote.setProperty(u"role", u"link")

        self.layout_5.addWidget(self.promote)

        self.space_4 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_5.addItem(self.space_4)

        self.remove = QPushButton(self.somebody)
        self.remove.setObjectName(u"remove")
        self.remove.setProperty(u"role", u"link")

        self.layout_5.addWidget(self.remove)


        self.layout_6.addLayout(self.layout_5)

        self.layout_6.setStretch(3, 2)
        self.layout_6.setStretch(7, 1)

        self.layout_7.addWidget(self.somebody)

        self.layout_7.setStretch(0, 1)
        self.layout_7.setStretch(1, 1)

        self.retranslateUi(Profile)

        QMetaObject.connectSlotsByName(Profile)
    # setupUi

    def retranslateUi(self, Profile: QFrame) -> None:
        self.nobody.setText(QCoreApplication.translate("Profile", u"Select someone to see them here.", None))
#if QT_CONFIG(accessibility)
        self.texts.setAccessibleName(QCoreApplication.translate("Profile", u"Description and notes", None))
#endif // QT_CONFIG(accessibility)
        self.tags.setPlaceholderText(QCoreApplication.translate("Profile", u"Tags, between commas", None))
#if QT_CONFIG(accessibility)
        self.tags.setAccessibleName(QCoreApplication.translate("Profile", u"Tags", None))
#endif // QT_CONFIG(accessibility)
        self.secret.setText(QCoreApplication.translate("Profile", u"Secret from the players", None))
        self.check.setText(QCoreApplication.translate("Profile", u"Roll a check", None))
        self.oppose.setText(QCoreApplication.translate("Profile", u"Into a contest", None))
        self.open.setText(QCoreApplication.translate("Profile", u"Open", None))
        self.duplicate.setText(QCoreApplication.translate("Profile", u"Duplicate", None))
#if QT_CONFIG(accessibility)
        self.connections.setAccessibleName(QCoreApplication.translate("Profile", u"Ties and mentions", None))
#endif // QT_CONFIG(accessibility)
        self.promote.setText(QCoreApplication.translate("Profile", u"Make a player character", None))
        self.remove.setText(QCoreApplication.translate("Profile", u"Delete", None))
        pass
    # retranslateUi
