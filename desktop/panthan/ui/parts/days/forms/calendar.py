# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'calendar.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from panthan.ui.kit.widgets.labels import Caption, ShortLabel
from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QSpinBox,
    QVBoxLayout,
)


class Ui_Calendar(object):
    def setupUi(self, Calendar: QDialog) -> None:
        if not Calendar.objectName():
            Calendar.setObjectName(u"Calendar")
        self.column = QVBoxLayout(Calendar)
        self.column.setSpacing(10)
        self.column.setObjectName(u"column")
        self.column.setContentsMargins(20, 16, 20, 16)
        self.heading = QLabel(Calendar)
        self.heading.setObjectName(u"heading")
        self.heading.setProperty(u"role", u"heading")
        self.heading.setTextFormat(Qt.TextFormat.PlainText)

        self.column.addWidget(self.heading)

        self.now = QHBoxLayout()
        self.now.setSpacing(8)
        self.now.setObjectName(u"now")
        self.now.setContentsMargins(0, 0, 0, 0)
        self.today_label = QLabel(Calendar)
        self.today_label.setObjectName(u"today_label")
        self.today_label.setTextFormat(Qt.TextFormat.PlainText)

        self.now.addWidget(self.today_label)

        self.today = QLineEdit(Calendar)
        self.today.setObjectName(u"today")

        self.now.addWidget(self.today)

        self.reading = ShortLabel(Calendar)
        self.reading.setObjectName(u"reading")
        self.reading.setProperty(u"role", u"quiet")

        self.now.addWidget(self.reading)

        self.now.setStretch(1, 1)
        self.now.setStretch(2, 1)

        self.column.addLayout(self.now)

        self.about = QLabel(Calendar)
        self.about.setObjectName(u"about")
        self.about.setProperty(u"role", u"quiet")
        self.about.setWordWrap(True)
        self.about.setTextFormat(Qt.TextFormat.PlainText)

        self.column.addWidget(self.about)

        self.lists = QGridLayout()
        self.lists.setSpacing(8)
        self.lists.setObjectName(u"lists")
        self.lists.setContentsMargins(0, 0, 0, 0)
        self.months_caption = Caption(Calendar)
        self.months_caption.setObjectName(u"months_caption")

        self.lists.addWidget(self.months_caption, 0, 0, 1, 1)

        self.years_caption = Caption(Calendar)
        self.years_caption.setObjectName(u"years_caption")

        self.lists.addWidget(self.years_caption, 0, 1, 1, 1)

        self.months = QPlainTextEdit(Calendar)
        self.months.setObjectName(u"months")
        self.months.setTabChangesFocus(True)

        self.lists.addWidget(self.months, 1, 0, 1, 1)

        self.years = QPlainTextEdit(Calendar)
        self.years.setObjectName(u"years")
        self.years.setTabChangesFocus(True)

        self.lists.addWidget(self.years, 1, 1, 1, 1)


        self.column.addLayout(self.lists)

        self.counting = QHBoxLayout()
        self.counting.setSpacing(8)
        self.counting.setObjectName(u"counting")
        self.counting.setContentsMargins(0, 0, 0, 0)
        self.first_label = QLabel(Calendar)
        self.first_label.setObjectName(u"first_label")
        self.first_label.setTextFormat(Qt.TextFormat.PlainText)

        self.counting.addWidget(self.first_label)

        self.first_year = QSpinBox(Calendar)
        self.first_year.setObjectName(u"first_year")
        self.first_year.setMinimum(-999999999)
        self.first_year.setMaximum(999999999)

        self.counting.addWidget(self.first_year)

        self.era = QLineEdit(Calendar)
        self.era.setObjectName(u"era")

        self.counting.addWidget(self.era)

        self.counting.setStretch(2, 1)

        self.column.addLayout(self.counting)

        self.refusal = QLabel(Calendar)
        self.refusal.setObjectName(u"refusal")
        self.refusal.setProperty(u"tone", u"bad")
        self.refusal.setVisible(False)
        self.refusal.setProperty(u"role", u"banner")
        self.refusal.setWordWrap(True)
        self.refusal.setTextFormat(Qt.TextFormat.PlainText)

        self.column.addWidget(self.refusal)

        self.buttons = QDialogButtonBox(Calendar)
        self.buttons.setObjectName(u"buttons")
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Cancel|QDialogButtonBox.StandardButton.Ok)

        self.column.addWidget(self.buttons)

        self.column.setStretch(3, 1)

        self.retranslateUi(Calendar)

        QMetaObject.connectSlotsByName(Calendar)
    # setupUi

    def retranslateUi(self, Calendar: QDialog) -> None:
        self.today_label.setText(QCoreApplication.translate("Calendar", u"Today is", None))
#if QT_CONFIG(accessibility)
        self.today.setAccessibleName(QCoreApplication.translate("Calendar", u"Today", None))
#endif // QT_CONFIG(accessibility)
        self.about.setText(QCoreApplication.translate("Calendar", u"Days are simply counted, unless you name months. Day 1 is the first of the first month.", None))
        self.months_caption.setText(QCoreApplication.translate("Calendar", u"Months, and their days", None))
        self.years_caption.setText(QCoreApplication.translate("Calendar", u"Names for the years", None))
#if QT_CONFIG(accessibility)
        self.months.setAccessibleName(QCoreApplication.translate("Calendar", u"Months", None))
#endif // QT_CONFIG(accessibility)
        self.months.setPlaceholderText(QCoreApplication.translate("Calendar", u"One a line, such as: Frost 30", None))
#if QT_CONFIG(accessibility)
        self.years.setAccessibleName(QCoreApplication.translate("Calendar", u"Years", None))
#endif // QT_CONFIG(accessibility)
        self.years.setPlaceholderText(QCoreApplication.translate("Calendar", u"One a line, from the first year on. The rest go by their numbers.", None))
        self.first_label.setText(QCoreApplication.translate("Calendar", u"The first year is", None))
#if QT_CONFIG(accessibility)
        self.first_year.setAccessibleName(QCoreApplication.translate("Calendar", u"The first year", None))
#endif // QT_CONFIG(accessibility)
#if QT_CONFIG(accessibility)
        self.era.setAccessibleName(QCoreApplication.translate("Calendar", u"Era", None))
#endif // QT_CONFIG(accessibility)
        self.era.setPlaceholderText(QCoreApplication.translate("Calendar", u"of an era, if you like", None))
        pass
    # retranslateUi
