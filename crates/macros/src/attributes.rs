//! Reads the attributes that declare a member, and removes them.

use quote::{ToTokens, format_ident};
use syn::punctuated::Punctuated;
use syn::{Attribute, Expr, Ident, Lit, Meta, Token};

/// What `#[method(..)]` or one of its kin says.
pub struct Marker {
    pub role: Role,
    pub name: Ident,
    pub hidden: bool,
    pub is_stand_in: bool,
    pub aliases: Vec<Ident>,
    pub effects: Vec<Ident>,
    pub advice: Option<Expr>,
    pub shortcut: Option<Expr>,
    pub inline: Option<Expr>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Method,
    Get,
    Set,
    Event,
}

const ROLES: [(&str, Role); 4] =
    [("method", Role::Method), ("get", Role::Get), ("set", Role::Set), ("event", Role::Event)];

impl Marker {
    pub fn take(attributes: &mut Vec<Attribute>) -> syn::Result<Option<Self>> {
        let Some((role, attribute)) =
            ROLES.iter().find_map(|(word, role)| Some((*role, take_named(attributes, word)?)))
        else {
            return Ok(None);
        };
        let words = attribute.parse_args_with(Punctuated::<Meta, Token![,]>::parse_separated_nonempty)?;
        let name = words[0].path().require_ident()?.clone();
        let effects = (role == Role::Event).then(|| format_ident!("REACTS")).into_iter().collect();
        let mut marker = Self {
            role,
            name,
            hidden: false,
            is_stand_in: false,
            aliases: Vec::new(),
            effects,
            advice: None,
            shortcut: None,
            inline: None,
        };
        for word in words.into_iter().skip(1) {
            match word {
                Meta::Path(path) if path.is_ident("hidden") => marker.hidden = true,
                Meta::Path(path) if path.is_ident("stand_in") => marker.is_stand_in = true,
                Meta::NameValue(pair) if pair.path.is_ident("alias") => {
                    marker.aliases.push(syn::parse2(pair.value.into_token_stream())?)
                }
                Meta::Path(effect) => marker.effects.push(effect.require_ident()?.clone()),
                Meta::NameValue(pair) if pair.path.is_ident("advice") => marker.advice = Some(pair.value),
                Meta::NameValue(pair) if pair.path.is_ident("shortcut") => marker.shortcut = Some(pair.value),
                Meta::NameValue(pair) if pair.path.is_ident("inline") => marker.inline = Some(pair.value),
                other => {
                    return Err(syn::Error::new_spanned(
                        other,
                        "expected `hidden`, `stand_in`, `alias`, `advice`, `shortcut`, `inline` or an effect",
                    ));
                }
            }
        }
        Ok(Some(marker))
    }
}

pub fn take_named(attributes: &mut Vec<Attribute>, name: &str) -> Option<Attribute> {
    attributes.extract_if(.., |attribute| attribute.path().is_ident(name)).next()
}

/// Removes the doc comment, so that rustdoc does not take its Small Basic example for Rust.
pub fn take_docs(attributes: &mut Vec<Attribute>) -> String {
    let mut docs = String::new();
    for attribute in attributes.extract_if(.., |attribute| attribute.path().is_ident("doc")) {
        if let Ok(pair) = attribute.meta.require_name_value()
            && let Expr::Lit(literal) = &pair.value
            && let Lit::Str(line) = &literal.lit
        {
            let line = line.value();
            docs.push_str(line.strip_prefix(' ').unwrap_or(&line));
            docs.push('\n');
        }
    }
    docs
}
