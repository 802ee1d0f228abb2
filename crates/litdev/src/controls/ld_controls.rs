//! `LDControls`: more kinds of controls, and more ways to use the standard ones.

use std::task::{Poll, ready};

use engine::limits::Limit;
use engine::value::Value;
use engine::world::Event;
use engine::world::color::Color;
use engine::world::graphics::{Brush, Editor};
use syntax::message;

use super::access::{self, Added, add_toggle, find_menu, outcome, text_of, within_limits};
use super::events::{self, Detail};
use super::items::{Items, load_icons};
use super::lists::{array_items, change_item, find_list, list_items, tree_items};
use super::routing::give_focus;
use super::sketch::PANEL;
use super::tables::{self, data_view, data_view_if_known, list_view, optional_color};
use super::widgets::{ComboBox, ItemList, MenuBar, PasswordBox, ProgressBar, RichText, Slider, Toggle};
use super::words::words;
use super::{button_style, context_menus, rich_style, set_foreground};
use crate::arrays::{entries, to_double};
use crate::errors::{fail, known_color, known_shape};
use crate::library::graphics::{NamedShape, PictureResult, look_up};
use crate::library::{Context, object};

/// Check boxes, lists, sliders, menus, trees, tables and boxes of styled text for the graphics window.
#[object(GRAPHICS_WINDOW)]
impl LDControls {
    /// Adds a box that the user can tick, and gives its name. Like every control here, it starts in the top left
    /// corner, and Shapes.Move moves it.
    ///
    /// ~~~smallbasic
    /// box = LDControls.AddCheckBox("Sound")
    /// Shapes.Move(box, 20, 20)
    /// ~~~
    #[method(AddCheckBox, READS_INPUT, SHOWS_TEXT)]
    fn add_check_box(
        cx: &mut Context,
        /// The words beside the box.
        title: String,
    ) -> Added {
        add_toggle(cx, title, None)
    }

    /// Ticks a check box, or clears it.
    ///
    /// ~~~smallbasic
    /// box = LDControls.AddCheckBox("Sound")
    /// LDControls.CheckBoxState(box, "True")
    /// ~~~
    #[method(CheckBoxState)]
    fn check_box_state(
        cx: &mut Context,
        /// The name of the check box.
        shape_name: NamedShape,
        /// "True" ticks it.
        state: bool,
    ) {
        access::change(cx, shape_name, |toggle: &mut Toggle, _, out| {
            if !toggle.is_radio_button() {
                toggle.set(state, out);
            }
        });
    }

    /// Tells whether a check box is ticked: "True" or "False".
    ///
    /// ~~~smallbasic
    /// box = LDControls.AddCheckBox("Sound")
    /// GraphicsWindow.Title = LDControls.CheckBoxGetState(box)
    /// ~~~
    #[method(CheckBoxGetState)]
    fn check_box_get_state(
        cx: &mut Context,
        /// The name of the check box.
        shape_name: NamedShape,
    ) -> Option<bool> {
        access::read::<Toggle>(cx, shape_name).filter(|toggle| !toggle.is_radio_button()).map(|toggle| toggle.is_on)
    }

    /// Starts your sub when a check box is ticked or cleared.
    ///
    /// ~~~smallbasic
    /// LDControls.AddCheckBox("Sound")
    /// LDControls.CheckBoxChanged = OnEvent
    /// Sub OnEvent
    ///   GraphicsWindow.Title = LDControls.LastCheckBoxState
    /// EndSub
    /// ~~~
    #[event(CheckBoxChanged)]
    const CHECK_BOX_CHANGED: Event = events::CHECK_BOX;

    /// Whether the check box that changed last became ticked: "True" or "False".
    ///
    /// ~~~smallbasic
    /// LDControls.AddCheckBox("Sound")
    /// LDControls.CheckBoxChanged = OnEvent
    /// Sub OnEvent
    ///   GraphicsWindow.Title = LDControls.LastCheckBoxState
    /// EndSub
    /// ~~~
    #[get(LastCheckBoxState)]
    fn last_check_box_state(cx: &mut Context) -> Value {
        events::last(cx, Detail::CheckBoxState)
    }

    /// The name of the check box that changed last.
    ///
    /// ~~~smallbasic
    /// LDControls.AddCheckBox("Sound")
    /// LDControls.CheckBoxChanged = OnEvent
    /// Sub OnEvent
    ///   GraphicsWindow.Title = LDControls.LastCheckBox
    /// EndSub
    /// ~~~
    #[get(LastCheckBox)]
    fn last_check_box(cx: &mut Context) -> Value {
        events::last(cx, Detail::CheckBox)
    }

    /// Adds a round button, and gives its name. Only one button in a group can be selected at a time.
    ///
    /// ~~~smallbasic
    /// LDControls.AddRadioButton("Easy", "level")
    /// hard = LDControls.AddRadioButton("Hard", "level")
    /// Shapes.Move(hard, 0, 24)
    /// ~~~
    #[method(AddRadioButton, READS_INPUT, SHOWS_TEXT)]
    fn add_radio_button(
        cx: &mut Context,
        /// The words beside the button.
        title: String,
        /// Any word. Buttons with the same word are one group.
        group: String,
    ) -> Added {
        add_toggle(cx, title, Some(group))
    }

    /// Selects a radio button, and clears the others in its group.
    ///
    /// ~~~smallbasic
    /// easy = LDControls.AddRadioButton("Easy", "level")
    /// LDControls.RadioButtonSet(easy)
    /// ~~~
    #[method(RadioButtonSet)]
    fn radio_button_set(
        cx: &mut Context,
        /// The name of the radio button.
        shape_name: NamedShape,
    ) {
        access::change(cx, shape_name, |toggle: &mut Toggle, _, out| {
            if toggle.is_radio_button() {
                toggle.set(true, out);
            }
        });
    }

    /// Tells whether a radio button is selected: "True" or "False".
    ///
    /// ~~~smallbasic
    /// easy = LDControls.AddRadioButton("Easy", "level")
    /// GraphicsWindow.Title = LDControls.RadioButtonGet(easy)
    /// ~~~
    #[method(RadioButtonGet)]
    fn radio_button_get(
        cx: &mut Context,
        /// The name of the radio button.
        shape_name: NamedShape,
    ) -> Option<bool> {
        access::read::<Toggle>(cx, shape_name).filter(|toggle| toggle.is_radio_button()).map(|toggle| toggle.is_on)
    }

    /// Starts your sub when a radio button becomes selected.
    ///
    /// ~~~smallbasic
    /// LDControls.AddRadioButton("Easy", "level")
    /// hard = LDControls.AddRadioButton("Hard", "level")
    /// Shapes.Move(hard, 0, 24)
    /// LDControls.RadioButtonClicked = OnEvent
    /// Sub OnEvent
    ///   GraphicsWindow.Title = LDControls.LastRadioButton
    /// EndSub
    /// ~~~
    #[event(RadioButtonClicked)]
    const RADIO_BUTTON_CLICKED: Event = events::RADIO_BUTTON;

    /// The name of the radio button that was selected last.
    ///
    /// ~~~smallbasic
    /// LDControls.AddRadioButton("Easy", "level")
    /// hard = LDControls.AddRadioButton("Hard", "level")
    /// Shapes.Move(hard, 0, 24)
    /// LDControls.RadioButtonClicked = OnEvent
    /// Sub OnEvent
    ///   GraphicsWindow.Title = LDControls.LastRadioButton
    /// EndSub
    /// ~~~
    #[get(LastRadioButton)]
    fn last_radio_button(cx: &mut Context) -> Value {
        events::last(cx, Detail::RadioButton)
    }

    /// The group of the radio button that was selected last.
    ///
    /// ~~~smallbasic
    /// LDControls.AddRadioButton("Easy", "level")
    /// hard = LDControls.AddRadioButton("Hard", "level")
    /// Shapes.Move(hard, 0, 24)
    /// LDControls.RadioButtonClicked = OnEvent
    /// Sub OnEvent
    ///   GraphicsWindow.Title = LDControls.LastRadioButtonGroup
    /// EndSub
    /// ~~~
    #[get(LastRadioButtonGroup)]
    fn last_radio_button_group(cx: &mut Context) -> Value {
        events::last(cx, Detail::RadioButtonGroup)
    }

    /// Adds a list from which the user can select one item, and gives its name.
    ///
    /// ~~~smallbasic
    /// pets = LDControls.AddListBox("1=Cat;2=Dog;3=Fish", 120, 90)
    /// Shapes.Move(pets, 20, 20)
    /// ~~~
    #[method(AddListBox, READS_INPUT, SHOWS_TEXT)]
    fn add_list_box(
        cx: &mut Context,
        /// An array of the items, or the name of an LDList or an LDArray.
        list: &Value,
        /// How wide, in pixels.
        width: f64,
        /// How tall, in pixels.
        height: f64,
    ) -> Added {
        access::add(cx, (width, height), |cx, _| Some(ItemList::new(list_items(cx, list)?, false)))
    }

    /// Puts new items in a list box, in place of the old ones.
    ///
    /// ~~~smallbasic
    /// pets = LDControls.AddListBox("1=Cat;2=Dog;3=Fish", 120, 90)
    /// LDControls.ListBoxContent(pets, "1=Hamster;2=Parrot")
    /// ~~~
    #[method(ListBoxContent)]
    fn list_box_content(
        cx: &mut Context,
        /// The name of the list box.
        shape_name: NamedShape,
        /// An array of the items, or the name of an LDList or an LDArray.
        list: &Value,
    ) {
        if let Some((id, items)) = find_list(cx, shape_name, false).zip(list_items(cx, list)) {
            access::change_at(cx, id, |list: &mut ItemList, look, _| list.set_items(items, look));
        }
    }

    /// Selects an item in a list box.
    ///
    /// ~~~smallbasic
    /// pets = LDControls.AddListBox("1=Cat;2=Dog;3=Fish", 120, 90)
    /// LDControls.ListBoxSelect(pets, 2)
    /// ~~~
    #[method(ListBoxSelect)]
    fn list_box_select(
        cx: &mut Context,
        /// The name of the list box.
        shape_name: NamedShape,
        /// The item's index in the array.
        node: String,
    ) {
        change_item(cx, shape_name, false, &node, ItemList::select);
    }

    /// Gives the index of the item that is selected in a list box, or "" if none is.
    ///
    /// ~~~smallbasic
    /// pets = LDControls.AddListBox("1=Cat;2=Dog;3=Fish", 120, 90)
    /// LDControls.ListBoxSelect(pets, 2)
    /// GraphicsWindow.Title = LDControls.ListBoxGetSelected(pets)
    /// ~~~
    #[method(ListBoxGetSelected)]
    fn list_box_get_selected(
        cx: &mut Context,
        /// The name of the list box.
        shape_name: NamedShape,
    ) -> Option<Value> {
        access::read::<ItemList>(cx, shape_name).filter(|list| !list.is_tree)?.selected_key()
    }

    /// Starts your sub when an item in a list box is selected, or is clicked again.
    ///
    /// ~~~smallbasic
    /// LDControls.AddListBox("1=Cat;2=Dog;3=Fish", 120, 90)
    /// LDControls.ListBoxItemChanged = OnEvent
    /// Sub OnEvent
    ///   GraphicsWindow.Title = LDControls.LastListBoxIndex
    /// EndSub
    /// ~~~
    #[event(ListBoxItemChanged)]
    const LIST_BOX_ITEM_CHANGED: Event = events::LIST_BOX;

    /// The index that the last selected item of a list box has in its array.
    ///
    /// ~~~smallbasic
    /// LDControls.AddListBox("1=Cat;2=Dog;3=Fish", 120, 90)
    /// LDControls.ListBoxItemChanged = OnEvent
    /// Sub OnEvent
    ///   GraphicsWindow.Title = LDControls.LastListBoxIndex
    /// EndSub
    /// ~~~
    #[get(LastListBoxIndex)]
    fn last_list_box_index(cx: &mut Context) -> Value {
        events::last(cx, Detail::ListBoxIndex)
    }

    /// The name of the list box in which an item was selected last.
    ///
    /// ~~~smallbasic
    /// LDControls.AddListBox("1=Cat;2=Dog;3=Fish", 120, 90)
    /// LDControls.ListBoxItemChanged = OnEvent
    /// Sub OnEvent
    ///   GraphicsWindow.Title = LDControls.LastListBox
    /// EndSub
    /// ~~~
    #[get(LastListBox)]
    fn last_list_box(cx: &mut Context) -> Value {
        events::last(cx, Detail::ListBox)
    }

    /// Adds a list that drops down when it is clicked, and gives its name. Its first item starts selected.
    ///
    /// ~~~smallbasic
    /// pets = LDControls.AddComboBox("1=Cat;2=Dog;3=Fish", 120, 200)
    /// Shapes.Move(pets, 20, 20)
    /// ~~~
    #[method(AddComboBox, READS_INPUT, SHOWS_TEXT)]
    fn add_combo_box(
        cx: &mut Context,
        /// An array of the items.
        #[takes(Array)]
        list: &Value,
        /// How wide, in pixels.
        width: f64,
        /// How tall the open list may be, in pixels.
        height: f64,
    ) -> Added {
        access::add(cx, (width, height), |cx, look| {
            look.background = ComboBox::BACKGROUND.into();
            Some(ComboBox::new(array_items(cx, list)?, height))
        })
    }

    /// Puts new items in a combo box, in place of the old ones.
    ///
    /// ~~~smallbasic
    /// pets = LDControls.AddComboBox("1=Cat;2=Dog;3=Fish", 120, 200)
    /// LDControls.ComboBoxContent(pets, "1=Hamster;2=Parrot")
    /// ~~~
    #[method(ComboBoxContent)]
    fn combo_box_content(
        cx: &mut Context,
        /// The name of the combo box.
        shape_name: NamedShape,
        /// An array of the items.
        #[takes(Array)]
        list: &Value,
    ) {
        if let Some(items) = array_items(cx, list) {
            access::change(cx, shape_name, |combo_box: &mut ComboBox, _, _| combo_box.set_items(items));
        }
    }

    /// Selects an item in a combo box.
    ///
    /// ~~~smallbasic
    /// pets = LDControls.AddComboBox("1=Cat;2=Dog;3=Fish", 120, 200)
    /// LDControls.ComboBoxSelect(pets, 2)
    /// ~~~
    #[method(ComboBoxSelect)]
    fn combo_box_select(
        cx: &mut Context,
        /// The name of the combo box.
        shape_name: NamedShape,
        /// The item's index in the array.
        node: String,
    ) {
        access::change(cx, shape_name, |combo_box: &mut ComboBox, _, out| combo_box.select_key(&node, out));
    }

    /// Gives the index of the item that is selected in a combo box.
    ///
    /// ~~~smallbasic
    /// pets = LDControls.AddComboBox("1=Cat;2=Dog;3=Fish", 120, 200)
    /// GraphicsWindow.Title = LDControls.ComboBoxGetSelected(pets)
    /// ~~~
    #[method(ComboBoxGetSelected)]
    fn combo_box_get_selected(
        cx: &mut Context,
        /// The name of the combo box.
        shape_name: NamedShape,
    ) -> Option<Value> {
        access::read::<ComboBox>(cx, shape_name)?.selected_key()
    }

    /// Starts your sub when an item in a combo box is selected.
    ///
    /// ~~~smallbasic
    /// LDControls.AddComboBox("1=Cat;2=Dog;3=Fish", 120, 200)
    /// LDControls.ComboBoxItemChanged = OnEvent
    /// Sub OnEvent
    ///   GraphicsWindow.Title = LDControls.LastComboBoxIndex
    /// EndSub
    /// ~~~
    #[event(ComboBoxItemChanged)]
    const COMBO_BOX_ITEM_CHANGED: Event = events::COMBO_BOX;

    /// The index that the last selected item of a combo box has in its array.
    ///
    /// ~~~smallbasic
    /// LDControls.AddComboBox("1=Cat;2=Dog;3=Fish", 120, 200)
    /// LDControls.ComboBoxItemChanged = OnEvent
    /// Sub OnEvent
    ///   GraphicsWindow.Title = LDControls.LastComboBoxIndex
    /// EndSub
    /// ~~~
    #[get(LastComboBoxIndex)]
    fn last_combo_box_index(cx: &mut Context) -> Value {
        events::last(cx, Detail::ComboBoxIndex)
    }

    /// The name of the combo box in which an item was selected last.
    ///
    /// ~~~smallbasic
    /// LDControls.AddComboBox("1=Cat;2=Dog;3=Fish", 120, 200)
    /// LDControls.ComboBoxItemChanged = OnEvent
    /// Sub OnEvent
    ///   GraphicsWindow.Title = LDControls.LastComboBox
    /// EndSub
    /// ~~~
    #[get(LastComboBox)]
    fn last_combo_box(cx: &mut Context) -> Value {
        events::last(cx, Detail::ComboBox)
    }

    /// Adds a knob that the user can slide from 0 to 100, and gives its name.
    ///
    /// ~~~smallbasic
    /// slider = LDControls.AddSlider(200, 30, "H")
    /// Shapes.Move(slider, 20, 20)
    /// ~~~
    #[method(AddSlider, READS_INPUT, TRACKS_MOUSE)]
    fn add_slider(
        cx: &mut Context,
        /// How wide, in pixels.
        width: f64,
        /// How tall, in pixels.
        height: f64,
        /// "H" for one that lies flat, or "V" for one that stands up.
        orientation: String,
    ) -> Added {
        access::add(cx, (width, height), |_, look| {
            look.background = Brush::CLEAR;
            Some(Slider::new(&orientation))
        })
    }

    /// Moves a slider's knob.
    ///
    /// ~~~smallbasic
    /// slider = LDControls.AddSlider(200, 30, "H")
    /// LDControls.SliderValue(slider, 75)
    /// ~~~
    #[method(SliderValue)]
    fn slider_value(
        cx: &mut Context,
        /// The name of the slider.
        shape_name: NamedShape,
        /// From 0 to 100.
        value: f64,
    ) {
        access::change(cx, shape_name, |slider: &mut Slider, _, out| slider.set(value, out));
    }

    /// Tells where a slider's knob is, from 0 to 100.
    ///
    /// ~~~smallbasic
    /// slider = LDControls.AddSlider(200, 30, "H")
    /// GraphicsWindow.Title = LDControls.SliderGetValue(slider)
    /// ~~~
    #[method(SliderGetValue)]
    fn slider_get_value(
        cx: &mut Context,
        /// The name of the slider.
        shape_name: NamedShape,
    ) -> f64 {
        access::read(cx, shape_name).map_or(0.0, Slider::value)
    }

    /// Starts your sub when a slider's knob moves.
    ///
    /// ~~~smallbasic
    /// LDControls.AddSlider(200, 30, "H")
    /// LDControls.SliderChanged = OnEvent
    /// Sub OnEvent
    ///   GraphicsWindow.Title = LDControls.LastSliderValue
    /// EndSub
    /// ~~~
    #[event(SliderChanged)]
    const SLIDER_CHANGED: Event = events::SLIDER;

    /// The value of the slider that moved last.
    ///
    /// ~~~smallbasic
    /// LDControls.AddSlider(200, 30, "H")
    /// LDControls.SliderChanged = OnEvent
    /// Sub OnEvent
    ///   GraphicsWindow.Title = LDControls.LastSliderValue
    /// EndSub
    /// ~~~
    #[get(LastSliderValue)]
    fn last_slider_value(cx: &mut Context) -> Value {
        events::last(cx, Detail::SliderValue)
    }

    /// The name of the slider that moved last.
    ///
    /// ~~~smallbasic
    /// LDControls.AddSlider(200, 30, "H")
    /// LDControls.SliderChanged = OnEvent
    /// Sub OnEvent
    ///   GraphicsWindow.Title = LDControls.LastSlider
    /// EndSub
    /// ~~~
    #[get(LastSlider)]
    fn last_slider(cx: &mut Context) -> Value {
        events::last(cx, Detail::Slider)
    }

    /// Adds a bar that fills up in the brush's color, and gives its name.
    ///
    /// ~~~smallbasic
    /// bar = LDControls.AddProgressBar(200, 20, "H")
    /// LDControls.ProgressBarValue(bar, 40)
    /// ~~~
    #[method(AddProgressBar)]
    fn add_progress_bar(
        cx: &mut Context,
        /// How wide, in pixels.
        width: f64,
        /// How tall, in pixels.
        height: f64,
        /// "H" for one that lies flat, or "V" for one that stands up.
        orientation: String,
    ) -> Added {
        access::add(cx, (width, height), |_, look| {
            look.background = ProgressBar::BACKGROUND.into();
            Some(ProgressBar::new(&orientation))
        })
    }

    /// Sets how full a progress bar is.
    ///
    /// ~~~smallbasic
    /// bar = LDControls.AddProgressBar(200, 20, "H")
    /// LDControls.ProgressBarValue(bar, 40)
    /// ~~~
    #[method(ProgressBarValue)]
    fn progress_bar_value(
        cx: &mut Context,
        /// The name of the progress bar.
        shape_name: NamedShape,
        /// From 0 for empty to 100 for full.
        value: f64,
    ) {
        access::change(cx, shape_name, |bar: &mut ProgressBar, _, _| bar.set(value));
    }

    /// Adds a box that shows a dot for each letter that is typed, and gives its name. LastPassword has the letters.
    ///
    /// ~~~smallbasic
    /// box = LDControls.AddPasswordBox(160, 24, 12)
    /// Shapes.Move(box, 20, 20)
    /// ~~~
    #[method(AddPasswordBox, READS_INPUT, SHOWS_TEXT)]
    fn add_password_box(
        cx: &mut Context,
        /// How wide, in pixels.
        width: f64,
        /// How tall, in pixels.
        height: f64,
        /// How many letters it takes at most. 0 is any number.
        length: f64,
    ) -> Added {
        if length < 0.0 {
            return Ok(fail(cx, "A length can't be less than 0."));
        }
        access::add(cx, (width, height), |_, look| Some(PasswordBox::new(length as usize, look)))
    }

    /// Starts your sub when Enter is pressed in a password box.
    ///
    /// ~~~smallbasic
    /// LDControls.AddPasswordBox(160, 24, 12)
    /// LDControls.PasswordEntered = OnEvent
    /// Sub OnEvent
    ///   GraphicsWindow.Title = LDControls.LastPassword
    /// EndSub
    /// ~~~
    #[event(PasswordEntered)]
    const PASSWORD_ENTERED: Event = events::PASSWORD_ENTERED;

    /// The text in the password box that was used last.
    ///
    /// ~~~smallbasic
    /// LDControls.AddPasswordBox(160, 24, 12)
    /// LDControls.PasswordEntered = OnEvent
    /// Sub OnEvent
    ///   GraphicsWindow.Title = LDControls.LastPassword
    /// EndSub
    /// ~~~
    #[get(LastPassword)]
    fn last_password(cx: &mut Context) -> Value {
        events::last(cx, Detail::Password)
    }

    /// The name of the password box that was used last.
    ///
    /// ~~~smallbasic
    /// LDControls.AddPasswordBox(160, 24, 12)
    /// LDControls.PasswordEntered = OnEvent
    /// Sub OnEvent
    ///   GraphicsWindow.Title = LDControls.LastPasswordBox
    /// EndSub
    /// ~~~
    #[get(LastPasswordBox)]
    fn last_password_box(cx: &mut Context) -> Value {
        events::last(cx, Detail::PasswordBox)
    }

    /// Stops the user from changing a text box's text, or allows it again. Your program can still change it.
    ///
    /// ~~~smallbasic
    /// box = Controls.AddMultiLineTextBox(20, 20)
    /// Controls.SetTextBoxText(box, "Hello there")
    /// LDControls.TextBoxReadOnly(box, "True")
    /// ~~~
    #[method(TextBoxReadOnly)]
    fn text_box_read_only(
        cx: &mut Context,
        /// The name of the text box.
        shape_name: NamedShape,
        /// "True" stops changes.
        read_only: bool,
    ) {
        if let Some(text_box) = access::text_box(cx, shape_name) {
            text_box.is_read_only = read_only;
        }
    }

    /// Makes the Tab key type a tab in a text box, and not go on to the next control.
    ///
    /// ~~~smallbasic
    /// box = Controls.AddMultiLineTextBox(20, 20)
    /// Controls.SetTextBoxText(box, "Hello there")
    /// LDControls.TextBoxTab(box, "True")
    /// ~~~
    #[method(TextBoxTab)]
    fn text_box_tab(
        cx: &mut Context,
        /// The name of the text box.
        shape_name: NamedShape,
        /// "True" types tabs.
        accepts_tab: bool,
    ) {
        if let Some(text_box) = access::text_box(cx, shape_name) {
            text_box.takes_tab = accepts_tab;
        }
    }

    /// Sets where typing will go on in a text box.
    ///
    /// ~~~smallbasic
    /// box = Controls.AddMultiLineTextBox(20, 20)
    /// Controls.SetTextBoxText(box, "Hello there")
    /// LDControls.SetCursorPosition(box, 5)
    /// LDFocus.SetFocus(box)
    /// ~~~
    #[method(SetCursorPosition)]
    fn set_cursor_position(
        cx: &mut Context,
        /// The name of the text box.
        shape_name: NamedShape,
        /// How many letters come before that place.
        position: f64,
    ) {
        if let Some(text_box) = access::text_box(cx, shape_name) {
            let mut units = 0;
            let is_past = |&(_, letter): &(usize, char)| {
                units += letter.len_utf16();
                units > position as usize
            };
            let content = text_box.content();
            let offset = content.char_indices().find(is_past).map_or(content.len(), |(offset, _)| offset);
            // The two halves of a line end have no place between them.
            let is_in_line_end = content[..offset].ends_with('\r') && content[offset..].starts_with('\n');
            text_box.move_caret(offset + usize::from(is_in_line_end), false);
        }
    }

    /// Scrolls a text box or a rich text box down to its last line.
    ///
    /// ~~~smallbasic
    /// box = Controls.AddMultiLineTextBox(20, 20)
    /// Controls.SetTextBoxText(box, "Hello there")
    /// LDControls.SetCursorToEnd(box)
    /// ~~~
    #[method(SetCursorToEnd)]
    fn set_cursor_to_end(
        cx: &mut Context,
        /// The name of the text box.
        shape_name: NamedShape,
    ) {
        if let Some(text_box) = access::text_box(cx, shape_name) {
            text_box.scroll_to_end();
        } else if let Some(id) = look_up(cx, shape_name) {
            access::change_at(cx, id, |text: &mut RichText, _, _| text.scroll_to_end());
        }
    }

    /// Gives a button round corners and colors of your own. It gives "SUCCESS" or "FAILED".
    ///
    /// ~~~smallbasic
    /// play = Controls.AddButton("Play", 20, 20)
    /// Controls.SetSize(play, 120, 40)
    /// LDControls.SetButtonStyle(play, "Blue", "Teal", "Navy", "White", "White", "Gold", 12, "True")
    /// ~~~
    #[method(SetButtonStyle)]
    #[expect(clippy::too_many_arguments, reason = "the member has this many")]
    fn set_button_style(
        cx: &mut Context,
        /// The name of the button.
        shape_name: NamedShape,
        /// The color or brush that fills it.
        brush_unpressed: &Value,
        /// The same while the mouse is on it.
        brush_mouse_over: &Value,
        /// The same while it is pressed.
        brush_pressed: &Value,
        /// The color of its words.
        #[takes(Color)]
        pen_unpressed: &Value,
        /// The same while the mouse is on it.
        #[takes(Color)]
        pen_mouse_over: &Value,
        /// The same while it is pressed.
        #[takes(Color)]
        pen_pressed: &Value,
        /// How round its corners are, in pixels.
        radius: f64,
        /// "True" makes its top shine.
        shine: bool,
    ) -> &'static str {
        let fills = [brush_unpressed, brush_mouse_over, brush_pressed];
        outcome(button_style::set(cx, shape_name, fills, [pen_unpressed, pen_mouse_over, pen_pressed], radius, shine))
    }

    /// Adds a bar of menus, and gives its name.
    ///
    /// ~~~smallbasic
    /// items["Game"] = "Main"
    /// items["New"] = "Game"
    /// items["Sound"] = "Game"
    /// LDControls.AddMenu(300, 24, items, "", "Sound=True")
    /// ~~~
    #[method(AddMenu, READS_INPUT, SHOWS_TEXT)]
    fn add_menu(
        cx: &mut Context,
        /// How wide, in pixels.
        width: f64,
        /// How tall, in pixels.
        height: f64,
        /// An array with an index for each item's words.
        /// Its value is the item that it is under, or "Main" for the bar.
        /// An index of only hyphens is a line.
        #[takes(Array)]
        menu_list: &Value,
        /// An array of pictures under the same indices, or "".
        #[takes(Array)]
        icon_list: &Value,
        /// An array with "True" or "False" for each item that can be ticked, or "".
        #[takes(Array)]
        check_list: &Value,
    ) -> Poll<Added> {
        let icons = ready!(load_icons(cx, icon_list))?;
        Poll::Ready(access::add(cx, (width, height), |cx, look| {
            look.background = PANEL.into();
            let items = Items::of_menu(menu_list, &icons, check_list, &cx.world.memory);
            within_limits(cx, items).map(MenuBar::new)
        }))
    }

    /// Starts your sub when an item is chosen from a menu bar.
    ///
    /// ~~~smallbasic
    /// items["Game"] = "Main"
    /// items["New"] = "Game"
    /// items["Sound"] = "Game"
    /// LDControls.AddMenu(300, 24, items, "", "Sound=True")
    /// LDControls.MenuClicked = OnEvent
    /// Sub OnEvent
    ///   GraphicsWindow.Title = LDControls.LastMenuItem
    /// EndSub
    /// ~~~
    #[event(MenuClicked)]
    const MENU_CLICKED: Event = events::MENU;

    /// The words of the menu item that was chosen last.
    ///
    /// ~~~smallbasic
    /// items["Game"] = "Main"
    /// items["New"] = "Game"
    /// items["Sound"] = "Game"
    /// LDControls.AddMenu(300, 24, items, "", "Sound=True")
    /// LDControls.MenuClicked = OnEvent
    /// Sub OnEvent
    ///   GraphicsWindow.Title = LDControls.LastMenuItem
    /// EndSub
    /// ~~~
    #[get(LastMenuItem)]
    fn last_menu_item(cx: &mut Context) -> Value {
        events::last(cx, Detail::MenuItem)
    }

    /// The name of the menu bar from which an item was chosen last.
    ///
    /// ~~~smallbasic
    /// items["Game"] = "Main"
    /// items["New"] = "Game"
    /// items["Sound"] = "Game"
    /// LDControls.AddMenu(300, 24, items, "", "Sound=True")
    /// LDControls.MenuClicked = OnEvent
    /// Sub OnEvent
    ///   GraphicsWindow.Title = LDControls.LastMenu
    /// EndSub
    /// ~~~
    #[get(LastMenu)]
    fn last_menu(cx: &mut Context) -> Value {
        events::last(cx, Detail::Menu)
    }

    /// Tells whether a menu item is ticked: "True" or "False".
    ///
    /// ~~~smallbasic
    /// items["Game"] = "Main"
    /// items["New"] = "Game"
    /// items["Sound"] = "Game"
    /// menu = LDControls.AddMenu(300, 24, items, "", "Sound=True")
    /// GraphicsWindow.Title = LDControls.MenuChecked(menu, "Sound")
    /// ~~~
    #[method(MenuChecked)]
    fn menu_checked(
        cx: &mut Context,
        /// The name of the menu bar.
        shape_name: NamedShape,
        /// The item's words.
        item_name: String,
    ) -> bool {
        find_menu(cx, shape_name)
            .and_then(|id| access::widget::<MenuBar>(cx.world, id))
            .is_some_and(|bar| bar.is_ticked(&item_name))
    }

    /// Sets the color behind the items that drop down from a menu bar.
    ///
    /// ~~~smallbasic
    /// items["Game"] = "Main"
    /// items["New"] = "Game"
    /// items["Sound"] = "Game"
    /// menu = LDControls.AddMenu(300, 24, items, "", "Sound=True")
    /// LDControls.MenuBackground(menu, "LightYellow")
    /// ~~~
    #[method(MenuBackground)]
    fn menu_background(
        cx: &mut Context,
        /// The name of the menu bar.
        shape_name: NamedShape,
        /// The color.
        #[takes(Color)]
        colour: &Value,
    ) {
        if let Some(id) = find_menu(cx, shape_name)
            && let Some(color) = known_color(cx, colour)
        {
            access::change_at(cx, id, |bar: &mut MenuBar, _, _| bar.menu_background = color);
        }
    }

    /// Gives one shape or control a menu that a right click opens.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(80, 80)
    /// LDControls.AddContextMenu(ball, "1=Kick;2=Throw", "")
    /// ~~~
    #[method(AddContextMenu, READS_INPUT, SHOWS_TEXT)]
    fn add_context_menu(
        cx: &mut Context,
        /// The name of the shape or control.
        shape_name: NamedShape,
        /// An array of the words for each item.
        #[takes(Array)]
        items: &Value,
        /// An array of pictures under the same indices, or "".
        #[takes(Array)]
        images: &Value,
    ) -> PictureResult<()> {
        match known_shape(cx, shape_name) {
            Some(id) => context_menus::set(cx, Some(id), items, images),
            None => Poll::Ready(Ok(())),
        }
    }

    /// Starts your sub when an item is chosen from a shape's own menu.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(80, 80)
    /// LDControls.AddContextMenu(ball, "1=Kick;2=Throw", "")
    /// LDControls.ContextMenuClicked = OnEvent
    /// Sub OnEvent
    ///   GraphicsWindow.Title = LDControls.LastContextItem
    /// EndSub
    /// ~~~
    #[event(ContextMenuClicked, alias = ContextMenu)]
    const CONTEXT_MENU_CLICKED: Event = events::CONTEXT_MENU;

    /// The index of the item that was chosen last from a shape's own menu.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(80, 80)
    /// LDControls.AddContextMenu(ball, "1=Kick;2=Throw", "")
    /// LDControls.ContextMenuClicked = OnEvent
    /// Sub OnEvent
    ///   GraphicsWindow.Title = LDControls.LastContextItem
    /// EndSub
    /// ~~~
    #[get(LastContextItem)]
    fn last_context_item(cx: &mut Context) -> Value {
        events::last(cx, Detail::ContextItem)
    }

    /// The name of the shape from whose own menu an item was chosen last.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(80, 80)
    /// LDControls.AddContextMenu(ball, "1=Kick;2=Throw", "")
    /// LDControls.ContextMenuClicked = OnEvent
    /// Sub OnEvent
    ///   GraphicsWindow.Title = LDControls.LastContextControl
    /// EndSub
    /// ~~~
    #[get(LastContextControl)]
    fn last_context_control(cx: &mut Context) -> Value {
        events::last(cx, Detail::ContextControl)
    }

    /// Adds a list whose items, called nodes, can open to show more of them. It gives its name.
    ///
    /// ~~~smallbasic
    /// nodes[1][0] = "Animals"
    /// nodes[2][1] = "Cat"
    /// nodes[3][1] = "Dog"
    /// LDControls.AddTreeView(nodes, 160, 120)
    /// ~~~
    #[method(AddTreeView, READS_INPUT, SHOWS_TEXT)]
    fn add_tree_view(
        cx: &mut Context,
        /// An array in which `tree[number][parent]` is a node's words. The parent of a top node is 0.
        #[takes(Array)]
        tree: &Value,
        /// How wide, in pixels.
        width: f64,
        /// How tall, in pixels.
        height: f64,
    ) -> Added {
        access::add(cx, (width, height), |cx, look| {
            look.foreground = Color::BLACK;
            Some(ItemList::new(tree_items(cx, tree)?, true))
        })
    }

    /// Puts new nodes in a tree view, in place of the old ones.
    ///
    /// ~~~smallbasic
    /// nodes[1][0] = "Animals"
    /// nodes[2][1] = "Cat"
    /// nodes[3][1] = "Dog"
    /// tree = LDControls.AddTreeView(nodes, 160, 120)
    /// nodes[4][1] = "Fish"
    /// LDControls.TreeViewContent(tree, nodes)
    /// ~~~
    #[method(TreeViewContent)]
    fn tree_view_content(
        cx: &mut Context,
        /// The name of the tree view.
        shape_name: NamedShape,
        /// An array in which `tree[number][parent]` is a node's words. The parent of a top node is 0.
        #[takes(Array)]
        tree: &Value,
    ) {
        if let Some((id, items)) = find_list(cx, shape_name, true).zip(tree_items(cx, tree)) {
            set_foreground(cx.world, id, Color::BLACK);
            access::change_at(cx, id, |list: &mut ItemList, look, _| list.set_items(items, look));
        }
    }

    /// Opens or closes a node.
    ///
    /// ~~~smallbasic
    /// nodes[1][0] = "Animals"
    /// nodes[2][1] = "Cat"
    /// nodes[3][1] = "Dog"
    /// tree = LDControls.AddTreeView(nodes, 160, 120)
    /// LDControls.TreeViewExpand(tree, 1, "True", "False")
    /// ~~~
    #[method(TreeViewExpand)]
    fn tree_view_expand(
        cx: &mut Context,
        /// The name of the tree view.
        shape_name: NamedShape,
        /// The node's number, or 0 for all nodes.
        node: String,
        /// "True" opens it, and "False" closes it.
        expand: bool,
        /// "True" does the same to every node inside it.
        recursive: bool,
    ) {
        if node != "0" {
            change_item(cx, shape_name, true, &node, |tree, place, look, _| {
                tree.expand(Some(place), expand, recursive, look)
            });
        } else if let Some(id) = find_list(cx, shape_name, true) {
            access::change_at(cx, id, |tree: &mut ItemList, look, _| tree.expand(None, expand, true, look));
        }
    }

    /// Selects a node, and opens the nodes that it is inside.
    ///
    /// ~~~smallbasic
    /// nodes[1][0] = "Animals"
    /// nodes[2][1] = "Cat"
    /// nodes[3][1] = "Dog"
    /// tree = LDControls.AddTreeView(nodes, 160, 120)
    /// LDControls.TreeViewSelect(tree, 3)
    /// ~~~
    #[method(TreeViewSelect)]
    fn tree_view_select(
        cx: &mut Context,
        /// The name of the tree view.
        shape_name: NamedShape,
        /// The node's number.
        node: String,
    ) {
        if let Some(id) = change_item(cx, shape_name, true, &node, ItemList::select) {
            give_focus(cx.world, id);
        }
    }

    /// Gives the number of the node that is selected, or "" if none is.
    ///
    /// ~~~smallbasic
    /// nodes[1][0] = "Animals"
    /// nodes[2][1] = "Cat"
    /// nodes[3][1] = "Dog"
    /// tree = LDControls.AddTreeView(nodes, 160, 120)
    /// LDControls.TreeViewSelect(tree, 3)
    /// GraphicsWindow.Title = LDControls.TreeViewGetSelected(tree)
    /// ~~~
    #[method(TreeViewGetSelected)]
    fn tree_view_get_selected(
        cx: &mut Context,
        /// The name of the tree view.
        shape_name: NamedShape,
    ) -> Option<Value> {
        access::read::<ItemList>(cx, shape_name).filter(|list| list.is_tree)?.selected_key()
    }

    /// Lets the user change a node's words, or ends that and keeps them.
    ///
    /// ~~~smallbasic
    /// nodes[1][0] = "Animals"
    /// nodes[2][1] = "Cat"
    /// nodes[3][1] = "Dog"
    /// tree = LDControls.AddTreeView(nodes, 160, 120)
    /// LDControls.TreeViewEdit(tree, 2, "True")
    /// ~~~
    #[method(TreeViewEdit)]
    fn tree_view_edit(
        cx: &mut Context,
        /// The name of the tree view.
        shape_name: NamedShape,
        /// The node's number.
        node: String,
        /// "True" starts the change, and "False" ends it.
        editable: bool,
    ) {
        let id = change_item(cx, shape_name, true, &node, |tree, place, look, out| {
            tree.set_editable(place, editable, look, out)
        });
        if let Some(id) = id.filter(|_| editable) {
            give_focus(cx.world, id);
        }
    }

    /// Gives all the nodes as an array like the one that AddTreeView takes. They are numbered anew, from top to bottom.
    ///
    /// ~~~smallbasic
    /// nodes[1][0] = "Animals"
    /// nodes[2][1] = "Cat"
    /// nodes[3][1] = "Dog"
    /// tree = LDControls.AddTreeView(nodes, 160, 120)
    /// data = LDControls.TreeViewGetData(tree)
    /// GraphicsWindow.Title = data[2][1]
    /// ~~~
    #[method(TreeViewGetData)]
    fn tree_view_get_data(
        cx: &mut Context,
        /// The name of the tree view.
        shape_name: NamedShape,
    ) -> Option<Result<Value, Limit>> {
        access::read::<ItemList>(cx, shape_name).filter(|list| list.is_tree).map(ItemList::to_array)
    }

    /// Starts your sub when a node is selected.
    ///
    /// ~~~smallbasic
    /// nodes[1][0] = "Animals"
    /// nodes[2][1] = "Cat"
    /// nodes[3][1] = "Dog"
    /// LDControls.AddTreeView(nodes, 160, 120)
    /// LDControls.TreeViewItemChanged = OnEvent
    /// Sub OnEvent
    ///   GraphicsWindow.Title = LDControls.LastTreeViewIndex
    /// EndSub
    /// ~~~
    #[event(TreeViewItemChanged)]
    const TREE_VIEW_ITEM_CHANGED: Event = events::TREE_VIEW;

    /// The number of the node that was selected last.
    ///
    /// ~~~smallbasic
    /// nodes[1][0] = "Animals"
    /// nodes[2][1] = "Cat"
    /// nodes[3][1] = "Dog"
    /// LDControls.AddTreeView(nodes, 160, 120)
    /// LDControls.TreeViewItemChanged = OnEvent
    /// Sub OnEvent
    ///   GraphicsWindow.Title = LDControls.LastTreeViewIndex
    /// EndSub
    /// ~~~
    #[get(LastTreeViewIndex)]
    fn last_tree_view_index(cx: &mut Context) -> Value {
        events::last(cx, Detail::TreeViewIndex)
    }

    /// The name of the tree view in which a node was selected last.
    ///
    /// ~~~smallbasic
    /// nodes[1][0] = "Animals"
    /// nodes[2][1] = "Cat"
    /// nodes[3][1] = "Dog"
    /// LDControls.AddTreeView(nodes, 160, 120)
    /// LDControls.TreeViewItemChanged = OnEvent
    /// Sub OnEvent
    ///   GraphicsWindow.Title = LDControls.LastTreeView
    /// EndSub
    /// ~~~
    #[get(LastTreeView)]
    fn last_tree_view(cx: &mut Context) -> Value {
        events::last(cx, Detail::TreeView)
    }

    /// Adds a box for text in several fonts and colors, and gives its name. Long lines go on in the next one.
    ///
    /// ~~~smallbasic
    /// box = LDControls.AddRichTextBox(300, 200)
    /// LDControls.RichTextBoxSetText(box, "Once upon a time", "False")
    /// ~~~
    #[method(AddRichTextBox, READS_INPUT, SHOWS_TEXT)]
    fn add_rich_text_box(
        cx: &mut Context,
        /// How wide, in pixels.
        width: f64,
        /// How tall, in pixels.
        height: f64,
    ) -> Added {
        access::add(cx, (width, height), |cx, look| {
            let menu =
                words(cx, [message!("text-menu-cut"), message!("text-menu-copy"), message!("text-menu-select-all")]);
            Some(RichText::new(look, cx.world.graphics.style.font_name(), Items::of_texts(menu), &cx.world.memory))
        })
    }

    /// Puts a paragraph in a rich text box.
    ///
    /// ~~~smallbasic
    /// box = LDControls.AddRichTextBox(300, 200)
    /// LDControls.RichTextBoxSetText(box, "Once upon a time", "False")
    /// LDControls.RichTextBoxSetText(box, "there was a turtle.", "True")
    /// ~~~
    #[method(RichTextBoxSetText)]
    fn rich_text_box_set_text(
        cx: &mut Context,
        /// The name of the rich text box.
        shape_name: NamedShape,
        /// The words.
        text: String,
        /// "True" keeps what is there already.
        append: bool,
    ) {
        let added = access::change(cx, shape_name, |own: &mut RichText, look, out| {
            own.add(&[(&text, None)], append, look, out)
        });
        if let Some(added) = added {
            within_limits(cx, added);
        }
    }

    /// Gives the text in a rich text box, with a line end after each paragraph.
    ///
    /// ~~~smallbasic
    /// box = LDControls.AddRichTextBox(300, 200)
    /// LDControls.RichTextBoxSetText(box, "Once upon a time", "False")
    /// TextWindow.Write(LDControls.RichTextBoxGetText(box))
    /// ~~~
    #[method(RichTextBoxGetText)]
    fn rich_text_box_get_text(
        cx: &mut Context,
        /// The name of the rich text box.
        shape_name: NamedShape,
    ) -> Option<String> {
        access::read(cx, shape_name).map(RichText::plain_text)
    }

    /// Empties a rich text box.
    ///
    /// ~~~smallbasic
    /// box = LDControls.AddRichTextBox(300, 200)
    /// LDControls.RichTextBoxSetText(box, "Once upon a time", "False")
    /// Program.Delay(1000)
    /// LDControls.RichTextBoxClear(box)
    /// ~~~
    #[method(RichTextBoxClear)]
    fn rich_text_box_clear(
        cx: &mut Context,
        /// The name of the rich text box.
        shape_name: NamedShape,
    ) {
        access::change(cx, shape_name, RichText::clear);
    }

    /// Gives the RichTextBoxFont settings to all the text in a box that has no style of its own, now and later.
    ///
    /// ~~~smallbasic
    /// box = LDControls.AddRichTextBox(300, 200)
    /// LDControls.RichTextBoxSetText(box, "Once upon a time", "False")
    /// LDControls.RichTextBoxFontSize = 24
    /// LDControls.RichTextBoxDefault(box)
    /// ~~~
    #[method(RichTextBoxDefault)]
    fn rich_text_box_default(
        cx: &mut Context,
        /// The name of the rich text box.
        shape_name: NamedShape,
    ) {
        if let Some(id) = access::find::<RichText>(cx, shape_name) {
            rich_style::set_base(cx, id);
        }
    }

    /// Gives the RichTextBoxFont settings to the text that the user has selected, or else to what they type next.
    ///
    /// ~~~smallbasic
    /// box = LDControls.AddRichTextBox(300, 200)
    /// LDControls.RichTextBoxFontForeground = "Red"
    /// LDControls.RichTextBoxSelection(box)
    /// ~~~
    #[method(RichTextBoxSelection)]
    fn rich_text_box_selection(
        cx: &mut Context,
        /// The name of the rich text box.
        shape_name: NamedShape,
    ) {
        if let Some(id) = access::find::<RichText>(cx, shape_name) {
            rich_style::set_for_selection(cx, id);
        }
    }

    /// The font's name for RichTextBoxDefault and RichTextBoxSelection.
    ///
    /// ~~~smallbasic
    /// box = LDControls.AddRichTextBox(300, 200)
    /// LDControls.RichTextBoxSetText(box, "Once upon a time", "False")
    /// LDControls.RichTextBoxFontFamily = "Georgia"
    /// LDControls.RichTextBoxDefault(box)
    /// ~~~
    #[get(RichTextBoxFontFamily)]
    fn rich_text_box_font_family(cx: &mut Context) -> Value {
        rich_style::settings(cx).family.clone()
    }

    #[set(RichTextBoxFontFamily)]
    fn set_rich_text_box_font_family(cx: &mut Context, #[takes(Font)] family: &Value) {
        rich_style::settings(cx).family = family.clone();
    }

    /// The size of the letters, in pixels, for RichTextBoxDefault and RichTextBoxSelection.
    ///
    /// ~~~smallbasic
    /// box = LDControls.AddRichTextBox(300, 200)
    /// LDControls.RichTextBoxSetText(box, "Once upon a time", "False")
    /// LDControls.RichTextBoxFontSize = 24
    /// LDControls.RichTextBoxDefault(box)
    /// ~~~
    #[get(RichTextBoxFontSize)]
    fn rich_text_box_font_size(cx: &mut Context) -> Value {
        rich_style::settings(cx).size.clone()
    }

    #[set(RichTextBoxFontSize)]
    fn set_rich_text_box_font_size(cx: &mut Context, #[takes(Number)] size: &Value) {
        rich_style::settings(cx).size = size.clone();
    }

    /// Whether the letters are thick, for RichTextBoxDefault and RichTextBoxSelection.
    ///
    /// ~~~smallbasic
    /// box = LDControls.AddRichTextBox(300, 200)
    /// LDControls.RichTextBoxSetText(box, "Once upon a time", "False")
    /// LDControls.RichTextBoxFontBold = "True"
    /// LDControls.RichTextBoxDefault(box)
    /// ~~~
    #[get(RichTextBoxFontBold)]
    fn rich_text_box_font_bold(cx: &mut Context) -> bool {
        rich_style::settings(cx).bold
    }

    #[set(RichTextBoxFontBold)]
    fn set_rich_text_box_font_bold(cx: &mut Context, bold: bool) {
        rich_style::settings(cx).bold = bold;
    }

    /// Whether the letters lean, for RichTextBoxDefault and RichTextBoxSelection.
    ///
    /// ~~~smallbasic
    /// box = LDControls.AddRichTextBox(300, 200)
    /// LDControls.RichTextBoxSetText(box, "Once upon a time", "False")
    /// LDControls.RichTextBoxFontItalic = "True"
    /// LDControls.RichTextBoxDefault(box)
    /// ~~~
    #[get(RichTextBoxFontItalic, SLANTS_TEXT)]
    fn rich_text_box_font_italic(cx: &mut Context) -> bool {
        rich_style::settings(cx).italic
    }

    #[set(RichTextBoxFontItalic)]
    fn set_rich_text_box_font_italic(cx: &mut Context, italic: bool) {
        rich_style::settings(cx).italic = italic;
    }

    /// The color of the letters for RichTextBoxDefault and RichTextBoxSelection.
    ///
    /// ~~~smallbasic
    /// box = LDControls.AddRichTextBox(300, 200)
    /// LDControls.RichTextBoxSetText(box, "Once upon a time", "False")
    /// LDControls.RichTextBoxFontForeground = "Red"
    /// LDControls.RichTextBoxDefault(box)
    /// ~~~
    #[get(RichTextBoxFontForeground)]
    fn rich_text_box_font_foreground(cx: &mut Context) -> Value {
        rich_style::settings(cx).foreground.clone()
    }

    #[set(RichTextBoxFontForeground)]
    fn set_rich_text_box_font_foreground(cx: &mut Context, #[takes(Color)] foreground: &Value) {
        rich_style::settings(cx).foreground = foreground.clone();
    }

    /// The color behind the letters for RichTextBoxDefault and RichTextBoxSelection.
    ///
    /// ~~~smallbasic
    /// box = LDControls.AddRichTextBox(300, 200)
    /// LDControls.RichTextBoxSetText(box, "Once upon a time", "False")
    /// LDControls.RichTextBoxFontBackground = "LightYellow"
    /// LDControls.RichTextBoxDefault(box)
    /// ~~~
    #[get(RichTextBoxFontBackground)]
    fn rich_text_box_font_background(cx: &mut Context) -> Value {
        rich_style::settings(cx).background.clone()
    }

    #[set(RichTextBoxFontBackground)]
    fn set_rich_text_box_font_background(cx: &mut Context, #[takes(Color)] background: &Value) {
        rich_style::settings(cx).background = background.clone();
    }

    /// Reads an RTF file or a plain text file into a rich text box.
    ///
    /// It takes the words, fonts and colors of an RTF file, and leaves out the rest, such as pictures, tables and
    /// underlining.
    ///
    /// ~~~smallbasic
    /// box = LDControls.AddRichTextBox(300, 200)
    /// LDControls.RichTextBoxSetText(box, "Once upon a time", "False")
    /// LDControls.RichTextBoxSave(box, Program.Directory + "\story.rtf")
    /// LDControls.RichTextBoxLoad(box, Program.Directory + "\story.rtf", "True")
    /// ~~~
    #[method(RichTextBoxLoad, stand_in, SLANTS_TEXT)]
    fn rich_text_box_load(
        cx: &mut Context,
        /// The name of the rich text box.
        shape_name: NamedShape,
        /// The file's path.
        #[takes(Path)]
        file_name: &Value,
        /// "True" keeps what is there already.
        append: bool,
    ) {
        rich_style::load(cx, shape_name, file_name, append);
    }

    /// Saves the text of a rich text box, with its fonts and colors, as an RTF file.
    ///
    /// ~~~smallbasic
    /// box = LDControls.AddRichTextBox(300, 200)
    /// LDControls.RichTextBoxSetText(box, "Once upon a time", "False")
    /// LDControls.RichTextBoxSave(box, Program.Directory + "\story.rtf")
    /// ~~~
    #[method(RichTextBoxSave, WRITES_FILE)]
    fn rich_text_box_save(
        cx: &mut Context,
        /// The name of the rich text box.
        shape_name: NamedShape,
        /// The file's path.
        #[takes(Path)]
        file_name: &Value,
    ) {
        rich_style::save(cx, shape_name, file_name);
    }

    /// Starts your sub when the text in a rich text box changes.
    ///
    /// ~~~smallbasic
    /// LDControls.AddRichTextBox(300, 200)
    /// LDControls.RichTextBoxTextTyped = OnEvent
    /// Sub OnEvent
    ///   GraphicsWindow.Title = LDControls.LastRichTextBox
    /// EndSub
    /// ~~~
    #[event(RichTextBoxTextTyped)]
    const RICH_TEXT_BOX_TEXT_TYPED: Event = events::RICH_TEXT;

    /// The name of the rich text box that changed last.
    ///
    /// ~~~smallbasic
    /// LDControls.AddRichTextBox(300, 200)
    /// LDControls.RichTextBoxTextTyped = OnEvent
    /// Sub OnEvent
    ///   GraphicsWindow.Title = LDControls.LastRichTextBox
    /// EndSub
    /// ~~~
    #[get(LastRichTextBox)]
    fn last_rich_text_box(cx: &mut Context) -> Value {
        events::last(cx, Detail::RichTextBox)
    }

    /// Adds a table in which the user can select a row, and gives its name.
    ///
    /// ~~~smallbasic
    /// table = LDControls.AddListView(240, 120, "1=Name;2=Score")
    /// LDControls.ListViewSetRow(table, 1, "1=Ada;2=12")
    /// ~~~
    #[method(AddListView, READS_INPUT, SHOWS_TEXT)]
    fn add_list_view(
        cx: &mut Context,
        /// How wide, in pixels.
        width: f64,
        /// How tall, in pixels.
        height: f64,
        /// An array with the heading of each column.
        #[takes(Array)]
        headings: &Value,
    ) -> Added {
        tables::add(cx, (width, height), headings, false)
    }

    /// Fills a row of a list view. A number past the last row adds one.
    ///
    /// ~~~smallbasic
    /// table = LDControls.AddListView(240, 120, "1=Name;2=Score")
    /// LDControls.ListViewSetRow(table, 1, "1=Ada;2=12")
    /// ~~~
    #[method(ListViewSetRow)]
    fn list_view_set_row(
        cx: &mut Context,
        /// The name of the list view.
        shape_name: NamedShape,
        /// The row's number, from 1.
        row: f64,
        /// An array with a value for each column.
        #[takes(Array)]
        values: &Value,
    ) {
        if let Some(table) = list_view(cx, shape_name) {
            table.set_row(cx, row, values);
        }
    }

    /// Gives a row of a list view as an array.
    ///
    /// ~~~smallbasic
    /// table = LDControls.AddListView(240, 120, "1=Name;2=Score")
    /// LDControls.ListViewSetRow(table, 1, "1=Ada;2=12")
    /// cells = LDControls.ListViewGetRow(table, 1)
    /// GraphicsWindow.Title = cells[1]
    /// ~~~
    #[method(ListViewGetRow)]
    fn list_view_get_row(
        cx: &mut Context,
        /// The name of the list view.
        shape_name: NamedShape,
        /// The row's number, from 1.
        row: f64,
    ) -> Option<Result<Value, Limit>> {
        list_view(cx, shape_name)?.row_array(cx, row)
    }

    /// Tells how many rows a list view has.
    ///
    /// ~~~smallbasic
    /// table = LDControls.AddListView(240, 120, "1=Name;2=Score")
    /// LDControls.ListViewSetRow(table, 1, "1=Ada;2=12")
    /// GraphicsWindow.Title = LDControls.ListViewRowCount(table)
    /// ~~~
    #[method(ListViewRowCount)]
    fn list_view_row_count(
        cx: &mut Context,
        /// The name of the list view.
        shape_name: NamedShape,
    ) -> usize {
        list_view(cx, shape_name).map_or(0, |table| table.get(cx).row_count())
    }

    /// Sets where the words stand in a column of a list view.
    ///
    /// ~~~smallbasic
    /// table = LDControls.AddListView(240, 120, "1=Name;2=Score")
    /// LDControls.ListViewSetRow(table, 1, "1=Ada;2=12")
    /// LDControls.ListViewColAlignment(table, 2, "Right")
    /// ~~~
    #[method(ListViewColAlignment)]
    fn list_view_col_alignment(
        cx: &mut Context,
        /// The name of the list view.
        shape_name: NamedShape,
        /// The column's number, from 1.
        col: f64,
        /// "Left", "Center" or "Right".
        alignment: String,
    ) {
        if let Some(table) = list_view(cx, shape_name) {
            table.align(cx, col, &alignment);
        }
    }

    /// Starts your sub when a row of a list view is selected.
    ///
    /// ~~~smallbasic
    /// table = LDControls.AddListView(240, 120, "1=Name;2=Score")
    /// LDControls.ListViewSetRow(table, 1, "1=Ada;2=12")
    /// LDControls.ListViewSelectionChanged = OnEvent
    /// Sub OnEvent
    ///   GraphicsWindow.Title = LDControls.LastListViewRow
    /// EndSub
    /// ~~~
    #[event(ListViewSelectionChanged)]
    const LIST_VIEW_SELECTION_CHANGED: Event = events::LIST_VIEW_SELECTION;

    /// The number of the row that was selected last in a list view.
    ///
    /// ~~~smallbasic
    /// table = LDControls.AddListView(240, 120, "1=Name;2=Score")
    /// LDControls.ListViewSetRow(table, 1, "1=Ada;2=12")
    /// LDControls.ListViewSelectionChanged = OnEvent
    /// Sub OnEvent
    ///   GraphicsWindow.Title = LDControls.LastListViewRow
    /// EndSub
    /// ~~~
    #[get(LastListViewRow)]
    fn last_list_view_row(cx: &mut Context) -> Value {
        events::last(cx, Detail::ListViewRow)
    }

    /// The name of the list view in which a row was selected last.
    ///
    /// ~~~smallbasic
    /// table = LDControls.AddListView(240, 120, "1=Name;2=Score")
    /// LDControls.ListViewSetRow(table, 1, "1=Ada;2=12")
    /// LDControls.ListViewSelectionChanged = OnEvent
    /// Sub OnEvent
    ///   GraphicsWindow.Title = LDControls.LastListView
    /// EndSub
    /// ~~~
    #[get(LastListView)]
    fn last_list_view(cx: &mut Context) -> Value {
        events::last(cx, Detail::ListView)
    }

    /// Adds a table whose cells the user can change, and gives its name. Typing in its empty last row adds a row.
    ///
    /// ~~~smallbasic
    /// grid = LDControls.AddDataView(300, 160, "1=Name;2=Score")
    /// LDControls.DataViewSetRow(grid, 1, "1=Ada;2=12")
    /// ~~~
    #[method(AddDataView, READS_INPUT, SHOWS_TEXT)]
    fn add_data_view(
        cx: &mut Context,
        /// How wide, in pixels.
        width: f64,
        /// How tall, in pixels.
        height: f64,
        /// An array with the heading of each column.
        #[takes(Array)]
        headings: &Value,
    ) -> Added {
        tables::add(cx, (width, height), headings, true)
    }

    /// Fills a row of a data view. A number past the last row adds one. It gives "SUCCESS" or "FAILED".
    ///
    /// ~~~smallbasic
    /// grid = LDControls.AddDataView(300, 160, "1=Name;2=Score")
    /// LDControls.DataViewSetRow(grid, 1, "1=Ada;2=12")
    /// LDControls.DataViewSetRow(grid, 2, "1=Ben;2=9")
    /// ~~~
    #[method(DataViewSetRow)]
    fn data_view_set_row(
        cx: &mut Context,
        /// The name of the data view.
        shape_name: NamedShape,
        /// The row's number, from 1.
        row: f64,
        /// An array with a value for each column.
        #[takes(Array)]
        values: &Value,
    ) -> &'static str {
        outcome(data_view(cx, shape_name).and_then(|table| {
            let is_whole = entries(values).count() == table.get(cx).column_count();
            is_whole.then(|| table.set_row(cx, row, values))?
        }))
    }

    /// Selects a cell and sets its text. It gives "SUCCESS" or "FAILED".
    ///
    /// ~~~smallbasic
    /// grid = LDControls.AddDataView(300, 160, "1=Name;2=Score")
    /// LDControls.DataViewSetRow(grid, 1, "1=Ada;2=12")
    /// LDControls.DataViewSetValue(grid, 1, 2, 15)
    /// ~~~
    #[method(DataViewSetValue)]
    fn data_view_set_value(
        cx: &mut Context,
        /// The name of the data view.
        shape_name: NamedShape,
        /// The row's number, from 1.
        row: f64,
        /// The column's number, from 1.
        col: f64,
        /// The new text.
        value: String,
    ) -> &'static str {
        outcome(data_view(cx, shape_name).and_then(|table| {
            let cell = table.cell(cx, row, col)?;
            let stored = table.change(cx, |own, look, out| {
                own.select(cell, look, out);
                own.set_cell(cell, value, look, out)
            })?;
            within_limits(cx, stored)
        }))
    }

    /// Gives the text in a cell.
    ///
    /// ~~~smallbasic
    /// grid = LDControls.AddDataView(300, 160, "1=Name;2=Score")
    /// LDControls.DataViewSetRow(grid, 1, "1=Ada;2=12")
    /// GraphicsWindow.Title = LDControls.DataViewGetValue(grid, 1, 2)
    /// ~~~
    #[method(DataViewGetValue)]
    fn data_view_get_value(
        cx: &mut Context,
        /// The name of the data view.
        shape_name: NamedShape,
        /// The row's number, from 1.
        row: f64,
        /// The column's number, from 1.
        col: f64,
    ) -> String {
        let text = data_view_if_known(cx, shape_name).and_then(|table| {
            let cell = table.shown_cell(cx, row, col)?;
            Some(table.get(cx).text(cell).to_owned())
        });
        text.unwrap_or_else(|| outcome(None).to_owned())
    }

    /// Gives a row of a data view as an array.
    ///
    /// ~~~smallbasic
    /// grid = LDControls.AddDataView(300, 160, "1=Name;2=Score")
    /// LDControls.DataViewSetRow(grid, 1, "1=Ada;2=12")
    /// cells = LDControls.DataViewGetRow(grid, 1)
    /// GraphicsWindow.Title = cells[1]
    /// ~~~
    #[method(DataViewGetRow)]
    fn data_view_get_row(
        cx: &mut Context,
        /// The name of the data view.
        shape_name: NamedShape,
        /// The row's number, from 1.
        row: f64,
    ) -> Option<Result<Value, Limit>> {
        data_view(cx, shape_name)?.row_array(cx, row)
    }

    /// Tells how many rows a data view has, without the empty one for typing in.
    ///
    /// ~~~smallbasic
    /// grid = LDControls.AddDataView(300, 160, "1=Name;2=Score")
    /// LDControls.DataViewSetRow(grid, 1, "1=Ada;2=12")
    /// GraphicsWindow.Title = LDControls.DataViewRowCount(grid)
    /// ~~~
    #[method(DataViewRowCount)]
    fn data_view_row_count(
        cx: &mut Context,
        /// The name of the data view.
        shape_name: NamedShape,
    ) -> usize {
        data_view(cx, shape_name).map_or(0, |table| table.get(cx).row_count())
    }

    /// Gives an array of the selected cells. Each is an array of its row and its column.
    ///
    /// ~~~smallbasic
    /// grid = LDControls.AddDataView(300, 160, "1=Name;2=Score")
    /// LDControls.DataViewSetRow(grid, 1, "1=Ada;2=12")
    /// LDControls.DataViewSetFocus(grid, 1, 2)
    /// cells = LDControls.DataViewGetSelected(grid)
    /// GraphicsWindow.Title = "Row " + cells[1][1]
    /// ~~~
    #[method(DataViewGetSelected)]
    fn data_view_get_selected(
        cx: &mut Context,
        /// The name of the data view.
        shape_name: NamedShape,
    ) -> Option<Result<Value, Limit>> {
        Some(data_view_if_known(cx, shape_name)?.get(cx).selection_array())
    }

    /// Selects a cell. It gives "SUCCESS" or "FAILED".
    ///
    /// ~~~smallbasic
    /// grid = LDControls.AddDataView(300, 160, "1=Name;2=Score")
    /// LDControls.DataViewSetRow(grid, 1, "1=Ada;2=12")
    /// LDControls.DataViewSetFocus(grid, 1, 2)
    /// ~~~
    #[method(DataViewSetFocus)]
    fn data_view_set_focus(
        cx: &mut Context,
        /// The name of the data view.
        shape_name: NamedShape,
        /// The row's number, from 1.
        row: f64,
        /// The column's number, from 1.
        col: f64,
    ) -> &'static str {
        outcome(data_view(cx, shape_name).and_then(|table| {
            let cell = table.shown_cell(cx, row, col)?;
            table.change(cx, |own, look, out| own.select(cell, look, out))
        }))
    }

    /// Gives the cell that the user is at, as an array of its row and its column.
    ///
    /// ~~~smallbasic
    /// grid = LDControls.AddDataView(300, 160, "1=Name;2=Score")
    /// LDControls.DataViewSetRow(grid, 1, "1=Ada;2=12")
    /// LDControls.DataViewSetFocus(grid, 1, 2)
    /// cell = LDControls.DataViewGetFocus(grid)
    /// GraphicsWindow.Title = "Column " + cell[2]
    /// ~~~
    #[method(DataViewGetFocus)]
    fn data_view_get_focus(
        cx: &mut Context,
        /// The name of the data view.
        shape_name: NamedShape,
    ) -> Option<Result<Value, Limit>> {
        Some(data_view(cx, shape_name)?.get(cx).current_array())
    }

    /// Takes a row out of a data view. It gives "SUCCESS" or "FAILED".
    ///
    /// ~~~smallbasic
    /// grid = LDControls.AddDataView(300, 160, "1=Name;2=Score")
    /// LDControls.DataViewSetRow(grid, 1, "1=Ada;2=12")
    /// LDControls.DataViewDeleteRow(grid, 1)
    /// ~~~
    #[method(DataViewDeleteRow)]
    fn data_view_delete_row(
        cx: &mut Context,
        /// The name of the data view.
        shape_name: NamedShape,
        /// The row's number, from 1.
        row: f64,
    ) -> &'static str {
        outcome(data_view(cx, shape_name).and_then(|table| {
            let row = table.row(cx, row)?;
            table.change(cx, |own, look, _| own.remove_rows(row..row + 1, look))
        }))
    }

    /// Takes all the rows out of a data view. It gives "SUCCESS" or "FAILED".
    ///
    /// ~~~smallbasic
    /// grid = LDControls.AddDataView(300, 160, "1=Name;2=Score")
    /// LDControls.DataViewSetRow(grid, 1, "1=Ada;2=12")
    /// LDControls.DataViewClear(grid)
    /// ~~~
    #[method(DataViewClear)]
    fn data_view_clear(
        cx: &mut Context,
        /// The name of the data view.
        shape_name: NamedShape,
    ) -> &'static str {
        outcome(
            data_view(cx, shape_name)
                .and_then(|table| table.change(cx, |own, look, _| own.remove_rows(0..own.row_count(), look))),
        )
    }

    /// Sets whether a click on a heading sorts the rows. At first it does. It gives "SUCCESS" or "FAILED".
    ///
    /// ~~~smallbasic
    /// grid = LDControls.AddDataView(300, 160, "1=Name;2=Score")
    /// LDControls.DataViewSetRow(grid, 1, "1=Ada;2=12")
    /// LDControls.DataViewAllowSort(grid, "False")
    /// ~~~
    #[method(DataViewAllowSort)]
    fn data_view_allow_sort(
        cx: &mut Context,
        /// The name of the data view.
        shape_name: NamedShape,
        /// "True" or "False".
        allow: bool,
    ) -> &'static str {
        outcome(data_view(cx, shape_name).and_then(|table| table.change(cx, |own, _, _| own.allow_sorting(allow))))
    }

    /// Sorts the rows by one column. It gives "SUCCESS" or "FAILED".
    ///
    /// ~~~smallbasic
    /// grid = LDControls.AddDataView(300, 160, "1=Name;2=Score")
    /// LDControls.DataViewSetRow(grid, 1, "1=Ada;2=12")
    /// LDControls.DataViewColumnSort(grid, 2, "True")
    /// ~~~
    #[method(DataViewColumnSort)]
    fn data_view_column_sort(
        cx: &mut Context,
        /// The name of the data view.
        shape_name: NamedShape,
        /// The column's number, from 1.
        col: f64,
        /// "True" puts the smallest first.
        ascending: bool,
    ) -> &'static str {
        outcome(data_view(cx, shape_name).and_then(|table| {
            let column = table.column(cx, col)?;
            table.change(cx, |own, _, _| own.sort(column, ascending))
        }))
    }

    /// Shows or hides the empty row in which the user can add rows. It gives "SUCCESS" or "FAILED".
    ///
    /// ~~~smallbasic
    /// grid = LDControls.AddDataView(300, 160, "1=Name;2=Score")
    /// LDControls.DataViewSetRow(grid, 1, "1=Ada;2=12")
    /// LDControls.DataViewAllowUserEntry(grid, "False")
    /// ~~~
    #[method(DataViewAllowUserEntry)]
    fn data_view_allow_user_entry(
        cx: &mut Context,
        /// The name of the data view.
        shape_name: NamedShape,
        /// "True" shows it.
        allow: bool,
    ) -> &'static str {
        outcome(
            data_view_if_known(cx, shape_name)
                .and_then(|table| table.change(cx, |own, look, _| own.set_entry_row(allow, look))),
        )
    }

    /// Sets how wide the columns are. It gives "SUCCESS" or "FAILED".
    ///
    /// ~~~smallbasic
    /// grid = LDControls.AddDataView(300, 160, "1=Name;2=Score")
    /// LDControls.DataViewSetRow(grid, 1, "1=Ada;2=12")
    /// LDControls.DataViewColumnWidths(grid, "1=160;2=60")
    /// ~~~
    #[method(DataViewColumnWidths)]
    fn data_view_column_widths(
        cx: &mut Context,
        /// The name of the data view.
        shape_name: NamedShape,
        /// An array with the pixels for each column, or "" to fit them to their words.
        #[takes(Array)]
        widths: &Value,
    ) -> &'static str {
        outcome(data_view_if_known(cx, shape_name).and_then(|table| {
            let widths: Vec<_> = entries(widths).map(|(_, width)| to_double(width)).collect();
            table.change(cx, |own, look, _| own.set_widths(&widths, look))
        }))
    }

    /// Sets where the words stand in a column. It gives "SUCCESS" or "FAILED".
    ///
    /// ~~~smallbasic
    /// grid = LDControls.AddDataView(300, 160, "1=Name;2=Score")
    /// LDControls.DataViewSetRow(grid, 1, "1=Ada;2=12")
    /// LDControls.DataViewColAlignment(grid, 2, "Right")
    /// ~~~
    #[method(DataViewColAlignment)]
    fn data_view_col_alignment(
        cx: &mut Context,
        /// The name of the data view.
        shape_name: NamedShape,
        /// The column's number, from 1.
        col: f64,
        /// "Left", "Center" or "Right".
        alignment: String,
    ) -> &'static str {
        outcome(data_view(cx, shape_name).and_then(|table| table.align(cx, col, &alignment)))
    }

    /// Colors a row. It gives "SUCCESS" or "FAILED".
    ///
    /// ~~~smallbasic
    /// grid = LDControls.AddDataView(300, 160, "1=Name;2=Score")
    /// LDControls.DataViewSetRow(grid, 1, "1=Ada;2=12")
    /// LDControls.DataViewRowColours(grid, 1, "Gold", "Navy")
    /// ~~~
    #[method(DataViewRowColours)]
    fn data_view_row_colours(
        cx: &mut Context,
        /// The name of the data view.
        shape_name: NamedShape,
        /// The row's number, or 0 for every second row.
        row: f64,
        /// The color behind the words, or "" for the usual one.
        #[takes(Color)]
        background: &Value,
        /// The color of the words, or "" for the usual one.
        #[takes(Color)]
        foreground: &Value,
    ) -> &'static str {
        outcome(data_view(cx, shape_name).and_then(|table| {
            let colors = [optional_color(cx, background)?, optional_color(cx, foreground)?];
            if row.trunc() == 0.0 {
                return table.change(cx, |own, _, _| own.stripes = colors);
            }
            let row = table.row(cx, row)?;
            table.change(cx, |own, _, _| own.set_row_colors(row, colors))
        }))
    }

    /// Empties a column, and makes each of its cells a list that drops down. It gives "SUCCESS" or "FAILED".
    ///
    /// ~~~smallbasic
    /// grid = LDControls.AddDataView(300, 160, "1=Name;2=Score")
    /// LDControls.DataViewSetRow(grid, 1, "1=Ada;2=12")
    /// LDControls.DataViewSetColumnComboBox(grid, 2, "1=Gold;2=Silver;3=Bronze")
    /// ~~~
    #[method(DataViewSetColumnComboBox)]
    fn data_view_set_column_combo_box(
        cx: &mut Context,
        /// The name of the data view.
        shape_name: NamedShape,
        /// The column's number, from 1.
        col: f64,
        /// An array of the items.
        #[takes(Array)]
        data: &Value,
    ) -> &'static str {
        outcome(data_view_if_known(cx, shape_name).and_then(|table| {
            let (column, choices) = (table.column(cx, col)?, array_items(cx, data)?);
            table.change(cx, |own, look, _| own.set_choices(column, choices, look))
        }))
    }

    /// Starts your sub when other cells of a data view are selected.
    ///
    /// ~~~smallbasic
    /// grid = LDControls.AddDataView(300, 160, "1=Name;2=Score")
    /// LDControls.DataViewSetRow(grid, 1, "1=Ada;2=12")
    /// LDControls.DataViewSelectionChanged = OnEvent
    /// Sub OnEvent
    ///   GraphicsWindow.Title = LDControls.LastDataView
    /// EndSub
    /// ~~~
    #[event(DataViewSelectionChanged)]
    const DATA_VIEW_SELECTION_CHANGED: Event = events::DATA_VIEW_SELECTION;

    /// The name of the data view that was used last.
    ///
    /// ~~~smallbasic
    /// grid = LDControls.AddDataView(300, 160, "1=Name;2=Score")
    /// LDControls.DataViewSetRow(grid, 1, "1=Ada;2=12")
    /// LDControls.DataViewSelectionChanged = OnEvent
    /// Sub OnEvent
    ///   GraphicsWindow.Title = LDControls.LastDataView
    /// EndSub
    /// ~~~
    #[get(LastDataView)]
    fn last_data_view(cx: &mut Context) -> Value {
        events::last(cx, Detail::DataView)
    }

    /// Starts your sub when a cell of a data view has a new text.
    ///
    /// ~~~smallbasic
    /// grid = LDControls.AddDataView(300, 160, "1=Name;2=Score")
    /// LDControls.DataViewSetRow(grid, 1, "1=Ada;2=12")
    /// LDControls.DataViewCellValueChanged = OnEvent
    /// Sub OnEvent
    ///   GraphicsWindow.Title = LDControls.LastDataViewCellValueChanged
    /// EndSub
    /// ~~~
    #[event(DataViewCellValueChanged)]
    const DATA_VIEW_CELL_VALUE_CHANGED: Event = events::DATA_VIEW_CELL;

    /// The cell that changed last, as an array of its row, its column and its new text.
    ///
    /// ~~~smallbasic
    /// grid = LDControls.AddDataView(300, 160, "1=Name;2=Score")
    /// LDControls.DataViewSetRow(grid, 1, "1=Ada;2=12")
    /// LDControls.DataViewCellValueChanged = OnEvent
    /// Sub OnEvent
    ///   GraphicsWindow.Title = LDControls.LastDataViewCellValueChanged
    /// EndSub
    /// ~~~
    #[get(LastDataViewCellValueChanged)]
    fn last_data_view_cell_value_changed(cx: &mut Context) -> Value {
        events::last(cx, Detail::DataViewCell)
    }

    /// Lets the user drag files onto a shape.
    ///
    /// Here files can't be dropped, so it only checks the name. LDDialogs.OpenFile asks for a file.
    ///
    /// ~~~smallbasic
    /// LDControls.AllowDrop("Background")
    /// ~~~
    #[method(AllowDrop, stand_in)]
    fn allow_drop(
        cx: &mut Context,
        /// The name of a shape, or "Background" for the window.
        shape_name: NamedShape,
    ) {
        if !text_of(shape_name.value).eq_ignore_ascii_case("background") {
            known_shape(cx, shape_name);
        }
    }

    /// Starts your sub when files are dropped on a shape.
    ///
    /// Here files can't be dropped, so the sub is never started.
    ///
    /// ~~~smallbasic
    /// LDControls.AllowDrop("Background")
    /// LDControls.FileDropped = OnEvent
    /// Sub OnEvent
    ///   GraphicsWindow.Title = LDControls.LastDropFiles
    /// EndSub
    /// ~~~
    #[event(FileDropped, stand_in)]
    const FILE_DROPPED: Event = events::FILE_DROPPED;

    /// An array of the files that were dropped last.
    ///
    /// Here files can't be dropped, so it is always empty.
    ///
    /// ~~~smallbasic
    /// LDControls.AllowDrop("Background")
    /// LDControls.FileDropped = OnEvent
    /// Sub OnEvent
    ///   GraphicsWindow.Title = LDControls.LastDropFiles
    /// EndSub
    /// ~~~
    #[get(LastDropFiles, stand_in)]
    fn last_drop_files() -> Value {
        Value::EMPTY
    }

    /// The name of the shape that files were dropped on last.
    ///
    /// Here files can't be dropped, so it is always empty.
    ///
    /// ~~~smallbasic
    /// LDControls.AllowDrop("Background")
    /// LDControls.FileDropped = OnEvent
    /// Sub OnEvent
    ///   GraphicsWindow.Title = LDControls.LastDropShape
    /// EndSub
    /// ~~~
    #[get(LastDropShape, stand_in)]
    fn last_drop_shape() -> Value {
        Value::EMPTY
    }
}
