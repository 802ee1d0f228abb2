//! The foot of a pane, which stays in view and is as tall as what it holds.

use egui::{Frame, Id, Margin, Panel, Ui};

pub fn footer(ui: &mut Ui, name: &'static str, contents: impl FnOnce(&mut Ui)) {
    let panel = Panel::bottom(name).frame(Frame::new().inner_margin(Margin { top: 8, ..Margin::ZERO }));
    let height = panel.show(ui, |ui| ui.scope(contents).response.rect.height()).inner;
    // A panel is placed by its height in the frame before, and no input may come to bring another.
    let id = Id::unique((name, "height"));
    if ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, 0.0), height)) != height {
        ui.request_repaint();
    }
}

#[cfg(test)]
mod tests {
    use egui_kittest::Harness;

    use super::*;

    #[test]
    fn a_footer_that_grows_comes_into_view_without_another_input() {
        let pane = |ui: &mut Ui, (height, bottom): &mut (f32, f32)| {
            footer(ui, "foot", |ui| *bottom = ui.allocate_space(egui::vec2(10.0, *height)).1.bottom());
        };
        let mut harness = Harness::new_ui_state(pane, (30.0, 0.0));
        harness.run();
        let (_, resting) = *harness.state();
        harness.state_mut().0 = 130.0;
        harness.run();
        assert_eq!(*harness.state(), (130.0, resting));
    }
}
