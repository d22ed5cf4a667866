# -*- coding: utf-8 -*-

################################################################################
## Form generated from reading UI file 'stage.ui'
##
##
## WARNING! All changes made in this file will be lost when recompiling UI file!
################################################################################

from PySide6.QtCore import QCoreApplication, QMetaObject, Qt
from PySide6.QtWidgets import (
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QSizePolicy,
    QSpacerItem,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)


class Ui_Stage(object):
    def setupUi(self, Stage: QFrame) -> None:
        if not Stage.objectName():
            Stage.setObjectName(u"Stage")
        self.layout5 = QVBoxLayout(Stage)
        self.layout5.setSpacing(7)
        self.layout5.setObjectName(u"layout5")
        self.layout5.setContentsMargins(16, 12, 16, 12)
        self.lately = QLabel(Stage)
        self.lately.setObjectName(u"lately")
        self.lately.setTextFormat(Qt.TextFormat.PlainText)
        self.lately.setProperty(u"role", u"quiet")
        self.lately.setWordWrap(True)

        self.layout5.addWidget(self.lately)

        self.heading = QLabel(Stage)
        self.heading.setObjectName(u"heading")
        self.heading.setTextFormat(Qt.TextFormat.PlainText)
        self.heading.setProperty(u"role", u"heading")
        self.heading.setWordWrap(True)

        self.layout5.addWidget(self.heading)

        self.story = QLabel(Stage)
        self.story.setObjectName(u"story")
        self.story.setTextFormat(Qt.TextFormat.PlainText)
        self.story.setWordWrap(True)

        self.layout5.addWidget(self.story)

        self.dice_box = QWidget(Stage)
        self.dice_box.setObjectName(u"dice_box")
        self.dice = QHBoxLayout(self.dice_box)
        self.dice.setSpacing(4)
        self.dice.setObjectName(u"dice")
        self.dice.setContentsMargins(0, 0, 0, 0)

        self.layout5.addWidget(self.dice_box)

        self.lesson = QLabel(Stage)
        self.lesson.setObjectName(u"lesson")
        self.lesson.setTextFormat(Qt.TextFormat.PlainText)
        self.lesson.setProperty(u"role", u"banner")
        self.lesson.setWordWrap(True)

        self.layout5.addWidget(self.lesson)

        self.fate = QLabel(Stage)
        self.fate.setObjectName(u"fate")
        self.fate.setTextFormat(Qt.TextFormat.RichText)
        self.fate.setWordWrap(True)

        self.layout5.addWidget(self.fate)

        self.stakes = QWidget(Stage)
        self.stakes.setObjectName(u"stakes")
        self.layout2 = QHBoxLayout(self.stakes)
        self.layout2.setSpacing(8)
        self.layout2.setObjectName(u"layout2")
        self.layout2.setContentsMargins(0, 0, 0, 0)
        self.luck_label = QLabel(self.stakes)
        self.luck_label.setObjectName(u"luck_label")
        self.luck_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout2.addWidget(self.luck_label)

        self.luck = QSpinBox(self.stakes)
        self.luck.setObjectName(u"luck")
        self.luck.setMinimum(0)
        self.luck.setMaximum(20)

        self.layout2.addWidget(self.luck)

        self.willpower_label = QLabel(self.stakes)
        self.willpower_label.setObjectName(u"willpower_label")
        self.willpower_label.setTextFormat(Qt.TextFormat.PlainText)

        self.layout2.addWidget(self.willpower_label)

        self.willpower = QSpinBox(self.stakes)
        self.willpower.setObjectName(u"willpower")
        self.willpower.setMinimum(0)
        self.willpower.setMaximum(20)

        self.layout2.addWidget(self.willpower)

        self.gap3 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout2.addItem(self.gap3)

        self.layout2.setStretch(4, 1)

        self.layout5.addWidget(self.stakes)

        self.option_box = QWidget(Stage)
        self.option_box.setObjectName(u"option_box")
        self.options = QGridLayout(self.option_box)
        self.options.setSpacing(5)
        self.options.setObjectName(u"options")
        self.options.setContentsMargins(0, 0, 0, 0)

        self.layout5.addWidget(self.option_box)

        self.gap6 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout5.addItem(self.gap6)

        self.layout5.setStretch(8, 1)

        self.retranslateUi(Stage)

        QMetaObject.connectSlotsByName(Stage)
    # setupUi

    def retranslateUi(self, Stage: QFrame) -> None:
        self.lately.setText("")
        self.heading.setText("")
        self.story.setText("")
        self.lesson.setText("")
        self.luck_label.setText(QCoreApplication.translate("Stage", u"Spend Luck", None))
#if QT_CONFIG(accessibility)
        self.luck.setAccessibleName(QCoreApplication.translate("Stage", u"Luck to spend", None))
#endif // QT_CONFIG(accessibility)
        self.willpower_label.setText(QCoreApplication.translate("Stage", u"and Willpower", None))
#if QT_CONFIG(accessibility)
        self.willpower.setAccessibleName(QCoreApplication.translate("Stage", u"Willpower to spend", None))
#endif // QT_CONFIG(accessibility)
        pass
    # retranslateUi
