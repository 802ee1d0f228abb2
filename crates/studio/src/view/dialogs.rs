//! Questions, the list of shortcuts, and the file dialog for computers that have none.

use std::path::Path;

use egui::text::CCursorRange;
use egui::{Button, Frame, Grid, Id, Key, Label, Modal, ProgressBar, Response, ScrollArea, TextEdit, Ui, vec2};
use syntax::source::excerpt;
use syntax::{Message, message};

use super::controls::{SHORTCUTS, label, shortcut_text};
use super::theme::palette;
use crate::Studio;
use crate::chooser::Chooser;
use crate::dialog::{Dialog, DialogReply, Question};
use crate::editing::{EditKind, PendingEdit};
use crate::view::field::field;
use crate::view::words::Wording;

const WIDTH: f32 = 520.0;
const LIST_HEIGHT: f32 = 260.0;
/// The height of a dialog's heading, buttons and margins.
const AROUND_LIST: f32 = 150.0;

pub fn show(ui: &Ui, studio: &mut Studio) {
    let Some(dialog) = &mut studio.dialog else {
        return;
    };
    let question = dialog.question(&studio.documents[studio.current]);
    let mut is_confirmed = false;
    let id = Id::unique(("dialog", std::mem::discriminant(dialog)));
    let modal = Modal::new(id).frame(Frame::popup(ui.style()).inner_margin(18)).show(ui, |ui| {
        ui.set_width(WIDTH.min(ui.content_rect().width() - 60.0));
        match (dialog, question) {
            (Dialog::Listing(choice), Some(question)) if choice.listings.len() > 1 => {
                ui.label(ui.word(&question.text));
                super::listings::show(ui, choice);
                buttons(ui, &question.replies)
            }
            (_, Some(question)) => ask(ui, &question),
            (Dialog::Choose(chooser), _) if chooser.is_system_dialog() => {
                ui.label(ui.word(chooser.purpose.reminder()));
                if ui.button(ui.word(message!("choose-in-own-dialog"))).clicked() {
                    chooser.give_up_on_system();
                }
                None
            }
            (Dialog::Choose(chooser), _) => browse(ui, chooser, &mut is_confirmed),
            (Dialog::PupilName { name, .. }, _) => {
                ask_name(ui, message!("ask-pupil-name"), name, None, message!("reply-ok"))
            }
            (Dialog::Name { name, .. }, _) => ask_name(ui, message!("ask-name"), name, None, message!("reply-save")),
            (Dialog::Edit(PendingEdit { kind: EditKind::Rename { mentions, name, problem }, .. }), _) => {
                let question = message!("ask-new-name", name = excerpt(&mentions.name));
                ask_name(ui, question, name, problem.as_ref(), message!("reply-rename"))
            }
            (Dialog::Edit(PendingEdit { kind: EditKind::Color(choice), .. }), _) => super::colors::picker(ui, choice),
            (Dialog::Exporting(export), _) => {
                ui.label(ui.word(message!("making-picture")));
                ui.visuals_mut().extreme_bg_color = palette(ui).button;
                ui.add(ProgressBar::new(export.progress()));
                buttons(ui, &[(message!("reply-cancel"), DialogReply::Cancel)])
            }
            _ => shortcuts(ui),
        }
    });
    // A stray click beside a dialog does not close it.
    let is_escaped = ui.input(|input| input.key_pressed(Key::Escape));
    if let Some(reply) = modal.inner.or(is_escaped.then_some(DialogReply::Cancel)) {
        studio.reply(reply);
        ui.request_repaint();
    } else if let Some(Dialog::Choose(chooser)) = &mut studio.dialog
        && is_confirmed
        && let Some(path) = chooser.confirm()
    {
        studio.take_choice(path);
        ui.request_repaint();
    }
}

fn ask(ui: &mut Ui, question: &Question) -> Option<DialogReply> {
    ui.label(ui.word(&question.text));
    buttons(ui, &question.replies)
}

/// `problem` is what was wrong with the last answer.
fn ask_name(
    ui: &mut Ui,
    question: Message,
    name: &mut String,
    problem: Option<&Message>,
    verb: Message,
) -> Option<DialogReply> {
    let label = ui.label(ui.word(question));
    let field = field(ui, name, |edit| edit.desired_width(f32::INFINITY).margin(5)).labelled_by(label.id);
    let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    if take_free_focus(ui, &field) {
        select_all(ui, &field, name);
    }
    if let Some(problem) = problem {
        ui.colored_label(palette(ui).error, ui.word(problem));
    }
    let replies = [(verb, DialogReply::Yes), (message!("reply-cancel"), DialogReply::Cancel)];
    let reply = buttons(ui, &replies).or(is_entered.then_some(DialogReply::Yes));
    reply.filter(|reply| *reply == DialogReply::Cancel || !name.trim().is_empty())
}

pub fn buttons(ui: &mut Ui, replies: &[(Message, DialogReply)]) -> Option<DialogReply> {
    ui.add_space(10.0);
    let mut chosen = None;
    ui.horizontal(|ui| {
        for (place, (caption, reply)) in replies.iter().enumerate() {
            let button = ui.add(Button::new(ui.word(caption)).min_size(vec2(80.0, 32.0)));
            // The click that opens a dialog frees the focus again, and a later button must not take it then.
            if place == 0 {
                take_free_focus(ui, &button);
            }
            chosen = button.clicked().then_some(*reply).or(chosen);
        }
    });
    chosen
}

/// Takes the focus, and says so, unless something in the dialog has it.
pub fn take_free_focus(ui: &Ui, response: &Response) -> bool {
    let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.read_response(id));
    let is_free = focused.is_none_or(|focused| focused.layer_id != ui.layer_id());
    if is_free {
        response.request_focus();
    }
    is_free
}

fn browse(ui: &mut Ui, chooser: &mut Chooser, is_confirmed: &mut bool) -> Option<DialogReply> {
    ui.heading(ui.word(chooser.purpose.title()));
    let mut next_folder = None;
    ui.horizontal(|ui| {
        if ui
            .add_enabled(chooser.folder.parent().is_some(), Button::new(ui.word(message!("choose-parent-folder"))))
            .clicked()
        {
            next_folder = chooser.folder.parent().map(Path::to_owned);
        }
        ui.add(Label::new(chooser.folder.to_string_lossy()).truncate());
    });
    ui.separator();
    let (row_height, count) = (ui.spacing().interact_size.y, chooser.entries.len());
    ScrollArea::vertical()
        .id_salt(&chooser.folder)
        .max_height(LIST_HEIGHT)
        .min_scrolled_height(LIST_HEIGHT)
        .auto_shrink(false)
        .show_rows(ui, row_height, count, |ui, rows| {
            for (name, is_folder) in &chooser.entries[rows] {
                let entry = ui.add(
                    Button::selectable(*name == chooser.name, format!("{name}{}", if *is_folder { "/" } else { "" }))
                        .truncate(),
                );
                if entry.clicked() && *is_folder {
                    next_folder = Some(chooser.folder.join(name));
                } else if entry.clicked() {
                    name.clone_into(&mut chooser.name);
                    *is_confirmed = !chooser.purpose.writes();
                }
            }
        });
    next_folder.iter().for_each(|folder| chooser.enter(folder));
    ui.separator();
    let buttons = ui.horizontal(|ui| {
        let label = ui.label(ui.word(message!("choose-name")));
        let field = field(ui, &mut chooser.name, |edit| edit.desired_width(270.0).margin(5)).labelled_by(label.id);
        *is_confirmed |= field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if take_free_focus(ui, &field) {
            select_all(ui, &field, &chooser.name);
        }
        let verb = match chooser.purpose {
            purpose if purpose.is_for_folder() => ui.word(message!("reply-use-folder")),
            purpose if purpose.writes() => ui.word(message!("reply-save")),
            _ => ui.word(message!("reply-open")),
        };
        *is_confirmed |= ui.button(verb).clicked();
        ui.button(ui.word(message!("reply-cancel"))).clicked()
    });
    buttons.inner.then_some(DialogReply::Cancel)
}

/// So that typing replaces the name that was offered.
fn select_all(ui: &Ui, field: &Response, text: &str) {
    let mut state = TextEdit::load_state(ui, field.id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::select_all_str(text)));
    state.store(ui, field.id);
}

fn shortcuts(ui: &mut Ui) -> Option<DialogReply> {
    ui.heading(ui.word(message!("button-shortcuts")));
    let commands = SHORTCUTS.iter().filter_map(|&(command, ..)| Some((label(command), shortcut_text(ui, command)?)));
    let others = [
        (message!("shortcut-suggest"), ui.word(message!("shortcut-suggest-keys"))),
        (message!("shortcut-focus"), Key::F6.name().to_owned()),
    ];
    let all: Vec<_> = commands.chain(others).collect();
    let (left, right) = all.split_at(all.len().div_ceil(2));
    let grid = |ui: &mut Ui| {
        Grid::new("shortcuts").spacing([18.0, 2.0]).min_row_height(18.0).show(ui, |ui| {
            for (row, first) in left.iter().enumerate() {
                for (name, keys) in [first].into_iter().chain(right.get(row)) {
                    ui.small(ui.word(name));
                    ui.small(keys);
                }
                ui.end_row();
            }
        })
    };
    let room = ui.content_rect().height() - AROUND_LIST;
    ScrollArea::vertical().max_height(room).min_scrolled_height(room).show(ui, grid);
    ui.add_space(ui.spacing().interact_size.y / 2.0);
    buttons(ui, &[(message!("reply-ok"), DialogReply::Cancel)])
}
