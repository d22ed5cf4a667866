# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'heroes.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.flow import FlowBox
from panthan.ui.kit.widgets.labels import Title
from panthan.ui.pages.builder.occupations import OccupationPicker
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QScrollArea,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
    QWidget,
)


class Ui_Heroes(object):
    def setupUi(self, Heroes: QDialog) -> None:
        if not Heroes.objectName():
            Heroes.setObjectName(u"Heroes")
        self.column = QVBoxLayout(Heroes)
        self.column.setSpacing(8)
        self.column.setObjectName(u"column")
        self.column.setContentsMargins(20, 12, 20, 14)
        self.heading = QLabel(Heroes)
        self.heading.setObjectName(u"heading")
        self.heading.setProperty(u"role", u"heading")
        self.heading.setTextFormat(Qt.TextFormat.PlainText)

        self.column.addWidget(self.heading)

        self.scroll = QScrollArea(Heroes)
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
        self.occupations = OccupationPicker(self.scroll_contents)
        self.occupations.setObjectName(u"occupations")

        self.scrolled.addWidget(self.occupations)

        self.card = QFrame(self.scroll_contents)
        self.card.setObjectName(u"card")
        self.card.setProperty(u"role", u"card")
        self.card_row = QHBoxLayout(self.card)
        self.card_row.setSpacing(18)
        self.card_row.setObjectName(u"card_row")
        self.card_row.setContentsMargins(16, 12, 16, 10)
        self.picture = QVBoxLayout()
        self.picture.setSpacing(8)
        self.picture.setObjectName(u"picture")
        self.picture.setContentsMargins(0, 0, 0, 0)
        self.under_picture = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.picture.addItem(self.under_picture)


        self.card_row.addLayout(self.picture)

        self.told = QVBoxLayout()
        self.told.setSpacing(8)
        self.told.setObjectName(u"told")
        self.told.setContentsMargins(0, 0, 0, 0)
        self.name = Title(self.card)
        self.name.setObjectName(u"name")
        self.name.setTextFormat(Qt.TextFormat.PlainText)

        self.told.addWidget(self.name)

        self.description = QLabel(self.card)
        self.description.setObjectName(u"description")
        self.description.setWordWrap(True)
        self.description.setTextFormat(Qt.TextFormat.PlainText)

        self.told.addWidget(self.description)

        self.pools = FlowBox(self.card)
        self.pools.setObjectName(u"pools")

        self.told.addWidget(self.pools)

        self.aspects = QFormLayout()
        self.aspects.setObjectName(u"aspects")
        self.aspects.setHorizontalSpacing(12)
        self.aspects.setVerticalSpacing(3)

        self.told.addLayout(self.aspects)

        self.under_aspects = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.told.addItem(self.under_aspects)


        self.card_row.addLayout(self.told)

        self.card_row.setStretch(1, 1)

        self.scrolled.addWidget(self.card)

        self.scrolled.setStretch(1, 1)
        self.scroll.setWidget(self.scroll_contents)

        self.column.addWidget(self.scroll)

        self.refusal = QLabel(Heroes)
        self.refusal.setObjectName(u"refusal")
        self.refusal.setProperty(u"role", u"banner")
        self.refusal.setProperty(u"tone", u"bad")
        self.refusal.setWordWrap(True)
        self.refusal.setVisible(False)
        self.refusal.setTextFormat(Qt.TextFormat.PlainText)

        self.column.addWidget(self.refusal)

        self.foot = QHBoxLayout()
        self.foot.setSpacing(8)
        self.foot.setObjectName(u"foot")
        self.foot.setContentsMargins(0, 0, 0, 0)
        self.note = QLabel(Heroes)
        self.note.setObjectName(u"note")
        self.note.setProperty(u"role", u"quiet")
        self.note.setWordWrap(True)
        self.note.setTextFormat(Qt.TextFormat.PlainText)

        self.foot.addWidget(self.note)

        self.buttons = QDialogButtonBox(Heroes)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel|QDialogButtonBox.StandardButton.Ok)

        self.foot.addWidget(self.buttons)

        self.foot.setStretch(0, 1)

        self.column.addLayout(self.foot)

        self.column.setStretch(1, 1)

        self.retranslateUi(Heroes)

        QMetaObject.connectSlotsByName(Heroes)
    # setupUi

    def retranslateUi(self, Heroes: QDialog) -> None:
#if QT_CONFIG(accessibility)
        self.occupations.setAccessibleName(QCoreApplication.translate("Heroes", u"Heroes", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
