# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'scene.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.chips import ChipGroup
from panthan.ui.kit.widgets.labels import ShortLabel
from panthan.ui.kit.widgets.reflow import Reflow
from panthan.ui.parts.improvise.buttons import ImproviseButtons
from panthan.ui.parts.text.prose_card import ProseCard
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
    QWidget,
)


class Ui_Scene(object):
    def setupUi(self, Scene: QFrame) -> None:
        if not Scene.objectName():
            Scene.setObjectName(u"Scene")
        Scene.setProperty(u"role", u"card")
        self.column = QVBoxLayout(Scene)
        self.column.setSpacing(4)
        self.column.setObjectName(u"column")
        self.column.setContentsMargins(12, 8, 12, 10)
        self.head = QWidget(Scene)
        self.head.setObjectName(u"head")
        self.head_row = QHBoxLayout(self.head)
        self.head_row.setSpacing(6)
        self.head_row.setObjectName(u"head_row")
        self.head_row.setContentsMargins(0, 0, 0, 0)
        self.source = QPushButton(self.head)
        self.source.setObjectName(u"source")
        self.source.setProperty(u"role", u"source")
        self.source.setAutoDefault(False)

        self.head_row.addWidget(self.source)

        self.chips = ChipGroup(self.head)
        self.chips.setObjectName(u"chips")

        self.head_row.addWidget(self.chips)

        self.head_row.setStretch(1, 1)

        self.column.addWidget(self.head)

        self.heading = QWidget(Scene)
        self.heading.setObjectName(u"heading")
        self.heading_row = QHBoxLayout(self.heading)
        self.heading_row.setSpacing(6)
        self.heading_row.setObjectName(u"heading_row")
        self.heading_row.setContentsMargins(0, 0, 0, 0)
        self.title = ShortLabel(self.heading)
        self.title.setObjectName(u"title")
        self.title.setProperty(u"role", u"heading")

        self.heading_row.addWidget(self.title)

        self.skip = QPushButton(self.heading)
        self.skip.setObjectName(u"skip")
        self.skip.setProperty(u"role", u"link")
        self.skip.setAutoDefault(False)

        self.heading_row.addWidget(self.skip)

        self.heading_row.setStretch(0, 1)

        self.column.addWidget(self.heading)

        self.text = ProseCard(Scene)
        self.text.setObjectName(u"text")

        self.column.addWidget(self.text)

        self.empty = QWidget(Scene)
        self.empty.setObjectName(u"empty")
        self.empty_column = QVBoxLayout(self.empty)
        self.empty_column.setSpacing(8)
        self.empty_column.setObjectName(u"empty_column")
        self.empty_column.setContentsMargins(24, 0, 24, 0)
        self.above = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.empty_column.addItem(self.above)

        self.empty_title = QLabel(self.empty)
        self.empty_title.setObjectName(u"empty_title")
        self.empty_title.setProperty(u"role", u"heading")
        self.empty_title.setWordWrap(True)
        self.empty_title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.empty_title.setTextFormat(Qt.TextFormat.PlainText)

        self.empty_column.addWidget(self.empty_title)

        self.empty_text = QLabel(self.empty)
        self.empty_text.setObjectName(u"empty_text")
        self.empty_text.setProperty(u"role", u"quiet")
        self.empty_text.setWordWrap(True)
        self.empty_text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.empty_text.setTextFormat(Qt.TextFormat.PlainText)

        self.empty_column.addWidget(self.empty_text)

        self.write = QPushButton(self.empty)
        self.write.setObjectName(u"write")
        self.write.setProperty(u"role", u"primary")
        self.write.setAutoDefault(False)

        self.empty_column.addWidget(self.write)

        self.starter = QPushButton(self.empty)
        self.starter.setObjectName(u"starter")
        self.starter.setAutoDefault(False)

        self.empty_column.addWidget(self.starter)

        self.bring = QPushButton(self.empty)
        self.bring.setObjectName(u"bring")
        self.bring.setAutoDefault(False)

        self.empty_column.addWidget(self.bring)

        self.below = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.empty_column.addItem(self.below)


        self.column.addWidget(self.empty)

        self.foot = Reflow(Scene)
        self.foot.setObjectName(u"foot")
        self.foot_row = QHBoxLayout(self.foot)
        self.foot_row.setSpacing(6)
        self.foot_row.setObjectName(u"foot_row")
        self.foot_row.setContentsMargins(0, 0, 0, 0)
        self.improvise = ImproviseButtons(self.foot)
        self.improvise.setObjectName(u"improvise")

        self.foot_row.addWidget(self.improvise)

        self.going_on = QHBoxLayout()
        self.going_on.setSpacing(6)
        self.going_on.setObjectName(u"going_on")
        self.going_on.setContentsMargins(0, 0, 0, 0)
        self.between = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.going_on.addItem(self.between)

        self.convert = QPushButton(self.foot)
        self.convert.setObjectName(u"convert")
        self.convert.setAutoDefault(False)

        self.going_on.addWidget(self.convert)

        self.next = QPushButton(self.foot)
        self.next.setObjectName(u"next")
        self.next.setAutoDefault(False)

        self.going_on.addWidget(self.next)


        self.foot_row.addLayout(self.going_on)

        self.foot_row.setStretch(1, 1)

        self.column.addWidget(self.foot)

        self.column.setStretch(2, 1)
        self.column.setStretch(3, 1)

        self.retranslateUi(Scene)

        QMetaObject.connectSlotsByName(Scene)
    # setupUi

    def retranslateUi(self, Scene: QFrame) -> None:
        self.source.setText("")
#if QT_CONFIG(tooltip)
        self.source.setToolTip(QCoreApplication.translate("Scene", u"Choose another adventure", None))
#endif // QT_CONFIG(tooltip)
#if QT_CONFIG(accessibility)
        self.chips.setAccessibleName(QCoreApplication.translate("Scene", u"Scenes", None))
#endif // QT_CONFIG(accessibility)
        self.skip.setText(QCoreApplication.translate("Scene", u"Skip", None))
        self.empty_title.setText(QCoreApplication.translate("Scene", u"No adventure is waiting", None))
        self.empty_text.setText(QCoreApplication.translate("Scene", u"Your scenes are run from here. Write them as one page with headings, and the rolls that they name become buttons.", None))
        self.write.setText(QCoreApplication.translate("Scene", u"Write an adventure", None))
        self.starter.setText(QCoreApplication.translate("Scene", u"Add the starter adventure", None))
        self.bring.setText(QCoreApplication.translate("Scene", u"Import an adventure\u2026", None))
        self.convert.setText(QCoreApplication.translate("Scene", u"Turn into scenes", None))
#if QT_CONFIG(tooltip)
        self.convert.setToolTip(QCoreApplication.translate("Scene", u"Each heading becomes a scene of a new adventure", None))
#endif // QT_CONFIG(tooltip)
        self.next.setText(QCoreApplication.translate("Scene", u"Next scene \u2192", None))
        pass
    # retranslateUi
