# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'prose.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.flow import FlowBox
from panthan.ui.kit.widgets.labels import Caption
from panthan.ui.kit.widgets.reader import Reader
from panthan.ui.parts.text.markdown_edit import MarkdownEdit
from PySide6.QtCore import QCoreApplication, QMetaObject, QSize
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QPushButton,
    QStackedWidget,
    QVBoxLayout,
)


class Ui_Prose(object):
    def setupUi(self, Prose: QFrame) -> None:
        if not Prose.objectName():
            Prose.setObjectName(u"Prose")
        Prose.setProperty(u"role", u"card")
        self.column = QVBoxLayout(Prose)
        self.column.setSpacing(6)
        self.column.setObjectName(u"column")
        self.column.setContentsMargins(14, 10, 12, 10)
        self.header = QHBoxLayout()
        self.header.setSpacing(8)
        self.header.setObjectName(u"header")
        self.header.setContentsMargins(0, 0, 0, 0)
        self.caption = Caption(Prose)
        self.caption.setObjectName(u"caption")

        self.header.addWidget(self.caption)

        self.enlarge = QPushButton(Prose)
        self.enlarge.setObjectName(u"enlarge")
        self.enlarge.setAutoDefault(False)
        self.enlarge.setCheckable(True)
        self.enlarge.setProperty(u"role", u"flat")

        self.header.addWidget(self.enlarge)

        self.edit = QPushButton(Prose)
        self.edit.setObjectName(u"edit")
        self.edit.setAutoDefault(False)
        self.edit.setProperty(u"role", u"link")

        self.header.addWidget(self.edit)

        self.header.setStretch(0, 1)

        self.column.addLayout(self.header)

        self.tools = FlowBox(Prose)
        self.tools.setObjectName(u"tools")

        self.column.addWidget(self.tools)

        self.modes = QStackedWidget(Prose)
        self.modes.setObjectName(u"modes")
        self.modes.setMinimumSize(QSize(220, 130))
        self.reader = Reader()
        self.reader.setObjectName(u"reader")
        self.modes.addWidget(self.reader)
        self.editor = MarkdownEdit()
        self.editor.setObjectName(u"editor")
        self.editor.setTabChangesFocus(True)
        self.modes.addWidget(self.editor)

        self.column.addWidget(self.modes)

        self.column.setStretch(2, 1)

        self.retranslateUi(Prose)

        QMetaObject.connectSlotsByName(Prose)
    # setupUi

    def retranslateUi(self, Prose: QFrame) -> None:
        self.enlarge.setText(QCoreApplication.translate("Prose", u"Enlarge", None))
#if QT_CONFIG(tooltip)
        self.enlarge.setToolTip(QCoreApplication.translate("Prose", u"Give this text the whole page", None))
#endif // QT_CONFIG(tooltip)
        self.edit.setText(QCoreApplication.translate("Prose", u"Edit", None))
        pass
    # retranslateUi
