//! `LD3DView`. In a view of 200 by 200, a unit at the origin covers 17.3 pixels, and the origin is at 100, 100.

use proptest::prelude::*;

use super::testing::{pixels, pixels_after, play, seeded, values};

const VIEW: &str = "v = LD3DView.AddView(200, 200, \"True\")\n";

/// A view with nothing in it. In `rest`, `@` stands for `LD3DView.` and `'` for a quotation mark.
fn dark(rest: &str) -> String {
    format!("{VIEW}{}", expand(rest))
}

fn lit(rest: &str) -> String {
    dark(&format!("light = @AddAmbientLight(v, 'White')\n{rest}"))
}

/// The same with a red cube `g`, whose side is 2.
fn cube(rest: &str) -> String {
    lit(&format!("g = @AddCube(v, 2, 'Red', 'D')\n{rest}"))
}

fn expand(text: &str) -> String {
    text.replace('@', "LD3DView.").replace('\'', "\"")
}

/// The numbers in the array that `expression` gives, to two places, after `script` and then a press of Q.
#[track_caller]
fn vector_after(program: &str, script: &str, expression: &str) -> String {
    let report = format!(
        "GraphicsWindow.KeyDown = OnKey\nSub OnKey\nIf GraphicsWindow.LastKey = 'Q' Then\nfound = {expression}\n\
         For n = 1 To Array.GetItemCount(found)\nTextWindow.Write(found[n] + '|')\nEndFor\nEndIf\nEndSub"
    );
    let output = play(&format!("{program}\n{}", expand(&report)), &format!("{script}\nkey Q\nwait 50"));
    let rounded = |text: &str| ((text.parse::<f64>().unwrap() * 100.0).round() / 100.0 + 0.0).to_string();
    output.split_terminator('|').map(rounded).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn vector(program: &str, expression: &str) -> String {
    vector_after(program, "wait idle", expression)
}

#[track_caller]
fn bounds(program: &str) -> String {
    vector(program, "@BoundingBox(v, g)")
}

#[track_caller]
fn error(program: &str) -> String {
    play(program, "wait idle").trim_end().to_owned()
}

#[test]
fn names_are_counted_across_views_and_a_failure_uses_none() {
    let program = cube("w = @AddView(9, 9, 'False')\nbad = @AddCube(w, 1, 'Rde', 'D')\nh = @AddCube(w, 1, 'Red', 'D')");
    let names = values(&program, &expand("v; w; g; bad; h; light; @CloneObject(v, light); @GetPosition(v, h)"));
    let refusal = "LD3DView.AddCube : \"Rde\" is not a color or a brush.\n";
    assert_eq!(names, format!("{refusal}View3D1|View3D2|Geometry1||Geometry2|Light1|Light2|FAILED"));
}

#[test]
fn a_view_is_clear_around_its_scene_and_moves_like_a_shape() {
    assert_eq!(pixels(&cube(""), "100 100; 118 118; 120 100; 100 79"), "#FF0000 #FF0000 #FFFFFF #FFFFFF");
    assert_eq!(pixels(&cube("Shapes.Move(v, 100, 0)"), "100 100; 200 100"), "#FFFFFF #FF0000");
}

#[test]
fn only_a_fast_view_spills_and_only_a_slow_one_smooths_its_edges() {
    let wide = cube("@ScaleGeometry(v, g, 8, 1.02, 1)");
    assert_eq!(pixels(&wide, "220 100; 100 119"), "#FF0000 #FF0000");
    assert_eq!(pixels(&wide.replace("True", "False"), "220 100; 100 119"), "#FFFFFF #FF8080");
}

#[test]
fn each_kind_of_light_has_its_own_strength() {
    let seen = |light: &str| pixels(&dark(&format!("@AddRectangle(v, 0.2, 0.2, 'White', 'D')\n{light}")), "100 100");
    assert_eq!(seen(""), "#000000");
    assert_eq!(seen("@AddAmbientLight(v, '#102030')\n@AddAmbientLight(v, '#F8F800')"), "#FFFF30");
    assert_eq!(seen("@AddDirectionalLight(v, 'White', 0, -4, -3)"), "#999999");
    assert_eq!(seen("@AddDirectionalLight(v, 'White', 0, 0, 1)"), "#000000");
    assert_eq!(seen("@AddPointLight(v, 'White', 0, 0, 2, 5)"), "#333333");
    assert_eq!(seen("@AddPointLight(v, 'White', 0, 0, 2, 1)"), "#000000");
    assert_eq!(seen("@AddSpotLight(v, 'Lime', 0, 0, 9, 0, 0, -1, 20, 50)"), "#00FF00");
    assert_eq!(seen("@AddSpotLight(v, 'Lime', 0, 0, 9, 1, 0, -1, 20, 50)"), "#000000");
}

#[test]
fn emissive_and_specular_layers_add_light() {
    assert_eq!(pixels(&dark("@AddCube(v, 2, 'Blue', 'e')"), "100 100"), "#0000FF");
    assert_eq!(pixels(&cube("@AddImage(v, g, '', 'Blue', 'E')"), "100 100"), "#FF00FF");
    let shiny = |exponent: u32| {
        dark(&format!(
            "g = @AddRectangle(v, 0.2, 0.2, 'Black', 'D')\n@AddDirectionalLight(v, 'White', 0, -1, -1)\n\
             @SpecularExponent = {exponent}\n@AddImage(v, g, '', 'White', 'S')"
        ))
    };
    assert_eq!([0, 500].map(|exponent| pixels(&shiny(exponent), "100 100")), ["#FFFFFF", "#000000"]);
    assert_eq!(values("", "LD3DView.SpecularExponent"), "5");
    assert_eq!(values(&shiny(40), "LD3DView.SpecularExponent"), "40");
}

#[test]
fn the_nearer_face_wins_and_glass_shows_only_what_was_added_before_it() {
    let behind = "h = @AddRectangle(v, 6, 6, 'Blue', 'D')\n@TranslateGeometry(v, h, 0, 0, -3)";
    assert_eq!(pixels(&cube(behind), "100 100; 130 100"), "#FF0000 #0000FF");
    let glass = format!("@ResetMaterial(v, g, '#80FF0000', 'D')\n{behind}");
    assert_eq!(pixels(&cube(&glass), "100 100"), "#FF7F7F");
    let again = format!("{glass}\n@ModifyObject(v, g, 'H')\n@ModifyObject(v, g, 's')");
    assert_eq!(pixels(&cube(&again), "100 100"), "#80007F");
}

#[test]
fn backs_are_seen_only_with_a_material_or_inside_out() {
    let inside = |rest: &str| pixels(&cube(&format!("@MoveCamera(v, 0, 0, 0, 10)\n{rest}")), "100 100");
    assert_eq!(inside(""), "#FFFFFF");
    assert_eq!(inside("@SetBackMaterial(v, g, 'Lime', 'D')"), "#00FF00");
    assert_eq!(inside("@AddBackImage(v, g, '', 'Blue', 'D')"), "#0000FF");
    assert_eq!(inside("@ReverseNormals(v, g)"), "#FF0000");
}

#[test]
fn every_solid_has_its_size_and_faces_outward() {
    for (solid, expected, distance) in [
        ("Cube(v, 2", "2 2 2 -1 -1 -1", "9"),
        ("Rectangle(v, 4, 2", "4 2 0 -2 -1 0", "10"),
        ("Sphere(v, 2, 0", "4 4 4 -2 -2 -2", "8"),
        ("Icosahedron(v, 1", "1.7 1.7 1.7 -0.85 -0.85 -0.85", "9.15"),
        ("Cone(v, 2, 0, 4, 4", "4 4 4 -2 0 -2", "9"),
        ("Pipe(v, -3, 1, 2, 4", "2 3 2 -1 -3 -1", "9"),
        ("Arrow(v, 5, 1, 1, 2, 4", "2 5 2 -1 0 -1", "9.5"),
        ("Revolute(v, '0 1 : 3 1', 4", "2 3 2 -1 0 -1", "9"),
        ("Tube(v, '0 0 0:5 0 0', 2, 4", "5 2 2 0 -1 -1", "9"),
        ("Geometry(v, '0 0 1  4e0 0 1  2 1,0 1', '', ''", "4 10 0 0 0 1", "10"),
    ] {
        let program = lit(&format!("g = @Add{solid}, 'Red', 'D')"));
        assert_eq!(bounds(&program), expected, "{solid}");
        let centered = expand("p = @GetPosition(v, g)\n@TranslateGeometry(v, g, -p[1], -p[2], -p[3])");
        let program = format!("{program}\n{centered}\nhit = LD3DView.HitTest(v, -1, -1)");
        assert_eq!(vector(&program, "'1=' + hit[2]"), distance, "{solid}");
        assert_eq!(pixels(&program, "100 100"), "#FF0000", "{solid}");
    }
}

#[test]
fn a_picture_is_stretched_over_the_texture_coordinates() {
    let textured = |textures: &str| {
        let program = cube(&format!(
            "b = LDShapes.BrushGradient('1=Blue;2=Blue;3=Lime;4=Lime', 'H')\n\
             h = @AddRectangle(v, 8, 8, 'Red', 'D')\n@AddImage(v, h, '{textures}', b, 'D')"
        ));
        pixels(&program, "40 100; 160 100")
    };
    assert_eq!(textured(""), "#0000FF #00FF00");
    assert_eq!(textured("0 5 : 5 5 : 5 0 : 0 0"), "#00FF00 #0000FF");
    assert_eq!(textured("1 1 : 1 1 : 1 1 : 1 1"), "#FF0000 #FF0000");
}

#[test]
fn a_floor_that_passes_under_the_camera_is_clipped() {
    let floor = lit("@AddGeometry(v, '-99 -1 99 : 99 -1 99 : 0 -1 -99', '0 1 2', '', 'Lime', 'D')");
    assert_eq!(pixels(&floor, "100 90; 100 110; 0 199; 199 199"), "#FFFFFF #00FF00 #00FF00 #00FF00");
}

#[test]
fn slots_are_set_and_apply_in_their_own_order() {
    let plank = |rest: &str| bounds(&lit(&format!("g = @AddRectangle(v, 4, 2, 'Red', 'D')\n{rest}")));
    assert_eq!(plank("@TranslateGeometry(v, g, 9, 9, 9)\n@TranslateGeometry(v, g, 1, 0, 0)"), "4 2 0 -1 -1 0");
    assert_eq!(plank("@ScaleGeometry(v, g, 3, 1, 1)\n@RotateGeometry(v, g, 0, 0, 7, 90)"), "6 4 0 -3 -2 0");
    assert_eq!(plank("@RotateGeometry2(v, g, 1, 0, 0, 90)\n@RotateGeometry(v, g, 0, 0, 1, 90)"), "2 0 4 -1 0 -2");
    assert_eq!(plank("@RotateGeometry3(v, g, 0, 0, 1, 90)\n@RotateGeometry2(v, g, 1, 0, 0, 90)"), "0 4 2 0 -2 -1");
    assert_eq!(plank("@SetCentre(v, g, -2, '', '', 'r1')\n@RotateGeometry(v, g, 0, 0, 1, 90)"), "2 4 0 -3 0 0");
}

#[test]
fn a_copy_is_independent_and_a_frozen_geometry_refuses_changes() {
    let program = cube("@Freeze(v, g)\nh = @CloneObject(v, g)\n@TranslateGeometry(v, h, 4, 0, 0)");
    assert_eq!(pixels(&program, "100 100; 135 100; 175 100"), "#FF0000 #FFFFFF #FF0000");
    let refusal = error(&cube("@Freeze(v, g)\n@ReverseNormals(v, g)"));
    assert_eq!(refusal, "LD3DView.ReverseNormals : Geometry1 is frozen, so it can't be changed.");
}

#[test]
fn geometries_and_lights_can_be_hidden_and_removed() {
    assert_eq!(pixels(&cube("@ModifyObject(v, light, 'H')"), "100 100"), "#000000");
    assert_eq!(pixels(&cube("@ModifyObject(v, g, 'X')\n@ModifyObject(v, g, 'S')"), "100 100"), "#FFFFFF");
    assert_eq!(values(&cube("@ModifyObject(v, g, 'H')"), "LD3DView.HitTest(v, -1, -1)"), "");
}

#[test]
fn a_hit_test_takes_a_point_of_the_window() {
    let hits = values(&cube("Shapes.Move(v, 50, 0)"), &expand("@HitTest(v, 150, 100); @HitTest(v, 100, 100)"));
    assert_eq!(hits, "1=Geometry1;2=9;|");
}

#[test]
fn the_camera_keeps_the_lengths_that_it_was_given_until_it_moves() {
    let program = dark("@ResetCamera(v, 1, 2, 3, 0, 0, -2, '', '', '')");
    let vectors = expand("@GetCameraPosition(v); @GetCameraDirection(v); @GetCameraUpDirection(v)");
    assert_eq!(values(&program, &vectors), "1=1;2=2;3=3;|1=0;2=0;3=-2;|1=0;2=16;3=0;");
    let moved = dark("@MoveCamera(v, 90, 0, 90, 2)");
    assert_eq!(vector(&moved, "@GetCameraPosition(v)"), "2 0 10");
    assert_eq!(vector(&moved, "@GetCameraUpDirection(v)"), "0 0 1");
    assert_eq!(vector(&dark("@MoveCamera(v, 0, 90, 0, 0)"), "@GetCameraDirection(v)"), "0 1 0");
}

#[test]
fn the_camera_has_a_range_and_may_be_orthographic() {
    assert_eq!(pixels(&cube("@CameraProperties(v, 1, 8, 60)"), "100 100"), "#FFFFFF");
    assert_eq!(pixels(&cube("@CameraProperties(v, 0, '', -4)"), "149 50; 150 50; 149 49"), "#FF0000 #FFFFFF #FFFFFF");
}

#[test]
fn a_glide_goes_on_by_itself_and_then_holds_the_slot() {
    let program = cube("@AnimateTranslation(v, g, 4, 0, 0, 2)\n@TranslateGeometry(v, g, 0, 3, 0)");
    assert_eq!(pixels_after(&program, "wait 1000", "100 100; 138 100; 175 100"), "#FFFFFF #FF0000 #FFFFFF");
    assert_eq!(vector_after(&program, "wait 3000", "@GetPosition(v, g)"), "4 0 0");
}

#[test]
fn a_spin_stops_part_way_or_never() {
    let plank = |rest: &str| lit(&format!("g = @AddRectangle(v, 8, 1, 'Red', 'D')\n{rest}"));
    let part_way = plank("@AnimateRotation2(v, g, 0, 0, 1, 0, 180, 1, 1.5)");
    assert_eq!(vector_after(&part_way, "wait 5000", "@BoundingBox(v, g)"), "1 8 0 -0.5 -4 0");
    let endless = plank("@AnimateRotation(v, g, 0, 0, 1, 0, 180, 2, -1)");
    assert_eq!(pixels_after(&endless, "wait 61000", "100 50; 150 100"), "#FF0000 #FFFFFF");
}

#[test]
fn ended_animations_queue_their_names_and_replaced_ones_do_not() {
    for (kind, arguments) in [("Rotation", "0, 1, 0, 0, 90, #, 1"), ("Translation", "1, 0, 0, #")] {
        let animate = |name: &str, time: &str| format!("@Animate{kind}(v, {name}, {})\n", arguments.replace('#', time));
        let animations = [animate("g", "0.1"), animate("g", "0.3"), animate("h", "0.2")].concat();
        let program = cube(&format!(
            "h = @CloneObject(v, g)\n@{kind}Completed = OnDone\n{animations}Program.Delay(500)\n\
             Sub OnDone\nends = ends + 1\nEndSub"
        ));
        let (queued, last) = (format!("@Queued{kind}Completed"), format!("@Last{kind}Completed"));
        let seen = values(&program, &expand(&format!("ends; {queued}; {last}; {last}; {last}; {queued}")));
        assert_eq!(seen, "2|2|Geometry2|Geometry1|Geometry1|0");
    }
}

#[test]
fn the_mouse_and_keys_fly_the_camera() {
    let program = cube("@AutoControl('True', 'True', 5, 1)");
    let position = |script: &str| vector_after(&program, &format!("wait idle\n{script}"), "@GetCameraPosition(v)");
    assert_eq!(position("wheel 2"), "0 0 12.4");
    assert_eq!(position("keydown W\nwait 110\nkeyup W\nwait 500"), "0 0 9.5");
    assert_eq!(position("key X"), "5 0 0");
    let drag = "wait idle\nmove 50 50\nmousedown left\nmove 150 50\nmouseup left";
    assert_eq!(vector_after(&program, drag, "@GetCameraDirection(v)"), "-1 0 0");
}

#[test]
fn a_drag_orbits_the_target_and_a_double_click_picks_it() {
    let program = cube("@TranslateGeometry(v, g, 2, 0, 0)\n@AutoControl2(-1, 1)");
    let drag = "wait idle\nmove 50 50\nmousedown left\nmove 150 50\nmouseup left\nkeydown W\nwait 100";
    assert_eq!(vector_after(&program, drag, "@GetCameraPosition(v)"), "-8 0 -2");
    let clicks = "wait idle\nclick 138 100\nclick 138 100";
    assert_eq!(vector_after(&program, clicks, "@GetCameraDirection(v)"), "0.2 0 -0.98");
}

#[test]
fn bad_and_huge_requests_are_refused() {
    for (call, wording) in [
        ("AddView(-1, 5, 'True')", "width and height"),
        ("AddView(8000, 8000, 'True')", "width and height"),
        ("AddCube('Nothing', 1, 'Red', 'D')", "Shape not found"),
        ("AddSphere(v, 1, 9000, 'Red', 'D')", "at most 1000000 points"),
        ("AddCone(v, 1, 1, 1, 99999999999999999999, 'Red', 'D')", "divisions"),
        ("AddTube(v, '0 0 0', 1, 8, 'Red', 'D')", "two points"),
        ("AddTube(v, '0 0 0 1', 1, 8, 'Red', 'D')", "needs 3 numbers"),
        ("AddGeometry(v, '0 0 NaN', '', '', 'Red', 'D')", "not a number"),
        ("AddGeometry(v, '0 0 0', '0.5', '', 'Red', 'D')", "whole numbers"),
        ("AnimateTranslation(v, g, 1, 1, 1, -1)", "below 0"),
    ] {
        let output = error(&cube(&format!("@{call}")));
        assert!(output.starts_with("LD3DView.") && output.contains(wording), "{call}: {output}");
    }
    assert_eq!(error("LD3DView.AutoControl2(1, 1)"), "LD3DView.AutoControl2 : Add a view first.");
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn triangles_that_share_an_edge_leave_no_gap_and_never_overlap(degrees in 0..360, divisions in 4..30) {
        let turn = format!("@RotateGeometry(v, g, 1, 2, 3, {degrees})");
        let glass = format!("g = @AddSphere(v, 3, {divisions}, '#80FF0000', 'D')\n{turn}");
        let places: Vec<_> = (0..1600).map(|at| format!("{} {}", 80 + at % 40, 80 + at / 40)).collect();
        let seen = pixels(&lit(&glass), &places.join("; "));
        prop_assert!(seen.split(' ').all(|color| color == "#FF7F7F"));
    }

    #[test]
    fn wild_points_are_drawn_without_a_crash(points in prop::collection::vec((-9..9, -300..300), 18)) {
        let list: Vec<_> = points.iter().map(|(digit, power)| format!("{digit}e{power}")).collect();
        let list = list.join(" ");
        let wild = format!("g = @AddGeometry(v, '{list}', '', '', 'Red', 'D')\n@SetBackMaterial(v, g, 'Red', 'D')");
        prop_assert_eq!(pixels(&lit(&wild), "100 100").len(), "#FF0000".len());
    }
}

#[test]
fn a_geometry_that_would_make_a_frame_endless_is_left_out() {
    let scene = |lights| {
        let rest = "g = @AddCube(v, 2, 'Red', 'D')\n@AddSphere(v, 3, 230, 'Blue', 'D')";
        pixels(
            &lit(&format!("For i = 1 To {lights}\n@AddPointLight(v, 'Black', 0, 0, 0, 1)\nEndFor\n{rest}")),
            "100 100",
        )
    };
    assert_eq!([scene(0), scene(990)], ["#0000FF", "#FF0000"]);
}
