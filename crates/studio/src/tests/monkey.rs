//! Clicks and keys in no sensible order.

use engine::world::random::Random;

use super::*;

const PROGRAM: &str = "Timer.Interval = 30\nTimer.Tick = OnTick\nGraphicsWindow.MouseDown = OnTick\nx = TextWindow.Read()\n\
    Sub OnTick\n  n = n + 1\n  é[n][1] = n\n  GraphicsWindow.DrawLine(0, 0, n, 99)\nEndSub";
const ACTIONS: usize = 250;

#[test]
fn stop_and_undo_still_work_after_any_muddle() {
    use Key::*;
    let keys = [
        F1, F2, F3, F5, F6, F7, F8, F9, F10, F11, Enter, Tab, Backspace, Delete, Escape, ArrowUp, ArrowLeft, PageDown,
        End, Z, Y, F, D, I, Period, Plus, Minus, Space,
    ];
    for seed in 1..=2 {
        let computer = Computer::new();
        let mut pupil = computer.edit(PROGRAM);
        let mut random = Random::new(seed);
        let mut below = |count: usize| random.below(count as _) as usize;
        for _ in 0..ACTIONS {
            match below(8) {
                _ if pupil.studio().dialog.is_some() => pupil.0.key_press(Escape),
                0 => pupil.0.event(Event::Text(["é", ".", "\"", "T", " "][below(5)].into())),
                1 => pupil.click_at(Pos2::new(below(1340) as f32, 170.0 + below(520) as f32)),
                2 => pupil.0.key_press_modifiers(CONTROL, Z),
                _ => pupil.0.key_press_modifiers(
                    [Modifiers::NONE, Modifiers::NONE, Modifiers::SHIFT, CONTROL][below(4)],
                    keys[below(keys.len())],
                ),
            }
            pupil.0.step();
        }
        pupil.press_with(Modifiers::SHIFT, F5);
        let studio = pupil.studio_mut();
        assert!(studio.run.as_ref().is_none_or(|run| run.is_over()), "seed {seed}");
        let buffer = &mut studio.documents[0].buffer;
        while buffer.can_undo() {
            buffer.undo();
        }
        assert_eq!(buffer.text(), PROGRAM, "seed {seed}");
    }
}
