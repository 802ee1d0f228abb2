//! The controls' events, and the details that their `Last` properties give.

use std::collections::BTreeMap;

use engine::value::Value;
use engine::world::{Event, Raised};

use crate::library::Context;

pub const CHECK_BOX: Event = Event::named("check box changed");
pub const RADIO_BUTTON: Event = Event::named("radio button clicked");
pub const LIST_BOX: Event = Event::named("list box changed");
pub const COMBO_BOX: Event = Event::named("combo box changed");
pub const TREE_VIEW: Event = Event::named("tree view changed");
pub const SLIDER: Event = Event::named("slider changed");
pub const MENU: Event = Event::named("menu clicked");
pub const RIGHT_CLICK_MENU: Event = Event::named("right-click menu");
pub const CONTEXT_MENU: Event = Event::named("context menu");
/// It has no member, and only brings `LastPassword` up to date.
pub const PASSWORD_TYPED: Event = Event::named("password typed");
pub const PASSWORD_ENTERED: Event = Event::named("password entered");
pub const RICH_TEXT: Event = Event::named("rich text typed");
pub const LIST_VIEW_SELECTION: Event = Event::named("list view selection");
pub const DATA_VIEW_SELECTION: Event = Event::named("data view selection");
pub const DATA_VIEW_CELL: Event = Event::named("data view cell");
/// It has no member, and only brings `LastDataView` up to date.
pub const DATA_VIEW_CLICKED: Event = Event::named("data view clicked");
pub const FILE_DROPPED: Event = Event::named("file dropped");

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    CheckBox,
    CheckBoxState,
    RadioButton,
    RadioButtonGroup,
    ListBox,
    ListBoxIndex,
    ComboBox,
    ComboBoxIndex,
    TreeView,
    TreeViewIndex,
    Slider,
    SliderValue,
    Menu,
    MenuItem,
    RightClickMenuItem,
    ContextControl,
    ContextItem,
    PasswordBox,
    Password,
    RichTextBox,
    ListView,
    ListViewRow,
    DataView,
    DataViewCell,
}

#[derive(Clone, Default)]
struct Last(BTreeMap<Detail, Value>);

pub fn with(event: Event, details: impl IntoIterator<Item = (Detail, Value)>) -> Raised {
    let details = Vec::from_iter(details);
    event.with(move |world| world.extension.get_mut::<Last>().0.extend(details.iter().cloned()))
}

pub fn last(cx: &Context, detail: Detail) -> Value {
    cx.world.extension.get::<Last>().and_then(|last| last.0.get(&detail)).cloned().unwrap_or(Value::EMPTY)
}
