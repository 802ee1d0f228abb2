//! The timeline under the picture, which scrubs the whole run.

use egui::{Slider, Stroke, Ui, lerp};
use session::history::Point;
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
        for command in
            [StudioCommand::PreviousMove, StudioCommand::NextMove, StudioCommand::Present, StudioCommand::WhoDrew]
        {
            button(ui, studio, command);
        }
    });
}

fn slider(ui: &mut Ui, studio: &mut Studio) {
    let Some(run) = &studio.run else { return };
    let timeline = run.history().timeline();
    let mut place = if run.is_in_past() { timeline.place_of(Point::of(run.seen())) } else { 1.0 };
    let label = ui.small(ui.word(message!("timeline-label")));
    ui.spacing_mut().slider_width = (ui.available_width() - CLOCK_WIDTH).max(CLOCK_WIDTH);
    let slider = ui
        .add(Slider::new(&mut place, 0.0..=1.0).show_value(false).smart_aim(false).trailing_fill(true))
        .labelled_by(label.id);
    // The handle's middle stops this far from the rail's ends.
    let rail = slider.rect.x_range().shrink(slider.rect.height() / 2.5);
    let moves = run.history().moves().map(|point| timeline.place_of(point)).filter(|&place| place >= 0.0);
    let mut ticks: Vec<_> = moves.map(|place| lerp(rail, place as f32).round()).collect();
    ticks.dedup();
    for x in ticks {
        ui.painter().vline(x, slider.rect.top() - 3.0..=slider.rect.top() + 5.0, Stroke::new(2.0, palette(ui).accent));
    }
    ui.small(ui.word(message!("timeline-seconds", seconds = format!("{:.2}", run.seen().now().as_secs_f64()))));
    if slider.changed() {
        studio.debug(|run| run.rewind(place));
        ui.request_repaint();
    }
}
