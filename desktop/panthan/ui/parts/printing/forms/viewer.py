# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'viewer.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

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


class Ui_Viewer(object):
    def setupUi(self, Viewer: QFrame) -> None:
        if not Viewer.objectName():
            Viewer.setObjectName(u"Viewer")
        Viewer.setProperty(u"role", u"well")
        self.layout_3 = QVBoxLayout(Viewer)
        self.layout_3.setSpacing(8)
        self.layout_3.setObjectName(u"layout_3")
        self.layout_3.setContentsMargins(10, 10, 10, 10)
        self.tools = QWidget(Viewer)
        self.tools.setObjectName(u"tools")
        self.layout_2 = QHBoxLayout(self.tools)
        self.layout_2.setSpacing(8)
        self.layout_2.setObjectName(u"layout_2")
        self.layout_2.setContentsMargins(0, 0, 0, 0)
        self.previous = QPushButton(self.tools)
        self.previous.setObjectName(u"previous")

        self.layout_2.addWidget(self.previous)

        self.position = QLabel(self.tools)
        self.position.setObjectName(u"position")
        self.position.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_2.addWidget(self.position)

        self.next = QPushButton(self.tools)
        self.next.setObjectName(u"next")

        self.layout_2.addWidget(self.next)

        self.space_1 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout_2.addItem(self.space_1)

        self.zoom_out = QPushButton(self.tools)
        self.zoom_out.setObjectName(u"zoom_out")

        self.layout_2.addWidget(self.zoom_out)

        self.zoom = QLabel(self.tools)
        self.zoom.setObjectName(u"zoom")
        self.zoom.setTextFormat(Qt.TextFormat.PlainText)

        self.layout_2.addWidget(self.zoom)

        self.zoom_in = QPushButton(self.tools)
        self.zoom_in.setObjectName(u"zoom_in")

        self.layout_2.addWidget(self.zoom_in)

        self.fit = QPushButton(self.tools)
        self.fit.setObjectName(u"fit")

        self.layout_2.addWidget(self.fit)


        self.layout_3.addWidget(self.tools)

        self.warning = QLabel(Viewer)
        self.warning.setObjectName(u"warning")
        self.warning.setTextFormat(Qt.TextFormat.PlainText)
        self.warning.setWordWrap(True)
        self.warning.setProperty(u"role", u"banner")

        self.layout_3.addWidget(self.warning)

        self.body = QVBoxLayout()
        self.body.setSpacing(12)
        self.body.setObjectName(u"body")
        self.body.setContentsMargins(0, 0, 0, 0)
        self.words = QLabel(Viewer)
        self.words.setObjectName(u"words")
        self.words.setTextFormat(Qt.TextFormat.PlainText)
        self.words.setWordWrap(True)
        self.words.setProperty(u"role", u"quiet")
        self.words.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.body.addWidget(self.words)

        self.gms_copy = QPushButton(Viewer)
        self.gms_copy.setObjectName(u"gms_copy")
        self.gms_copy.setProperty(u"role", u"primary")
        self.gms_copy.setVisible(False)

        self.body.addWidget(self.gms_copy, 0, Qt.AlignmentFlag.AlignHCenter|Qt.AlignmentFlag.AlignTop)

        self.body.setStretch(0, 1)
        self.body.setStretch(1, 1)

        self.layout_3.addLayout(self.body)

        self.layout_3.setStretch(2, 1)

        self.retranslateUi(Viewer)

        QMetaObject.connectSlotsByName(Viewer)
    # setupUi

    def retranslateUi(self, Viewer: QFrame) -> None:
        self.previous.setText(QCoreApplication.translate("Viewer", u"\u2039", None))
#if QT_CONFIG(accessibility)
        self.previous.setAccessibleName(QCoreApplication.translate("Viewer", u"Previous page", None))
#endif // QT_CONFIG(accessibility)
        self.next.setText(QCoreApplication.translate("Viewer", u"\u203a", None))
#if QT_CONFIG(accessibility)
        self.next.setAccessibleName(QCoreApplication.translate("Viewer", u"Next page", None))
#endif // QT_CONFIG(accessibility)
        self.zoom_out.setText(QCoreApplication.translate("Viewer", u"\u2212", None))
#if QT_CONFIG(accessibility)
        self.zoom_out.setAccessibleName(QCoreApplication.translate("Viewer", u"Zoom out", None))
#endif // QT_CONFIG(accessibility)
        self.zoom_in.setText(QCoreApplication.translate("Viewer", u"+", None))
#if QT_CONFIG(accessibility)
        self.zoom_in.setAccessibleName(QCoreApplication.translate("Viewer", u"Zoom in", None))
#endif // QT_CONFIG(accessibility)
        self.fit.setText(QCoreApplication.translate("Viewer", u"Fit", None))
#if QT_CONFIG(accessibility)
        self.fit.setAccessibleName(QCoreApplication.translate("Viewer", u"Fit the whole page", None))
#endif // QT_CONFIG(accessibility)
        self.gms_copy.setText(QCoreApplication.translate("Viewer", u"Show the GM\u2019s copy", None))
        pass
    # retranslateUi
