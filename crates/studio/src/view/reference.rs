//! The reference: an index, a page for each topic, and under it the example that is running.

use egui::{Button, Color32, CursorIcon, Frame, Key, Label, Panel, RichText, Role, ScrollArea, Sense, Ui, UiBuilder};
use engine::library::MemberKind;
use ide::{HoverTarget, reference};
use session::content::prose;
use syntax::{Message, message};

use super::controls::name;
use super::field::field;
use super::stage::Stage;
use super::text::{listing, prose, small_code_font};
use super::theme::{RUN_GREEN, palette};
use super::{help, scrolling};
use crate::view::words::Wording;
use crate::{Focus, Studio};

/// How much of the height a running example takes.
const DEMO_SHARE: f32 = 0.58;

pub fn show(ui: &mut Ui, studio: &mut Studio, stage: &mut Stage) {
    ui.horizontal(|ui| search_bar(ui, studio));
    if studio.reference.demo.is_some() {
        let panel = Panel::bottom("demo").frame(Frame::NONE).exact_size(ui.available_height() * DEMO_SHARE);
        panel.show(ui, |ui| demo(ui, studio, stage));
    }
    let page = studio.reference.pages.last().copied();
    let salt = (page.map(HoverTarget::name), studio.reference.query.clone());
    ScrollArea::vertical().id_salt(salt).auto_shrink(false).show(ui, |ui| {
        scrolling::by_keyboard(ui, message!("pane-reference"), |ui| {
            let chosen = match page {
                Some(topic) => topic_page(ui, studio, topic),
                None if studio.reference.query.trim().is_empty() => index(ui),
                None if studio.reference.found.is_empty() => {
                    ui.weak(ui.word(message!("reference-nothing-found")));
                    None
                }
                None => rows(ui, &studio.reference.found),
            };
            if let Some(topic) = chosen {
                studio.reference.open(topic);
                ui.request_repaint();
            }
        });
    });
}

fn search_bar(ui: &mut Ui, studio: &mut Studio) {
    let reference = &mut studio.reference;
    let can_go_back = !reference.pages.is_empty() || !reference.query.is_empty();
    let back = ui.add_enabled(can_go_back, Button::new(format!("◀ {}", ui.word(message!("reference-back")))));
    name(&back, Role::Button, message!("reference-back"));
    if back.clicked() && reference.pages.is_empty() {
        reference.query.clear();
    } else if back.clicked() {
        reference.go_back();
    }
    let hint = ui.word(message!("reference-search"));
    let field = field(ui, &mut reference.query, |edit| edit.hint_text(&hint).desired_width(f32::INFINITY).margin(5));
    ui.accesskit_node_builder(field.id, |node| node.set_label(hint));
    if field.changed() {
        studio.search_reference();
    }
    if field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) && studio.reference.pages.is_empty() {
        let best = studio.reference.found.first().copied().filter(|_| !studio.reference.query.is_empty());
        best.into_iter().for_each(|topic| studio.reference.open(topic));
        field.request_focus();
    }
    // A screen keyboard would cover the index.
    let is_touch = ui.input(|input| input.has_touch_screen());
    // The click that asked for the focus would take it away again.
    let is_clicking = ui.input(|input| input.pointer.any_click());
    if studio.focus.take_if(|focus| *focus == Focus::Reference && !is_clicking).is_some() && !is_touch {
        field.request_focus();
    }
}

fn index(ui: &mut Ui) -> Option<HoverTarget> {
    ui.heading(ui.word(message!("reference-keywords")));
    let keywords = ui.horizontal_wrapped(|ui| {
        let is_clicked = |topic: &HoverTarget| ui.button(RichText::new(topic.name()).monospace()).clicked();
        reference::keywords().filter(is_clicked).last()
    });
    ui.heading(ui.word(message!("reference-objects")));
    let standard = rows(ui, &reference::objects().collect::<Vec<_>>());
    let added = engine::library::extension().and_then(|extension| {
        ui.collapsing(extension.name, |ui| rows(ui, &reference::extension_objects().collect::<Vec<_>>()))
            .body_returned?
    });
    standard.or(added).or(keywords.inner)
}

/// Each topic's title and the start of its help. Gives the one that was clicked.
fn rows(ui: &mut Ui, topics: &[HoverTarget]) -> Option<HoverTarget> {
    let mut chosen = None;
    for &topic in topics {
        let row = ui.scope_builder(UiBuilder::new().sense(Sense::click()), |ui| {
            let fill = if ui.response().hovered() { palette(ui).selection } else { palette(ui).paper };
            Frame::new().fill(fill).corner_radius(6).inner_margin(6).show(ui, |ui| {
                ui.take_available_width();
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.add(
                    Label::new(RichText::new(topic.title()).font(small_code_font(ui)).color(palette(ui).accent))
                        .truncate(),
                );
                let help = prose::read(&topic.explanation(ui.catalogue()));
                ui.add(Label::new(help.first().map(|block| block.text()).unwrap_or_default()).wrap());
            });
        });
        name(&row.response, Role::Button, Message::verbatim(topic.name()));
        chosen = row.response.on_hover_cursor(CursorIcon::PointingHand).clicked().then_some(topic).or(chosen);
    }
    chosen
}

fn topic_page(ui: &mut Ui, studio: &mut Studio, topic: HoverTarget) -> Option<HoverTarget> {
    ui.label(help::title(ui, topic));
    let parameters = topic
        .parameters(ui.catalogue())
        .into_iter()
        .map(|(name, help)| ui.word(message!("parameter-help", name, help)));
    let kind = kind(topic).map(|kind| ui.word(kind));
    let paragraphs = [topic.explanation(ui.catalogue())].into_iter().chain(parameters);
    let explanation: Vec<_> = paragraphs.flat_map(|text| prose::read(&text)).collect();
    // While the example runs, its code matters most, and there is little room.
    let is_running = studio.reference.demo.is_some();
    if !is_running {
        kind.into_iter().for_each(|kind| drop(ui.weak(kind)));
        prose(ui, &explanation);
    }
    if let HoverTarget::Object(object) = topic {
        return rows(ui, &reference::members(object));
    }
    ui.horizontal_wrapped(|ui| {
        let caption = RichText::new(format!("▶ {}", ui.word(message!("reference-run")))).color(Color32::WHITE);
        let run = ui.add(Button::new(caption).fill(RUN_GREEN));
        name(&run, Role::Button, message!("reference-run"));
        if run.clicked() {
            studio.run_example(topic);
            ui.request_repaint();
        }
        if ui.button(ui.word(message!("reference-copy"))).clicked() {
            studio.to_copy = Some(topic.example().to_owned());
        }
        if is_running && ui.button(ui.word(message!("reference-close-example"))).clicked() {
            studio.reference.close_demo();
            studio.focus_editor();
        }
    });
    listing(ui, topic.example());
    if is_running {
        prose(ui, &explanation);
    }
    None
}

fn kind(topic: HoverTarget) -> Option<Message> {
    let HoverTarget::Member(member, _) = topic else { return None };
    Some(match member.kind {
        MemberKind::Method { has_result: true, .. } => message!("reference-method-with-result"),
        MemberKind::Method { .. } => message!("reference-method"),
        MemberKind::Property { set: Some(_), .. } => message!("reference-property"),
        MemberKind::Property { .. } => message!("reference-read-only"),
        MemberKind::Event(_) => message!("reference-event"),
    })
}

fn demo(ui: &mut Ui, studio: &mut Studio, stage: &mut Stage) {
    let Some(demo) = &mut studio.reference.demo else { return };
    ui.add_space(6.0);
    let failure = demo.run.diagnostics().next().map(|failure| &failure.message);
    if let Some(news) = failure.or(demo.notice.as_ref()) {
        ui.colored_label(palette(ui).warning, ui.word(news));
    }
    if let Some(question) = demo.run.network_question() {
        ui.label(ui.word(question));
        ui.horizontal_wrapped(|ui| {
            for (reply, is_allowed) in
                [(message!("reply-network-refuse"), false), (message!("reply-network-allow"), true)]
            {
                if ui.button(ui.word(reply)).clicked() {
                    demo.run.answer_network_question(is_allowed);
                }
            }
        });
    }
    stage.show(ui, studio);
}
