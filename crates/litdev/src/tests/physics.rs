//! `LDPhysics`. Paths are checked within a tolerance, and repeats exactly.

use engine::host::NullHost;
use engine::machine::{Machine, Stop};
use paint::Affine;
use proptest::prelude::*;
use session::testing::machine;

use super::testing::{pixels, play, seeded, values};

/// Its centre is at 100, 100.
const BALL: &str = "ball = Shapes.AddEllipse(20, 20)
Shapes.Move(ball, 90, 90)
LDPhysics.AddMovingShape(ball, 0.3, 0, 1)";

/// Its centre is at 200, 100, and its mass is 8.
const BOX: &str = "box = Shapes.AddRectangle(40, 20)
Shapes.Move(box, 180, 90)
LDPhysics.AddMovingShape(box, 0.3, 0, 1)";

const NO_GRAVITY: &str = "LDPhysics.SetGravity(0, 0)";

const HEAP: &str = r#"hook = LDPhysics.AddFixedAnchor(300, 20)
For n = 1 To 20
  thing = Shapes.AddRectangle(20 + n, 20)
  LDPhysics.AddMovingShape(thing, 0.3, 0.4, 1)
  LDPhysics.SetPosition(thing, 200 + 3 * n, 410 - 19 * n, 7 * n)
EndFor
LDPhysics.AddChain(hook, thing)
LDPhysics.AttachShapesWithJoint("Rectangle1", "Rectangle9", "Pulley", "True", "")"#;

fn steps(count: u32) -> String {
    format!("For i = 1 To {count}\nLDPhysics.DoTimestep()\nEndFor")
}

/// Leaves its centre in `p` and its velocity in `v`.
fn observe(shape: &str) -> String {
    format!("p = LDPhysics.GetPosition({shape})\nv = LDPhysics.GetVelocity({shape})")
}

fn joint(first: &str, second: &str, kind: &str, parameters: &str) -> String {
    format!(r#"joint = LDPhysics.AttachShapesWithJoint({first}, {second}, "{kind}", "False", "{parameters}")"#)
}

fn anchor(x: i32, y: i32) -> String {
    format!("pin = LDPhysics.AddFixedAnchor({x}, {y})")
}

#[track_caller]
fn check(lines: &[&str], expressions: &str, expected: &str) {
    assert_eq!(values(&lines.join("\n"), expressions), expected);
}

#[track_caller]
fn check_near(lines: &[&str], expressions: &str, expected: &[f64], tolerance: f64) {
    let seen = values(&lines.join("\n"), expressions);
    let numbers: Vec<f64> = seen.split('|').map(|number| number.parse().expect(&seen)).collect();
    assert_eq!(numbers.len(), expected.len());
    let is_near = numbers.iter().zip(expected).all(|(number, expected)| (number - expected).abs() <= tolerance);
    assert!(is_near, "{seen} is not near {expected:?}");
}

#[test]
fn a_body_falls_by_its_new_velocity() {
    check_near(&[BALL, &steps(40), &observe("ball")], "p[1]; p[2]; v[2]", &[100.0, 151.25, 100.0], 0.01);
}

#[test]
fn a_body_comes_to_rest_on_the_floor() {
    let floor = "LDPhysics.SetBoundaries(0, 400, 0, 200)";
    check_near(&[BALL, floor, &steps(200), &observe("ball")], "p[2]; v[2]", &[190.0, 0.0], 0.3);
}

#[test]
fn a_bounce_has_the_larger_restitution_unless_it_is_slow() {
    let wall = "wall = Shapes.AddRectangle(20, 200)\nShapes.Move(wall, 120, 0)\nLDPhysics.AddFixedShape(wall, 0, 0.5)";
    for (speed, after) in [(100, -50.0), (8, 0.0)] {
        let throw = format!("LDPhysics.SetVelocity(ball, {speed}, 0)");
        check_near(&[NO_GRAVITY, BALL, wall, &throw, &steps(60), &observe("ball")], "v[1]", &[after], 2.0);
    }
}

#[test]
fn a_body_that_leaves_the_world_freezes() {
    let open = "LDPhysics.SetBoundaries(0, 400, 0, 9999)\nLDPhysics.SetVelocity(ball, 0, 99999)";
    check_near(&[BALL, open, &steps(100), &observe("ball")], "p[2]; 100 * v[2]", &[3025.0, 0.0], 26.0);
}

#[test]
fn a_step_shows_a_shape_at_its_position_less_the_pan() {
    let moves = "LDPhysics.SetPosition(box, 300, 200, 90)\nLDPhysics.PanView(60, 0)\nLDPhysics.PanView(40, 0)";
    let lines = [NO_GRAVITY, BOX, moves, &steps(1)];
    assert_eq!(pixels(&lines.join("\n"), "200 215; 215 200"), "#6A5ACD #FFFFFF");
    let asked = "LDPhysics.GetPan(); LDPhysics.GetPosition(box); Shapes.GetLeft(box); LDPhysics.GetShapeAt(200, 215)";
    check(&lines, asked, "1=100;2=0;|1=300;2=200;|180|Rectangle1");
}

#[test]
fn unknown_names_give_zeros_and_only_adding_reports_them() {
    let asked = r#"LDPhysics.GetPosition("x"); LDPhysics.GetMass("x"); LDPhysics.AddRope("x", "y")"#;
    check(&[r#"LDPhysics.SetVelocity("x", 1, 1)"#], asked, "1=0;2=0;|0|");
    assert!(play(r#"LDPhysics.AddMovingShape("x", 0, 0, 1)"#, "wait idle").contains("Shape not found"));
}

#[test]
fn mass_and_inertia_follow_the_area_and_the_scaling() {
    check_near(&[BOX], "LDPhysics.GetMass(box); LDPhysics.GetInertia(box)", &[8.0, 1333.333], 0.01);
    check_near(&["LDPhysics.Scaling = 20", BOX], "LDPhysics.GetMass(box); LDPhysics.Scaling", &[2.0, 20.0], 0.001);
    check(&[&anchor(5, 5)], "pin; LDPhysics.GetMass(pin); LDPhysics.GetInertia(pin)", "Ellipse1|0|0");
    check_near(&["tip = LDPhysics.AddMovingAnchor(50, 50)"], "LDPhysics.GetMass(tip)", &[1.2566], 0.001);
}

#[test]
fn a_triangle_of_either_winding_starts_at_the_mean_of_its_points() {
    for corners in ["100, 100, 160, 100, 100, 130", "100, 100, 100, 130, 160, 100"] {
        let add = format!("t = Shapes.AddTriangle({corners})\nLDPhysics.AddMovingShape(t, 0, 0, 1)");
        check_near(&[&add, &observe("t")], "p[1]; p[2]; LDPhysics.GetMass(t)", &[120.0, 110.0, 9.0], 0.01);
    }
}

#[test]
fn impulses_torques_and_damping_change_the_motion() {
    check_near(&[BOX, "LDPhysics.SetImpulse(box, 80, -40)", &observe("box")], "v[1]; v[2]", &[10.0, -5.0], 0.001);
    let twist = "LDPhysics.SetTorque(box, 40 * LDPhysics.GetInertia(box))";
    check_near(&[BOX, twist, &steps(3)], "LDPhysics.GetRotation(box)", &[57.296], 0.01);
    let damp = "LDPhysics.SetVelocity(box, 100, 0)\nLDPhysics.SetDamping(box, 20, 0)";
    check_near(&[BOX, damp, &steps(1), &observe("box")], "v[1]; v[2]", &[50.0, 1.25], 0.001);
}

#[test]
fn whole_turns_add_up() {
    let spin = "LDPhysics.SetRotation(box, 90)";
    check_near(&[NO_GRAVITY, BOX, spin, &steps(200)], "LDPhysics.GetAngle(box)", &[450.0], 1.0);
}

#[test]
fn a_bullet_hits_what_it_would_have_jumped() {
    let shoot = "LDPhysics.SetPosition(ball, 115, 100, 0)
LDPhysics.SetPosition(box, 190, 100, 90)
LDPhysics.SetBullet(ball)
LDPhysics.SetVelocity(ball, 2000, 0)";
    check_near(&[NO_GRAVITY, BALL, BOX, shoot, &steps(5), &observe("box")], "v[1]", &[564.0], 100.0);
}

#[test]
fn a_group_is_one_body_until_a_member_is_removed() {
    let group = "LDPhysics.GroupShapes(ball, box)";
    let asked = "p[1]; LDPhysics.GetMass(box)";
    check_near(&[BALL, BOX, group, &observe("ball")], asked, &[200.0, 11.14], 0.01);
    let remove = "LDPhysics.RemoveShape(ball)";
    check_near(&[BALL, BOX, group, remove, &steps(2), &observe("box")], asked, &[200.0, 8.0], 0.01);
}

#[test]
fn a_reset_removes_the_shapes_and_restores_the_settings() {
    let set = "LDPhysics.LoadImagesAsCircles = \"true\"\nLDPhysics.RopeColour = \"Red\"";
    let asked = "LDPhysics.LoadImagesAsCircles; LDPhysics.RopeColour";
    check(&[set], asked, "True|Red");
    check(&[set, "LDPhysics.Reset()"], asked, "False|#ffaa9955");
    assert_eq!(pixels(&[BOX, "LDPhysics.Reset()"].join("\n"), "200 100"), "#FFFFFF");
}

#[test]
fn a_wheel_spins_on_its_pin() {
    let attach = "LDPhysics.AttachShapesWithRotation(box, pin)\nLDPhysics.SetRotation(box, 90)";
    let lines = [BOX, &anchor(200, 50), attach, &steps(40), &observe("box")];
    check_near(&lines, "p[1]; p[2]; LDPhysics.GetAngle(box)", &[200.0, 100.0, 90.0], 0.5);
}

#[test]
fn a_motor_turns_a_hinge_as_far_as_its_limit() {
    for (limits, angle) in [("", 90.0), ("1=-0.5;2=0.5", 28.6)] {
        let (hinge, motor) = (joint("pin", "box", "Revolute", limits), "LDPhysics.SetJointMotor(joint, 90, 10000000)");
        check_near(&[BOX, &anchor(200, 100), &hinge, motor, &steps(40)], "LDPhysics.GetAngle(box)", &[angle], 2.0);
    }
}

#[test]
fn a_rod_keeps_its_length_until_it_is_detached() {
    let (pin, rod) = (anchor(100, 150), joint("pin", "ball", "distance", ""));
    let length = "Math.SquareRoot((p[1] - 100) * (p[1] - 100) + (p[2] - 150) * (p[2] - 150))";
    let nudge = "LDPhysics.SetVelocity(ball, 20, 0)";
    for count in [10, 90] {
        check_near(&[BALL, &pin, &rod, nudge, &steps(count), &observe("ball")], length, &[50.0], 0.5);
    }
    let detach = "LDPhysics.DetachJoint(joint)";
    check_near(&[BALL, &pin, &rod, detach, &steps(20), &observe("ball")], "v[2]", &[50.0], 0.01);
}

#[test]
fn sliders_keep_to_their_axes_and_limits() {
    let cases = [
        ("Prismatic_H", "", [220.0, 100.0]),
        ("Prismatic_V", "1=0;2=1;3=0;4=30", [200.0, 130.0]),
        ("Line", "", [220.0, 100.0]),
    ];
    for (kind, parameters, centre) in cases {
        // A line joint pivots midway, so gravity would swing the box.
        let gravity = if kind == "Line" { NO_GRAVITY } else { "" };
        let (slider, push) = (joint("pin", "box", kind, parameters), "LDPhysics.SetVelocity(box, 20, 0)");
        let lines = [gravity, BOX, &anchor(100, 100), &slider, push, &steps(40), &observe("box")];
        check_near(&lines, "p[1]; p[2]", &centre, 0.5);
    }
}

#[test]
fn the_heavier_end_of_a_pulley_lifts_the_other() {
    let pulley = joint("ball", "box", "Pulley", "");
    let lines = [BALL, BOX, &pulley, &steps(30), &observe("ball"), "q = LDPhysics.GetPosition(box)"];
    check_near(&lines, "p[2]; q[2]", &[87.3, 112.7], 1.5);
}

#[test]
fn a_gear_turns_the_other_wheel_backward() {
    let (first, second) = (joint("pin", "ball", "Revolute", ""), joint("pin", "box", "Revolute", ""));
    let (motor, gear) = ("LDPhysics.SetJointMotor(joint, 90, 10000000)", joint("box", "ball", "Gear", "2"));
    let lines = [BALL, BOX, &anchor(100, 100), &first, &anchor(200, 100), &second, motor, &gear, &steps(80)];
    check_near(&lines, "LDPhysics.GetAngle(box); LDPhysics.GetAngle(ball)", &[180.0, -90.0], 3.0);
}

#[test]
fn a_mouse_joint_pulls_a_body_to_the_pointer() {
    let write = r#"TextWindow.Write(Math.Round(p[1]) + "/" + Math.Round(p[2]))"#;
    let pull = joint("ball", "ball", "Mouse", "");
    let lines = [BALL, &pull, "Program.Delay(500)", &steps(80), &observe("ball"), write];
    assert_eq!(play(&lines.join("\n"), "move 300 200\nwait 5000"), "300/200");
}

#[test]
fn a_joint_of_no_kind_or_on_one_body_has_no_name() {
    check(&[BALL, BOX, &joint("ball", "box", "Glue", "")], "joint", "");
    check(&[BALL, &joint("ball", "ball", "Revolute", "")], "joint", "");
    check(&[BALL, BOX, &joint("ball", "box", "Gear", "")], "joint", "Joint1");
}

#[test]
fn ropes_and_chains_hold_a_weight() {
    for (kind, mass) in [("Rope", 40.0), ("Chain", 125.66)] {
        let (pin, tie) = (anchor(100, 40), format!("tie = LDPhysics.Add{kind}(pin, ball)"));
        check(&[BALL, &pin, &tie], "tie", &format!("{kind}1"));
        let lines = [BALL, &pin, &tie, &steps(80), &observe("ball")];
        check_near(&lines, "p[2]; LDPhysics.GetMass(tie)", &[100.0, mass], 2.0);
    }
}

#[test]
fn a_tire_rolls_toward_its_top_and_grips_sideways() {
    let drive = "LDPhysics.SetTire(box)\nLDPhysics.SetVelocity(box, 10, 0)\nLDPhysics.MoveTire(box, 3200)";
    check_near(&[NO_GRAVITY, BOX, drive, &steps(1), &observe("box")], "v[1]; v[2]", &[6.25, -10.0], 0.01);
}

#[test]
fn a_ray_gives_distances_and_several_give_angles() {
    let look = "seen = LDPhysics.RayCast(ball, 0, 9000)";
    check(&[BALL, BOX, look], "Array.GetAllIndices(seen)", "1=Rectangle1;2=Wall;");
    check_near(&[BALL, BOX, look], "seen[box]", &[80.0], 0.01);
    check(&[BALL, BOX, r#"seen = LDPhysics.RayCast(ball, "1=270;2=0", 150)"#], "seen", "Rectangle1=0;Wall=270;");
}

#[test]
fn too_many_bodies_or_overlaps_are_refused() {
    let crowd = "For n = 1 To 2001\nLDPhysics.AddMovingAnchor(50, 50)\nEndFor\nLDPhysics.DoTimestep()";
    let output = play(crowd, "wait idle");
    assert!(output.contains("only 2000 shapes") && output.contains("on top of each other"), "{output}");
}

#[test]
fn a_replay_repeats_exactly() {
    let program = [HEAP, &steps(60), &observe("thing")].join("\n");
    assert_eq!(values(&program, "p; v"), values(&program, "p; v"));
}

#[test]
fn a_cloned_machine_goes_on_exactly_as_the_original() {
    fn finish(mut machine: Machine, takes_snapshots: bool) -> Vec<Affine> {
        while !machine.is_main_over() {
            let _snapshot = takes_snapshots.then(|| machine.clone());
            if let Stop::Idle = machine.run(&mut NullHost, 7)
                && let Some(time) = machine.next_activity()
            {
                machine.skip_to(time);
            }
        }
        machine.world().graphics.scene.shapes_from(0).map(|(_, shape)| shape.transform(machine.now())).collect()
    }
    crate::install();
    let start = machine(&[HEAP, &steps(60)].join("\n"));
    assert_eq!(finish(start.clone(), true), finish(start, false));
}

fn extreme() -> impl Strategy<Value = &'static str> {
    let huge = ["9999999999999999999999999999", "-9999999999999999999999999999"];
    prop::sample::select(vec!["0", "1", "-1", "50", "0.0000000000001", "\"\"", huge[0], huge[1]])
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn no_numbers_stop_the_simulation(
        numbers in prop::array::uniform8(extreme()),
        kind in prop::sample::select(vec!["Revolute", "Distance", "Prismatic_H", "Line", "Pulley", "Gear"]),
    ) {
        let [a, b, c, d, e, f, g, h] = numbers;
        let abuse = format!(
            r#"LDPhysics.Scaling = {h}
flat = Shapes.AddTriangle(0, 0, 10, 10, 20, 20)
LDPhysics.AddMovingShape(flat, {a}, {b}, {c})
LDPhysics.SetPosition(ball, {d}, {e}, {f})
list[1] = {g}
list[2] = {a}
joint = LDPhysics.AttachShapesWithJoint(flat, box, "{kind}", "True", list)
LDPhysics.SetJointMotor(joint, {b}, {c})
LDPhysics.SetGravity({e}, {g})
LDPhysics.SetImpulse(box, {f}, {a})
LDPhysics.SetTorque(flat, {d})"#
        );
        let program = [BALL, BOX, &abuse, &steps(5), "LDPhysics.RemoveShape(flat)", &steps(2), &observe("box")];
        let seen = values(&program.join("\n"), "p; v; LDPhysics.GetAngle(box)");
        prop_assert!(!seen.contains("NaN") && !seen.contains("Infinity"), "{}", seen);
    }
}
