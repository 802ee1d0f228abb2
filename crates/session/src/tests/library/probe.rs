use std::time::Duration;

use engine::world::graphics::{Graphics, Probe};

use crate::testing::play;

const PROGRAM: &str = "GraphicsWindow.FillRectangle(0, 0, 100, 100)
    Program.Delay(10)
    Shapes.AddEllipse(50, 50)
    Shapes.SetOpacity(Shapes.AddRectangle(50, 50), 0)
    Turtle.Move(100)";

fn graphics_after(script: &str) -> Graphics {
    play(PROGRAM, script).player.machine.world().graphics.clone()
}

#[test]
fn a_probe_finds_the_topmost_thing_that_is_seen() {
    let graphics = graphics_after("wait idle");
    let found = [(25, 25), (320, 200), (2, 2), (200, 2)].map(|(x, y)| match graphics.probe(x, y, Duration::MAX) {
        Probe::Shape(name) | Probe::Part(name, _) => name.to_string(),
        Probe::Drawing(pixel, _) => format!("{:?}", pixel.channels()),
        Probe::Background(color) => color.to_string(),
    });
    assert_eq!(found, ["Ellipse1", "_turtleLine1", "[106, 90, 205, 255]", "#FFFFFF"]);
}

#[test]
fn what_was_found_shows_only_once_it_has_been_made() {
    let (early, late) = (graphics_after(""), graphics_after("wait idle"));
    let [shape, drawing] = [25, 2].map(|place| late.probe(place, place, Duration::MAX));
    assert!(late.shows(&shape, 25, 25) && !early.shows(&shape, 25, 25));
    assert!(early.shows(&drawing, 2, 2) && !Graphics::default().shows(&drawing, 2, 2));
}
