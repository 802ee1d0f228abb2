//! The members of `LD3DView`.

#![allow(clippy::too_many_arguments, reason = "programs fix the members' parameters")]

use engine::value::Value;
use engine::world::Event;
use engine::world::graphics::{GraphicsError, ShapeName};
use glam::dvec3;
use paint::Size;

use super::access::{self, Face, Registry};
use super::animation::{self, Motion};
use super::control::Control;
use super::light::Source;
use super::mesh::Mesh;
use super::solids;
use crate::library::graphics::{NamedShape, PictureResult};
use crate::library::{Context, Fault, object};

/// Scenes in 3D. Add a view, put lights and solid things called geometries in it, and look at them through a camera.
#[object(GRAPHICS_WINDOW)]
impl LD3DView {
    /// Makes a shape that shows a 3D scene, and gives you its name. In the scene, x goes right, y goes up and z comes
    /// toward you. The camera starts at z = 10 and looks at the middle. Add a light too, or everything will be black.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// LD3DView.AddAmbientLight(view, "DimGray")
    /// LD3DView.AddDirectionalLight(view, "White", -1, -2, -3)
    /// LD3DView.AddCube(view, 3, "Orange", "D")
    /// ~~~
    #[method(AddView)]
    fn add_view(
        cx: &mut Context,
        /// How wide, in pixels.
        width: f64,
        /// How tall, in pixels.
        height: f64,
        /// `"True"` draws faster, with rougher edges, and lets the scene spill out of the view.
        performance: bool,
    ) -> Result<Option<ShapeName>, GraphicsError> {
        access::add_view(cx, Size::new(width, height), performance)
    }

    /// Puts the camera somewhere, and points it.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// LD3DView.AddAmbientLight(view, "DimGray")
    /// LD3DView.AddDirectionalLight(view, "White", -1, -2, -3)
    /// LD3DView.AddCube(view, 3, "Orange", "D")
    /// LD3DView.ResetCamera(view, 5, 5, 5, -1, -1, -1, "", "", "")
    /// ~~~
    #[method(ResetCamera)]
    fn reset_camera(
        cx: &mut Context,
        /// The name that `LD3DView.AddView` gave you.
        shape_name: NamedShape,
        /// Where it is: how far to the right.
        x_pos: f64,
        /// Where it is: how far up.
        y_pos: f64,
        /// Where it is: how far toward you.
        z_pos: f64,
        /// The way that it points: how much to the right.
        x_dir: f64,
        /// The way that it points: how much up.
        y_dir: f64,
        /// The way that it points: how much toward you.
        z_dir: f64,
        /// The way that its top points: how much to the right. `""` keeps it upright.
        #[takes(Number)]
        x_up: &Value,
        /// The way that its top points: how much up. `""` keeps it upright.
        #[takes(Number)]
        y_up: &Value,
        /// The way that its top points: how much toward you. `""` keeps it upright.
        #[takes(Number)]
        z_up: &Value,
    ) -> Option<()> {
        let [x, y, z] = [x_up, y_up, z_up].map(|value| optional(cx, value));
        let up = x.zip(y).zip(z).map(|((x, y), z)| dvec3(x, y, z));
        access::change_view(cx, shape_name, |view| {
            view.camera.reset(dvec3(x_pos, y_pos, z_pos), dvec3(x_dir, y_dir, z_dir), up)
        })
    }

    /// Turns and moves the camera from where it is now, like a plane.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// LD3DView.AddAmbientLight(view, "DimGray")
    /// LD3DView.AddDirectionalLight(view, "White", -1, -2, -3)
    /// LD3DView.AddCube(view, 3, "Orange", "D")
    /// LD3DView.MoveCamera(view, 10, 0, 20, 2)
    /// ~~~
    #[method(MoveCamera)]
    fn move_camera(
        cx: &mut Context,
        /// The name that `LD3DView.AddView` gave you.
        shape_name: NamedShape,
        /// How many degrees to turn right.
        yaw: f64,
        /// How many degrees to tip up.
        pitch: f64,
        /// How many degrees to lean clockwise.
        roll: f64,
        /// How far to go forward.
        move_: f64,
    ) -> Option<()> {
        let now = cx.now();
        access::change_view(cx, shape_name, |view| view.fly(yaw, pitch, roll, move_, now))
    }

    /// Sets how near, how far and how wide the camera sees.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// LD3DView.AddAmbientLight(view, "DimGray")
    /// LD3DView.AddDirectionalLight(view, "White", -1, -2, -3)
    /// LD3DView.AddCube(view, 3, "Orange", "D")
    /// LD3DView.CameraProperties(view, 0.1, 100, 30)
    /// ~~~
    #[method(CameraProperties)]
    fn camera_properties(
        cx: &mut Context,
        /// The name that `LD3DView.AddView` gave you.
        shape_name: NamedShape,
        /// Anything nearer than this is cut away.
        near_distance: f64,
        /// Anything farther than this is cut away. Use -1 to see forever.
        far_distance: f64,
        /// How many degrees it sees from side to side. With a negative number, far things look no smaller, and -8 shows
        /// 8 units across.
        angle: f64,
    ) -> Option<()> {
        access::change_view(cx, shape_name, |view| view.camera.set_properties(near_distance, far_distance, angle))
    }

    /// Tells you where the camera is, as an array with x, y and z under 1, 2 and 3.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// GraphicsWindow.Title = LD3DView.GetCameraPosition(view)
    /// ~~~
    #[method(GetCameraPosition)]
    fn get_camera_position(
        cx: &mut Context,
        /// The name that `LD3DView.AddView` gave you.
        shape_name: NamedShape,
    ) -> Result<Value, Fault> {
        access::read_camera(cx, shape_name, |camera| camera.position)
    }

    /// Tells you the way that the camera looks, as an array with x, y and z under 1, 2 and 3.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// GraphicsWindow.Title = LD3DView.GetCameraDirection(view)
    /// ~~~
    #[method(GetCameraDirection)]
    fn get_camera_direction(
        cx: &mut Context,
        /// The name that `LD3DView.AddView` gave you.
        shape_name: NamedShape,
    ) -> Result<Value, Fault> {
        access::read_camera(cx, shape_name, |camera| camera.look)
    }

    /// Tells you the way that the camera's top points, as an array with x, y and z under 1, 2 and 3.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// GraphicsWindow.Title = LD3DView.GetCameraUpDirection(view)
    /// ~~~
    #[method(GetCameraUpDirection)]
    fn get_camera_up_direction(
        cx: &mut Context,
        /// The name that `LD3DView.AddView` gave you.
        shape_name: NamedShape,
    ) -> Result<Value, Fault> {
        access::read_camera(cx, shape_name, |camera| camera.up)
    }

    /// Finds what is seen at a place in the window. You get an array with the name of the geometry under 1 and its
    /// distance from the camera under 2, or `""` if nothing is there.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// LD3DView.AddAmbientLight(view, "DimGray")
    /// LD3DView.AddDirectionalLight(view, "White", -1, -2, -3)
    /// LD3DView.AddCube(view, 3, "Orange", "D")
    /// hit = LD3DView.HitTest(view, 200, 150)
    /// GraphicsWindow.Title = hit[1]
    /// ~~~
    #[method(HitTest)]
    fn hit_test(
        cx: &mut Context,
        /// The name that `LD3DView.AddView` gave you.
        shape_name: NamedShape,
        /// How far from the left of the window. Use -1 for the view's middle.
        x: f64,
        /// How far from the top of the window. Use -1 for the view's middle.
        y: f64,
    ) -> Result<Value, Fault> {
        access::hit(cx, shape_name, x, y)
    }

    /// Lets you fly the camera of every view. Drag to look around, and roll the wheel to go back and forward. The arrow
    /// keys, or W, A, S and D, move and turn. X, Y and Z look along an axis. Double-click a thing to face it, or
    /// double-click the right button to level the camera.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// LD3DView.AddAmbientLight(view, "DimGray")
    /// LD3DView.AddDirectionalLight(view, "White", -1, -2, -3)
    /// LD3DView.AddCube(view, 3, "Orange", "D")
    /// LD3DView.AutoControl("True", "True", 10, 1)
    /// ~~~
    #[method(AutoControl, READS_INPUT, TRACKS_MOUSE, READS_KEYS, REACTS)]
    fn auto_control(
        cx: &mut Context,
        /// `"True"` lets a drag tip the camera up and down, and a drag with the right button lean it.
        pitch_roll: bool,
        /// `"True"` makes Shift faster and Ctrl slower, and a drag with Shift go round the scene.
        shift: bool,
        /// How far away the keys X, Y and Z put the camera. Use -1 to turn all the keys off.
        key_distance: f64,
        /// How fast the wheel and the keys move the camera. 1 is usual.
        speed: f64,
    ) -> Option<()> {
        Control { orbits: false, pitches_and_rolls: pitch_roll, heeds_shift: shift, key_distance, speed }.start(cx)
    }

    /// Lets you look at the scene from every side. Drag to go round it, and roll the wheel to go back and forward. The
    /// arrow keys, or W, A, S and D, slide it. X, Y and Z look along an axis. Double-click a thing to go round that
    /// one.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// LD3DView.AddAmbientLight(view, "DimGray")
    /// LD3DView.AddDirectionalLight(view, "White", -1, -2, -3)
    /// LD3DView.AddCube(view, 3, "Orange", "D")
    /// LD3DView.AutoControl2(10, 1)
    /// ~~~
    #[method(AutoControl2, READS_INPUT, TRACKS_MOUSE, READS_KEYS, REACTS)]
    fn auto_control2(
        cx: &mut Context,
        /// How far away the keys X, Y and Z put the camera. Use -1 to turn all the keys off.
        key_distance: f64,
        /// How fast the wheel and the keys move the camera. 1 is usual.
        speed: f64,
    ) -> Option<()> {
        Control { orbits: true, pitches_and_rolls: true, heeds_shift: true, key_distance, speed }.start(cx)
    }

    /// Adds a light that falls evenly on every side of everything. You get its name.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// LD3DView.AddSphere(view, 2, 30, "White", "D")
    /// LD3DView.AddAmbientLight(view, "SkyBlue")
    /// ~~~
    #[method(AddAmbientLight)]
    fn add_ambient_light(
        cx: &mut Context,
        /// The name that `LD3DView.AddView` gave you.
        shape_name: NamedShape,
        /// The color of the light. A darker one is dimmer.
        #[takes(Color)]
        colour: &Value,
    ) -> Option<String> {
        access::add_light(cx, shape_name, colour, Source::Ambient)
    }

    /// Adds a light that shines one way from far off, like the sun. You get its name.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// LD3DView.AddSphere(view, 2, 30, "White", "D")
    /// LD3DView.AddDirectionalLight(view, "Gold", 1, -1, -1)
    /// ~~~
    #[method(AddDirectionalLight)]
    fn add_directional_light(
        cx: &mut Context,
        /// The name that `LD3DView.AddView` gave you.
        shape_name: NamedShape,
        /// The color of the light. A darker one is dimmer.
        #[takes(Color)]
        colour: &Value,
        /// The way that it points: how much to the right.
        x_dir: f64,
        /// The way that it points: how much up.
        y_dir: f64,
        /// The way that it points: how much toward you.
        z_dir: f64,
    ) -> Option<String> {
        access::add_light(cx, shape_name, colour, Source::directional(dvec3(x_dir, y_dir, z_dir)))
    }

    /// Adds a light that shines every way, like a candle. It lights only what is close to it. You get its name.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// LD3DView.AddSphere(view, 2, 30, "White", "D")
    /// LD3DView.AddPointLight(view, "Gold", 1, 1, 2.2, 10)
    /// ~~~
    #[method(AddPointLight)]
    fn add_point_light(
        cx: &mut Context,
        /// The name that `LD3DView.AddView` gave you.
        shape_name: NamedShape,
        /// The color of the light. A darker one is dimmer.
        #[takes(Color)]
        colour: &Value,
        /// Where it is: how far to the right.
        x_pos: f64,
        /// Where it is: how far up.
        y_pos: f64,
        /// Where it is: how far toward you.
        z_pos: f64,
        /// How far the light reaches.
        range: f64,
    ) -> Option<String> {
        access::add_light(cx, shape_name, colour, Source::Point { position: dvec3(x_pos, y_pos, z_pos), range })
    }

    /// Adds a light that shines in a cone, like a flashlight. You get its name.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// LD3DView.AddSphere(view, 2, 30, "White", "D")
    /// LD3DView.AddSpotLight(view, "Gold", 0, 0, 10, 0, 0, -1, 10, 20)
    /// ~~~
    #[method(AddSpotLight)]
    fn add_spot_light(
        cx: &mut Context,
        /// The name that `LD3DView.AddView` gave you.
        shape_name: NamedShape,
        /// The color of the light. A darker one is dimmer.
        #[takes(Color)]
        colour: &Value,
        /// Where it is: how far to the right.
        x_pos: f64,
        /// Where it is: how far up.
        y_pos: f64,
        /// Where it is: how far toward you.
        z_pos: f64,
        /// The way that it points: how much to the right.
        x_dir: f64,
        /// The way that it points: how much up.
        y_dir: f64,
        /// The way that it points: how much toward you.
        z_dir: f64,
        /// How wide the cone is, in degrees.
        angle: f64,
        /// How far the light reaches.
        range: f64,
    ) -> Option<String> {
        access::add_light(
            cx,
            shape_name,
            colour,
            Source::spot(dvec3(x_pos, y_pos, z_pos), dvec3(x_dir, y_dir, z_dir), angle, range),
        )
    }

    /// Adds a thing that you build from triangles. A triangle is seen only from the side where its corners go
    /// anticlockwise. You get its name.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// LD3DView.AddAmbientLight(view, "DimGray")
    /// LD3DView.AddDirectionalLight(view, "White", -1, -2, -3)
    /// LD3DView.AddGeometry(view, "-2 0 0 : 2 0 0 : 0 3 0", "0 1 2", "", "Orange", "D")
    /// ~~~
    #[method(AddGeometry)]
    fn add_geometry(
        cx: &mut Context,
        /// The name that `LD3DView.AddView` gave you.
        shape_name: NamedShape,
        /// The x, y and z of each point, with spaces or colons between the numbers.
        points: String,
        /// Three point numbers for each triangle. The first point is number 0.
        indices: String,
        /// The x, y and z of the way that each point faces, or `""` to have them worked out.
        normals: String,
        /// A color, or the name of a brush from `LDShapes`.
        #[takes(Color)]
        colour: &Value,
        /// `"D"` for plain paint, `"E"` for paint that glows, or `"S"` for only a shine.
        material_type: String,
    ) -> Option<String> {
        access::add_mesh(cx, shape_name, colour, &material_type, || Mesh::from_lists(&points, &indices, &normals))
    }

    /// Adds a cube in the middle of the scene. You get its name.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// LD3DView.AddAmbientLight(view, "DimGray")
    /// LD3DView.AddDirectionalLight(view, "White", -1, -2, -3)
    /// LD3DView.AddCube(view, 3, "Orange", "D")
    /// ~~~
    #[method(AddCube)]
    fn add_cube(
        cx: &mut Context,
        /// The name that `LD3DView.AddView` gave you.
        shape_name: NamedShape,
        /// How long each edge is.
        side_length: f64,
        /// A color, or the name of a brush from `LDShapes`.
        #[takes(Color)]
        colour: &Value,
        /// `"D"` for plain paint, `"E"` for paint that glows, or `"S"` for only a shine.
        material_type: String,
    ) -> Option<String> {
        access::add_mesh(cx, shape_name, colour, &material_type, || Ok(solids::cube(side_length)))
    }

    /// Adds a flat rectangle in the middle of the scene. It is not seen from behind. You get its name.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// LD3DView.AddAmbientLight(view, "DimGray")
    /// LD3DView.AddDirectionalLight(view, "White", -1, -2, -3)
    /// LD3DView.AddRectangle(view, 4, 3, "Orange", "D")
    /// ~~~
    #[method(AddRectangle)]
    fn add_rectangle(
        cx: &mut Context,
        /// The name that `LD3DView.AddView` gave you.
        shape_name: NamedShape,
        /// How wide it is.
        width: f64,
        /// How tall it is.
        height: f64,
        /// A color, or the name of a brush from `LDShapes`.
        #[takes(Color)]
        colour: &Value,
        /// `"D"` for plain paint, `"E"` for paint that glows, or `"S"` for only a shine.
        material_type: String,
    ) -> Option<String> {
        access::add_mesh(cx, shape_name, colour, &material_type, || Ok(solids::rectangle(width, height)))
    }

    /// Adds a ball in the middle of the scene. You get its name.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// LD3DView.AddAmbientLight(view, "DimGray")
    /// LD3DView.AddDirectionalLight(view, "White", -1, -2, -3)
    /// LD3DView.AddSphere(view, 2, 20, "Orange", "D")
    /// ~~~
    #[method(AddSphere)]
    fn add_sphere(
        cx: &mut Context,
        /// The name that `LD3DView.AddView` gave you.
        shape_name: NamedShape,
        /// How far it is from the middle to the outside.
        radius: f64,
        /// How many bands it is made of. More look smoother but are slower.
        divisions: f64,
        /// A color, or the name of a brush from `LDShapes`.
        #[takes(Color)]
        colour: &Value,
        /// `"D"` for plain paint, `"E"` for paint that glows, or `"S"` for only a shine.
        material_type: String,
    ) -> Option<String> {
        access::add_mesh(cx, shape_name, colour, &material_type, || solids::sphere(radius, divisions))
    }

    /// Adds a solid with 20 flat faces in the middle of the scene. You get its name.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// LD3DView.AddAmbientLight(view, "DimGray")
    /// LD3DView.AddDirectionalLight(view, "White", -1, -2, -3)
    /// LD3DView.AddIcosahedron(view, 2, "Orange", "D")
    /// ~~~
    #[method(AddIcosahedron)]
    fn add_icosahedron(
        cx: &mut Context,
        /// The name that `LD3DView.AddView` gave you.
        shape_name: NamedShape,
        /// How far it is from the middle to a corner.
        radius: f64,
        /// A color, or the name of a brush from `LDShapes`.
        #[takes(Color)]
        colour: &Value,
        /// `"D"` for plain paint, `"E"` for paint that glows, or `"S"` for only a shine.
        material_type: String,
    ) -> Option<String> {
        access::add_mesh(cx, shape_name, colour, &material_type, || Ok(solids::icosahedron(radius)))
    }

    /// Adds a cone that stands on the middle of the scene. Make both ends the same size to get a cylinder. You get its
    /// name.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// LD3DView.AddAmbientLight(view, "DimGray")
    /// LD3DView.AddDirectionalLight(view, "White", -1, -2, -3)
    /// LD3DView.AddCone(view, 2, 0, 3, 24, "Orange", "D")
    /// ~~~
    #[method(AddCone)]
    fn add_cone(
        cx: &mut Context,
        /// The name that `LD3DView.AddView` gave you.
        shape_name: NamedShape,
        /// The radius of the bottom.
        base_radius: f64,
        /// The radius of the top. 0 makes a point.
        top_radius: f64,
        /// How tall it is.
        height: f64,
        /// How many flat sides it has, going round. More look smoother but are slower.
        divisions: f64,
        /// A color, or the name of a brush from `LDShapes`.
        #[takes(Color)]
        colour: &Value,
        /// `"D"` for plain paint, `"E"` for paint that glows, or `"S"` for only a shine.
        material_type: String,
    ) -> Option<String> {
        access::add_mesh(cx, shape_name, colour, &material_type, || {
            solids::cone(base_radius, top_radius, height, divisions)
        })
    }

    /// Adds a hollow pipe that stands on the middle of the scene. You get its name.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// LD3DView.AddAmbientLight(view, "DimGray")
    /// LD3DView.AddDirectionalLight(view, "White", -1, -2, -3)
    /// LD3DView.AddPipe(view, 3, 1, 2, 24, "Orange", "D")
    /// ~~~
    #[method(AddPipe)]
    fn add_pipe(
        cx: &mut Context,
        /// The name that `LD3DView.AddView` gave you.
        shape_name: NamedShape,
        /// How long it is. A negative length points it down.
        length: f64,
        /// How wide the hole is.
        inner_diameter: f64,
        /// How wide the whole pipe is.
        outer_diameter: f64,
        /// How many flat sides it has, going round. More look smoother but are slower.
        divisions: f64,
        /// A color, or the name of a brush from `LDShapes`.
        #[takes(Color)]
        colour: &Value,
        /// `"D"` for plain paint, `"E"` for paint that glows, or `"S"` for only a shine.
        material_type: String,
    ) -> Option<String> {
        access::add_mesh(cx, shape_name, colour, &material_type, || {
            solids::pipe(length, inner_diameter, outer_diameter, divisions)
        })
    }

    /// Adds an arrow that points up from the middle of the scene. You get its name.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// LD3DView.AddAmbientLight(view, "DimGray")
    /// LD3DView.AddDirectionalLight(view, "White", -1, -2, -3)
    /// LD3DView.AddArrow(view, 3, 0.4, 1, 1, 24, "Orange", "D")
    /// ~~~
    #[method(AddArrow)]
    fn add_arrow(
        cx: &mut Context,
        /// The name that `LD3DView.AddView` gave you.
        shape_name: NamedShape,
        /// How long it is. A negative length points it down.
        length: f64,
        /// How thick its stick is.
        diameter: f64,
        /// How long its head is.
        arrow_length: f64,
        /// How wide its head is.
        arrow_diameter: f64,
        /// How many flat sides it has, going round. More look smoother but are slower.
        divisions: f64,
        /// A color, or the name of a brush from `LDShapes`.
        #[takes(Color)]
        colour: &Value,
        /// `"D"` for plain paint, `"E"` for paint that glows, or `"S"` for only a shine.
        material_type: String,
    ) -> Option<String> {
        access::add_mesh(cx, shape_name, colour, &material_type, || {
            solids::arrow(length, diameter, arrow_length, arrow_diameter, divisions)
        })
    }

    /// Adds a round thing, like a vase on a potter's wheel, by turning an outline about the y axis. You get its name.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// LD3DView.AddAmbientLight(view, "DimGray")
    /// LD3DView.AddDirectionalLight(view, "White", -1, -2, -3)
    /// LD3DView.AddRevolute(view, "-2 0 : -2 1 : 0 2 : 1 0.5 : 2 1", 24, "Orange", "D")
    /// ~~~
    #[method(AddRevolute)]
    fn add_revolute(
        cx: &mut Context,
        /// The name that `LD3DView.AddView` gave you.
        shape_name: NamedShape,
        /// The height and then the radius of each point of the outline, from the bottom up.
        path: String,
        /// How many flat sides it has, going round. More look smoother but are slower.
        divisions: f64,
        /// A color, or the name of a brush from `LDShapes`.
        #[takes(Color)]
        colour: &Value,
        /// `"D"` for plain paint, `"E"` for paint that glows, or `"S"` for only a shine.
        material_type: String,
    ) -> Option<String> {
        access::add_mesh(cx, shape_name, colour, &material_type, || solids::revolute(&path, divisions))
    }

    /// Adds a tube that runs through some points, like a hose. You get its name.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// LD3DView.AddAmbientLight(view, "DimGray")
    /// LD3DView.AddDirectionalLight(view, "White", -1, -2, -3)
    /// LD3DView.AddTube(view, "-3 0 0 : 0 2 0 : 3 0 0", 0.5, 12, "Orange", "D")
    /// ~~~
    #[method(AddTube)]
    fn add_tube(
        cx: &mut Context,
        /// The name that `LD3DView.AddView` gave you.
        shape_name: NamedShape,
        /// The x, y and z of each point, with spaces or colons between the numbers.
        path: String,
        /// How thick it is.
        diameter: f64,
        /// How many flat sides it has, going round. More look smoother but are slower.
        divisions: f64,
        /// A color, or the name of a brush from `LDShapes`.
        #[takes(Color)]
        colour: &Value,
        /// `"D"` for plain paint, `"E"` for paint that glows, or `"S"` for only a shine.
        material_type: String,
    ) -> Option<String> {
        access::add_mesh(cx, shape_name, colour, &material_type, || solids::tube(&path, diameter, divisions))
    }

    /// Moves a geometry. The distances count from where it was made, not from where it is now.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// LD3DView.AddAmbientLight(view, "DimGray")
    /// LD3DView.AddDirectionalLight(view, "White", -1, -2, -3)
    /// box = LD3DView.AddCube(view, 3, "Orange", "D")
    /// LD3DView.TranslateGeometry(view, box, 2, 1, 0)
    /// ~~~
    #[method(TranslateGeometry)]
    fn translate_geometry(
        cx: &mut Context,
        /// The name that `LD3DView.AddView` gave you.
        shape_name: NamedShape,
        /// The name that you got when you added the geometry.
        geometry_name: String,
        /// How far to the right.
        dx: f64,
        /// How far up.
        dy: f64,
        /// How far toward you.
        dz: f64,
    ) -> Option<()> {
        access::change_geometry(cx, shape_name, &geometry_name, |geometry| geometry.translation = dvec3(dx, dy, dz))
    }

    /// Turns a geometry about its middle. The angle counts from how it was made, not from how it is now.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// LD3DView.AddAmbientLight(view, "DimGray")
    /// LD3DView.AddDirectionalLight(view, "White", -1, -2, -3)
    /// box = LD3DView.AddCube(view, 3, "Orange", "D")
    /// LD3DView.RotateGeometry(view, box, 1, 1, 0, 40)
    /// ~~~
    #[method(RotateGeometry)]
    fn rotate_geometry(
        cx: &mut Context,
        /// The name that `LD3DView.AddView` gave you.
        shape_name: NamedShape,
        /// The name that you got when you added the geometry.
        geometry_name: String,
        /// The line that it turns about: how much that points to the right.
        x: f64,
        /// The line that it turns about: how much that points up.
        y: f64,
        /// The line that it turns about: how much that points toward you.
        z: f64,
        /// How many degrees to turn.
        angle: f64,
    ) -> Option<()> {
        access::change_geometry(cx, shape_name, &geometry_name, |geometry| geometry.turns[0].set(dvec3(x, y, z), angle))
    }

    /// Gives a geometry a second turn, after that of `LD3DView.RotateGeometry`. It stops `LD3DView.AnimateRotation`.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// LD3DView.AddAmbientLight(view, "DimGray")
    /// LD3DView.AddDirectionalLight(view, "White", -1, -2, -3)
    /// box = LD3DView.AddCube(view, 3, "Orange", "D")
    /// LD3DView.RotateGeometry2(view, box, 1, 1, 0, 40)
    /// ~~~
    #[method(RotateGeometry2)]
    fn rotate_geometry2(
        cx: &mut Context,
        /// The name that `LD3DView.AddView` gave you.
        shape_name: NamedShape,
        /// The name that you got when you added the geometry.
        geometry_name: String,
        /// The line that it turns about: how much that points to the right.
        x: f64,
        /// The line that it turns about: how much that points up.
        y: f64,
        /// The line that it turns about: how much that points toward you.
        z: f64,
        /// How many degrees to turn.
        angle: f64,
    ) -> Option<()> {
        access::change_geometry(cx, shape_name, &geometry_name, |geometry| geometry.turns[1].set(dvec3(x, y, z), angle))
    }

    /// Gives a geometry a third turn, after the other two. It stops `LD3DView.AnimateRotation2`.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// LD3DView.AddAmbientLight(view, "DimGray")
    /// LD3DView.AddDirectionalLight(view, "White", -1, -2, -3)
    /// box = LD3DView.AddCube(view, 3, "Orange", "D")
    /// LD3DView.RotateGeometry3(view, box, 1, 1, 0, 40)
    /// ~~~
    #[method(RotateGeometry3)]
    fn rotate_geometry3(
        cx: &mut Context,
        /// The name that `LD3DView.AddView` gave you.
        shape_name: NamedShape,
        /// The name that you got when you added the geometry.
        geometry_name: String,
        /// The line that it turns about: how much that points to the right.
        x: f64,
        /// The line that it turns about: how much that points up.
        y: f64,
        /// The line that it turns about: how much that points toward you.
        z: f64,
        /// How many degrees to turn.
        angle: f64,
    ) -> Option<()> {
        access::change_geometry(cx, shape_name, &geometry_name, |geometry| geometry.turns[2].set(dvec3(x, y, z), angle))
    }

    /// Stretches or shrinks a geometry. 1 is the size that it was made with.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// LD3DView.AddAmbientLight(view, "DimGray")
    /// LD3DView.AddDirectionalLight(view, "White", -1, -2, -3)
    /// box = LD3DView.AddCube(view, 3, "Orange", "D")
    /// LD3DView.ScaleGeometry(view, box, 2, 0.5, 1)
    /// ~~~
    #[method(ScaleGeometry)]
    fn scale_geometry(
        cx: &mut Context,
        /// The name that `LD3DView.AddView` gave you.
        shape_name: NamedShape,
        /// The name that you got when you added the geometry.
        geometry_name: String,
        /// How many times as big along x.
        scale_x: f64,
        /// How many times as big along y.
        scale_y: f64,
        /// How many times as big along z.
        scale_z: f64,
    ) -> Option<()> {
        access::change_geometry(cx, shape_name, &geometry_name, |geometry| {
            geometry.scale = dvec3(scale_x, scale_y, scale_z)
        })
    }

    /// Chooses the point that a geometry turns or stretches about.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// LD3DView.AddAmbientLight(view, "DimGray")
    /// LD3DView.AddDirectionalLight(view, "White", -1, -2, -3)
    /// box = LD3DView.AddCube(view, 3, "Orange", "D")
    /// LD3DView.SetCentre(view, box, 2, 0, 0, "R1")
    /// LD3DView.RotateGeometry(view, box, 0, 0, 1, 45)
    /// ~~~
    #[method(SetCentre)]
    fn set_centre(
        cx: &mut Context,
        /// The name that `LD3DView.AddView` gave you.
        shape_name: NamedShape,
        /// The name that you got when you added the geometry.
        geometry_name: String,
        /// How far to the right, before the geometry is moved. `""` means its middle.
        #[takes(Number)]
        x: &Value,
        /// How far up, before the geometry is moved. `""` means its middle.
        #[takes(Number)]
        y: &Value,
        /// How far toward you, before the geometry is moved. `""` means its middle.
        #[takes(Number)]
        z: &Value,
        /// What the point is for: `R1`, `R2` and `R3` are the three turns, and `S` is the stretch. You can join them,
        /// as in `"R1R2"`.
        options: String,
    ) -> Option<()> {
        let center = [x, y, z].map(|value| optional(cx, value));
        access::change_geometry(cx, shape_name, &geometry_name, |geometry| geometry.set_center(center, &options))
    }

    /// Turns a geometry inside out, so that you see it from within. That makes a room from a cube, or a sky from a
    /// ball.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// LD3DView.AddAmbientLight(view, "DimGray")
    /// LD3DView.AddDirectionalLight(view, "White", -1, -2, -3)
    /// box = LD3DView.AddCube(view, 3, "Orange", "D")
    /// LD3DView.ReverseNormals(view, box)
    /// ~~~
    #[method(ReverseNormals)]
    fn reverse_normals(
        cx: &mut Context,
        /// The name that `LD3DView.AddView` gave you.
        shape_name: NamedShape,
        /// The name that you got when you added the geometry.
        geometry_name: String,
    ) -> Option<()> {
        access::change_geometry(cx, shape_name, &geometry_name, |geometry| geometry.mesh_mut().turn_inside_out())
    }

    /// Starts a geometry turning by itself, while your program goes on. This takes the place of the turn of
    /// `LD3DView.RotateGeometry2`.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// LD3DView.AddAmbientLight(view, "DimGray")
    /// LD3DView.AddDirectionalLight(view, "White", -1, -2, -3)
    /// box = LD3DView.AddCube(view, 3, "Orange", "D")
    /// LD3DView.AnimateRotation(view, box, 1, 1, 0, 0, 360, 4, 2)
    /// ~~~
    #[method(AnimateRotation)]
    fn animate_rotation(
        cx: &mut Context,
        /// The name that `LD3DView.AddView` gave you.
        shape_name: NamedShape,
        /// The name that you got when you added the geometry.
        geometry_name: String,
        /// The line that it turns about: how much that points to the right.
        x_dir: f64,
        /// The line that it turns about: how much that points up.
        y_dir: f64,
        /// The line that it turns about: how much that points toward you.
        z_dir: f64,
        /// The angle that it starts at, in degrees.
        start_angle: f64,
        /// The angle that it ends at.
        end_angle: f64,
        /// How many seconds that takes.
        duration: f64,
        /// How many times to do it. Use -1 for forever.
        repeats: f64,
    ) -> Option<()> {
        let axis = dvec3(x_dir, y_dir, z_dir);
        animation::spin(cx, (shape_name, geometry_name.as_str()), 1, axis, (start_angle, end_angle), duration, repeats)
    }

    /// Starts a second turn that goes by itself, on top of that of `LD3DView.AnimateRotation`. This takes the place of
    /// the turn of `LD3DView.RotateGeometry3`.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// LD3DView.AddAmbientLight(view, "DimGray")
    /// LD3DView.AddDirectionalLight(view, "White", -1, -2, -3)
    /// box = LD3DView.AddCube(view, 3, "Orange", "D")
    /// LD3DView.AnimateRotation2(view, box, 1, 1, 0, 0, 360, 4, 2)
    /// ~~~
    #[method(AnimateRotation2)]
    fn animate_rotation2(
        cx: &mut Context,
        /// The name that `LD3DView.AddView` gave you.
        shape_name: NamedShape,
        /// The name that you got when you added the geometry.
        geometry_name: String,
        /// The line that it turns about: how much that points to the right.
        x_dir: f64,
        /// The line that it turns about: how much that points up.
        y_dir: f64,
        /// The line that it turns about: how much that points toward you.
        z_dir: f64,
        /// The angle that it starts at, in degrees.
        start_angle: f64,
        /// The angle that it ends at.
        end_angle: f64,
        /// How many seconds that takes.
        duration: f64,
        /// How many times to do it. Use -1 for forever.
        repeats: f64,
    ) -> Option<()> {
        let axis = dvec3(x_dir, y_dir, z_dir);
        animation::spin(cx, (shape_name, geometry_name.as_str()), 2, axis, (start_angle, end_angle), duration, repeats)
    }

    /// Starts a geometry gliding to a new place, while your program goes on. From then on, `LD3DView.TranslateGeometry`
    /// no longer moves it.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// LD3DView.AddAmbientLight(view, "DimGray")
    /// LD3DView.AddDirectionalLight(view, "White", -1, -2, -3)
    /// box = LD3DView.AddCube(view, 3, "Orange", "D")
    /// LD3DView.AnimateTranslation(view, box, 3, 0, -5, 2)
    /// ~~~
    #[method(AnimateTranslation)]
    fn animate_translation(
        cx: &mut Context,
        /// The name that `LD3DView.AddView` gave you.
        shape_name: NamedShape,
        /// The name that you got when you added the geometry.
        geometry_name: String,
        /// How far to the right from where it was made.
        x: f64,
        /// How far up from where it was made.
        y: f64,
        /// How far toward you from where it was made.
        z: f64,
        /// How many seconds the trip takes.
        duration: f64,
    ) -> Option<()> {
        animation::glide(cx, (shape_name, geometry_name.as_str()), dvec3(x, y, z), duration)
    }

    /// Starts your sub when a turn from `LD3DView.AnimateRotation` ends.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// LD3DView.AddAmbientLight(view, "DimGray")
    /// LD3DView.AddDirectionalLight(view, "White", -1, -2, -3)
    /// box = LD3DView.AddCube(view, 3, "Orange", "D")
    /// LD3DView.RotationCompleted = OnDone
    /// LD3DView.AnimateRotation(view, box, 0, 1, 0, 0, 90, 0.3, 1)
    /// Sub OnDone
    ///   GraphicsWindow.Title = "Done!"
    /// EndSub
    /// ~~~
    #[event(RotationCompleted)]
    const ROTATION_COMPLETED: Event = Motion::Rotation.event();

    /// The name of a geometry whose turn has ended. The names wait in line, and each time that you read this you take
    /// the next one. When none is waiting you get the last one again.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// LD3DView.AddAmbientLight(view, "DimGray")
    /// LD3DView.AddDirectionalLight(view, "White", -1, -2, -3)
    /// box = LD3DView.AddCube(view, 3, "Orange", "D")
    /// LD3DView.RotationCompleted = OnDone
    /// LD3DView.AnimateRotation(view, box, 0, 1, 0, 0, 90, 0.3, 1)
    /// Sub OnDone
    ///   GraphicsWindow.Title = LD3DView.LastRotationCompleted
    /// EndSub
    /// ~~~
    #[get(LastRotationCompleted)]
    fn last_rotation_completed(cx: &mut Context) -> Option<String> {
        Motion::Rotation.take_name(cx.world)
    }

    /// How many names are waiting for `LD3DView.LastRotationCompleted`.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// LD3DView.AddAmbientLight(view, "DimGray")
    /// LD3DView.AddDirectionalLight(view, "White", -1, -2, -3)
    /// box = LD3DView.AddCube(view, 3, "Orange", "D")
    /// LD3DView.RotationCompleted = OnDone
    /// LD3DView.AnimateRotation(view, box, 0, 1, 0, 0, 90, 0.3, 1)
    /// Sub OnDone
    ///   GraphicsWindow.Title = LD3DView.QueuedRotationCompleted
    /// EndSub
    /// ~~~
    #[get(QueuedRotationCompleted)]
    fn queued_rotation_completed(cx: &mut Context) -> usize {
        Motion::Rotation.queued(cx.world)
    }

    /// Starts your sub when a glide from `LD3DView.AnimateTranslation` ends.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// LD3DView.AddAmbientLight(view, "DimGray")
    /// LD3DView.AddDirectionalLight(view, "White", -1, -2, -3)
    /// box = LD3DView.AddCube(view, 3, "Orange", "D")
    /// LD3DView.TranslationCompleted = OnDone
    /// LD3DView.AnimateTranslation(view, box, 3, 0, 0, 0.3)
    /// Sub OnDone
    ///   GraphicsWindow.Title = "Done!"
    /// EndSub
    /// ~~~
    #[event(TranslationCompleted)]
    const TRANSLATION_COMPLETED: Event = Motion::Translation.event();

    /// The name of a geometry whose glide has ended. The names wait in line, and each time that you read this you take
    /// the next one. When none is waiting you get the last one again.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// LD3DView.AddAmbientLight(view, "DimGray")
    /// LD3DView.AddDirectionalLight(view, "White", -1, -2, -3)
    /// box = LD3DView.AddCube(view, 3, "Orange", "D")
    /// LD3DView.TranslationCompleted = OnDone
    /// LD3DView.AnimateTranslation(view, box, 3, 0, 0, 0.3)
    /// Sub OnDone
    ///   GraphicsWindow.Title = LD3DView.LastTranslationCompleted
    /// EndSub
    /// ~~~
    #[get(LastTranslationCompleted)]
    fn last_translation_completed(cx: &mut Context) -> Option<String> {
        Motion::Translation.take_name(cx.world)
    }

    /// How many names are waiting for `LD3DView.LastTranslationCompleted`.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// LD3DView.AddAmbientLight(view, "DimGray")
    /// LD3DView.AddDirectionalLight(view, "White", -1, -2, -3)
    /// box = LD3DView.AddCube(view, 3, "Orange", "D")
    /// LD3DView.TranslationCompleted = OnDone
    /// LD3DView.AnimateTranslation(view, box, 3, 0, 0, 0.3)
    /// Sub OnDone
    ///   GraphicsWindow.Title = LD3DView.QueuedTranslationCompleted
    /// EndSub
    /// ~~~
    #[get(QueuedTranslationCompleted)]
    fn queued_translation_completed(cx: &mut Context) -> usize {
        Motion::Translation.queued(cx.world)
    }

    /// Tells you where the middle of a geometry is now, as an array with x, y and z under 1, 2 and 3. You get
    /// `"FAILED"` if there is no such geometry.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// LD3DView.AddAmbientLight(view, "DimGray")
    /// LD3DView.AddDirectionalLight(view, "White", -1, -2, -3)
    /// box = LD3DView.AddCube(view, 3, "Orange", "D")
    /// GraphicsWindow.Title = LD3DView.GetPosition(view, box)
    /// ~~~
    #[method(GetPosition)]
    fn get_position(
        cx: &mut Context,
        /// The name that `LD3DView.AddView` gave you.
        shape_name: NamedShape,
        /// The name that you got when you added the geometry.
        geometry_name: String,
    ) -> Result<Value, Fault> {
        access::measure(cx, shape_name, &geometry_name, |bounds| vec![bounds.center()])
    }

    /// Measures the box that just holds a geometry. You get an array of six numbers: its size along x, y and z, and
    /// then its least x, y and z. You get `"FAILED"` if there is no such geometry.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// LD3DView.AddAmbientLight(view, "DimGray")
    /// LD3DView.AddDirectionalLight(view, "White", -1, -2, -3)
    /// box = LD3DView.AddCube(view, 3, "Orange", "D")
    /// GraphicsWindow.Title = LD3DView.BoundingBox(view, box)
    /// ~~~
    #[method(BoundingBox)]
    fn bounding_box(
        cx: &mut Context,
        /// The name that `LD3DView.AddView` gave you.
        shape_name: NamedShape,
        /// The name that you got when you added the geometry.
        geometry_name: String,
    ) -> Result<Value, Fault> {
        access::measure(cx, shape_name, &geometry_name, |bounds| vec![bounds.size(), bounds.least])
    }

    /// Hides, shows or removes a geometry or a light.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// LD3DView.AddAmbientLight(view, "DimGray")
    /// LD3DView.AddDirectionalLight(view, "White", -1, -2, -3)
    /// box = LD3DView.AddCube(view, 3, "Orange", "D")
    /// Program.Delay(400)
    /// LD3DView.ModifyObject(view, box, "H")
    /// ~~~
    #[method(ModifyObject)]
    fn modify_object(
        cx: &mut Context,
        /// The name that `LD3DView.AddView` gave you.
        shape_name: NamedShape,
        /// The name of a geometry or a light.
        geometry_name: String,
        /// `"H"` hides it, `"S"` shows it again, and `"X"` removes it for good.
        action: String,
    ) -> Option<()> {
        access::modify(cx, shape_name, &geometry_name, &action)
    }

    /// Makes a copy of a geometry or a light, in the same place, and gives you its name.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// LD3DView.AddAmbientLight(view, "DimGray")
    /// LD3DView.AddDirectionalLight(view, "White", -1, -2, -3)
    /// box = LD3DView.AddCube(view, 3, "Orange", "D")
    /// twin = LD3DView.CloneObject(view, box)
    /// LD3DView.TranslateGeometry(view, twin, 4, 0, -2)
    /// ~~~
    #[method(CloneObject)]
    fn clone_object(
        cx: &mut Context,
        /// The name that `LD3DView.AddView` gave you.
        shape_name: NamedShape,
        /// The name of a geometry or a light.
        geometry_name: String,
    ) -> Option<String> {
        access::copy(cx, shape_name, &geometry_name)
    }

    /// Locks a geometry, so that it can no longer be moved or painted. You can still hide, remove or copy it.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// LD3DView.AddAmbientLight(view, "DimGray")
    /// LD3DView.AddDirectionalLight(view, "White", -1, -2, -3)
    /// box = LD3DView.AddCube(view, 3, "Orange", "D")
    /// LD3DView.Freeze(view, box)
    /// ~~~
    #[method(Freeze)]
    fn freeze(
        cx: &mut Context,
        /// The name that `LD3DView.AddView` gave you.
        shape_name: NamedShape,
        /// The name that you got when you added the geometry.
        geometry_name: String,
    ) -> Option<()> {
        access::freeze(cx, shape_name, &geometry_name)
    }

    /// Paints a geometry anew. Its old color and pictures go.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// LD3DView.AddAmbientLight(view, "DimGray")
    /// LD3DView.AddDirectionalLight(view, "White", -1, -2, -3)
    /// box = LD3DView.AddCube(view, 3, "Orange", "D")
    /// LD3DView.ResetMaterial(view, box, "Green", "D")
    /// ~~~
    #[method(ResetMaterial)]
    fn reset_material(
        cx: &mut Context,
        /// The name that `LD3DView.AddView` gave you.
        shape_name: NamedShape,
        /// The name that you got when you added the geometry.
        geometry_name: String,
        /// A color, or the name of a brush from `LDShapes`.
        #[takes(Color)]
        colour: &Value,
        /// `"D"` for plain paint, `"E"` for paint that glows, or `"S"` for only a shine.
        material_type: String,
    ) -> Option<()> {
        access::set_material(cx, (shape_name, geometry_name.as_str()), Face::Front, colour, &material_type)
    }

    /// Paints the back or the inside of a geometry, which is not seen until you do.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// LD3DView.AddAmbientLight(view, "DimGray")
    /// LD3DView.AddDirectionalLight(view, "White", -1, -2, -3)
    /// box = LD3DView.AddCube(view, 3, "Orange", "D")
    /// LD3DView.ResetCamera(view, 0, 0, 1, 1, 0, -1, "", "", "")
    /// LD3DView.SetBackMaterial(view, box, "Green", "D")
    /// ~~~
    #[method(SetBackMaterial)]
    fn set_back_material(
        cx: &mut Context,
        /// The name that `LD3DView.AddView` gave you.
        shape_name: NamedShape,
        /// The name that you got when you added the geometry.
        geometry_name: String,
        /// A color, or the name of a brush from `LDShapes`.
        #[takes(Color)]
        colour: &Value,
        /// `"D"` for plain paint, `"E"` for paint that glows, or `"S"` for only a shine.
        material_type: String,
    ) -> Option<()> {
        access::set_material(cx, (shape_name, geometry_name.as_str()), Face::Back, colour, &material_type)
    }

    /// Wraps a picture round a geometry, over its color.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// LD3DView.AddAmbientLight(view, "DimGray")
    /// LD3DView.AddDirectionalLight(view, "White", -1, -2, -3)
    /// box = LD3DView.AddCube(view, 3, "Orange", "D")
    /// LD3DView.AddImage(view, box, "", Program.Directory + "\dog.png", "D")
    /// ~~~
    #[method(AddImage)]
    fn add_image(
        cx: &mut Context,
        /// The name that `LD3DView.AddView` gave you.
        shape_name: NamedShape,
        /// The name that you got when you added the geometry.
        geometry_name: String,
        /// Two numbers for each point of the geometry, across and down, that pin the picture to it. `""` keeps the
        /// usual ones.
        textures: String,
        /// A picture file, a name from `ImageList.LoadImage`, a brush or a color.
        #[takes(Picture)]
        image_name: &Value,
        /// `"D"` for plain paint, `"E"` for paint that glows, or `"S"` for only a shine.
        material_type: String,
    ) -> PictureResult<Option<()>> {
        access::add_image(cx, (shape_name, geometry_name.as_str()), Face::Front, &textures, image_name, &material_type)
    }

    /// Puts a picture on the back or the inside of a geometry.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// LD3DView.AddAmbientLight(view, "DimGray")
    /// LD3DView.AddDirectionalLight(view, "White", -1, -2, -3)
    /// box = LD3DView.AddCube(view, 3, "Orange", "D")
    /// LD3DView.ResetCamera(view, 0, 0, 1, 1, 0, -1, "", "", "")
    /// LD3DView.AddBackImage(view, box, "", Program.Directory + "\dog.png", "D")
    /// ~~~
    #[method(AddBackImage)]
    fn add_back_image(
        cx: &mut Context,
        /// The name that `LD3DView.AddView` gave you.
        shape_name: NamedShape,
        /// The name that you got when you added the geometry.
        geometry_name: String,
        /// Two numbers for each point of the geometry, across and down, that pin the picture to it. `""` keeps the
        /// usual ones.
        textures: String,
        /// A picture file, a name from `ImageList.LoadImage`, a brush or a color.
        #[takes(Picture)]
        image_name: &Value,
        /// `"D"` for plain paint, `"E"` for paint that glows, or `"S"` for only a shine.
        material_type: String,
    ) -> PictureResult<Option<()>> {
        access::add_image(cx, (shape_name, geometry_name.as_str()), Face::Back, &textures, image_name, &material_type)
    }

    /// How small the shine is on what you paint with the type `"S"` from now on. It starts at 5, and a bigger number
    /// makes a smaller spot.
    ///
    /// ~~~smallbasic
    /// view = LD3DView.AddView(400, 300, "False")
    /// LD3DView.AddAmbientLight(view, "DimGray")
    /// LD3DView.AddDirectionalLight(view, "White", -1, -2, -3)
    /// ball = LD3DView.AddSphere(view, 2, 40, "Red", "D")
    /// LD3DView.SpecularExponent = 40
    /// LD3DView.AddImage(view, ball, "", "White", "S")
    /// ~~~
    #[get(SpecularExponent)]
    fn specular_exponent(cx: &mut Context) -> f64 {
        Registry::of(cx.world).specular_exponent
    }

    #[set(SpecularExponent)]
    fn set_specular_exponent(cx: &mut Context, exponent: f64) {
        Registry::of(cx.world).specular_exponent = exponent;
    }
}

/// A number that may be left empty.
fn optional(cx: &mut Context, value: &Value) -> Option<f64> {
    (!value.is_empty()).then(|| cx.number(value).to_double())
}
