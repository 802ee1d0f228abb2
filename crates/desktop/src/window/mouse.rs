//! Keeps a mouse's buttons and wheel in order, where the system can drop a release or turn by part of a notch.

use engine::world::graphics::{GraphicsInput, MouseButton};

use super::native_window::Signal;

#[derive(Default)]
pub(super) struct Mouse {
    held: Vec<MouseButton>,
    /// The part of a notch that the wheel has turned but that is not yet reported.
    wheel: f64,
}

impl Mouse {
    pub fn is_held(&self) -> bool {
        !self.held.is_empty()
    }

    pub fn click(&mut self, button: MouseButton, is_down: bool, (x, y): (i32, i32)) -> Vec<Signal> {
        let mut signals = vec![Signal::PointerAt(x, y)];
        signals.extend(self.release_if(|held| held == button));
        if is_down {
            self.held.push(button);
            signals.push(Signal::Input(GraphicsInput::MouseDown(button)));
        }
        signals
    }

    pub fn release_if(&mut self, is_up: impl Fn(MouseButton) -> bool) -> Vec<Signal> {
        self.held.extract_if(.., |held| is_up(*held)).map(GraphicsInput::MouseUp).map(Signal::Input).collect()
    }

    pub fn turn_wheel(&mut self, notches: f64) -> Option<Signal> {
        let turned = self.wheel + notches;
        self.wheel = turned.fract();
        (turned.abs() >= 1.0).then_some(Signal::Input(GraphicsInput::Wheel(turned as i32)))
    }
}

#[cfg(test)]
mod tests {
    use GraphicsInput::*;
    use MouseButton::*;

    use super::*;

    #[test]
    fn a_tap_that_takes_no_time_is_a_press_and_a_release() {
        let mut mouse = Mouse::default();
        let signals: Vec<_> =
            [true, false].into_iter().flat_map(|is_down| mouse.click(Left, is_down, (3, 4))).collect();
        let place = || Signal::PointerAt(3, 4);
        assert_eq!(signals, [place(), Signal::Input(MouseDown(Left)), place(), Signal::Input(MouseUp(Left))]);
    }

    #[test]
    fn each_press_has_just_one_release() {
        let mut mouse = Mouse::default();
        mouse.click(Right, true, (0, 0));
        assert_eq!(mouse.release_if(|_| true), [Signal::Input(MouseUp(Right))]);
        assert_eq!(mouse.click(Right, false, (0, 0)), [Signal::PointerAt(0, 0)]);
        assert!(!mouse.is_held());
    }

    #[test]
    fn small_turns_add_up_to_notches() {
        let mut mouse = Mouse::default();
        let heard = [0.5, 0.75, -3.25].map(|notches| mouse.turn_wheel(notches));
        assert_eq!(heard, [None, Some(Signal::Input(Wheel(1))), Some(Signal::Input(Wheel(-3)))]);
    }
}
