"""An old Chromium in a window of Qt's. It runs in that Qt's own Python, and is driven over CDP."""

import sys

try:
    from PySide6.QtCore import QUrl
    from PySide6.QtWebEngineWidgets import QWebEngineView
    from PySide6.QtWidgets import QApplication
except ModuleNotFoundError:
    from PyQt5.QtCore import QUrl
    from PyQt5.QtWebEngineWidgets import QWebEngineView
    from PyQt5.QtWidgets import QApplication

application = QApplication(["qt_window"])
window = QWebEngineView()
window.resize(*map(int, sys.argv[1:]))
window.load(QUrl("about:blank"))
window.show()
application.exec()
