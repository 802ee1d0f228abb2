//! `LDImage`.

use proptest::prelude::*;

use super::testing::{pixels, seeded, values};

const QUIET: &str = "LDUtilities.ShowErrors = \"False\"\n";
/// Red and lime, above blue and a see-through color.
const SQUARE: &str = r##"c[1][1] = "Red"
c[2][1] = "0,255,0"
c[1][2] = "#0000FF"
c[2][2] = "#03102030"
a = LDImage.SetImagePixels(c)
"##;

/// The color of a pixel after the calls.
fn after(color: &str, calls: &str) -> String {
    values(&format!("a = LDImage.NewImage(1, 1, \"{color}\")\n{calls}"), "LDImage.GetPixel(a, 0, 0)")
}

fn is_error(program: &str) -> bool {
    values(&format!("{SQUARE}{program}"), "1").starts_with("LDImage.")
}

#[test]
fn colors_have_several_forms() {
    let colors = ["rEd", "#102030", "1,2,3,4", "", "#123"].map(|color| after(color, ""));
    assert_eq!(colors, ["#FFFF0000", "#FF102030", "#01020304", "#00000000", "#00000123"]);
}

#[test]
fn a_failed_image_uses_up_a_number() {
    let program = format!("{QUIET}a = LDImage.NewImage(0, 1, \"Red\")\nb = LDImage.NewImage(1, 1, \"Red\")");
    assert_eq!(values(&program, "a; b"), "|ImageList2");
}

#[test]
fn impossible_requests_are_errors() {
    for call in [
        "b = LDImage.NewImage(2000000000, 2000000000, \"Red\")",
        "b = LDImage.NewImage(1, 1, \"Reddish\")",
        "LDImage.Resize(a, 0, 5)",
        "LDImage.Crop(a, 1, 1, 2, 1)",
        "b = LDImage.SplitImage(a, 3, 1)",
        "b = LDImage.SplitImage(a, 0, 1)",
        "b = LDImage.SetImagePixels(\"\")",
        "LDImage.ColorMatrix(a, c)",
        "LDImage.OpenWorkingImage(a)\nLDImage.SetWorkingImagePixel(a, 3, 2, \"Red\")",
    ] {
        assert!(is_error(call), "{call}");
    }
    assert!(!is_error("LDImage.Resize(\"nothing\", 0, 5)"));
}

#[test]
fn pixels_count_from_0_and_their_array_from_1() {
    let program = format!("{SQUARE}all = LDImage.GetImagePixels(a)");
    let asked = "LDImage.GetPixel(a, 1, 0); LDImage.GetPixel(a, 2, 0); all[1][2]; all[2][2]";
    assert_eq!(values(&program, asked), "#FF00FF00||#FF0000FF|#03102030");
}

#[test]
fn copies_and_shapes_outlive_edits_and_removal() {
    let program = format!("{SQUARE}b = LDImage.Copy(a)\nLDImage.EffectInverse(a)\nLDImage.Remove(a)");
    let asked = "LDImage.GetPixel(b, 1, 1); LDImage.To32bitARGB(a); LDImage.To32bitARGB(b)";
    assert_eq!(values(&program, asked), "#03102030|FAILED|SUCCESS");
    let program = "a = LDImage.NewImage(9, 9, \"Red\")\ns = Shapes.AddImage(a)\nLDImage.EffectInverse(a)
GraphicsWindow.DrawImage(a, 20, 0)";
    assert_eq!(pixels(program, "4 4; 24 4"), "#FF0000 #00FFFF");
}

#[test]
fn images_are_resized_cropped_flipped_and_split() {
    let asked = "ImageList.GetWidthOfImage(a); ImageList.GetHeightOfImage(a); LDImage.GetPixel(a, 0, 0)";
    let edited = |call: &str| values(&format!("{SQUARE}{call}"), asked);
    assert_eq!(edited("LDImage.Resize(a, 20.9, 10)"), "20|10|#FFFF0000");
    assert_eq!(edited("LDImage.Crop(a, 1, 0, 1, 2)"), "1|2|#FF00FF00");
    assert_eq!(edited("LDImage.EffectReflect(a, 0)"), "2|2|#FF00FF00");
    assert_eq!(edited("LDImage.EffectReflect(a, 1)"), "2|2|#FF0000FF");
    let asked = "p[1][2]; p[2][1]; LDImage.GetPixel(p[2][1], 0, 0); LDImage.SplitImage(a, 1, 1)";
    let program = format!("{SQUARE}p = LDImage.SplitImage(a, 2, 2)");
    assert_eq!(values(&program, asked), "ImageList3|ImageList4|#FF00FF00|");
}

#[test]
fn a_working_copy_is_private_until_it_is_closed() {
    let program = format!(
        "{SQUARE}LDImage.OpenWorkingImage(a)
LDImage.SetWorkingImagePixel(a, 3, 1, \"#01020304\")
before = LDImage.GetPixel(a, 0, 1)
set = LDImage.GetWorkingImagePixel(a, 1, 2)
levels = LDImage.GetWorkingImagePixelARGB(a, 1, 2)
LDImage.CloseWorkingImage(a)"
    );
    let asked = "before; set; levels; LDImage.GetPixel(a, 0, 1); LDImage.GetWorkingImagePixel(a, 1, 1)";
    assert_eq!(values(&program, asked), "#FF0000FF|#01020304|A=1;R=2;G=3;B=4;|#01020304|");
}

#[test]
fn each_effect_follows_its_formula() {
    for (call, expected) in [
        ("EffectRed(a)", "#80C80000"),
        ("EffectGreen(a)", "#80006400"),
        ("EffectBlue(a)", "#80000032"),
        ("EffectGray(a)", "#807C7C7C"),
        ("EffectYellow(a)", "#807C7C00"),
        ("EffectCyan(a)", "#80007C7C"),
        ("EffectInverse(a)", "#80379BCD"),
        ("EffectGamma(a, 0)", "#809C2709"),
        ("EffectContrast(a, 1)", "#80C86432"),
        ("EffectContrast(a, 2)", "#80FF2B00"),
        ("EffectSepia(a, 0)", "#FFB89A7C"),
        ("EffectSnow(a, 0)", "#80FFFFFF"),
        ("EffectSnow(a, 0.0000000000000000001)", "#80FFFFFF"),
        ("MakeTransparent(a, \"#C86432\")", "#00000000"),
        ("ReplaceColour(a, \"#80C86434\", \"Blue\", 2)", "#FF0000FF"),
        ("ReplaceColour(a, \"#80C86434\", \"Blue\", 1)", "#80C86432"),
    ] {
        assert_eq!(after("#80C86432", &format!("LDImage.{call}")), expected, "{call}");
    }
    assert_eq!(after("Red", "LDImage.EffectHue(a, 120)"), "#FF00FF00");
    assert_eq!(after("Cyan", "LDImage.EffectHue(a, 300)"), "#FF00FF00");
    assert_eq!(after("Red", "LDImage.EffectLightness(a, 0)"), "#FFFFFFFF");
    assert_eq!(after("#C80000", "LDImage.EffectSaturation(a, 0.5)"), "#FF963232");
    let swap = "m[1][3] = 1\nm[2][2] = 1\nm[3][1] = 1\nm[4][4] = 1\nm[5][5] = 1\nLDImage.ColorMatrix(a, m)";
    assert_eq!(after("#80C86432", swap), "#803264C8");
}

#[test]
fn charcoal_leaves_gray_paper_in_a_clear_border() {
    let program = "a = LDImage.NewImage(9, 9, \"Black\")\nLDImage.EffectCharcoal(a)";
    let asked = "LDImage.GetPixel(a, 1, 4); LDImage.GetPixel(a, 4, 4)";
    assert_eq!(values(program, asked), "#00000000|#FF9F9F9F");
}

#[test]
fn snow_leaves_the_programs_random_numbers_alone() {
    let roll = |program: &str| values(program, "Math.GetRandomNumber(1000000)");
    assert_eq!(roll(&format!("{SQUARE}LDImage.EffectSnow(a, 1)")), roll(SQUARE));
}

#[test]
fn images_are_compared_and_counted() {
    let program = format!(
        "{SQUARE}d = LDImage.DifferenceImages(a, LDImage.NewImage(2, 2, \"White\"))
h = LDImage.Histogram(a)
s = LDImage.Statistics(a)"
    );
    let asked = "LDImage.GetPixel(d, 0, 0); h[1][0]; h[1][1]; h[3][48]; s[\"Max\"][1]; s[\"Mean\"][1]";
    assert_eq!(values(&program, asked), "#FF00FFFF|2|0|1|255|67.75");
}

#[test]
fn a_saved_file_loads_as_it_was_last_written() {
    for ending in ["png", "JPG", "bmp", "gif", "tiff", "ico"] {
        let program = format!(
            "saved = Program.Directory + \"/saved.{ending}\"
LDImage.SaveAs(LDImage.NewImage(3, 3, \"Red\"), saved)
old = ImageList.LoadImage(saved)
LDImage.SaveAs(LDImage.NewImage(5, 3, \"Red\"), saved)
new = ImageList.LoadImage(saved)"
        );
        assert_eq!(
            values(&program, "ImageList.GetWidthOfImage(old); ImageList.GetWidthOfImage(new)"),
            "3|5",
            "{ending}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn any_color_reads_back_exactly(argb: u32) {
        let color = format!("#{argb:08X}");
        prop_assert_eq!(after(&color, "LDImage.EffectInverse(a)\nLDImage.EffectInverse(a)"), color);
    }
}
