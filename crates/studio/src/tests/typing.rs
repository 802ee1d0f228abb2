//! Input methods, and editing in other scripts.

use egui::{ImeEvent, RawInput, Rect, Shape};

use super::*;

fn preedit(text: &str) -> Event {
    Event::Ime(ImeEvent::Preedit { text: text.into(), active_range_chars: None })
}

fn commit(text: &str) -> Event {
    Event::Ime(ImeEvent::Commit(text.into()))
}

fn click(pos: Pos2) -> [Event; 3] {
    let button =
        |pressed| Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE };
    [Event::PointerMoved(pos), button(true), button(false)]
}

impl Pupil {
    fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        events.into_iter().for_each(|event| self.send_at_once(vec![event]));
    }

    /// As a real window does, through the studio's filter.
    fn send_at_once(&mut self, events: Vec<Event>) {
        let (ctx, mut input) = (self.0.ctx.clone(), RawInput { events, ..RawInput::default() });
        for _ in 0..4 {
            self.0.state_mut().as_mut().unwrap().filter_input(&ctx, &mut input);
            self.0.input_mut().events.append(&mut input.events);
            self.0.step();
        }
    }

    /// Where an input method is told to list its candidates.
    fn candidates(&self) -> Rect {
        self.0.output().platform_output.ime.unwrap().cursor_rect
    }

    fn painted(&self, wanted: &str) -> Option<Rect> {
        self.0.output().shapes.iter().find_map(|entry| match &entry.shape {
            Shape::Text(text) if text.galley.text() == wanted => Some(text.galley.rect.translate(text.pos.to_vec2())),
            _ => None,
        })
    }

    fn is_underlined(&self, word: Rect) -> bool {
        self.0.output().shapes.iter().any(|entry| match entry.shape {
            Shape::LineSegment { points: [from, to], .. } => {
                from.distance(word.left_bottom()) < 4.0 && to.distance(word.right_bottom()) < 4.0
            }
            _ => false,
        })
    }
}

#[test]
fn a_composed_word_is_underlined_in_the_editor_and_is_one_step_to_undo() {
    let mut pupil = Computer::new().edit("old");
    pupil.press_with(CONTROL, Key::A);
    pupil.send([preedit("n"), preedit("に"), preedit("にほん")]);
    let word = pupil.painted("にほん").unwrap();
    assert!(pupil.is_underlined(word) && (pupil.candidates().left() - word.right()).abs() < 1.0);

    pupil.send([preedit("日本"), preedit(""), commit("日本")]);
    assert!(pupil.text() == "日本" && !pupil.is_underlined(pupil.painted("日本").unwrap()));
    pupil.press_with(CONTROL, Key::Z);
    assert!(pupil.text() == "old" && !pupil.studio().document().buffer.can_undo());
}

#[test]
fn a_half_made_word_is_not_completed_or_indented_and_can_be_given_up() {
    let program = "If 1 = 1 Then\n  ";
    let mut pupil = Computer::new().edit(program);
    pupil.press_with(CONTROL, Key::End);
    pupil.send([preedit("Els"), preedit("Else")]);
    assert!(pupil.text().ends_with("\n  Else") && pupil.studio().completion.is_none());
    pupil.send([preedit("")]);
    assert!(pupil.text() == program && !pupil.studio().document().buffer.can_redo());
    pupil.send([preedit("Else"), commit("Else")]);
    assert!(pupil.text().ends_with("\nElse"));
}

#[test]
fn androids_keyboard_gets_suggestions_and_can_correct_a_word() {
    let mut pupil = Computer::new().edit("");
    pupil.0.ctx.set_os(egui::os::OperatingSystem::Android);
    pupil.send([preedit("T"), preedit("Turt")]);
    let suggestion = pupil.0.get_by_role_and_label(Role::ListBoxOption, "Turtle").rect();
    pupil.send(click(suggestion.center()).into_iter().chain([commit("Turt")]));
    assert_eq!(pupil.text(), "Turtle");
    pupil.send([
        Event::Ime(ImeEvent::DeleteSurrounding { before_chars: 2, after_chars: 0 }),
        preedit("s"),
        commit("s"),
    ]);
    assert_eq!(pupil.text(), "Turts");
}

#[test]
fn a_click_leaves_the_half_made_word_where_it_was_and_only_once() {
    let mut pupil = Computer::new().edit("'\n'end");
    pupil.press(Key::End);
    pupil.send([preedit("やま")]);
    let elsewhere = pupil.painted("'end").unwrap().right_center();
    pupil.send(click(elsewhere).into_iter().chain([preedit(""), commit("やま"), preedit("か"), commit("か")]));
    assert_eq!(pupil.text(), "'やま\n'endか");
}

#[test]
fn a_program_does_not_hear_the_word_that_a_quick_click_on_run_has_finished() {
    let mut pupil = Computer::new().edit("x = TextWindow.Read() '");
    pupil.press(Key::End);
    pupil.send([preedit("やま")]);
    pupil.send_at_once(click(pupil.0.get_by_label("Run").rect().center()).into());
    pupil.wait_until(|pupil| pupil.studio().run.as_ref().is_some_and(|run| run.next_tick().is_none()));
    assert_eq!((pupil.text(), pupil.output().as_str()), ("x = TextWindow.Read() 'やま", ""));
}

#[test]
fn on_x11_the_input_method_lasts_from_the_editor_to_a_program_that_reads_but_not_into_a_game() {
    for (program, lasts) in [("x = TextWindow.Read()", true), ("GraphicsWindow.KeyDown = Hit\nSub Hit\nEndSub", false)]
    {
        let mut pupil = Computer::new().edit(program);
        pupil.0.ctx.set_os(egui::os::OperatingSystem::Nix);
        pupil.settle();
        pupil.0.get_by_label("Run").click();
        let is_on = |_| {
            pupil.0.step();
            pupil.0.output().platform_output.ime.is_some_and(|ime| !ime.should_interrupt_composition)
        };
        assert_eq!((0..20).all(is_on), lasts);
    }
}

#[test]
fn a_program_that_reads_shows_the_half_made_word_at_its_cursor_and_hears_the_finished_one() {
    let mut pupil = Computer::new().edit("TextWindow.Write(\"Name: \")\nx = TextWindow.Read()");
    pupil.run();
    pupil.send([preedit("にほ")]);
    let (word, console) = (pupil.painted("にほ").unwrap(), pupil.0.get_by_role(Role::Terminal).rect());
    assert!(word.min.distance(console.min + vec2(6.0 * 9.0, 0.0)) < 1.0 && pupil.is_underlined(word));
    assert_eq!((pupil.output().as_str(), pupil.candidates().left()), ("Name:", word.left()));
    pupil.send([preedit(""), commit("日本")]);
    assert_eq!((pupil.output().as_str(), pupil.painted("にほ")), ("Name: 日本", None));
}

#[test]
fn a_text_box_has_its_half_made_word_before_a_button_is_clicked() {
    let mut pupil = Computer::new().edit(
        "box = Controls.AddTextBox(100, 50)\nControls.AddButton(\"OK\", 10, 10)\nControls.ButtonClicked = Go\n\
         Sub Go\nname = Controls.GetTextBoxText(box)\nEndSub",
    );
    pupil.run();
    pupil.click_pixel(120.0, 60.0);
    pupil.send([preedit("やま")]);
    let picture = pupil.0.get_by_role_and_label(Role::Image, "Picture").rect();
    assert!(pupil.painted("やま").unwrap().min.distance(picture.min + vec2(105.0, 53.0)) < 2.0);
    pupil.send(click(picture.min + vec2(20.0, 20.0)));
    assert_eq!(pupil.variable("name"), "\"やま\"");
}

#[test]
fn a_click_in_leftward_text_puts_the_caret_where_it_shows() {
    let mut pupil = Computer::new().edit("'אבגד");
    let line = pupil.painted("'אבגד").unwrap();
    pupil.click_at(line.right_center() - vec2(1.0, 0.0));
    pupil.type_keys("ת");
    assert_eq!(pupil.text(), "'תאבגד");

    pupil.press_with(CONTROL, Key::F);
    pupil.type_keys("הוזח");
    let field = pupil.painted("הוזח").unwrap();
    assert!((pupil.candidates().center().x - field.left()).abs() < 2.0);
    pupil.wait(1.0);
    pupil.click_at(field.right_center() - vec2(1.0, 0.0));
    pupil.type_keys("ת");
    assert!(pupil.painted("תהוזח").is_some());
}
