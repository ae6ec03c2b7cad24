#pragma once

class QIcon;

namespace gridwright::studio {

enum class Icon {
  None,
  New,
  Open,
  Save,
  Undo,
  Redo,
  Print,
  Export,
  Import,
  Fill,
  Stop,
  Play,
  Pause,
  Accept,
  Reject,
  Again,
  Add,
  Remove,
  Delete,
  Up,
  Down,
  Previous,
  Next,
  Search,
  ZoomIn,
  ZoomOut,
  Pencil,
  Reveal,
  Lock,
  Link,
  Picture,
  Block,
  Bar,
  Circle,
  Symmetry,
  Book,
  Settings,
  More,
  Help,
  Info,
  Warning,
};

/// A line drawing in the palette's colours, sharp at any size.
QIcon icon(Icon which);

}  // namespace gridwright::studio
