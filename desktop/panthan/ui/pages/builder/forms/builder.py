# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'builder.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.chips import ChipGroup
from panthan.ui.kit.widgets.labels import Badge, Caption, Title
from panthan.ui.kit.widgets.reflow import Reflow
from panthan.ui.pages.builder.todo import TodoList
from panthan.ui.parts.character.texts import TextsCard
from panthan.ui.parts.portrait import Portrait
from panthan.ui.parts.ratings_board import RatingsBoard
from panthan.ui.parts.sheet_preview import SheetPreview
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QFrame,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
    QWidget,
)


class Ui_Builder(object):
    def setupUi(self, Builder: QWidget) -> None:
        if not Builder.objectName():
            Builder.setObjectName(u"Builder")
        self.layout_18 = QVBoxLayout(Builder)
        self.layout_18.setSpacing(10)
        self.layout_18.setObjectName(u"layout_18")
        self.layout_18.setContentsMargins(20, 10, 20, 14)
        self.header = Reflow(Builder)
        self.header.setObjectName(u"header")
        self.layout_5 = QHBoxLayout(self.header)
        self.layout_5.setSpacing(8)
        self.layout_5.setObjectName(u"layout_5")
        self.layout_5.setContentsMargins(0, 0, 0, 0)
        self.layout_1 = QHBoxLayout()
        self.layout_1.setSpacing(6)
        self.layout_1.setObjectName(u"layout_1")
        self.layout_1.setContentsMargins(0, 0, 0, 0)
        self.back = QPushButton(self.header)
        self.back.setObjectName(u"back")
        self.back.setProperty(u"role", u"flat")

        self.layout_1.addWidget(self.back)

        self.title = Title(self.header)
        self.title.setObjectName(u"title")
        self.title.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_1.addWidget(self.title)

        self.layout_1.setStretch(1, 1)

        self.layout_5.addLayout(self.layout_1)

        self.counters = QHBoxLayout()
        self.counters.setSpacing(8)
        self.counters.setObjectName(u"counters")
        self.counters.setContentsMargins(0, 0, 0, 0)
        self.space_2 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.counters.addItem(self.space_2)

        self.attribute_points = Badge(self.header)
        self.attribute_points.setObjectName(u"attribute_points")
        self.attribute_points.setTextFormat(Qt.TextFormat.PlainText)

        self.counters.addWidget(self.attribute_points, 0, Qt.AlignmentFlag.AlignVCenter)

        self.skill_points = Badge(self.header)
        self.skill_points.setObjectName(u"skill_points")
        self.skill_points.setTextFormat(Qt.TextFormat.PlainText)

        self.counters.addWidget(self.skill_points, 0, Qt.AlignmentFlag.AlignVCenter)

        self.skills = Badge(self.header)
        self.skills.setObjectName(u"skills")
        self.skills.setTextFormat(Qt.TextFormat.PlainText)

        self.counters.addWidget(self.skills, 0, Qt.AlignmentFlag.AlignVCenter)


        self.layout_5.addLayout(self.counters)

        self.layout_4 = QHBoxLayout()
        self.layout_4.setSpacing(8)
        self.layout_4.setObjectName(u"layout_4")
        self.layout_4.setContentsMargins(0, 0, 0, 0)
        self.space_3 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_4.addItem(self.space_3)

        self.fill = QPushButton(self.header)
        self.fill.setObjectName(u"fill")

        self.layout_4.addWidget(self.fill)

        self.discard = QPushButton(self.header)
        self.discard.setObjectName(u"discard")

        self.layout_4.addWidget(self.discard)

        self.finish = QPushButton(self.header)
        self.finish.setObjectName(u"finish")
        self.finish.setProperty(u"role", u"primary")

        self.layout_4.addWidget(self.finish)


        self.layout_5.addLayout(self.layout_4)

        self.layout_5.setStretch(0, 1)

        self.layout_18.addWidget(self.header)

        self.body = Reflow(Builder)
        self.body.setObjectName(u"body")
        self.layout_17 = QHBoxLayout(self.body)
        self.layout_17.setSpacing(10)
        self.layout_17.setObjectName(u"layout_17")
        self.layout_17.setContentsMargins(0, 0, 0, 0)
        self.layout_12 = QVBoxLayout()
        self.layout_12.setSpacing(10)
        self.layout_12.setObjectName(u"layout_12")
        self.layout_12.setContentsMargins(0, 0, 0, 0)
        self.identity = QFrame(self.body)
        self.identity.setObjectName(u"identity")
        self.identity.setProperty(u"role", u"card")
        self.layout_11 = QHBoxLayout(self.identity)
        self.layout_11.setSpacing(12)
        self.layout_11.setObjectName(u"layout_11")
        self.layout_11.setContentsMargins(14, 12, 14, 12)
        self.portrait = Portrait(self.identity)
        self.portrait.setObjectName(u"portrait")

        self.layout_11.addWidget(self.portrait, 0, Qt.AlignmentFlag.AlignTop)

        self.layout_8 = QVBoxLayout()
        self.layout_8.setSpacing(6)
        self.layout_8.setObjectName(u"layout_8")
        self.layout_8.setContentsMargins(0, 0, 0, 0)
        self.caption_6 = Caption(self.identity)
        self.caption_6.setObjectName(u"caption_6")
        self.caption_6.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_8.addWidget(self.caption_6)

        self.name = QLineEdit(self.identity)
        self.name.setObjectName(u"name")

        self.layout_8.addWidget(self.name)

        self.player = QLineEdit(self.identity)
        self.player.setObjectName(u"player")

        self.layout_8.addWidget(self.player)

        self.space_7 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_8.addItem(self.space_7)


        self.layout_11.addLayout(self.layout_8)

        self.layout_10 = QVBoxLayout()
        self.layout_10.setSpacing(6)
        self.layout_10.setObjectName(u"layout_10")
        self.layout_10.setContentsMargins(0, 0, 0, 0)
        self.occupation_caption = Caption(self.identity)
        self.occupation_caption.setObjectName(u"occupation_caption")
        self.occupation_caption.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_10.addWidget(self.occupation_caption)

        self.occupations = ChipGroup(self.identity)
        self.occupations.setObjectName(u"occupations")

        self.layout_10.addWidget(self.occupations)

        self.kit = QCheckBox(self.identity)
        self.kit.setObjectName(u"kit")

        self.layout_10.addWidget(self.kit)

        self.space_9 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout_10.addItem(self.space_9)


        self.layout_11.addLayout(self.layout_10)

        self.layout_11.setStretch(1, 2)
        self.layout_11.setStretch(2, 6)

        self.layout_12.addWidget(self.identity)

        self.ratings = RatingsBoard(self.body)
        self.ratings.setObjectName(u"ratings")

        self.layout_12.addWidget(self.ratings)

        self.texts = TextsCard(self.body)
        self.texts.setObjectName(u"texts")

        self.layout_12.addWidget(self.texts)

        self.layout_12.setStretch(2, 1)

        self.layout_17.addLayout(self.layout_12)

        self.layout_16 = QVBoxLayout()
        self.layout_16.setSpacing(10)
        self.layout_16.setObjectName(u"layout_16")
        self.layout_16.setContentsMargins(0, 0, 0, 0)
        self.todo_card = QFrame(self.body)
        self.todo_card.setObjectName(u"todo_card")
        self.todo_card.setProperty(u"role", u"card")
        self.layout_13 = QVBoxLayout(self.todo_card)
        self.layout_13.setSpacing(6)
        self.layout_13.setObjectName(u"layout_13")
        self.layout_13.setContentsMargins(14, 12, 14, 12)
        self.todo_caption = Caption(self.todo_card)
        self.todo_caption.setObjectName(u"todo_caption")
        self.todo_caption.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_13.addWidget(self.todo_caption)

        self.todo = TodoList(self.todo_card)
        self.todo.setObjectName(u"todo")

        self.layout_13.addWidget(self.todo)


        self.layout_16.addWidget(self.todo_card)

        self.preview_card = QFrame(self.body)
        self.preview_card.setObjectName(u"preview_card")
        self.preview_card.setProperty(u"role", u"well")
        self.layout_15 = QVBoxLayout(self.preview_card)
        self.layout_15.setSpacing(6)
        self.layout_15.setObjectName(u"layout_15")
        self.layout_15.setContentsMargins(14, 12, 14, 12)
        self.caption_14 = Caption(self.preview_card)
        self.caption_14.setObjectName(u"caption_14")
        self.caption_14.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_15.addWidget(self.caption_14)

        self.preview = SheetPreview(self.preview_card)
        self.preview.setObjectName(u"preview")

        self.layout_15.addWidget(self.preview)

        self.layout_15.setStretch(1, 1)

        self.layout_16.addWidget(self.preview_card)

        self.layout_16.setStretch(1, 1)

        self.layout_17.addLayout(self.layout_16)

        self.layout_17.setStretch(0, 16)
        self.layout_17.setStretch(1, 5)

        self.layout_18.addWidget(self.body)

        self.layout_18.setStretch(1, 1)

        self.retranslateUi(Builder)

        QMetaObject.connectSlotsByName(Builder)
    # setupUi

    def retranslateUi(self, Builder: QWidget) -> None:
        self.back.setText(QCoreApplication.translate("Builder", u"\u2039 Party", None))
        self.fill.setText(QCoreApplication.translate("Builder", u"Fill the rest at random", None))
        self.discard.setText(QCoreApplication.translate("Builder", u"Delete", None))
        self.finish.setText(QCoreApplication.translate("Builder", u"Finish", None))
#if QT_CONFIG(accessibility)
        self.portrait.setAccessibleName(QCoreApplication.translate("Builder", u"Portrait", None))
#endif // QT_CONFIG(accessibility)
        self.caption_6.setText(QCoreApplication.translate("Builder", u"Name", None))
        self.name.setPlaceholderText(QCoreApplication.translate("Builder", u"Name", None))
#if QT_CONFIG(accessibility)
        self.name.setAccessibleName(QCoreApplication.translate("Builder", u"Name", None))
#endif // QT_CONFIG(accessibility)
        self.player.setPlaceholderText(QCoreApplication.translate("Builder", u"Player", None))
#if QT_CONFIG(accessibility)
        self.player.setAccessibleName(QCoreApplication.translate("Builder", u"Player", None))
#endif // QT_CONFIG(accessibility)
        self.occupation_caption.setText(QCoreApplication.translate("Builder", u"Occupation", None))
#if QT_CONFIG(accessibility)
        self.occupations.setAccessibleName(QCoreApplication.translate("Builder", u"Occupation", None))
#endif // QT_CONFIG(accessibility)
        self.todo_caption.setText(QCoreApplication.translate("Builder", u"Still to do", None))
        self.caption_14.setText(QCoreApplication.translate("Builder", u"The sheet, as it will print", None))
#if QT_CONFIG(accessibility)
        self.preview.setAccessibleName(QCoreApplication.translate("Builder", u"Preview of the sheet", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
