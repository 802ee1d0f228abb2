use std::io::Cursor;

use expect_test::expect;
use image::{DynamicImage, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};

use crate::files::MemoryFileSystem;
use crate::testing::short::{hints, pixels, values};
use crate::testing::{folder_with, play_in};

fn encoded(picture: impl Into<DynamicImage>, ending: &str) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.into().write_to(&mut bytes, ImageFormat::from_extension(ending).unwrap()).unwrap();
    bytes.into_inner()
}

/// A folder with `flag.png`, four pixels wide and two high: red on the left, clear on the right.
fn folder_with_flag() -> MemoryFileSystem {
    let flag = RgbaImage::from_fn(4, 2, |x, _| Rgba([255, 0, 0, if x < 2 { 255 } else { 0 }]));
    folder_with(&[("flag.png", &encoded(flag, "png"))])
}

fn expect_pixels(program: &str, pixels: &[&str]) {
    let script: String = pixels.iter().map(|pixel| format!("expect pixel {pixel}\n")).collect();
    play_in(&folder_with_flag(), program, &script).output();
}

#[test]
fn every_format_is_loaded_and_measured() {
    for ending in ["png", "jpg", "gif", "bmp", "tiff", "ico"] {
        let dot = match ending {
            "ico" => encoded(RgbaImage::from_pixel(5, 3, Rgba([255; 4])), ending),
            _ => encoded(RgbImage::from_pixel(5, 3, Rgb([255; 3])), ending),
        };
        let folder = folder_with(&[(&format!("dot.{ending}"), &dot)]);
        let program = format!(
            "dot = ImageList.LoadImage(\"DOT.{ending}\")
            GraphicsWindow.DrawImage(dot, 0, 0)
            TextWindow.Write(dot + \":\" + ImageList.GetWidthOfImage(dot) + \"x\" + ImageList.GetHeightOfImage(dot))
            TextWindow.Write(GraphicsWindow.GetPixel(4, 2))"
        );
        assert_eq!(play_in(&folder, &program, "").output(), "ImageList1:5x3#FFFFFF", "{ending}");
    }
}

#[test]
fn a_picture_is_drawn_pixel_for_pixel_with_its_transparency() {
    let program = "GraphicsWindow.FillRectangle(0, 0, 50, 50)\nGraphicsWindow.DrawImage(\"flag.png\", 10, 10)";
    expect_pixels(program, &["9 10 SlateBlue", "10 10 Red", "11 11 Red", "12 11 SlateBlue", "11 12 SlateBlue"]);
}

#[test]
fn a_resized_picture_is_stretched_smoothly() {
    let program = "GraphicsWindow.DrawResizedImage(\"flag.png\", 0, 0, 8, 100)";
    expect_pixels(program, &["2 99 Red", "3 99 #FF4040", "4 99 #FFC0C0", "5 99 White", "2 100 White"]);
}

#[test]
fn an_image_shape_has_the_pictures_size_and_turns_about_its_middle() {
    let program = "flag = Shapes.AddImage(ImageList.LoadImage(\"flag.png\"))\nShapes.Rotate(flag, 180)";
    expect_pixels(program, &["1 0 White", "2 0 Red", "3 1 Red", "4 1 White"]);
}

#[test]
fn a_failed_picture_still_gets_a_name_and_measures_nothing() {
    let reads =
        "ImageList.LoadImage(\"\"); lost; ImageList.GetWidthOfImage(lost); Shapes.GetOpacity(Shapes.AddImage(lost))";
    assert_eq!(values("lost = ImageList.LoadImage(\"lost.png\")", reads), "|ImageList1|0|0");
}

#[test]
fn missing_and_unreadable_pictures_get_hints() {
    let program = "File.WriteContents(\"fake.png\", \"words\")\nShapes.Move(Shapes.AddImage(Program.Directory + \"/a folder with a very long name/lost.png\"), 1, 1)\nShapes.AddImage(\"fake.png\")";
    expect![[r#"
        I can't find the picture "lost.png", so nothing is shown. Is it in the program's folder?
        "fake.png" is not a picture that I can read. PNG, JPEG, GIF, BMP, TIFF and ICO files work.
    "#]]
    .assert_eq(&hints(program));
}

#[test]
fn a_placeholder_marks_its_place_and_hides_nothing() {
    let start = "GraphicsWindow.BackgroundColor = \"Red\"\ncat = \"http://pictures.invalid/cat.png\"";
    let frame = "#9B5A7D";
    for (call, places) in [
        ("GraphicsWindow.DrawImage(cat, 0, 0)", "0 0; 47 47; 1 1; 24 24; 46 46; 48 48"),
        ("Shapes.AddImage(ImageList.LoadImage(cat))", "0 0; 47 47; 1 1; 24 24; 46 46; 48 48"),
        ("GraphicsWindow.DrawResizedImage(cat, 0, 0, 600, 400)", "0 0; 599 399; 1 1; 24 24; 598 398; 600 400"),
    ] {
        let expected = format!("{frame} {frame}{}", " #FF0000".repeat(4));
        assert_eq!(pixels(&format!("{start}\n{call}"), places), expected, "{call}");
    }
}

#[test]
fn a_huge_picture_stops_the_program_before_it_is_unpacked() {
    let mut bytes = encoded(RgbImage::new(1, 1), "bmp");
    bytes[18..26].copy_from_slice(&[20_000_u32.to_le_bytes(); 2].concat());
    let folder = folder_with(&[("huge.bmp", &bytes)]);
    let messages = play_in(&folder, "ImageList.LoadImage(\"huge.bmp\")", "").messages();
    assert!(messages.contains("20000 by 20000, which is past the image size limit"), "{messages}");
}
