//! The timeline under the picture, which scrubs the whole run.

use std::time::Duration;

use egui::{Slider, Stroke, Ui, lerp};
use syntax::message;

use super::controls::button;
use super::theme::palette;
use crate::Studio;
use crate::command::StudioCommand;
use crate::view::words::Wording;

const CLOCK_WIDTH: f32 = 64.0;

pub fn show(ui: &mut Ui, studio: &mut Studio) {
    ui.add_space(4.0);
    ui.horizontal(|ui| slider(ui, studio));
    ui.horizontal_wrapped(|ui| {
        for command in [
            StudioCommand::PreviousMove,
            StudioCommand::NextMove,
            StudioCommand::Present,
            StudioCommand::WhoDrew,
            StudioCommand::SaveCheck,
        ] {
            button(ui, studio, command);
        }
    });
}

fn slider(ui: &mut Ui, studio: &mut Studio) {
    let Some(run) = &studio.run else { return };
    let (mut seconds, end) = (run.seen().now().as_secs_f64(), run.history().present().now().as_secs_f64().max(1e-9));
    let start = run.history().start().time.as_secs_f64().min(end - 1e-9);
    let label = ui.small(ui.word(message!("timeline-label")));
    ui.spacing_mut().slider_width = (ui.available_width() - CLOCK_WIDTH).max(CLOCK_WIDTH);
    let slider = ui
        .add(Slider::new(&mut seconds, start..=end).show_value(false).smart_aim(false).trailing_fill(true))
        .labelled_by(label.id);
    // The handle's middle stops this far from the rail's ends.
    let rail = slider.rect.x_range().shrink(slider.rect.height() / 2.5);
    let mut ticks: Vec<_> = run
        .history()
        .input_times()
        .iter()
        .map(|time| lerp(rail, ((time.as_secs_f64() - start) / (end - start)) as f32).round())
        .collect();
    ticks.dedup();
    for x in ticks {
        ui.painter().vline(x, slider.rect.top() - 3.0..=slider.rect.top() + 5.0, Stroke::new(2.0, palette(ui).accent));
    }
    ui.small(ui.word(message!("timeline-seconds", seconds = format!("{seconds:.2}"))));
    if slider.changed() {
        studio.debug(|run| run.rewind_to(if seconds < end { Duration::from_secs_f64(seconds) } else { Duration::MAX }));
        ui.request_repaint();
    }
}
