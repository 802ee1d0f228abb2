//! `LDPhysics`'s members.

use engine::library::graphics::NamedShape;
use engine::limits::Limit;
use engine::value::Value;
use engine::world::graphics::{GraphicsError, ShapeName};
use paint::{Point, Vec2};
use rapier2d::dynamics::RigidBodyType;

use super::outline::Material;
use super::ropes::{Strand, add_anchor, add_strand};
use super::simulation::{Excess, MAX_RAYS, Simulation};
use super::stage;
use super::state::{self, add_shape, allowed, edit, find_both, measure, read, steer, tune};
use super::units::{Scale, TIME_STEP, bounded, capped, single};
use crate::arrays;
use crate::errors::fail;
use crate::library::{Context, object};
use crate::numbers::{double_text, general_format};

/// About how often a step works through the simulation's memory.
const STEP_PASSES: usize = 8;
const MAX_JOINT_PARAMETERS: usize = 4;
/// In pixels.
const MAX_PAN: f32 = 1e8;

/// Makes shapes fall, bounce, roll and swing like real things.
#[object(GRAPHICS_WINDOW)]
impl LDPhysics {
    /// Puts a shape into the physics world, where it falls, rolls and bounces. Call `DoTimestep` to see it move.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(40, 40)
    /// Shapes.Move(ball, 200, 50)
    /// LDPhysics.AddMovingShape(ball, 0.3, 0.8, 1)
    /// For i = 1 To 200
    ///   LDPhysics.DoTimestep()
    ///   Program.Delay(25)
    /// EndFor
    /// ~~~
    #[method(AddMovingShape)]
    fn add_moving_shape(
        cx: &mut Context,
        /// The shape. A polygon can have up to 8 corners, and a line is left out.
        shape_name: NamedShape,
        /// How rough it is: 0 is like ice, and 1 is like rubber.
        friction: f64,
        /// How bouncy it is: 0 does not bounce, and 1 bounces all the way back.
        restitution: f64,
        /// How heavy it is for its size. 1 is usual.
        density: f64,
    ) -> Option<()> {
        let material = Material::new(friction, restitution, density);
        add_shape(cx, shape_name, RigidBodyType::Dynamic, material, restitution < 0.0)
    }

    /// Puts a shape into the physics world as something that stays where it is, like a shelf or a ramp.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(40, 40)
    /// Shapes.Move(ball, 200, 50)
    /// LDPhysics.AddMovingShape(ball, 0.3, 0.8, 1)
    /// ramp = Shapes.AddRectangle(300, 20)
    /// Shapes.Move(ramp, 100, 250)
    /// Shapes.Rotate(ramp, 15)
    /// LDPhysics.AddFixedShape(ramp, 0.3, 0.2)
    /// For i = 1 To 200
    ///   LDPhysics.DoTimestep()
    ///   Program.Delay(25)
    /// EndFor
    /// ~~~
    #[method(AddFixedShape)]
    fn add_fixed_shape(
        cx: &mut Context,
        /// The shape. A polygon can have up to 8 corners, and a line is left out.
        shape_name: NamedShape,
        /// How rough it is: 0 is like ice, and 1 is like rubber.
        friction: f64,
        /// How bouncy it is: 0 does not bounce, and 1 bounces all the way back.
        restitution: f64,
    ) -> Option<()> {
        add_shape(cx, shape_name, RigidBodyType::Fixed, Material::new(friction, restitution, 1.0), false)
    }

    /// Adds a tiny unseen peg that never moves, and gives its name. Tie things to it.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(40, 40)
    /// Shapes.Move(ball, 200, 50)
    /// LDPhysics.AddMovingShape(ball, 0.3, 0.8, 1)
    /// hook = LDPhysics.AddFixedAnchor(320, 40)
    /// LDPhysics.AddRope(hook, ball)
    /// For i = 1 To 200
    ///   LDPhysics.DoTimestep()
    ///   Program.Delay(25)
    /// EndFor
    /// ~~~
    #[method(AddFixedAnchor)]
    fn add_fixed_anchor(
        cx: &mut Context,
        /// How far from the left, in pixels.
        pos_x: f64,
        /// How far from the top, in pixels.
        pos_y: f64,
    ) -> Result<Option<ShapeName>, GraphicsError> {
        add_anchor(cx, Point::new(pos_x, pos_y), RigidBodyType::Fixed)
    }

    /// Adds a tiny unseen peg that can move, and gives its name. It makes a good loose end for a rope.
    ///
    /// ~~~smallbasic
    /// hook = LDPhysics.AddFixedAnchor(320, 40)
    /// tip = LDPhysics.AddMovingAnchor(480, 40)
    /// LDPhysics.AddRope(hook, tip)
    /// For i = 1 To 200
    ///   LDPhysics.DoTimestep()
    ///   Program.Delay(25)
    /// EndFor
    /// ~~~
    #[method(AddMovingAnchor)]
    fn add_moving_anchor(
        cx: &mut Context,
        /// How far from the left, in pixels.
        pos_x: f64,
        /// How far from the top, in pixels.
        pos_y: f64,
    ) -> Result<Option<ShapeName>, GraphicsError> {
        add_anchor(cx, Point::new(pos_x, pos_y), RigidBodyType::Dynamic)
    }

    /// Takes a shape out of the physics world and out of the window. Its joints go too.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(40, 40)
    /// Shapes.Move(ball, 200, 50)
    /// LDPhysics.AddMovingShape(ball, 0.3, 0.8, 1)
    /// Program.Delay(500)
    /// LDPhysics.RemoveShape(ball)
    /// ~~~
    #[method(RemoveShape)]
    fn remove_shape(
        cx: &mut Context,
        /// A shape that is in the physics world.
        #[takes(Shape)]
        shape_name: &Value,
    ) {
        let removed = edit(cx, |simulation| simulation.remove_part(shape_name));
        stage::remove(cx, removed);
    }

    /// Starts the physics world afresh. Its shapes are removed, and the four walls go to the window's edges.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(40, 40)
    /// Shapes.Move(ball, 200, 50)
    /// LDPhysics.AddMovingShape(ball, 0.3, 0.8, 1)
    /// Program.Delay(500)
    /// LDPhysics.Reset()
    /// ~~~
    #[method(Reset)]
    fn reset(cx: &mut Context) {
        state::reset(cx);
    }

    /// Lets a fortieth of a second go by in the physics world, and moves its shapes. Call it again and again in a loop.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(40, 40)
    /// Shapes.Move(ball, 200, 50)
    /// LDPhysics.AddMovingShape(ball, 0.3, 0.8, 1)
    /// For i = 1 To 200
    ///   LDPhysics.DoTimestep()
    ///   Program.Delay(25)
    /// EndFor
    /// ~~~
    #[method(DoTimestep)]
    fn do_timestep(cx: &mut Context) {
        let paint::Point { x, y } = cx.world.graphics.last.mouse;
        let stepped = edit(cx, |simulation| simulation.step(Point::new(x, y)));
        allowed(cx, stepped);
        let simulation = read(cx);
        let (placements, bytes) = (simulation.placements(), simulation.bytes());
        cx.world.memory.add_traffic(bytes.saturating_mul(STEP_PASSES));
        stage::place(cx, placements);
    }

    /// Chooses which way things fall, and how fast. At first it is 0 sideways and 100 down.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(40, 40)
    /// Shapes.Move(ball, 200, 50)
    /// LDPhysics.AddMovingShape(ball, 0.3, 0.8, 1)
    /// LDPhysics.SetGravity(50, 300)
    /// For i = 1 To 200
    ///   LDPhysics.DoTimestep()
    ///   Program.Delay(25)
    /// EndFor
    /// ~~~
    #[method(SetGravity)]
    fn set_gravity(
        cx: &mut Context,
        /// The pull to the right: the speed gained each second, in pixels a second.
        grav_x: f64,
        /// The pull downward. A negative number pulls up.
        grav_y: f64,
    ) {
        edit(cx, |simulation| simulation.set_gravity(grav_x, grav_y));
    }

    /// Moves the four unseen walls. A wall that you put outside the window is taken away.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(40, 40)
    /// Shapes.Move(ball, 200, 50)
    /// LDPhysics.AddMovingShape(ball, 0.3, 0.8, 1)
    /// LDPhysics.SetBoundaries(0, 600, 0, 250)
    /// For i = 1 To 200
    ///   LDPhysics.DoTimestep()
    ///   Program.Delay(25)
    /// EndFor
    /// ~~~
    #[method(SetBoundaries)]
    fn set_boundaries(
        cx: &mut Context,
        /// The x of the left wall.
        left: f64,
        /// The x of the right wall.
        right: f64,
        /// The y of the ceiling.
        top: f64,
        /// The y of the floor.
        bottom: f64,
    ) {
        let window = cx.world.graphics.size();
        edit(cx, |simulation| simulation.set_walls([left, right, top, bottom], window));
    }

    /// How many pixels make a metre. It is 10 at first. With more, things act as if they were small and near. Set it
    /// before you add shapes.
    ///
    /// ~~~smallbasic
    /// LDPhysics.Scaling = 50
    /// ball = Shapes.AddEllipse(40, 40)
    /// Shapes.Move(ball, 200, 50)
    /// LDPhysics.AddMovingShape(ball, 0.3, 0.8, 1)
    /// For i = 1 To 200
    ///   LDPhysics.DoTimestep()
    ///   Program.Delay(25)
    /// EndFor
    /// ~~~
    #[get(Scaling)]
    fn scaling(cx: &mut Context) -> f64 {
        read(cx).scale.get()
    }

    #[set(Scaling)]
    fn set_scaling(cx: &mut Context, pixels: f64) {
        let window = cx.world.graphics.size();
        edit(cx, |simulation| {
            simulation.scale = Scale::new(pixels);
            simulation.wall_in(window);
        });
    }

    /// Whether the pictures that you add from now on roll like balls. At first they act like boxes.
    ///
    /// ~~~smallbasic
    /// LDPhysics.LoadImagesAsCircles = "True"
    /// TextWindow.WriteLine("Pictures roll: " + LDPhysics.LoadImagesAsCircles)
    /// ~~~
    #[get(LoadImagesAsCircles)]
    fn load_images_as_circles(cx: &mut Context) -> bool {
        read(cx).images_are_circles
    }

    #[set(LoadImagesAsCircles)]
    fn set_load_images_as_circles(cx: &mut Context, are_circles: bool) {
        edit(cx, |simulation| simulation.images_are_circles = are_circles);
    }

    /// Puts the middle of a shape somewhere else. You see it there after the next `DoTimestep`.
    ///
    /// ~~~smallbasic
    /// box = Shapes.AddRectangle(80, 30)
    /// Shapes.Move(box, 300, 150)
    /// LDPhysics.AddMovingShape(box, 0.3, 0.2, 1)
    /// LDPhysics.SetPosition(box, 100, 60, 30)
    /// For i = 1 To 200
    ///   LDPhysics.DoTimestep()
    ///   Program.Delay(25)
    /// EndFor
    /// ~~~
    #[method(SetPosition)]
    fn set_position(
        cx: &mut Context,
        /// A shape that is in the physics world.
        #[takes(Shape)]
        shape_name: &Value,
        /// How far from the left, in pixels.
        pos_x: f64,
        /// How far from the top, in pixels.
        pos_y: f64,
        /// How far it is turned, in degrees clockwise.
        angle: f64,
    ) {
        steer(cx, shape_name, |simulation, id| simulation.set_pose(id, Point::new(pos_x, pos_y), angle));
    }

    /// Gives where the middle of a shape is, as an array: x is at 1 and y is at 2.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(40, 40)
    /// Shapes.Move(ball, 200, 50)
    /// LDPhysics.AddMovingShape(ball, 0.3, 0.8, 1)
    /// place = LDPhysics.GetPosition(ball)
    /// GraphicsWindow.Title = place[1] + ", " + place[2]
    /// ~~~
    #[method(GetPosition)]
    fn get_position(
        cx: &mut Context,
        /// A shape that is in the physics world.
        #[takes(Shape)]
        shape_name: &Value,
    ) -> Result<Value, Limit> {
        pair(measure(cx, shape_name, |simulation, id| simulation.scale.pixels(simulation.rigid(id).translation())))
    }

    /// Gives how far a shape has turned, in degrees clockwise. Two whole turns are 720.
    ///
    /// ~~~smallbasic
    /// box = Shapes.AddRectangle(80, 30)
    /// Shapes.Move(box, 300, 150)
    /// LDPhysics.AddMovingShape(box, 0.3, 0.2, 1)
    /// LDPhysics.SetRotation(box, 90)
    /// For i = 1 To 200
    ///   LDPhysics.DoTimestep()
    ///   GraphicsWindow.Title = Math.Round(LDPhysics.GetAngle(box))
    ///   Program.Delay(25)
    /// EndFor
    /// ~~~
    #[method(GetAngle)]
    fn get_angle(
        cx: &mut Context,
        /// A shape that is in the physics world.
        #[takes(Shape)]
        shape_name: &Value,
    ) -> f64 {
        single(measure(cx, shape_name, |simulation, id| simulation.bodies[&id].angle.to_degrees()))
    }

    /// Sets how fast a shape is moving, and which way.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(40, 40)
    /// Shapes.Move(ball, 200, 50)
    /// LDPhysics.AddMovingShape(ball, 0.3, 0.8, 1)
    /// LDPhysics.SetVelocity(ball, 200, -50)
    /// For i = 1 To 200
    ///   LDPhysics.DoTimestep()
    ///   Program.Delay(25)
    /// EndFor
    /// ~~~
    #[method(SetVelocity)]
    fn set_velocity(
        cx: &mut Context,
        /// A shape that is in the physics world.
        #[takes(Shape)]
        shape_name: &Value,
        /// Pixels a second to the right.
        vel_x: f64,
        /// Pixels a second downward.
        vel_y: f64,
    ) {
        steer(cx, shape_name, |simulation, id| simulation.set_velocity(id, vel_x, vel_y));
    }

    /// Gives how fast a shape is moving, in pixels a second, as an array: rightward is at 1 and downward is at 2.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(40, 40)
    /// Shapes.Move(ball, 200, 50)
    /// LDPhysics.AddMovingShape(ball, 0.3, 0.8, 1)
    /// LDPhysics.DoTimestep()
    /// speed = LDPhysics.GetVelocity(ball)
    /// GraphicsWindow.Title = "Falling at " + speed[2]
    /// ~~~
    #[method(GetVelocity)]
    fn get_velocity(
        cx: &mut Context,
        /// A shape that is in the physics world.
        #[takes(Shape)]
        shape_name: &Value,
    ) -> Result<Value, Limit> {
        pair(measure(cx, shape_name, |simulation, id| simulation.scale.pixels(simulation.rigid(id).linvel())))
    }

    /// Sets how fast a shape is spinning.
    ///
    /// ~~~smallbasic
    /// box = Shapes.AddRectangle(80, 30)
    /// Shapes.Move(box, 300, 150)
    /// LDPhysics.AddMovingShape(box, 0.3, 0.2, 1)
    /// LDPhysics.SetRotation(box, 180)
    /// For i = 1 To 200
    ///   LDPhysics.DoTimestep()
    ///   Program.Delay(25)
    /// EndFor
    /// ~~~
    #[method(SetRotation)]
    fn set_rotation(
        cx: &mut Context,
        /// A shape that is in the physics world.
        #[takes(Shape)]
        shape_name: &Value,
        /// Degrees a second, clockwise.
        rotation: f64,
    ) {
        steer(cx, shape_name, |simulation, id| simulation.set_spin(id, rotation));
    }

    /// Gives how fast a shape is spinning, in degrees a second.
    ///
    /// ~~~smallbasic
    /// box = Shapes.AddRectangle(80, 30)
    /// Shapes.Move(box, 300, 150)
    /// LDPhysics.AddMovingShape(box, 0.3, 0.2, 1)
    /// LDPhysics.SetRotation(box, 180)
    /// For i = 1 To 200
    ///   LDPhysics.DoTimestep()
    ///   GraphicsWindow.Title = Math.Round(LDPhysics.GetRotation(box))
    ///   Program.Delay(25)
    /// EndFor
    /// ~~~
    #[method(GetRotation)]
    fn get_rotation(
        cx: &mut Context,
        /// A shape that is in the physics world.
        #[takes(Shape)]
        shape_name: &Value,
    ) -> f64 {
        single(measure(cx, shape_name, |simulation, id| f64::from(simulation.rigid(id).angvel()).to_degrees()))
    }

    /// Gives a shape a kick. The same kick moves a light shape more than a heavy one.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(40, 40)
    /// Shapes.Move(ball, 200, 50)
    /// LDPhysics.AddMovingShape(ball, 0.3, 0.8, 1)
    /// LDPhysics.SetImpulse(ball, 3000, 0)
    /// For i = 1 To 200
    ///   LDPhysics.DoTimestep()
    ///   Program.Delay(25)
    /// EndFor
    /// ~~~
    #[method(SetImpulse)]
    fn set_impulse(
        cx: &mut Context,
        /// A shape that is in the physics world.
        #[takes(Shape)]
        shape_name: &Value,
        /// The kick to the right: the speed to add, times the shape's mass.
        impulse_x: f64,
        /// The kick downward.
        impulse_y: f64,
    ) {
        steer(cx, shape_name, |simulation, id| simulation.push(id, impulse_x, impulse_y));
    }

    /// Twists a shape during the next step, so that it spins faster.
    ///
    /// ~~~smallbasic
    /// box = Shapes.AddRectangle(80, 30)
    /// Shapes.Move(box, 300, 150)
    /// LDPhysics.AddMovingShape(box, 0.3, 0.2, 1)
    /// LDPhysics.SetTorque(box, 100 * LDPhysics.GetInertia(box))
    /// For i = 1 To 200
    ///   LDPhysics.DoTimestep()
    ///   Program.Delay(25)
    /// EndFor
    /// ~~~
    #[method(SetTorque)]
    fn set_torque(
        cx: &mut Context,
        /// A shape that is in the physics world.
        #[takes(Shape)]
        shape_name: &Value,
        /// How hard to twist it clockwise. Try a few times its `GetInertia`.
        torque: f64,
    ) {
        let scale = read(cx).scale.get();
        tune(cx, shape_name, |body| body.torque += torque / scale / scale);
    }

    /// Makes a shape slow down by itself, as if it were in water.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(40, 40)
    /// Shapes.Move(ball, 200, 50)
    /// LDPhysics.AddMovingShape(ball, 0.3, 0.8, 1)
    /// LDPhysics.SetDamping(ball, 2, 2)
    /// For i = 1 To 200
    ///   LDPhysics.DoTimestep()
    ///   Program.Delay(25)
    /// EndFor
    /// ~~~
    #[method(SetDamping)]
    fn set_damping(
        cx: &mut Context,
        /// A shape that is in the physics world.
        #[takes(Shape)]
        shape_name: &Value,
        /// How quickly it loses speed, from 0 (never) to 40 (at once).
        linear: f64,
        /// How quickly it loses spin, from 0 to 40.
        angular: f64,
    ) {
        let retention = [linear, angular].map(|damping| bounded(1.0 - f64::from(TIME_STEP) * damping, 0.0, 1.0));
        tune(cx, shape_name, |body| body.retention = retention);
    }

    /// Keeps a very fast shape from slipping through other moving shapes.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(40, 40)
    /// Shapes.Move(ball, 200, 50)
    /// LDPhysics.AddMovingShape(ball, 0.3, 0.8, 1)
    /// box = Shapes.AddRectangle(80, 30)
    /// Shapes.Move(box, 300, 150)
    /// LDPhysics.AddMovingShape(box, 0.3, 0.2, 1)
    /// LDPhysics.SetBullet(ball)
    /// LDPhysics.SetVelocity(ball, 1200, 950)
    /// For i = 1 To 200
    ///   LDPhysics.DoTimestep()
    ///   Program.Delay(25)
    /// EndFor
    /// ~~~
    #[method(SetBullet)]
    fn set_bullet(
        cx: &mut Context,
        /// A shape that is in the physics world.
        #[takes(Shape)]
        shape_name: &Value,
    ) {
        steer(cx, shape_name, |simulation, id| simulation.rigid_mut(id).enable_ccd(true));
    }

    /// Gives how heavy a shape is: its density times its area in square metres. A fixed shape gives 0.
    ///
    /// ~~~smallbasic
    /// box = Shapes.AddRectangle(80, 30)
    /// Shapes.Move(box, 300, 150)
    /// LDPhysics.AddMovingShape(box, 0.3, 0.2, 1)
    /// GraphicsWindow.Title = LDPhysics.GetMass(box)
    /// ~~~
    #[method(GetMass)]
    fn get_mass(
        cx: &mut Context,
        /// A shape in the physics world, or a rope or chain.
        #[takes(Shape)]
        shape_name: &Value,
    ) -> f64 {
        read(cx).mass(shape_name)
    }

    /// Gives how hard it is to make a shape spin. A fixed shape gives 0.
    ///
    /// ~~~smallbasic
    /// box = Shapes.AddRectangle(80, 30)
    /// Shapes.Move(box, 300, 150)
    /// LDPhysics.AddMovingShape(box, 0.3, 0.2, 1)
    /// GraphicsWindow.Title = LDPhysics.GetInertia(box)
    /// ~~~
    #[method(GetInertia)]
    fn get_inertia(
        cx: &mut Context,
        /// A shape that is in the physics world.
        #[takes(Shape)]
        shape_name: &Value,
    ) -> f64 {
        single(measure(cx, shape_name, Simulation::inertia))
    }

    /// Glues one shape to another, just as they stand. From then on they move as one, even if they were fixed.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(40, 40)
    /// Shapes.Move(ball, 200, 50)
    /// LDPhysics.AddMovingShape(ball, 0.3, 0.8, 1)
    /// box = Shapes.AddRectangle(80, 30)
    /// Shapes.Move(box, 300, 150)
    /// LDPhysics.AddMovingShape(box, 0.3, 0.2, 1)
    /// LDPhysics.GroupShapes(ball, box)
    /// For i = 1 To 200
    ///   LDPhysics.DoTimestep()
    ///   Program.Delay(25)
    /// EndFor
    /// ~~~
    #[method(GroupShapes)]
    fn group_shapes(
        cx: &mut Context,
        /// The shape to glue on.
        #[takes(Shape)]
        shape1: &Value,
        /// The shape to glue it to. Its middle is the group's position.
        #[takes(Shape)]
        shape2: &Value,
    ) -> Option<()> {
        let [guest, host] = find_both(cx, shape1, shape2)?;
        edit(cx, |simulation| simulation.group(guest, host))
    }

    /// Pins the first shape to the second through its middle, so that it can spin like a wheel.
    ///
    /// ~~~smallbasic
    /// box = Shapes.AddRectangle(80, 30)
    /// Shapes.Move(box, 300, 150)
    /// LDPhysics.AddMovingShape(box, 0.3, 0.2, 1)
    /// pin = LDPhysics.AddFixedAnchor(340, 165)
    /// LDPhysics.AttachShapesWithRotation(box, pin)
    /// LDPhysics.SetRotation(box, 180)
    /// For i = 1 To 200
    ///   LDPhysics.DoTimestep()
    ///   Program.Delay(25)
    /// EndFor
    /// ~~~
    #[method(AttachShapesWithRotation)]
    fn attach_shapes_with_rotation(
        cx: &mut Context,
        /// The wheel.
        #[takes(Shape)]
        shape1: &Value,
        /// The shape that carries it.
        #[takes(Shape)]
        shape2: &Value,
    ) -> Option<()> {
        let bodies = find_both(cx, shape1, shape2)?;
        let room = read(cx).check_room(0, 1);
        allowed(cx, room)?;
        let pivot = read(cx).rigid(bodies[0]).translation();
        edit(cx, |simulation| simulation.hinge(bodies, pivot));
        Some(())
    }

    /// Joins two shapes, and gives the joint's name.
    ///
    /// "Revolute" is a hinge at the first shape's middle, and "Distance" is a rod. "Prismatic_H" and "Prismatic_V"
    /// slide sideways or up and down, and "Line" slides and turns. With "Pulley", one shape goes up as the other goes
    /// down. "Gear" makes one shape's hinge or slider drive the other's. "Mouse" pulls a shape to the mouse: name the
    /// same shape twice.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(40, 40)
    /// Shapes.Move(ball, 200, 50)
    /// LDPhysics.AddMovingShape(ball, 0.3, 0.8, 1)
    /// hook = LDPhysics.AddFixedAnchor(320, 40)
    /// LDPhysics.AttachShapesWithJoint(hook, ball, "Distance", "False", "")
    /// For i = 1 To 200
    ///   LDPhysics.DoTimestep()
    ///   Program.Delay(25)
    /// EndFor
    /// ~~~
    #[method(AttachShapesWithJoint, READS_INPUT, TRACKS_MOUSE)]
    fn attach_shapes_with_joint(
        cx: &mut Context,
        /// The first shape.
        #[takes(Shape)]
        shape1: &Value,
        /// The second shape.
        #[takes(Shape)]
        shape2: &Value,
        /// The kind of joint.
        type_: String,
        /// "True" if the two shapes should still bump into each other.
        collide: bool,
        /// "" for a plain joint, or else a value or an array. A hinge takes its least and greatest turn, in radians.
        /// A slider takes the x and y of its direction, then its least and greatest slide. A pulley or gear takes its
        /// ratio. The mouse takes its strongest pull, then its damping.
        parameters: &Value,
    ) -> Option<String> {
        let bodies = find_both(cx, shape1, shape2)?;
        let parameters = listed(parameters, MAX_JOINT_PARAMETERS);
        let made = edit(cx, |simulation| simulation.add_joint(bodies, &type_, collide, &parameters));
        allowed(cx, made)?
    }

    /// Gives a hinge or a slider a motor, which drives its second shape.
    ///
    /// ~~~smallbasic
    /// box = Shapes.AddRectangle(80, 30)
    /// Shapes.Move(box, 300, 150)
    /// LDPhysics.AddMovingShape(box, 0.3, 0.2, 1)
    /// pin = LDPhysics.AddFixedAnchor(340, 165)
    /// hinge = LDPhysics.AttachShapesWithJoint(pin, box, "Revolute", "False", "")
    /// LDPhysics.SetJointMotor(hinge, 90, 1000000)
    /// For i = 1 To 200
    ///   LDPhysics.DoTimestep()
    ///   Program.Delay(25)
    /// EndFor
    /// ~~~
    #[method(SetJointMotor)]
    fn set_joint_motor(
        cx: &mut Context,
        /// The name that `AttachShapesWithJoint` gave.
        joint_name: &Value,
        /// Degrees a second for a hinge, or pixels a second for a slider.
        speed: f64,
        /// How strong the motor is. 0 turns it off.
        max_force: f64,
    ) -> Option<()> {
        edit(cx, |simulation| simulation.set_motor(joint_name, speed, max_force))
    }

    /// Takes a joint away, so that its shapes are free again.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(40, 40)
    /// Shapes.Move(ball, 200, 50)
    /// LDPhysics.AddMovingShape(ball, 0.3, 0.8, 1)
    /// hook = LDPhysics.AddFixedAnchor(320, 40)
    /// rod = LDPhysics.AttachShapesWithJoint(hook, ball, "Distance", "False", "")
    /// For i = 1 To 200
    ///   If i = 80 Then
    ///     LDPhysics.DetachJoint(rod)
    ///   EndIf
    ///   LDPhysics.DoTimestep()
    ///   Program.Delay(25)
    /// EndFor
    /// ~~~
    #[method(DetachJoint)]
    fn detach_joint(
        cx: &mut Context,
        /// The name that `AttachShapesWithJoint` gave.
        joint_name: &Value,
    ) -> Option<()> {
        edit(cx, |simulation| simulation.detach(joint_name))
    }

    /// Ties the middles of two shapes together with a chain, and gives its name.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(40, 40)
    /// Shapes.Move(ball, 200, 50)
    /// LDPhysics.AddMovingShape(ball, 0.3, 0.8, 1)
    /// hook = LDPhysics.AddFixedAnchor(320, 40)
    /// LDPhysics.AddChain(hook, ball)
    /// For i = 1 To 200
    ///   LDPhysics.DoTimestep()
    ///   Program.Delay(25)
    /// EndFor
    /// ~~~
    #[method(AddChain)]
    fn add_chain(
        cx: &mut Context,
        /// The shape at one end.
        #[takes(Shape)]
        shape1: &Value,
        /// The shape at the other end.
        #[takes(Shape)]
        shape2: &Value,
    ) -> Result<Option<String>, GraphicsError> {
        add_strand(cx, [shape1, shape2], Strand::Chain)
    }

    /// Ties the middles of two shapes together with a rope, and gives its name.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(40, 40)
    /// Shapes.Move(ball, 200, 50)
    /// LDPhysics.AddMovingShape(ball, 0.3, 0.8, 1)
    /// hook = LDPhysics.AddFixedAnchor(320, 40)
    /// LDPhysics.AddRope(hook, ball)
    /// For i = 1 To 200
    ///   LDPhysics.DoTimestep()
    ///   Program.Delay(25)
    /// EndFor
    /// ~~~
    #[method(AddRope)]
    fn add_rope(
        cx: &mut Context,
        /// The shape at one end.
        #[takes(Shape)]
        shape1: &Value,
        /// The shape at the other end.
        #[takes(Shape)]
        shape2: &Value,
    ) -> Result<Option<String>, GraphicsError> {
        add_strand(cx, [shape1, shape2], Strand::Rope)
    }

    /// The color of the ropes that you add from now on.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(40, 40)
    /// Shapes.Move(ball, 200, 50)
    /// LDPhysics.AddMovingShape(ball, 0.3, 0.8, 1)
    /// hook = LDPhysics.AddFixedAnchor(320, 40)
    /// LDPhysics.RopeColour = "Red"
    /// LDPhysics.AddRope(hook, ball)
    /// For i = 1 To 200
    ///   LDPhysics.DoTimestep()
    ///   Program.Delay(25)
    /// EndFor
    /// ~~~
    #[get(RopeColour)]
    fn rope_colour(cx: &mut Context) -> Value {
        read(cx).rope_color.clone()
    }

    #[set(RopeColour)]
    fn set_rope_colour(cx: &mut Context, #[takes(Color)] color: &Value) {
        color.charge_to(&cx.world.memory);
        edit(cx, |simulation| simulation.rope_color = color.clone());
    }

    /// Makes a shape act like a car's wheel seen from above. It rolls toward its own top, and grips sideways.
    ///
    /// ~~~smallbasic
    /// LDPhysics.SetGravity(0, 0)
    /// tire = Shapes.AddRectangle(20, 40)
    /// Shapes.Move(tire, 300, 350)
    /// LDPhysics.AddMovingShape(tire, 0.3, 0.2, 1)
    /// LDPhysics.SetTire(tire)
    /// For i = 1 To 200
    ///   LDPhysics.MoveTire(tire, 300)
    ///   LDPhysics.DoTimestep()
    ///   Program.Delay(25)
    /// EndFor
    /// ~~~
    #[method(SetTire)]
    fn set_tire(
        cx: &mut Context,
        /// A shape that is in the physics world.
        #[takes(Shape)]
        shape_name: &Value,
    ) {
        tune(cx, shape_name, |body| body.is_tire = true);
    }

    /// Pushes a tire forward during the next step.
    ///
    /// ~~~smallbasic
    /// LDPhysics.SetGravity(0, 0)
    /// tire = Shapes.AddRectangle(20, 40)
    /// Shapes.Move(tire, 300, 350)
    /// LDPhysics.AddMovingShape(tire, 0.3, 0.2, 1)
    /// LDPhysics.SetTire(tire)
    /// For i = 1 To 200
    ///   LDPhysics.MoveTire(tire, 300)
    ///   LDPhysics.DoTimestep()
    ///   Program.Delay(25)
    /// EndFor
    /// ~~~
    #[method(MoveTire)]
    fn move_tire(
        cx: &mut Context,
        /// A shape that `SetTire` has made a tire.
        #[takes(Shape)]
        shape_name: &Value,
        /// How hard to push. A negative number pushes it backward.
        force: f64,
    ) {
        let scale = read(cx).scale.get();
        tune(cx, shape_name, |body| {
            if body.is_tire {
                body.thrust += force / scale;
            }
        });
    }

    /// Moves your view of the physics world, like a camera. Its shapes seem to slide the other way.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(40, 40)
    /// Shapes.Move(ball, 200, 50)
    /// LDPhysics.AddMovingShape(ball, 0.3, 0.8, 1)
    /// For i = 1 To 200
    ///   LDPhysics.PanView(-1, 0)
    ///   LDPhysics.DoTimestep()
    ///   Program.Delay(25)
    /// EndFor
    /// ~~~
    #[method(PanView)]
    fn pan_view(
        cx: &mut Context,
        /// How many pixels further right to look.
        pan_horizontal: f64,
        /// How many pixels further down to look.
        pan_vertical: f64,
    ) {
        let pan = read(cx).pan;
        let [x, y] = [pan.x + pan_horizontal, pan.y + pan_vertical].map(|pixels| f64::from(capped(pixels, MAX_PAN)));
        edit(cx, |simulation| simulation.pan = Vec2::new(x, y));
    }

    /// Gives how far `PanView` has moved the view in all, as an array: rightward is at 1 and downward is at 2.
    ///
    /// ~~~smallbasic
    /// LDPhysics.PanView(30, 10)
    /// pan = LDPhysics.GetPan()
    /// GraphicsWindow.Title = pan[1] + ", " + pan[2]
    /// ~~~
    #[method(GetPan)]
    fn get_pan(cx: &mut Context) -> Result<Value, Limit> {
        pair(read(cx).pan.to_point())
    }

    /// Gives the name of the physics shape at a place in the window, or "" if there is none.
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(40, 40)
    /// Shapes.Move(ball, 200, 50)
    /// LDPhysics.AddMovingShape(ball, 0.3, 0.8, 1)
    /// GraphicsWindow.Title = LDPhysics.GetShapeAt(220, 70)
    /// ~~~
    #[method(GetShapeAt)]
    fn get_shape_at(
        cx: &mut Context,
        /// How far from the left, in pixels.
        pos_x: f64,
        /// How far from the top, in pixels.
        pos_y: f64,
    ) -> Option<ShapeName> {
        read(cx).shape_at(Point::new(pos_x, pos_y))
    }

    /// Looks in a straight line from a shape's middle. It gives an array whose indices are the names of the shapes in
    /// the way, nearest first, and whose values are how far off they are. A wall is called "Wall".
    ///
    /// ~~~smallbasic
    /// ball = Shapes.AddEllipse(40, 40)
    /// Shapes.Move(ball, 200, 50)
    /// LDPhysics.AddMovingShape(ball, 0.3, 0.8, 1)
    /// seen = LDPhysics.RayCast(ball, 90, 1000)
    /// GraphicsWindow.Title = "The floor is " + seen["Wall"] + " pixels away"
    /// ~~~
    #[method(RayCast)]
    fn ray_cast(
        cx: &mut Context,
        /// The shape to look from.
        #[takes(Shape)]
        shape_name: &Value,
        /// Which way to look, in degrees: 0 is right and 90 is down. With an array of angles, each value in the
        /// result is the angle at which that shape is nearest.
        angle: &Value,
        /// How far to look, in pixels.
        distance: f64,
    ) -> Result<Value, Limit> {
        let mut angles: Vec<_> = listed(angle, MAX_RAYS + 1).into_iter().map(arrays::to_double).collect();
        if angles.len() > MAX_RAYS {
            return Ok(fail(cx, Excess::Rays).unwrap_or(Value::EMPTY));
        } else if angles.is_empty() {
            angles.push(0.0);
        }
        let bytes = read(cx).bytes();
        cx.world.memory.add_traffic((bytes / STEP_PASSES).saturating_mul(angles.len()));
        let hits = measure(cx, shape_name, |simulation, id| simulation.cast_rays(id, &angles, distance));
        arrays::keyed(hits.into_iter().map(|(name, value)| (Value::from(name), Value::from(double_text(value)))))
    }
}

fn pair(point: Point) -> Result<Value, Limit> {
    arrays::numbered([point.x, point.y].map(|number| Value::from(general_format(single(number), 7))))
}

/// The first values of an array, or the one value that was given in its place.
fn listed(given: &Value, limit: usize) -> Vec<&Value> {
    if given.as_array().is_some() || given.is_empty() {
        arrays::values(given).take(limit).collect()
    } else {
        vec![given]
    }
}
