#include "studio/core/theme.hpp"

#include <QApplication>
#include <QPainter>
#include <QPainterPath>
#include <QProxyStyle>
#include <QStyleOption>

namespace gridwright::studio {
namespace {

struct Scheme {
  QRgb window, base, stripe, button, hover, text, muted, disabled, line, edge, backdrop;
  QRgb accent, on_accent, selected, good, warning, danger;
};

constexpr Scheme kLight{0xF6F7F9, 0xFFFFFF, 0xF8F9FB, 0xFFFFFF, 0xE9ECF1, 0x1C2129, 0x5B6472, 0xA2A9B4, 0xDCE0E6,
                        0xBFC6D0, 0xE8EBEF, 0x2160C4, 0xFFFFFF, 0xD5E4FB, 0x1B7440, 0x935A00, 0xBA2A2A};
constexpr Scheme kDark{0x23262C, 0x1A1C21, 0x1F2127, 0x30343C, 0x3A3F49, 0xE6E8EC, 0xA3ABB8, 0x687080, 0x383C45,
                       0x505765, 0x15171B, 0x7DB0FF, 0x0E1A2E, 0x2B4468, 0x6FD08C, 0xF0B860, 0xFF8F8A};

const Scheme* scheme = &kLight;

// Fields, boxes and their arrows are left to the style: a style sheet would need picture files for them.
constexpr const char* kStyleSheet = R"(
QToolBar { border: none; border-bottom: 1px solid @line; padding: 3px 6px; spacing: 2px; background: @window; }
QToolBar::separator { width: 1px; margin: 6px; background: @line; }
QToolButton { border: 1px solid transparent; border-radius: 5px; padding: 3px 5px; }
QToolButton:hover { background: @hover; }
QToolButton:checked, QToolButton:pressed { background: @selected; }
QToolButton:focus { border-color: @accent; }
QToolButton::menu-indicator { image: none; }
QPushButton { border: 1px solid @edge; border-radius: 5px; padding: 5px 12px; background: @button; }
QPushButton:hover { background: @hover; }
QPushButton:pressed, QPushButton:checked { background: @selected; }
QPushButton:focus { border: 2px solid @accent; padding: 4px 11px; outline: none; }
QPushButton:disabled { border-color: @line; background: @window; color: @disabled; }
QPushButton[look="primary"]:enabled { border-color: @accent; background: @accent; color: @onaccent; }
QPushButton[look="primary"]:focus { border-color: @text; }
QTabWidget::pane { border: none; border-top: 1px solid @line; top: -1px; }
QTabBar { qproperty-drawBase: 0; }
QTabBar::tab { border: none; border-bottom: 2px solid transparent; padding: 7px 10px; color: @muted; }
QTabBar::tab:hover { color: @text; }
QTabBar::tab:selected { border-bottom-color: @accent; color: @text; }
QTabBar::tab:focus { background: @selected; }
QMainWindow::separator { width: 1px; height: 1px; background: @line; }
QSplitter::handle { background: transparent; }
QDockWidget::title { padding: 6px 10px; background: @window; }
QStatusBar { border-top: 1px solid @line; }
QStatusBar::item { border: none; }
QScrollArea { border: none; }
QListView, QTreeView, QTableView { border: 1px solid @line; gridline-color: @line; }
QListView:focus, QTreeView:focus, QTableView:focus { border-color: @accent; }
QHeaderView::section { border: none; border-bottom: 1px solid @line; padding: 4px 6px; background: @window; color: @muted; }
QScrollBar:vertical { width: 11px; background: transparent; }
QScrollBar:horizontal { height: 11px; background: transparent; }
QScrollBar::handle { margin: 2px; border-radius: 3px; background: @edge; }
QScrollBar::handle:vertical { min-height: 28px; }
QScrollBar::handle:horizontal { min-width: 28px; }
QScrollBar::handle:hover { background: @muted; }
QScrollBar::handle:disabled { background: transparent; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
QToolTip { border: 1px solid @edge; padding: 4px; background: @base; color: @text; }
[look="title"] { font-size: @titlept; font-weight: 600; }
[look="heading"] { font-weight: 600; }
[look="muted"] { color: @muted; }
[look="good"] { color: @good; }
[look="warning"] { color: @warning; }
[look="danger"] { color: @danger; }
[look="banner"] { border: none; border-bottom: 1px solid @line; background: @base; }
)";

/// Fusion, flattened.
class CalmStyle : public QProxyStyle {
 public:
  CalmStyle() : QProxyStyle("Fusion") {}

  int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                QStyleHintReturn* result) const override {
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ComboBox_Popup || hint == SH_EtchDisabledText ||
        hint == SH_ItemView_ActivateItemOnSingleClick) {
      return 0;
    }
    return QProxyStyle::styleHint(hint, option, widget, result);
  }

  QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                         const QWidget* widget) const override {
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    const bool field = type == CT_LineEdit || type == CT_ComboBox || type == CT_SpinBox;
    if (field) return usual.expandedTo({0, option->fontMetrics.height() + 10});
    return type == CT_ItemViewItem || type == CT_MenuItem ? usual + QSize(0, 3) : usual;
  }

  void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
    if (element == PE_FrameLineEdit) return draw_box(*option, *painter, Qt::NoBrush);
    if (element == PE_PanelButtonCommand) return draw_box(*option, *painter, QColor(scheme->button));
    if (element == PE_IndicatorCheckBox || element == PE_IndicatorItemViewItemCheck)
      return draw_tick(*option, *painter);
    QProxyStyle::drawPrimitive(element, option, painter, widget);
  }

 private:
  static void draw_box(const QStyleOption& option, QPainter& painter, const QBrush& fill) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(option.state & State_HasFocus  ? scheme->accent
                          : option.state & State_Enabled ? scheme->edge
                                                         : scheme->line));
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    painter.restore();
  }

  static void draw_tick(const QStyleOption& option, QPainter& painter) {
    if (!(option.state & (State_On | State_NoChange))) return draw_box(option, painter, QColor(scheme->base));
    draw_box(option, painter, QColor(option.state & State_Enabled ? scheme->accent : scheme->disabled));
    const auto at = [box = QRectF(option.rect)](double x, double y) {
      return box.topLeft() + QPointF(x * box.width(), y * box.height());
    };
    QPainterPath mark(at(0.25, 0.52));
    if (option.state & State_On) mark.lineTo(at(0.43, 0.7));
    mark.lineTo(at(0.75, option.state & State_On ? 0.3 : 0.52));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(mark, QPen(QColor(scheme->on_accent), 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.restore();
  }
};

QPalette make_palette(const Scheme& s) {
  QPalette palette(QColor(s.button), QColor(s.window));
  const std::pair<QPalette::ColorRole, QRgb> roles[] = {{QPalette::WindowText, s.text},
                                                        {QPalette::Text, s.text},
                                                        {QPalette::ButtonText, s.text},
                                                        {QPalette::Base, s.base},
                                                        {QPalette::Mid, s.line},
                                                        {QPalette::AlternateBase, s.stripe},
                                                        {QPalette::Highlight, s.selected},
                                                        {QPalette::HighlightedText, s.text},
                                                        {QPalette::Link, s.accent},
                                                        {QPalette::LinkVisited, s.accent},
                                                        {QPalette::ToolTipBase, s.base},
                                                        {QPalette::ToolTipText, s.text},
                                                        {QPalette::PlaceholderText, s.muted}};
  for (const auto& [role, color] : roles) palette.setColor(role, QColor(color));
  for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
    palette.setColor(QPalette::Disabled, role, QColor(s.disabled));
  }
  return palette;
}

QString make_style_sheet(const Scheme& s) {
  const std::pair<const char*, QRgb> colors[] = {
      {"@window", s.window}, {"@base", s.base},       {"@button", s.button},      {"@hover", s.hover},
      {"@text", s.text},     {"@muted", s.muted},     {"@disabled", s.disabled},  {"@line", s.line},
      {"@edge", s.edge},     {"@accent", s.accent},   {"@onaccent", s.on_accent}, {"@selected", s.selected},
      {"@good", s.good},     {"@warning", s.warning}, {"@danger", s.danger}};
  QString sheet = kStyleSheet;
  for (const auto& [name, color] : colors) sheet.replace(name, QColor(color).name());
  return sheet.replace("@title", QString::number(qRound(QApplication::font().pointSizeF() * 1.6)));
}

}  // namespace

void apply_theme(Appearance appearance) {
  // Qt 6.4 shows the desktop's choice only through the palette that a program starts with.
  static const bool desktop_is_dark = [] {
    const bool dark = QApplication::palette().window().color().lightness() < 128;
    QApplication::setStyle(new CalmStyle);
    return dark;
  }();
  const bool dark = appearance == Appearance::System ? desktop_is_dark : appearance == Appearance::Dark;
  scheme = dark ? &kDark : &kLight;
  QApplication::setPalette(make_palette(*scheme));
  qApp->setStyleSheet(make_style_sheet(*scheme));
}

QColor hue(Hue which) {
  const QRgb hues[] = {scheme->accent, scheme->muted,   scheme->line,  scheme->backdrop,
                       scheme->good,   scheme->warning, scheme->danger};
  return QColor(hues[static_cast<int>(which)]);
}

void set_look(QWidget* widget, Look look) {
  constexpr const char* kNames[] = {"", "title", "heading", "muted", "good", "warning", "danger", "primary", "banner"};
  const QString name = kNames[static_cast<int>(look)];
  if (widget->property("look").toString() == name) return;
  widget->setProperty("look", name);
  if (!widget->testAttribute(Qt::WA_WState_Polished)) return;
  widget->style()->unpolish(widget);
  widget->style()->polish(widget);
}

}  // namespace gridwright::studio
