# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'framing.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.parts.character.viewfinder import Viewfinder
from PySide6.QtCore import QCoreApplication, QMetaObject, QSize, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QLabel,
    QSlider,
    QVBoxLayout,
)


class Ui_FramingForm(object):
    def setupUi(self, FramingForm: QDialog) -> None:
        if not FramingForm.objectName():
            FramingForm.setObjectName(u"FramingForm")
        FramingForm.setMinimumSize(QSize(480, 0))
        self.layout_3 = QVBoxLayout(FramingForm)
        self.layout_3.setSpacing(12)
        self.layout_3.setObjectName(u"layout_3")
        self.layout_3.setContentsMargins(20, 20, 20, 20)
        self.heading = QLabel(FramingForm)
        self.heading.setObjectName(u"heading")
        self.heading.setTextFormat(Qt.TextFormat.PlainText)
        self.heading.setProperty(u"role", u"title")

        self.layout_3.addWidget(self.heading)

        self.label_1 = QLabel(FramingForm)
        self.label_1.setObjectName(u"label_1")
        self.label_1.setTextFormat(Qt.TextFormat.PlainText)
        self.label_1.setWordWrap(True)
        self.label_1.setProperty(u"role", u"quiet")

        self.layout_3.addWidget(self.label_1)

        self.finder = Viewfinder(FramingForm)
        self.finder.setObjectName(u"finder")

        self.layout_3.addWidget(self.finder)

        self.zooming = QHBoxLayout()
        self.zooming.setObjectName(u"zooming")
        self.zoom_label = QLabel(FramingForm)
        self.zoom_label.setObjectName(u"zoom_label")
        self.zoom_label.setTextFormat(Qt.TextFormat.PlainText)
        self.zoom_label.setProperty(u"role", u"quiet")

        self.zooming.addWidget(self.zoom_label)

        self.zoom = QSlider(FramingForm)
        self.zoom.setObjectName(u"zoom")
        self.zoom.setMaximum(100)
        self.zoom.setSingleStep(3)
        self.zoom.setOrientation(Qt.Orientation.Horizontal)

        self.zooming.addWidget(self.zoom)

        self.sharpness = QLabel(FramingForm)
        self.sharpness.setObjectName(u"sharpness")
        self.sharpness.setTextFormat(Qt.TextFormat.PlainText)
        self.sharpness.setProperty(u"role", u"quiet")

        self.zooming.addWidget(self.sharpness)


        self.layout_3.addLayout(self.zooming)

        self.refusal = QLabel(FramingForm)
        self.refusal.setObjectName(u"refusal")
        self.refusal.setTextFormat(Qt.TextFormat.PlainText)
        self.refusal.setWordWrap(True)
        self.refusal.setProperty(u"role", u"banner")
        self.refusal.setProperty(u"tone", u"bad")
        self.refusal.setVisible(False)

        self.layout_3.addWidget(self.refusal)

        self.buttons = QDialogButtonBox(FramingForm)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel|QDialogButtonBox.StandardButton.Ok)

        self.layout_3.addWidget(self.buttons)


        self.retranslateUi(FramingForm)

        QMetaObject.connectSlotsByName(FramingForm)
    # setupUi

    def retranslateUi(self, FramingForm: QDialog) -> None:
        self.label_1.setText(QCoreApplication.translate("FramingForm", u"Drag the picture, or use the arrow keys. Only what is in the frame is printed or sent.", None))
#if QT_CONFIG(accessibility)
        self.finder.setAccessibleName(QCoreApplication.translate("FramingForm", u"The picture behind the arch", None))
#endif // QT_CONFIG(accessibility)
        self.zoom_label.setText(QCoreApplication.translate("FramingForm", u"Zoom", None))
#if QT_CONFIG(accessibility)
        self.zoom.setAccessibleName(QCoreApplication.translate("FramingForm", u"Zoom", None))
#endif // QT_CONFIG(accessibility)
        self.sharpness.setText("")
        pass
    # retranslateUi
