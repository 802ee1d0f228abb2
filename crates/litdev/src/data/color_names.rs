//! The properties of `LDColours`, one for each color that has a name.

use engine::value::Value;
use engine::world::color::Color;

use super::colors::code_with_alpha;
use crate::library::{Callable, Effects, Member, MemberKind, Object, Run, RunFew, ValueType};

/// The table of members lasts as long as the process, and is built once.
pub fn added_to(object: Object) -> Object {
    Object { members: [object.members, PROPERTIES].concat().leak(), ..object }
}

fn code_of(name: &str) -> Value {
    match Color::parse(name) {
        Some(color) if color.alpha == u8::MAX => color.into(),
        color => color.map_or(Value::EMPTY, code_with_alpha),
    }
}

const fn property(name: &'static str, docs: &'static str, run: RunFew) -> Member {
    let get = Callable { run: Run::Few(run), shortcut: None, is_pure: true, may_wait: false };
    Member {
        object: "LDColours",
        name,
        kind: MemberKind::Property { get, set: None, takes: ValueType::Any },
        hidden: false,
        is_stand_in: false,
        effects: Effects::empty(),
        advice: None,
        docs,
    }
}

macro_rules! properties {
    ($($name:ident)*) => {
        &[$(property(
            stringify!($name),
            concat!(
                "The code of the color ", stringify!($name), ".\n\n",
                "~~~smallbasic\nGraphicsWindow.BackgroundColor = LDColours.", stringify!($name), "\n~~~\n",
            ),
            |cx, _, _, _, _, _| cx.give(code_of(stringify!($name))),
        )),*]
    };
}

const PROPERTIES: &[Member] = properties! {
    AliceBlue AntiqueWhite Aqua Aquamarine Azure Beige Bisque Black BlanchedAlmond Blue BlueViolet Brown BurlyWood
    CadetBlue Chartreuse Chocolate Coral CornflowerBlue Cornsilk Crimson Cyan DarkBlue DarkCyan DarkGoldenrod DarkGray
    DarkGreen DarkKhaki DarkMagenta DarkOliveGreen DarkOrange DarkOrchid DarkRed DarkSalmon DarkSeaGreen DarkSlateBlue
    DarkSlateGray DarkTurquoise DarkViolet DeepPink DeepSkyBlue DimGray DodgerBlue Firebrick FloralWhite ForestGreen
    Fuchsia Gainsboro GhostWhite Gold Goldenrod Gray Green GreenYellow Honeydew HotPink IndianRed Indigo Ivory Khaki
    Lavender LavenderBlush LawnGreen LemonChiffon LightBlue LightCoral LightCyan LightGoldenrodYellow LightGray
    LightGreen LightPink LightSalmon LightSeaGreen LightSkyBlue LightSlateGray LightSteelBlue LightYellow Lime
    LimeGreen Linen Magenta Maroon MediumAquamarine MediumBlue MediumOrchid MediumPurple MediumSeaGreen
    MediumSlateBlue MediumSpringGreen MediumTurquoise MediumVioletRed MidnightBlue MintCream MistyRose Moccasin
    NavajoWhite Navy OldLace Olive OliveDrab Orange OrangeRed Orchid PaleGoldenrod PaleGreen PaleTurquoise
    PaleVioletRed PapayaWhip PeachPuff Peru Pink Plum PowderBlue Purple Red RosyBrown RoyalBlue SaddleBrown Salmon
    SandyBrown SeaGreen SeaShell Sienna Silver SkyBlue SlateBlue SlateGray Snow SpringGreen SteelBlue Tan Teal Thistle
    Tomato Transparent Turquoise Violet Wheat White WhiteSmoke Yellow YellowGreen
};
