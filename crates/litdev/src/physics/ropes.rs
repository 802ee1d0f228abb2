//! Ropes, chains and anchors: the bodies that come with shapes of their own.

use std::rc::Rc;

use engine::value::Value;
use engine::world::color::Color;
use engine::world::graphics::{GraphicsError, ShapeName};
use paint::{Point, Size};
use rapier2d::dynamics::RigidBodyType;

use super::outline::{Form, Material, Outline};
use super::simulation::NewBody;
use super::stage;
use super::state::{allowed, edit, read};
use super::units::heading;
use crate::library::Context;

/// In metres.
const LINK_SPACING: f32 = 1.5;
/// A rope's links are drawn longer than they are, so that a bend shows no gap.
const ROPE_OVERLAP: f64 = 1.1;
const ANCHOR_SIZE: Size = Size::new(4.0, 4.0);

#[derive(Clone, Copy)]
pub enum Strand {
    Chain,
    Rope,
}

pub fn add_anchor(cx: &mut Context, centre: Point, kind: RigidBodyType) -> Result<Option<ShapeName>, GraphicsError> {
    let simulation = read(cx);
    let (scale, room) = (simulation.scale, simulation.check_room(1, 0));
    if allowed(cx, room).is_none() {
        return Ok(None);
    }
    let name = stage::add_unseen_ellipse(cx, ANCHOR_SIZE)?;
    let outline = Outline::new(&Form::Ellipse(ANCHOR_SIZE), scale);
    let new = NewBody { name, outline, material: Material::ANCHOR, kind, position: scale.position(centre), angle: 0.0 };
    edit(cx, |simulation| simulation.add(new));
    Ok(Some(name))
}

pub fn add_strand(cx: &mut Context, ends: [&Value; 2], strand: Strand) -> Result<Option<String>, GraphicsError> {
    let simulation = read(cx);
    let [Some(first), Some(last)] = ends.map(|end| simulation.find(end)) else { return Ok(None) };
    let [start, end] = [first, last].map(|id| simulation.rigid(id).translation());
    let count = (start.distance(end) / LINK_SPACING).round() as usize;
    let color = simulation.rope_color.with_units(Color::read).ok().flatten().unwrap_or(Color::BLACK);
    let (scale, room) = (simulation.scale, simulation.check_room(count, count + 1));
    if allowed(cx, room).is_none() {
        return Ok(None);
    }

    let (share, metre) = ((end - start) / count.max(1) as f32, scale.get());
    let length = f64::from(share.length()) * metre;
    let (prefix, drawn, form, material) = match strand {
        Strand::Chain => ("Chain", Size::new(metre, metre), Form::Ellipse(Size::new(metre, metre)), Material::CHAIN),
        Strand::Rope => {
            let drawn = Size::new(length * ROPE_OVERLAP, metre / 3.0);
            ("Rope", drawn, Form::Box(Size::new(length, drawn.height)), Material::ROPE)
        }
    };
    let outline = Outline { pivot: drawn.to_rect().center(), ..Outline::new(&form, scale) };
    let links = (0..count).map(|_| match strand {
        Strand::Chain => stage::add_ring(cx, drawn),
        Strand::Rope => stage::add_bar(cx, drawn, color),
    });
    let links = links.collect::<Result<Vec<_>, _>>()?;

    Ok(Some(edit(cx, |simulation| {
        simulation.strands_made[strand as usize] += 1;
        let title: Rc<str> = format!("{prefix}{}", simulation.strands_made[strand as usize]).into();
        let (mut previous, kind, angle) = (first, RigidBodyType::Dynamic, heading(share));
        for (place, name) in links.into_iter().enumerate() {
            let joint = start + share * place as f32;
            let position = joint + share / 2.0;
            let link = simulation.add(NewBody { name, outline: outline.clone(), material, kind, position, angle });
            if let Some(body) = simulation.bodies.get_mut(&link) {
                body.strand = Some(Rc::clone(&title));
            }
            simulation.hinge([previous, link], joint);
            previous = link;
        }
        simulation.hinge([previous, last], end);
        title.to_string()
    })))
}
