# Parsing other people's headers is much of the time that a file takes to compile. Each file still includes what it
# uses: clang-tidy reads it without these.

# What the compiler cache needs in order to keep files that use precompiled headers.
set(GRIDWRIGHT_PRECOMPILED_FLAGS $<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>
    "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")

# gridwright_precompile(TARGET HEADERS...): the usual standard headers, and these.
function(gridwright_precompile target)
  set(headers algorithm chrono filesystem functional map memory mutex optional ranges set span string thread variant
              vector fmt/format.h ${ARGN})
  list(TRANSFORM headers REPLACE "(.+)" "<\\1>")
  target_precompile_headers(${target} PRIVATE ${headers})
  target_compile_options(${target} PRIVATE ${GRIDWRIGHT_PRECOMPILED_FLAGS})
endfunction()

# gridwright_share_precompiled(TARGET OWNER): both must be optimised, or neither.
function(gridwright_share_precompiled target owner)
  target_precompile_headers(${target} REUSE_FROM ${owner})
  target_compile_options(${target} PRIVATE ${GRIDWRIGHT_PRECOMPILED_FLAGS})
endfunction()

function(gridwright_precompile_qt target)
  gridwright_precompile(${target} QApplication QBoxLayout QCheckBox QComboBox QDialog QDir QFileInfo QFormLayout QLabel
                        QLineEdit QListWidget QMainWindow QMenu QMimeData QPainter QPainterPath QPlainTextEdit QPointer
                        QPushButton QScrollBar QSettings QSpinBox QStyledItemDelegate QTableView QTimer QToolButton
                        QTreeWidget qevent.h ${ARGN})
endfunction()
