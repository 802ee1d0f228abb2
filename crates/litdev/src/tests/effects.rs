//! `LDEffect`.

use super::shapes::{reds, with_square};
use super::testing::{pixels, play};

#[test]
fn a_shadow_lies_down_and_to_the_right_with_a_soft_edge() {
    let seen =
        pixels(&with_square("LDEffect.DropShadow(s, \"darkblue\")"), "120 120; 97 120; 140 120; 143 120; 149 120");
    assert_eq!(seen, "#FF0000 #FFFFFF #0D0D0D #7D7D7D #FFFFFF");
}

#[test]
fn a_shadow_takes_options_in_any_case_and_follows_later_changes() {
    let program =
        with_square("LDEffect.DropShaddow(s, \"direction=90;SHADOWDEPTH=50;blurradius=0;color=#100000FF\")\n");
    assert_eq!(pixels(&program, "100 50; 99 50; 139 89; 139 90"), "#0000FF #FFFFFF #0000FF #FFFFFF");
    let changed = program + "Program.Delay(50)\nLDShapes.SetSize(s, 40, 20)\nShapes.Rotate(s, 180)";
    let script = "expect pixel 120 85 Blue\nwait 99\nexpect pixel 120 85 White\nexpect pixel 120 160 Blue";
    assert_eq!(play(&changed, script), "");
}

#[test]
fn a_bad_color_leaves_the_usual_shadow_with_the_blur_that_was_asked_for() {
    let program = with_square("LDEffect.DropShadow(s, \"Color=?;ShadowDepth=50;BlurRadius=0\")");
    assert_eq!(play(&program, ""), "LDEffect.DropShadow : \"?\" is not a color.\n");
    assert_eq!(pixels(&program, "142 120; 144 120"), "#000000 #FFFFFF");
}

#[test]
fn a_blur_spreads_past_the_edge_until_it_is_cleared() {
    let program = with_square("LDEffect.Blur(s, \"Radius=2;KernelType=box\")\n");
    assert_eq!(pixels(&program, "97 120; 98 120; 101 120; 102 120"), "#FFFFFF #FFCCCC #FF3333 #FF0000");
    assert_eq!(reds(&(program + "LDEffect.Clear(s)"), "99 120; 100 120"), ".#");
}

#[test]
fn a_swirl_twists_more_further_out() {
    let swirled = |twist: &str| {
        let program =
            with_square(&format!("t = Shapes.AddTriangle(0, 0, 99, 0, 0, 99)\nLDEffect.Swirl(t, \"{twist}\")"));
        reds(&program, "50 10; 50 90; 46 46")
    };
    assert_eq!(["TwistAmount=0", "TwistAmount=7.85"].map(swirled), ["#.#", ".##"]);
}
