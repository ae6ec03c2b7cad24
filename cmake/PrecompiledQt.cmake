# Parsing Qt's headers is most of the time that a file of the studio takes to compile. Each file still includes what it
# uses: clang-tidy reads it without these.
function(gridwright_precompile_qt target)
  set(headers algorithm chrono filesystem functional map memory mutex optional ranges set span string thread variant
              vector fmt/format.h QApplication QBoxLayout QCheckBox QComboBox QDialog QDir QFileInfo QFormLayout QLabel
              QLineEdit QListWidget QMainWindow QMenu QMimeData QPainter QPainterPath QPlainTextEdit QPointer
              QPushButton QScrollBar QSettings QSpinBox QStyledItemDelegate QTableView QTimer QToolButton QTreeWidget
              qevent.h ${ARGN})
  list(TRANSFORM headers REPLACE "(.+)" "<\\1>")
  target_precompile_headers(${target} PRIVATE ${headers})
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>
                         "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
endfunction()
