# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'builder.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.labels import Badge, Caption, ShortLabel, Title
from panthan.ui.kit.widgets.reflow import Reflow
from panthan.ui.pages.builder.lessons import LessonCard
from panthan.ui.pages.builder.occupations import OccupationPicker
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
    QScrollArea,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
    QWidget,
)


class Ui_Builder(object):
    def setupUi(self, Builder: QWidget) -> None:
        if not Builder.objectName():
            Builder.setObjectName(u"Builder")
        self.page = QVBoxLayout(Builder)
        self.page.setSpacing(8)
        self.page.setObjectName(u"page")
        self.page.setContentsMargins(20, 8, 20, 10)
        self.header = QHBoxLayout()
        self.header.setSpacing(8)
        self.header.setObjectName(u"header")
        self.header.setContentsMargins(0, 0, 0, 0)
        self.back = QPushButton(Builder)
        self.back.setObjectName(u"back")
        self.back.setProperty(u"role", u"flat")

        self.header.addWidget(self.back)

        self.title = Title(Builder)
        self.title.setObjectName(u"title")
        self.title.setTextFormat(Qt.TextFormat.PlainText)

        self.header.addWidget(self.title)

        self.counters = QWidget(Builder)
        self.counters.setObjectName(u"counters")
        self.counters_row = QHBoxLayout(self.counters)
        self.counters_row.setSpacing(6)
        self.counters_row.setObjectName(u"counters_row")
        self.counters_row.setContentsMargins(0, 0, 0, 0)
        self.attribute_points = Badge(self.counters)
        self.attribute_points.setObjectName(u"attribute_points")
        self.attribute_points.setTextFormat(Qt.TextFormat.PlainText)

        self.counters_row.addWidget(self.attribute_points, 0, Qt.AlignmentFlag.AlignVCenter)

        self.skills = Badge(self.counters)
        self.skills.setObjectName(u"skills")
        self.skills.setTextFormat(Qt.TextFormat.PlainText)

        self.counters_row.addWidget(self.skills, 0, Qt.AlignmentFlag.AlignVCenter)

        self.skill_points = Badge(self.counters)
        self.skill_points.setObjectName(u"skill_points")
        self.skill_points.setTextFormat(Qt.TextFormat.PlainText)

        self.counters_row.addWidget(self.skill_points, 0, Qt.AlignmentFlag.AlignVCenter)

        self.after_counters = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.counters_row.addItem(self.after_counters)

        self.next_task = ShortLabel(self.counters)
        self.next_task.setObjectName(u"next_task")
        self.next_task.setTextFormat(Qt.TextFormat.PlainText)

        self.counters_row.addWidget(self.next_task)

        self.to_list = QPushButton(self.counters)
        self.to_list.setObjectName(u"to_list")
        self.to_list.setProperty(u"role", u"link")

        self.counters_row.addWidget(self.to_list)


        self.header.addWidget(self.counters)

        self.fill = QPushButton(Builder)
        self.fill.setObjectName(u"fill")

        self.header.addWidget(self.fill)

        self.discard = QPushButton(Builder)
        self.discard.setObjectName(u"discard")

        self.header.addWidget(self.discard)

        self.finish = QPushButton(Builder)
        self.finish.setObjectName(u"finish")
        self.finish.setProperty(u"role", u"primary")

        self.header.addWidget(self.finish)

        self.header.setStretch(1, 1)

        self.page.addLayout(self.header)

        self.scroll = QScrollArea(Builder)
        self.scroll.setObjectName(u"scroll")
        self.scroll.setWidgetResizable(True)
        self.scroll.setFrameShape(QFrame.Shape.NoFrame)
        self.scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.scroll.sizePolicy().hasHeightForWidth())
        self.scroll.setSizePolicy(sizePolicy)
        self.scroll_contents = QWidget()
        self.scroll_contents.setObjectName(u"scroll_contents")
        self.scrolled = QVBoxLayout(self.scroll_contents)
        self.scrolled.setSpacing(8)
        self.scrolled.setObjectName(u"scrolled")
        self.scrolled.setContentsMargins(0, 0, 0, 0)
        self.body = Reflow(self.scroll_contents)
        self.body.setObjectName(u"body")
        self.body_row = QHBoxLayout(self.body)
        self.body_row.setSpacing(10)
        self.body_row.setObjectName(u"body_row")
        self.body_row.setContentsMargins(0, 0, 0, 0)
        self.main = QVBoxLayout()
        self.main.setSpacing(8)
        self.main.setObjectName(u"main")
        self.main.setContentsMargins(0, 0, 0, 0)
        self.identity = QFrame(self.body)
        self.identity.setObjectName(u"identity")
        self.identity.setProperty(u"role", u"card")
        self.identity_row = QHBoxLayout(self.identity)
        self.identity_row.setSpacing(12)
        self.identity_row.setObjectName(u"identity_row")
        self.identity_row.setContentsMargins(14, 10, 12, 6)
        self.portrait = Portrait(self.identity)
        self.portrait.setObjectName(u"portrait")

        self.identity_row.addWidget(self.portrait, 0, Qt.AlignmentFlag.AlignVCenter)

        self.identity_column = QVBoxLayout()
        self.identity_column.setSpacing(4)
        self.identity_column.setObjectName(u"identity_column")
        self.identity_column.setContentsMargins(0, 0, 0, 0)
        self.names = Reflow(self.identity)
        self.names.setObjectName(u"names")
        self.names_row = QHBoxLayout(self.names)
        self.names_row.setSpacing(10)
        self.names_row.setObjectName(u"names_row")
        self.names_row.setContentsMargins(0, 0, 0, 0)
        self.fields = QHBoxLayout()
        self.fields.setSpacing(6)
        self.fields.setObjectName(u"fields")
        self.fields.setContentsMargins(0, 0, 0, 0)
        self.name = QLineEdit(self.names)
        self.name.setObjectName(u"name")

        self.fields.addWidget(self.name)

        self.player = QLineEdit(self.names)
        self.player.setObjectName(u"player")

        self.fields.addWidget(self.player)

        self.fields.setStretch(0, 3)
        self.fields.setStretch(1, 2)

        self.names_row.addLayout(self.fields)

        self.offers = QHBoxLayout()
        self.offers.setSpacing(8)
        self.offers.setObjectName(u"offers")
        self.offers.setContentsMargins(0, 0, 0, 0)
        self.kit = QCheckBox(self.names)
        self.kit.setObjectName(u"kit")

        self.offers.addWidget(self.kit)

        self.between_offers = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.offers.addItem(self.between_offers)

        self.heroes = QPushButton(self.names)
        self.heroes.setObjectName(u"heroes")

        self.offers.addWidget(self.heroes)


        self.names_row.addLayout(self.offers)

        self.names_row.setStretch(0, 1)

        self.identity_column.addWidget(self.names)

        self.occupations = OccupationPicker(self.identity)
        self.occupations.setObjectName(u"occupations")

        self.identity_column.addWidget(self.occupations)


        self.identity_row.addLayout(self.identity_column)

        self.identity_row.setStretch(1, 1)

        self.main.addWidget(self.identity)

        self.ratings = RatingsBoard(self.body)
        self.ratings.setObjectName(u"ratings")

        self.main.addWidget(self.ratings)

        self.texts = TextsCard(self.body)
        self.texts.setObjectName(u"texts")

        self.main.addWidget(self.texts)

        self.main.setStretch(2, 1)

        self.body_row.addLayout(self.main)

        self.side = QVBoxLayout()
        self.side.setSpacing(8)
        self.side.setObjectName(u"side")
        self.side.setContentsMargins(0, 0, 0, 0)
        self.lesson = LessonCard(self.body)
        self.lesson.setObjectName(u"lesson")

        self.side.addWidget(self.lesson)

        self.todo_card = QFrame(self.body)
        self.todo_card.setObjectName(u"todo_card")
        self.todo_card.setProperty(u"role", u"card")
        self.todo_column = QVBoxLayout(self.todo_card)
        self.todo_column.setSpacing(6)
        self.todo_column.setObjectName(u"todo_column")
        self.todo_column.setContentsMargins(14, 10, 14, 10)
        self.todo_caption = Caption(self.todo_card)
        self.todo_caption.setObjectName(u"todo_caption")
        self.todo_caption.setTextFormat(Qt.TextFormat.PlainText)

        self.todo_column.addWidget(self.todo_caption)

        self.todo = TodoList(self.todo_card)
        self.todo.setObjectName(u"todo")

        self.todo_column.addWidget(self.todo)

        self.under_todo = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.todo_column.addItem(self.under_todo)

        self.todo_column.setStretch(2, 1)

        self.side.addWidget(self.todo_card)

        self.preview_card = QFrame(self.body)
        self.preview_card.setObjectName(u"preview_card")
        self.preview_card.setProperty(u"role", u"well")
        self.preview_column = QVBoxLayout(self.preview_card)
        self.preview_column.setSpacing(6)
        self.preview_column.setObjectName(u"preview_column")
        self.preview_column.setContentsMargins(14, 10, 14, 4)
        self.preview_caption = Caption(self.preview_card)
        self.preview_caption.setObjectName(u"preview_caption")
        self.preview_caption.setTextFormat(Qt.TextFormat.PlainText)

        self.preview_column.addWidget(self.preview_caption)

        self.preview = SheetPreview(self.preview_card)
        self.preview.setObjectName(u"preview")

        self.preview_column.addWidget(self.preview)

        self.preview_column.setStretch(1, 1)

        self.side.addWidget(self.preview_card)

        self.side.setStretch(2, 1)

        self.body_row.addLayout(self.side)

        self.body_row.setStretch(0, 16)
        self.body_row.setStretch(1, 5)

        self.scrolled.addWidget(self.body)

        self.scroll.setWidget(self.scroll_contents)

        self.page.addWidget(self.scroll)

        self.page.setStretch(1, 1)

        self.retranslateUi(Builder)

        QMetaObject.connectSlotsByName(Builder)
    # setupUi

    def retranslateUi(self, Builder: QWidget) -> None:
        self.back.setText(QCoreApplication.translate("Builder", u"\u2039 Party", None))
#if QT_CONFIG(tooltip)
        self.to_list.setToolTip(QCoreApplication.translate("Builder", u"Show what is still to do", None))
#endif // QT_CONFIG(tooltip)
        self.fill.setText(QCoreApplication.translate("Builder", u"Fill the rest at random", None))
        self.discard.setText(QCoreApplication.translate("Builder", u"Delete", None))
        self.finish.setText(QCoreApplication.translate("Builder", u"Finish", None))
#if QT_CONFIG(accessibility)
        self.portrait.setAccessibleName(QCoreApplication.translate("Builder", u"Portrait", None))
#endif // QT_CONFIG(accessibility)
        self.name.setPlaceholderText(QCoreApplication.translate("Builder", u"Name", None))
#if QT_CONFIG(accessibility)
        self.name.setAccessibleName(QCoreApplication.translate("Builder", u"Name", None))
#endif // QT_CONFIG(accessibility)
        self.player.setPlaceholderText(QCoreApplication.translate("Builder", u"Player", None))
#if QT_CONFIG(accessibility)
        self.player.setAccessibleName(QCoreApplication.translate("Builder", u"Player", None))
#endif // QT_CONFIG(accessibility)
        self.kit.setText(QCoreApplication.translate("Builder", u"Take the kit", None))
        self.heroes.setText(QCoreApplication.translate("Builder", u"Ready-made heroes\u2026", None))
#if QT_CONFIG(accessibility)
        self.occupations.setAccessibleName(QCoreApplication.translate("Builder", u"Occupation", None))
#endif // QT_CONFIG(accessibility)
        self.todo_caption.setText(QCoreApplication.translate("Builder", u"Still to do", None))
        self.preview_caption.setText(QCoreApplication.translate("Builder", u"The sheet, as it will print", None))
#if QT_CONFIG(accessibility)
        self.preview.setAccessibleName(QCoreApplication.translate("Builder", u"Preview of the sheet", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
