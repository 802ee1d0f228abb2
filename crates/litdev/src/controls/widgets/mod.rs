//! One file for each kind of control.

mod combo_box;
mod field;
mod item_list;
mod menu_bar;
mod rich_text;
mod slider;
mod table;
mod toggle;

pub use combo_box::ComboBox;
pub use field::{Field, PasswordBox};
pub use item_list::ItemList;
pub use menu_bar::MenuBar;
pub use rich_text::{RichText, TextStyle, rtf};
pub use slider::{ProgressBar, Slider};
pub use table::{Alignment, Cell, Table};
pub use toggle::Toggle;
