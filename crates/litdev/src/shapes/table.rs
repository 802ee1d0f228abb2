//! `LDShapes`: more kinds of shapes, and more that can be done to any shape.

use std::task::{Poll, ready};

use engine::library::graphics::{NamedShape, PictureResult, changing, look_up};
use engine::limits::Limit;
use engine::value::Value;
use engine::world::Event;
use engine::world::graphics::{
    Brush, Costume, DistortionKind, Figure, Geometry, GraphicsError, MAX_FONT_SIZE, Motion, ShapeName,
};
use paint::{Affine, Dashes, Outline, Point, Rect, Typeface, Vec2};

use super::brushes::{self, usable_brush};
use super::events::{self, LastShapeEvent};
use super::sprites::{self, Sprites};
use super::{changed, find_image, is_listed, looks, measured, overlap, placing, polygons, turtle};
use crate::arrays::numbered;
use crate::errors::{ErrorKind, fail, known_color, known_shape, report};
use crate::library::{Context, object};
use crate::window;

/// Polygons, stars and gradients, and ways to recolor, animate and click on the shapes that you have made.
#[object(GRAPHICS_WINDOW)]
impl LDShapes {
    /// Makes a shape with straight sides through at least three corners, with the pen and brush.
    ///
    /// ~~~smallbasic
    /// corners[1] = "x=100;y=20"
    /// corners[2] = "x=160;y=80"
    /// corners[3] = "x=100;y=200"
    /// corners[4] = "x=40;y=80"
    /// kite = LDShapes.AddPolygon(corners)
    /// Shapes.Move(kite, 100, 50)
    /// ~~~
    #[method(AddPolygon)]
    fn add_polygon(
        cx: &mut Context,
        /// An array with a row for each corner, which holds its x and then its y.
        #[takes(Array)]
        points: &Value,
    ) -> Result<Option<ShapeName>, GraphicsError> {
        let corners = polygons::read_corners(cx, points);
        polygons::add(cx, corners)
    }

    /// Makes a shape whose sides are all the same length, with a corner at the top.
    ///
    /// ~~~smallbasic
    /// cell = LDShapes.AddRegularPolygon(6, 50)
    /// Shapes.Move(cell, 100, 100)
    /// ~~~
    #[method(AddRegularPolygon)]
    fn add_regular_polygon(
        cx: &mut Context,
        /// How many corners.
        num_point: f64,
        /// How far each is from the middle, in pixels.
        radius: f64,
    ) -> Result<Option<ShapeName>, GraphicsError> {
        let corners = polygons::round_corners(cx, num_point, &[radius]);
        polygons::add(cx, corners)
    }

    /// Makes a star with the pen and brush.
    ///
    /// ~~~smallbasic
    /// star = LDShapes.AddStar(5, 20, 50)
    /// Shapes.Move(star, 100, 100)
    /// ~~~
    #[method(AddStar)]
    fn add_star(
        cx: &mut Context,
        /// How many tips.
        num_point: f64,
        /// How far the dents between the tips are from the middle.
        inner_radius: f64,
        /// How far the tips are from the middle.
        outer_radius: f64,
    ) -> Result<Option<ShapeName>, GraphicsError> {
        let corners = polygons::round_corners(cx, num_point, &[outer_radius, inner_radius]);
        polygons::add(cx, corners)
    }

    /// Cuts a picture into equal frames, and makes a shape that shows one after another, row by row.
    ///
    /// ~~~smallbasic
    /// sprite = LDShapes.AddAnimatedImage(Program.Directory + "\dog.png", "True", 2, 2)
    /// Shapes.Move(sprite, 100, 100)
    /// ~~~
    #[method(AddAnimatedImage)]
    fn add_animated_image(
        cx: &mut Context,
        /// A picture file, its web address, or its name in the image list.
        #[takes(Picture)]
        image_name: &Value,
        /// "True" to start again after the last frame.
        repeat: bool,
        /// How many frames there are side by side.
        count_x: f64,
        /// How many rows of frames there are.
        count_y: f64,
    ) -> PictureResult<Option<ShapeName>> {
        let (sheet, counts) = (ready!(find_image(cx, image_name))?, [count_x as usize, count_y as usize]);
        let is_film = !image_name.is_empty() && counts[0].saturating_mul(counts[1]) > 1;
        let frames = is_film.then(|| sprites::cut_sheet(cx, sheet, counts)).flatten();
        Poll::Ready(sprites::add(cx, frames, repeat))
    }

    /// Makes a shape that plays the frames of a GIF file. `AnimationInterval` sets the speed.
    ///
    /// ~~~smallbasic
    /// GraphicsWindow.KeyDown = OnKey
    /// Sub OnKey
    ///   If GraphicsWindow.LastKey = "Space" Then
    ///     LDShapes.AddAnimatedGif(Program.Directory + "\dance.gif", "True")
    ///   EndIf
    /// EndSub
    /// ~~~
    #[method(AddAnimatedGif)]
    fn add_animated_gif(
        cx: &mut Context,
        /// A GIF file, or its web address.
        #[takes(Picture)]
        image_name: String,
        /// "True" to start again after the last frame.
        repeat: bool,
    ) -> PictureResult<Option<ShapeName>> {
        sprites::load_gif(cx, &image_name).map(|frames| sprites::add(cx, frames, repeat))
    }

    /// The milliseconds between the frames of all animated images. It starts at 100, and 0 stops them.
    ///
    /// ~~~smallbasic
    /// sprite = LDShapes.AddAnimatedImage(Program.Directory + "\dog.png", "True", 2, 2)
    /// LDShapes.AnimationInterval = 500
    /// Shapes.Move(sprite, 100, 100)
    /// ~~~
    #[get(AnimationInterval)]
    fn animation_interval(cx: &mut Context) -> i32 {
        cx.world.extension.get_mut::<Sprites>().interval
    }

    #[set(AnimationInterval)]
    fn set_animation_interval(cx: &mut Context, interval: f64) {
        sprites::set_interval(cx, interval as i32);
    }

    /// How many frames an animated image has. Any other shape gives 0.
    ///
    /// ~~~smallbasic
    /// sprite = LDShapes.AddAnimatedImage(Program.Directory + "\dog.png", "True", 2, 2)
    /// GraphicsWindow.Title = LDShapes.AnimationCount(sprite)
    /// ~~~
    #[method(AnimationCount)]
    fn animation_count(
        cx: &mut Context,
        /// The name of the shape.
        shape_name: NamedShape,
    ) -> usize {
        sprites::frame_count(cx, shape_name).unwrap_or(0)
    }

    /// Holds an animated image on the frame that it is showing.
    ///
    /// ~~~smallbasic
    /// sprite = LDShapes.AddAnimatedImage(Program.Directory + "\dog.png", "True", 2, 2)
    /// LDShapes.AnimationPause(sprite)
    /// ~~~
    #[method(AnimationPause)]
    fn animation_pause(
        cx: &mut Context,
        /// The name of the shape.
        shape_name: NamedShape,
    ) -> Option<()> {
        sprites::change(cx, look_up(cx, shape_name), |sprite| sprite.is_paused = true)
    }

    /// Lets a paused animated image play on.
    ///
    /// ~~~smallbasic
    /// sprite = LDShapes.AddAnimatedImage(Program.Directory + "\dog.png", "True", 2, 2)
    /// LDShapes.AnimationPause(sprite)
    /// Program.Delay(300)
    /// LDShapes.AnimationResume(sprite)
    /// ~~~
    #[method(AnimationResume)]
    fn animation_resume(
        cx: &mut Context,
        /// The name of the shape.
        shape_name: NamedShape,
    ) -> Option<()> {
        sprites::change(cx, look_up(cx, shape_name), |sprite| sprite.is_paused = false)
    }

    /// Shows one frame of an animated image. It plays on from there unless it is paused.
    ///
    /// ~~~smallbasic
    /// sprite = LDShapes.AddAnimatedImage(Program.Directory + "\dog.png", "True", 2, 2)
    /// LDShapes.AnimationPause(sprite)
    /// LDShapes.AnimationSet(sprite, 3)
    /// ~~~
    #[method(AnimationSet)]
    fn animation_set(
        cx: &mut Context,
        /// The name of the shape.
        shape_name: NamedShape,
        /// The number of the frame. The first is 1.
        image: f64,
    ) -> Option<()> {
        sprites::change(cx, look_up(cx, shape_name), |sprite| sprite.show(image as usize))
    }

    /// Makes a shape fade out and in again while your program goes on. `Shapes.SetOpacity` has no effect on it until
    /// you stop that.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(80, 80)
    /// LDShapes.AnimateOpacity(ball, 1000, 0)
    /// ~~~
    #[method(AnimateOpacity)]
    fn animate_opacity(
        cx: &mut Context,
        /// The name of the shape.
        shape_name: NamedShape,
        /// How long one round takes, in milliseconds. 0 stops it.
        interval: f64,
        /// How many rounds, or 0 for ever.
        count: f64,
    ) -> Option<()> {
        placing::animate(cx, shape_name, (interval, count), |shape, cycle| shape.pose_mut().blink = cycle.map(Box::new))
    }

    /// Makes a shape spin while your program goes on. `Shapes.Rotate` has no effect on it until you stop that.
    ///
    /// ~~~smallbasic
    /// box = Shapes.AddRectangle(120, 60)
    /// Shapes.Move(box, 100, 100)
    /// LDShapes.AnimateRotation(box, 2000, 0)
    /// ~~~
    #[method(AnimateRotation)]
    fn animate_rotation(
        cx: &mut Context,
        /// The name of the shape.
        shape_name: NamedShape,
        /// How long one turn takes, in milliseconds. A negative time spins it backward, and 0 stops it.
        interval: f64,
        /// How many rounds, or 0 for ever.
        count: f64,
    ) -> Option<()> {
        let spin = Motion::Spin(360_f64.copysign(interval));
        placing::animate(cx, shape_name, (interval.abs(), count), |shape, cycle| shape.animate(spin, cycle))
    }

    /// Makes a shape swell and shrink back while your program goes on. `Shapes.Zoom` has no effect on it until you stop
    /// that.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(80, 80)
    /// Shapes.Move(ball, 100, 100)
    /// LDShapes.AnimateZoom(ball, 800, 0, 1.5, 1.5)
    /// ~~~
    #[method(AnimateZoom)]
    fn animate_zoom(
        cx: &mut Context,
        /// The name of the shape.
        shape_name: NamedShape,
        /// How long one round takes, in milliseconds. 0 stops it.
        interval: f64,
        /// How many rounds, or 0 for ever.
        count: f64,
        /// How many times as wide it gets.
        scale_x: f64,
        /// How many times as tall it gets.
        scale_y: f64,
    ) -> Option<()> {
        if interval < 0.0 {
            return fail(cx, "The interval can't be negative.");
        }
        let pulse = Motion::Pulse(Vec2::new(scale_x, scale_y));
        placing::animate(cx, shape_name, (interval, count), |shape, cycle| shape.animate(pulse, cycle))
    }

    /// Makes a brush that blends from one color to the next, and gives back its name.
    ///
    /// ~~~smallbasic
    /// sunset = LDShapes.BrushGradient("1=Gold;2=Crimson", "V")
    /// ball = Shapes.AddEllipse(80, 80)
    /// LDShapes.BrushShape(ball, sunset)
    /// ~~~
    #[method(BrushGradient)]
    fn brush_gradient(
        cx: &mut Context,
        /// An array of at least two colors, numbered from 1.
        #[takes(Array)]
        colours: &Value,
        /// "H" for across, "V" for down, "DD" or "DU" for slanting down or up, or "R" for outward from the middle.
        orientation: String,
    ) -> Result<String, Limit> {
        brushes::add_gradient(cx.world, colours, orientation)
    }

    /// Makes a brush that stretches a picture over whatever it fills, and gives back its name.
    ///
    /// ~~~smallbasic
    /// fur = LDShapes.BrushImage(Program.Directory + "\dog.png")
    /// LDShapes.BrushEllipse(fur, 50, 50, 200, 200)
    /// ~~~
    #[method(BrushImage)]
    fn brush_image(
        cx: &mut Context,
        /// A picture file, its web address, or its name in the image list.
        #[takes(Picture)]
        image_name: &Value,
    ) -> PictureResult<Option<String>> {
        let (picture, is_listed) = (ready!(find_image(cx, image_name))?, is_listed(cx, image_name));
        Poll::Ready(Ok((!image_name.is_empty()).then(|| brushes::add_picture(cx.world, picture, is_listed))))
    }

    /// Fills a shape or a control with a gradient or a picture.
    ///
    /// ~~~smallbasic
    /// sunset = LDShapes.BrushGradient("1=Gold;2=Crimson", "V")
    /// box = Shapes.AddRectangle(120, 60)
    /// LDShapes.BrushShape(box, sunset)
    /// ~~~
    #[method(BrushShape, alias = BrushGradientShape)]
    fn brush_shape(
        cx: &mut Context,
        /// The name of the shape.
        shape_name: NamedShape,
        /// A name from `LDShapes.BrushGradient` or `LDShapes.BrushImage`.
        brush: &Value,
    ) -> Option<()> {
        looks::set_fill(cx, shape_name, |cx| usable_brush(cx, brush))
    }

    /// Paints a rectangle on the window with a gradient or a picture.
    ///
    /// ~~~smallbasic
    /// sunset = LDShapes.BrushGradient("1=Gold;2=Crimson", "V")
    /// LDShapes.BrushRectangle(sunset, 50, 50, 300, 200)
    /// ~~~
    #[method(BrushRectangle, alias = BrushGradientRectangle)]
    fn brush_rectangle(
        cx: &mut Context,
        /// A name from `LDShapes.BrushGradient` or `LDShapes.BrushImage`.
        brush: &Value,
        /// Pixels from the left.
        x: f64,
        /// Pixels from the top.
        y: f64,
        /// How wide, in pixels.
        width: f64,
        /// How tall, in pixels.
        height: f64,
    ) -> Option<()> {
        let rect = Rect::from_origin_size((x, y), placing::checked_size(cx, width, height)?);
        brushes::paint(cx, brush, &Outline::rectangle(rect));
        Some(())
    }

    /// Paints a rectangle with round corners on the window, with a gradient or a picture.
    ///
    /// ~~~smallbasic
    /// sunset = LDShapes.BrushGradient("1=Gold;2=Crimson", "V")
    /// LDShapes.BrushRoundedRectangle(sunset, 50, 50, 300, 200, 30)
    /// ~~~
    #[method(BrushRoundedRectangle, alias = BrushGradientRoundedRectangle)]
    fn brush_rounded_rectangle(
        cx: &mut Context,
        /// A name from `LDShapes.BrushGradient` or `LDShapes.BrushImage`.
        brush: &Value,
        /// Pixels from the left.
        x: f64,
        /// Pixels from the top.
        y: f64,
        /// How wide, in pixels.
        width: f64,
        /// How tall, in pixels.
        height: f64,
        /// How round the corners are, in pixels.
        radius: f64,
    ) -> Option<()> {
        let rect = Rect::from_origin_size((x, y), placing::checked_size(cx, width, height)?);
        brushes::paint(cx, brush, &Outline::rounded_rectangle(rect, radius.abs()));
        Some(())
    }

    /// Paints an oval on the window with a gradient or a picture.
    ///
    /// ~~~smallbasic
    /// glow = LDShapes.BrushGradient("1=White;2=Orange", "R")
    /// LDShapes.BrushEllipse(glow, 50, 50, 200, 200)
    /// ~~~
    #[method(BrushEllipse, alias = BrushGradientEllipse)]
    fn brush_ellipse(
        cx: &mut Context,
        /// A name from `LDShapes.BrushGradient` or `LDShapes.BrushImage`.
        brush: &Value,
        /// Pixels from the left.
        x: f64,
        /// Pixels from the top.
        y: f64,
        /// How wide, in pixels.
        width: f64,
        /// How tall, in pixels.
        height: f64,
    ) {
        brushes::paint(cx, brush, &Outline::ellipse(Rect::from_origin_size((x, y), (width, height)), 1.0));
    }

    /// Paints a shape with straight sides on the window, with a gradient or a picture.
    ///
    /// ~~~smallbasic
    /// sunset = LDShapes.BrushGradient("1=Gold;2=Crimson", "V")
    /// corners[1] = "x=100;y=20"
    /// corners[2] = "x=160;y=80"
    /// corners[3] = "x=100;y=200"
    /// corners[4] = "x=40;y=80"
    /// LDShapes.BrushPolygon(sunset, corners)
    /// ~~~
    #[method(BrushPolygon, alias = BrushGradientPolygon)]
    fn brush_polygon(
        cx: &mut Context,
        /// A name from `LDShapes.BrushGradient` or `LDShapes.BrushImage`.
        brush: &Value,
        /// An array with a row for each corner, which holds its x and then its y.
        #[takes(Array)]
        points: &Value,
    ) -> Option<()> {
        let corners = polygons::read_corners(cx, points)?;
        brushes::paint(cx, brush, &Outline::polygon(corners.iter().copied()).even_odd());
        Some(())
    }

    /// The old name of `LDGraphicsWindow.BackgroundBrush`.
    ///
    /// ~~~smallbasic
    /// sunset = LDShapes.BrushGradient("1=Gold;2=Crimson", "V")
    /// LDShapes.BrushGradientBackground(sunset)
    /// ~~~
    #[method(BrushGradientBackground, hidden)]
    fn brush_gradient_background(
        cx: &mut Context,
        /// A name from `LDShapes.BrushGradient` or `LDShapes.BrushImage`.
        brush: &Value,
    ) {
        let brush = usable_brush(cx, brush);
        window::set_background(cx, brush);
    }

    /// Changes the color inside a shape, or behind the words of a text or a control.
    ///
    /// ~~~smallbasic
    /// box = Shapes.AddRectangle(120, 60)
    /// LDShapes.BrushColour(box, "Tomato")
    /// ~~~
    #[method(BrushColour)]
    fn brush_colour(
        cx: &mut Context,
        /// The name of the shape.
        shape_name: NamedShape,
        /// A name such as "Red", or a code such as "#FF8800".
        #[takes(Color)]
        colour: &Value,
    ) -> Option<()> {
        looks::set_fill(cx, shape_name, |cx| known_color(cx, colour).map(Brush::from))
    }

    /// Changes the color of a shape's outline, of a line, or of the words of a text or a control.
    ///
    /// ~~~smallbasic
    /// box = Shapes.AddRectangle(120, 60)
    /// LDShapes.PenColour(box, "Red")
    /// ~~~
    #[method(PenColour)]
    fn pen_colour(
        cx: &mut Context,
        /// The name of the shape.
        shape_name: NamedShape,
        /// A name such as "Red", or a code such as "#FF8800".
        #[takes(Color)]
        colour: &Value,
    ) -> Option<()> {
        looks::set_ink(cx, shape_name, colour)
    }

    /// Changes how thick a shape's outline or a line is.
    ///
    /// ~~~smallbasic
    /// box = Shapes.AddRectangle(120, 60)
    /// LDShapes.PenWidth(box, 8)
    /// ~~~
    #[method(PenWidth)]
    fn pen_width(
        cx: &mut Context,
        /// The name of the shape.
        shape_name: NamedShape,
        /// How thick, in pixels. 0 takes the outline away.
        width: f64,
    ) -> Option<()> {
        looks::pen_of(changed(cx, shape_name)?).map(|pen| pen.width = width)
    }

    /// Makes a shape's outline or a line dashed.
    ///
    /// ~~~smallbasic
    /// road = Shapes.AddLine(20, 100, 400, 100)
    /// LDShapes.PenStyle(road, 6, 3)
    /// ~~~
    #[method(PenStyle)]
    fn pen_style(
        cx: &mut Context,
        /// The name of the shape.
        shape_name: NamedShape,
        /// How long each dash is, in pen widths.
        dash: f64,
        /// How long each gap is, in pen widths.
        space: f64,
    ) -> Option<()> {
        changed(cx, shape_name)?.finish_mut().dashes = Some(Dashes { dash: dash.abs(), gap: space.abs() });
        Some(())
    }

    /// Changes the letters of a text or a control.
    ///
    /// ~~~smallbasic
    /// words = Shapes.AddText("Hello!")
    /// LDShapes.Font(words, "Times New Roman", 40, "True", "True")
    /// ~~~
    #[method(Font, SHOWS_TEXT, SLANTS_TEXT)]
    fn font(
        cx: &mut Context,
        /// The name of the shape.
        shape_name: NamedShape,
        /// The name of the font.
        #[takes(Font)]
        family: String,
        /// How tall the letters are, in pixels.
        size: f64,
        /// "True" for thick letters.
        bold: bool,
        /// "True" for slanted letters.
        italic: bool,
    ) -> Option<()> {
        cx.changed_window();
        let (id, is_usable) = (known_shape(cx, shape_name)?, size > 0.0 && size <= MAX_FONT_SIZE);
        let has_font = looks::set_font(cx.world, id, |font| {
            font.typeface = Typeface::named(&family);
            if is_usable {
                (font.size, font.bold, font.italic) = (size, bold, italic);
            }
        });
        if has_font && !is_usable {
            return fail(cx, format_args!("A font's size must be above 0, and at most {MAX_FONT_SIZE}."));
        }
        Some(())
    }

    /// An array with a shape's inside color at 1, its opacity at 2 and its outline's color at 3. The colors are codes
    /// such as "#FF6A5ACD", whose first two digits say how solid they are.
    ///
    /// ~~~smallbasic
    /// box = Shapes.AddRectangle(120, 60)
    /// colors = LDShapes.GetColour(box)
    /// GraphicsWindow.Title = colors[1]
    /// ~~~
    #[method(GetColour)]
    fn get_colour(
        cx: &mut Context,
        /// The name of the shape.
        shape_name: NamedShape,
    ) -> Option<Result<Value, Limit>> {
        let id = known_shape(cx, shape_name)?;
        looks::colors(cx, id).map(numbered)
    }

    /// How solid a shape is right now, from 0 to 100, even while it is fading.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(80, 80)
    /// LDShapes.AnimateOpacity(ball, 1000, 0)
    /// Program.Delay(250)
    /// GraphicsWindow.Title = LDShapes.GetOpacity(ball)
    /// ~~~
    #[method(GetOpacity)]
    fn get_opacity(
        cx: &mut Context,
        /// The name of the shape.
        shape_name: NamedShape,
    ) -> f64 {
        let now = cx.now();
        measured(cx, shape_name).map_or(0.0, |shape| shape.pose().opacity_at(now))
    }

    /// How far a shape is from the left right now, even while it is gliding.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(80, 80)
    /// Shapes.Animate(ball, 400, 0, 1000)
    /// Program.Delay(300)
    /// GraphicsWindow.Title = LDShapes.GetLeft(ball)
    /// ~~~
    #[method(GetLeft)]
    fn get_left(
        cx: &mut Context,
        /// The name of the shape.
        shape_name: NamedShape,
    ) -> f64 {
        let now = cx.now();
        measured(cx, shape_name).map_or(0.0, |shape| shape.pose().origin_at(now).x)
    }

    /// How far a shape is from the top right now, even while it is gliding.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(80, 80)
    /// Shapes.Animate(ball, 0, 300, 1000)
    /// Program.Delay(300)
    /// GraphicsWindow.Title = LDShapes.GetTop(ball)
    /// ~~~
    #[method(GetTop)]
    fn get_top(
        cx: &mut Context,
        /// The name of the shape.
        shape_name: NamedShape,
    ) -> f64 {
        let now = cx.now();
        measured(cx, shape_name).map_or(0.0, |shape| shape.pose().origin_at(now).y)
    }

    /// How wide a shape is before any turn or zoom. A hidden one gives 0.
    ///
    /// ~~~smallbasic
    /// words = Shapes.AddText("Hello!")
    /// GraphicsWindow.Title = LDShapes.Width(words)
    /// ~~~
    #[method(Width)]
    fn width(
        cx: &mut Context,
        /// The name of the shape.
        shape_name: NamedShape,
    ) -> f64 {
        measured(cx, shape_name).map_or(0.0, |shape| placing::shown_size(shape).width)
    }

    /// How tall a shape is before any turn or zoom. A hidden one gives 0.
    ///
    /// ~~~smallbasic
    /// words = Shapes.AddText("Hello!")
    /// GraphicsWindow.Title = LDShapes.Height(words)
    /// ~~~
    #[method(Height)]
    fn height(
        cx: &mut Context,
        /// The name of the shape.
        shape_name: NamedShape,
    ) -> f64 {
        measured(cx, shape_name).map_or(0.0, |shape| placing::shown_size(shape).height)
    }

    /// Puts a shape's top left corner at a place. For a polygon or a line it moves the corners themselves, and
    /// `Shapes.Move` adds to that.
    ///
    /// ~~~smallbasic
    /// roof = Shapes.AddTriangle(200, 100, 300, 200, 100, 200)
    /// LDShapes.Move(roof, 10, 10)
    /// ~~~
    #[method(Move)]
    fn move_shape(
        cx: &mut Context,
        /// The name of the shape.
        shape_name: NamedShape,
        /// Pixels from the left.
        x: f64,
        /// Pixels from the top.
        y: f64,
    ) -> Option<()> {
        cx.animates(shape_name.value, Some(Point::new(x, y)));
        changed(cx, shape_name).map(|shape| placing::move_corner(shape, Point::new(x, y)))
    }

    /// Moves a shape as `Shapes.Move` does, but `Shapes.GetLeft` and `Shapes.GetTop` do not notice.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(80, 80)
    /// LDShapes.FastMove(ball, 200, 100)
    /// ~~~
    #[method(FastMove)]
    fn fast_move(
        cx: &mut Context,
        /// The name of the shape.
        shape_name: NamedShape,
        /// Pixels from the left.
        x: f64,
        /// Pixels from the top.
        y: f64,
    ) -> Option<()> {
        changed(cx, shape_name).map(|shape| placing::place(shape, Point::new(x, y)))
    }

    /// Puts a shape's middle at a place.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(80, 80)
    /// LDShapes.Centre(ball, GraphicsWindow.Width / 2, GraphicsWindow.Height / 2)
    /// ~~~
    #[method(Centre)]
    fn centre(
        cx: &mut Context,
        /// The name of the shape.
        shape_name: NamedShape,
        /// Pixels from the left.
        x: f64,
        /// Pixels from the top.
        y: f64,
    ) -> Option<()> {
        changed(cx, shape_name).map(|shape| placing::move_center(shape, Point::new(x, y)))
    }

    /// Gives a polygon or a triangle new corners.
    ///
    /// ~~~smallbasic
    /// kite = LDShapes.AddRegularPolygon(4, 30)
    /// corners[1] = "x=100;y=20"
    /// corners[2] = "x=160;y=80"
    /// corners[3] = "x=100;y=200"
    /// corners[4] = "x=40;y=80"
    /// LDShapes.MovePolygon(kite, corners)
    /// ~~~
    #[method(MovePolygon)]
    fn move_polygon(
        cx: &mut Context,
        /// The name of the shape.
        shape_name: NamedShape,
        /// An array with a row for each corner, which holds its x and then its y.
        #[takes(Array)]
        points: &Value,
    ) -> Option<()> {
        if !matches!(measured(cx, shape_name)?.figure, Figure::Solid { geometry: Geometry::Polygon(_), .. }) {
            return fail(cx, "This shape is not a polygon.");
        }
        let corners = polygons::read_corners(cx, points)?;
        changed(cx, shape_name).map(|shape| shape.set_corners(corners))
    }

    /// Turns a shape around a place in the window, like the hand of a clock. `Shapes.Rotate` then uses that spot too.
    ///
    /// ~~~smallbasic
    /// hand = Shapes.AddRectangle(100, 6)
    /// Shapes.Move(hand, 200, 197)
    /// LDShapes.RotateAbout(hand, 200, 200, 45)
    /// ~~~
    #[method(RotateAbout)]
    fn rotate_about(
        cx: &mut Context,
        /// The name of the shape.
        shape_name: NamedShape,
        /// Pixels from the left.
        x: f64,
        /// Pixels from the top.
        y: f64,
        /// Degrees clockwise from how it was made.
        angle: f64,
    ) -> Option<()> {
        changed(cx, shape_name)
            .map(|shape| shape.rotate_about(angle, Point::new(x, y) - shape.pose().reported.to_vec2()))
    }

    /// Makes a shape lean.
    ///
    /// ~~~smallbasic
    /// box = Shapes.AddRectangle(120, 60)
    /// Shapes.Move(box, 100, 100)
    /// LDShapes.Skew(box, 30, 0)
    /// ~~~
    #[method(Skew)]
    fn skew(
        cx: &mut Context,
        /// The name of the shape.
        shape_name: NamedShape,
        /// How far its upright sides lean, in degrees.
        angle_x: f64,
        /// How far its level sides slope, in degrees.
        angle_y: f64,
    ) -> Option<()> {
        let [across, down] = [angle_x, angle_y].map(|degrees| libm::tan(degrees.to_radians()));
        changed(cx, shape_name).map(|shape| shape.distort(DistortionKind::Skew, Affine::skew(across, down)))
    }

    /// Gives a shape a new size, and keeps its top left corner. A text, polygon or line is only cut off at that size.
    ///
    /// ~~~smallbasic
    /// box = Shapes.AddRectangle(120, 60)
    /// LDShapes.SetSize(box, 300, 20)
    /// ~~~
    #[method(SetSize)]
    fn set_size(
        cx: &mut Context,
        /// The name of the shape.
        shape_name: NamedShape,
        /// How wide, in pixels.
        width: f64,
        /// How tall, in pixels.
        height: f64,
    ) -> Option<()> {
        let (id, size) = (known_shape(cx, shape_name)?, placing::checked_size(cx, width, height)?);
        placing::set_size(changing(cx), id, size)
    }

    /// Stretches a shape from its middle, outline and all. Only a square or a circle gets exactly the height that you
    /// ask for.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(80, 80)
    /// Shapes.Move(ball, 100, 100)
    /// LDShapes.ReSize(ball, 200, 100)
    /// ~~~
    #[method(ReSize)]
    fn resize(
        cx: &mut Context,
        /// The name of the shape.
        shape_name: NamedShape,
        /// How wide, in pixels.
        width: f64,
        /// How tall, in pixels.
        height: f64,
    ) -> Option<()> {
        cx.changed_window();
        let id = known_shape(cx, shape_name)?;
        placing::resize(cx, id, width, height)
    }

    /// Zooms every shape, each around its own middle.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(80, 80)
    /// Shapes.Move(ball, 100, 100)
    /// LDShapes.ZoomAll(2, 2)
    /// ~~~
    #[method(ZoomAll)]
    fn zoom_all(
        cx: &mut Context,
        /// How many times as wide.
        scale_x: f64,
        /// How many times as tall.
        scale_y: f64,
    ) {
        cx.changed_window();
        placing::zoom_all(cx, scale_x, scale_y);
    }

    /// Puts a shape in front of or behind others. All start at level 0.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(80, 80)
    /// Shapes.AddRectangle(120, 60)
    /// LDShapes.ZIndex(ball, 1)
    /// ~~~
    #[method(ZIndex)]
    fn z_index(
        cx: &mut Context,
        /// The name of the shape.
        shape_name: NamedShape,
        /// The level. A higher one is in front.
        z_index: f64,
    ) -> Option<()> {
        cx.changed_window();
        known_shape(cx, shape_name).map(|id| cx.world.graphics.scene.set_level(id, z_index as i32))
    }

    /// Makes an image shape or a button show another picture, stretched to fit.
    ///
    /// ~~~smallbasic
    /// pet = Shapes.AddImage(Program.Directory + "\dog.png")
    /// LDShapes.SetImage(pet, Program.Directory + "\cat.png")
    /// ~~~
    #[method(SetImage)]
    fn set_image(
        cx: &mut Context,
        /// The name of the shape.
        shape_name: NamedShape,
        /// A picture file, its web address, or its name in the image list.
        #[takes(Picture)]
        image_name: &Value,
    ) -> PictureResult<()> {
        let picture = ready!(find_image(cx, image_name))?;
        if let Some(id) = known_shape(cx, shape_name).filter(|_| !image_name.is_empty()) {
            cx.changed_window();
            looks::set_picture(cx.world, id, picture);
        }
        Poll::Ready(Ok(()))
    }

    /// An array with the names of all shapes and controls, oldest first.
    ///
    /// ~~~smallbasic
    /// Shapes.AddEllipse(80, 80)
    /// GraphicsWindow.Title = Array.GetItemCount(LDShapes.GetAllShapes())
    /// ~~~
    #[method(GetAllShapes)]
    fn get_all_shapes(cx: &mut Context) -> Result<Value, Limit> {
        let shapes = cx.world.graphics.scene.shapes_from(0).map(|(_, shape)| shape);
        names(shapes.filter(|shape| !matches!(shape.figure, Figure::GrowingLine(_))).map(|shape| shape.name))
    }

    /// An array with the names of the shapes at a place, front one first. With none there it gives "False".
    ///
    /// ~~~smallbasic
    /// Shapes.AddEllipse(80, 80)
    /// found = LDShapes.GetAllShapesAt(40, 40)
    /// GraphicsWindow.Title = found[1]
    /// ~~~
    #[method(GetAllShapesAt)]
    fn get_all_shapes_at(
        cx: &mut Context,
        /// Pixels from the left.
        x: f64,
        /// Pixels from the top.
        y: f64,
    ) -> Result<Value, Limit> {
        cx.world.memory.add_traffic(cx.world.graphics.scene.bytes());
        let found = overlap::shapes_at(&cx.world.graphics.scene, Point::new(x, y), cx.now());
        if found.is_empty() { Ok(false.into()) } else { names(found) }
    }

    /// Whether two shapes touch. The first counts as its box, or as an oval if it is one, and is never turned or
    /// zoomed.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(80, 80)
    /// box = Shapes.AddRectangle(120, 60)
    /// GraphicsWindow.Title = LDShapes.Overlap(ball, box)
    /// ~~~
    #[method(Overlap)]
    fn overlap(
        cx: &mut Context,
        /// One shape.
        shape1: NamedShape,
        /// The other, exactly as it is shown.
        shape2: NamedShape,
    ) -> bool {
        overlap::compare(cx, [shape1, shape2], overlap::meets).unwrap_or(false)
    }

    /// Whether two shapes would touch if both were circles.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(80, 80)
    /// box = Shapes.AddRectangle(120, 60)
    /// GraphicsWindow.Title = LDShapes.OverlapCircle(ball, box)
    /// ~~~
    #[method(OverlapCircle)]
    fn overlap_circle(
        cx: &mut Context,
        /// One shape.
        shape1: NamedShape,
        /// The other.
        shape2: NamedShape,
    ) -> bool {
        overlap::compare(cx, [shape1, shape2], overlap::circles_meet).unwrap_or(false)
    }

    /// Makes a shape start the sub of `ShapeEvent` when the mouse is used on it.
    ///
    /// ~~~smallbasic
    /// box = Shapes.AddRectangle(120, 60)
    /// LDShapes.SetShapeEvent(box)
    /// LDShapes.ShapeEvent = OnShape
    /// Sub OnShape
    ///   GraphicsWindow.Title = LDShapes.LastEventType
    /// EndSub
    /// ~~~
    #[method(SetShapeEvent, READS_INPUT, TRACKS_MOUSE)]
    fn set_shape_event(
        cx: &mut Context,
        /// The name of the shape.
        shape_name: NamedShape,
    ) -> Option<()> {
        known_shape(cx, shape_name).map(|id| events::listen(cx.world, id))
    }

    /// Starts your sub when the mouse enters, leaves or clicks a shape that you gave to `SetShapeEvent`.
    ///
    /// ~~~smallbasic
    /// box = Shapes.AddRectangle(120, 60)
    /// LDShapes.SetShapeEvent(box)
    /// LDShapes.ShapeEvent = OnShape
    /// Sub OnShape
    ///   GraphicsWindow.Title = LDShapes.LastEventShape + " " + LDShapes.LastEventType
    /// EndSub
    /// ~~~
    #[event(ShapeEvent, READS_INPUT, TRACKS_MOUSE)]
    const SHAPE_EVENT: Event = events::SHAPE_EVENT;

    /// The name of the shape of the latest `ShapeEvent`.
    ///
    /// ~~~smallbasic
    /// box = Shapes.AddRectangle(120, 60)
    /// LDShapes.SetShapeEvent(box)
    /// LDShapes.ShapeEvent = OnShape
    /// Sub OnShape
    ///   GraphicsWindow.Title = LDShapes.LastEventShape
    /// EndSub
    /// ~~~
    #[get(LastEventShape)]
    fn last_event_shape(cx: &mut Context) -> Option<ShapeName> {
        cx.world.extension.get::<LastShapeEvent>()?.shape
    }

    /// What happened in the latest `ShapeEvent`: "MouseDown", "MouseUp", "MouseEnter" or "MouseLeave", or for a control
    /// "GotFocus" or "LostFocus".
    ///
    /// ~~~smallbasic
    /// box = Shapes.AddRectangle(120, 60)
    /// LDShapes.SetShapeEvent(box)
    /// LDShapes.ShapeEvent = OnShape
    /// Sub OnShape
    ///   GraphicsWindow.Title = LDShapes.LastEventType
    /// EndSub
    /// ~~~
    #[get(LastEventType)]
    fn last_event_type(cx: &mut Context) -> Option<&'static str> {
        Some(cx.world.extension.get::<LastShapeEvent>()?.kind)
    }

    /// Brings the turtle back after `GraphicsWindow.Clear`, at the place where it was.
    ///
    /// ~~~smallbasic
    /// Turtle.Move(50)
    /// GraphicsWindow.Clear()
    /// LDShapes.ResetTurtle()
    /// ~~~
    #[method(ResetTurtle)]
    fn reset_turtle(cx: &mut Context) {
        turtle::bring_back(changing(cx));
    }

    /// Removes all the lines that the turtle has drawn.
    ///
    /// ~~~smallbasic
    /// Turtle.Speed = 10
    /// For side = 1 To 4
    ///   Turtle.Move(100)
    ///   Turtle.TurnRight()
    /// EndFor
    /// LDShapes.RemoveTurtleLines()
    /// ~~~
    #[method(RemoveTurtleLines)]
    fn remove_turtle_lines(cx: &mut Context) {
        turtle::take_lines(cx);
    }

    /// Turns the turtle's lines into plain drawing, so that `LDGraphicsWindow.FloodFill` stops at them.
    ///
    /// ~~~smallbasic
    /// Turtle.Speed = 10
    /// For side = 1 To 4
    ///   Turtle.Move(100)
    ///   Turtle.TurnRight()
    /// EndFor
    /// LDShapes.RasteriseTurtleLines()
    /// LDGraphicsWindow.FloodFill(370, 190, "Gold")
    /// ~~~
    #[method(RasteriseTurtleLines)]
    fn rasterise_turtle_lines(cx: &mut Context) {
        turtle::rasterize_lines(cx);
    }

    /// Makes the turtle look like a picture, whose top is its front.
    ///
    /// ~~~smallbasic
    /// LDShapes.SetTurtleImage(Program.Directory + "\dog.png", 40)
    /// Turtle.Move(100)
    /// ~~~
    #[method(SetTurtleImage)]
    fn set_turtle_image(
        cx: &mut Context,
        /// A picture file, its web address, or its name in the image list.
        #[takes(Picture)]
        image_name: &Value,
        /// How wide and tall, in pixels.
        size: f64,
    ) -> PictureResult<()> {
        if let Some(picture) = ready!(find_image(cx, image_name))?
            && placing::checked_size(cx, size, size).is_some()
            && !changing(cx).dress_turtle(Costume { picture, side: size })
        {
            report(cx, ErrorKind::NoShape, "Shape not found : _turtle");
        }
        Poll::Ready(Ok(()))
    }
}

fn names(names: impl IntoIterator<Item = ShapeName>) -> Result<Value, Limit> {
    numbered(names.into_iter().map(|name| name.to_string().into()))
}
