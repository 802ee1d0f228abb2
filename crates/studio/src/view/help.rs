//! The pane that explains the word at the caret.

use egui::text::LayoutJob;
use egui::{Color32, Link, RichText, ScrollArea, TextFormat, Ui};
use ide::HoverTarget;
use session::content::prose;
use syntax::message;

use super::scrolling;
use super::text::{listing, prose};
use super::theme::{code_font, palette};
use crate::Studio;
use crate::view::words::Wording;

/// From this width on, the example stands beside the explanation.
const TWO_COLUMNS: f32 = 600.0;

pub fn show(ui: &mut Ui, studio: &mut Studio) {
    let suggested = studio.completion.as_ref().and_then(|completion| completion.choice().help());
    let buffer = &studio.document().buffer;
    let topic = suggested.or_else(|| ide::hover(buffer.text(), buffer.caret()));
    ScrollArea::vertical()
        .id_salt(topic.map(HoverTarget::title))
        .auto_shrink(false)
        .show(ui, |ui| scrolling::by_keyboard(ui, message!("pane-help"), |ui| explain(ui, studio, topic)));
}

fn explain(ui: &mut Ui, studio: &mut Studio, topic: Option<HoverTarget>) {
    let Some(topic) = topic else {
        ui.weak(ui.word(message!("help-invitation")));
        return;
    };
    ui.spacing_mut().interact_size.y = 0.0;
    let heading = ui.horizontal_wrapped(|ui| {
        ui.label(title(ui, topic));
        ui.add(Link::new(RichText::new(ui.word(message!("help-more"))).small().underline()))
    });
    if heading.inner.clicked() {
        studio.look_up(Some(topic));
    }
    let parameter = topic.parameter(ui.catalogue()).map(|(name, help)| ui.word(message!("parameter-help", name, help)));
    let paragraphs = [topic.explanation(ui.catalogue())].into_iter().chain(parameter);
    let explanation: Vec<_> = paragraphs.flat_map(|text| prose::read(&text)).collect();
    match topic.example() {
        "" => prose(ui, &explanation),
        example if ui.available_width() >= TWO_COLUMNS => ui.columns_const(|[left, right]| {
            left.vertical(|ui| prose(ui, &explanation));
            right.vertical(|ui| listing(ui, example));
        }),
        example => {
            prose(ui, &explanation);
            listing(ui, example);
        }
    }
}

/// The signature, with the argument at the caret marked.
pub fn title(ui: &Ui, topic: HoverTarget) -> LayoutJob {
    let marked = match topic {
        HoverTarget::Member(_, Some(argument)) => Some(argument + 1),
        _ => None,
    };
    let mut job = LayoutJob::default();
    for (place, part) in topic.title().split_inclusive(['(', ' ', ')']).enumerate() {
        let word = part.trim_end_matches(['(', ',', ' ', ')']);
        let format = TextFormat::simple(code_font(ui), palette(ui).accent);
        let background = if marked == Some(place) { palette(ui).marker } else { Color32::TRANSPARENT };
        job.append(word, 0.0, TextFormat { background, ..format.clone() });
        job.append(&part[word.len()..], 0.0, format);
    }
    job
}
