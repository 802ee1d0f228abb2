//! The debugger's buttons, and the chain of subs.

use std::time::Duration;

use egui::{Button, ScrollArea, Slider, Ui, vec2};
use syntax::{Message, message};

use super::controls::{button, caption, custom_button};
use super::{scrolling, variables};
use crate::Studio;
use crate::command::StudioCommand;
use crate::run::{Run, StepKind};
use crate::view::words::Wording;

const MOST_FRAMES_SHOWN: usize = 8;

pub fn show(ui: &mut Ui, studio: &mut Studio) {
    ui.horizontal_wrapped(|ui| {
        let command = if studio.can(StudioCommand::Continue) { StudioCommand::Continue } else { StudioCommand::Pause };
        custom_button(ui, studio, command, Button::new(caption(ui, command)).min_size(vec2(92.0, 0.0)));
        for command in [
            StudioCommand::StepBack,
            StudioCommand::Step(StepKind::In),
            StudioCommand::Step(StepKind::Over),
            StudioCommand::Step(StepKind::Out),
        ] {
            button(ui, studio, command);
        }
        slow_motion(ui, studio);
    });
    ScrollArea::both()
        .auto_shrink(false)
        .show(ui, |ui| scrolling::by_keyboard(ui, message!("pane-variables"), |ui| inside(ui, studio)));
}

fn inside(ui: &mut Ui, studio: &mut Studio) {
    if studio.run.is_some() {
        chain_of_subs(ui, studio);
        variables::show(ui, studio);
    } else {
        ui.weak(ui.word(message!("debugger-invitation")));
    }
}

fn slow_motion(ui: &mut Ui, studio: &mut Studio) {
    let time_per_line = studio.run.as_ref().filter(|run| !run.is_over()).and_then(Run::slow_motion);
    custom_button(
        ui,
        studio,
        StudioCommand::SlowMotion,
        Button::new(caption(ui, StudioCommand::SlowMotion)).selected(time_per_line.is_some()),
    );
    if let Some(mut lines_a_second) = time_per_line.map(|time| time.as_secs_f64().recip()) {
        ui.spacing_mut().slider_width = 80.0;
        let name = ui.word(message!("slow-motion-speed"));
        let slider = ui
            .add(Slider::new(&mut lines_a_second, 0.5..=50.0).logarithmic(true).show_value(false))
            .on_hover_text(&name);
        ui.accesskit_node_builder(slider.id, |node| node.set_label(name));
        if slider.changed() {
            studio.debug(|run| run.set_slow_motion(Some(Duration::from_secs_f64(lines_a_second.recip()))));
        }
    }
}

fn chain_of_subs(ui: &mut Ui, studio: &mut Studio) {
    let Some(run) = studio.run.as_ref().filter(|run| run.place().is_some()) else {
        return;
    };
    let frames = run.seen().frames();
    let mut clicked = None;
    ui.horizontal_wrapped(|ui| {
        ui.weak(if frames.is_empty() { ui.word(message!("no-calls")) } else { ui.word(message!("calls-heading")) });
        if let Some(hidden) = frames.len().checked_sub(MOST_FRAMES_SHOWN).filter(|&hidden| hidden > 0) {
            ui.weak(ui.word(message!("hidden-calls", hidden)));
        }
        for (depth, frame) in frames.iter().take(MOST_FRAMES_SHOWN).enumerate().rev() {
            let line = studio.line_in_editor(frame.span).map_or(0, |line| line + 1);
            let link = match (frame.sub, depth) {
                (Some(name), 0) => Message::verbatim(name),
                (Some(name), _) => message!("call-in-sub", name, line),
                (None, 0) => message!("main-program"),
                (None, _) => message!("call-in-main-program", line),
            };
            if ui.link(ui.word(link)).clicked() {
                clicked = Some(frame.span);
            }
            if depth > 0 {
                ui.weak("›");
            }
        }
    });
    if let Some(span) = clicked {
        studio.go_to_place(span);
    }
}
