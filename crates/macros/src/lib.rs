//! The `#[object]` attribute, which lets each library member be declared once.
//!
//! A member is a plain function. Its doc comment becomes the help and the example, its parameters
//! become the signature with their own help, and its types choose the conversions.

mod attributes;
mod function;

use attributes::{Marker, Role, take_docs};
use function::Function;
use proc_macro::TokenStream;
use proc_macro2::TokenStream as Tokens;
use quote::{ToTokens, quote};
use syn::punctuated::Punctuated;
use syn::{Ident, ImplItem, ItemImpl, Token};

/// Declares the unit struct that an `impl` block names, and `Name::OBJECT`, its table of members.
///
/// Inside the block, `#[method(Name)]`, `#[get(Name)]` and `#[set(Name)]` mark functions, and
/// `#[event(Name)]` marks a constant. After the name may come `hidden`, which keeps the member out of
/// completion, `alias = OldName` for a hidden twin, `stand_in` if it does less than the original, `advice = function`,
/// `shortcut = ` a `Shortcut`, `inline = function` for `Shortcut::Inline`, and any `Effects`.
/// Those in `#[object(..)]` hold for every member.
///
/// A function may take `cx: &mut Context` first; one that does not is known to be pure. Each other parameter of
/// a method needs a doc comment. `#[takes(Shape)]` gives a parameter a closer `ValueType` than its Rust type does.
#[proc_macro_attribute]
pub fn object(effects: TokenStream, item: TokenStream) -> TokenStream {
    let effects = syn::parse_macro_input!(effects with Punctuated::<Ident, Token![,]>::parse_terminated);
    let block = syn::parse_macro_input!(item as ItemImpl);
    expand(block, &Vec::from_iter(effects)).unwrap_or_else(syn::Error::into_compile_error).into()
}

struct Declaration {
    marker: Marker,
    docs: String,
    item: Item,
}

enum Item {
    Function(Function),
    Constant(Ident),
}

fn expand(mut block: ItemImpl, shared_effects: &[Ident]) -> syn::Result<Tokens> {
    let owner = block.self_ty.clone();
    let object = owner.to_token_stream().to_string();
    let declarations = block.items.iter_mut().filter_map(|item| Declaration::take(item).transpose());
    let declarations = declarations.collect::<syn::Result<Vec<_>>>()?;

    let mut members = Vec::new();
    for declaration in declarations.iter().filter(|declaration| declaration.marker.role != Role::Set) {
        let Declaration { marker: Marker { name, hidden, is_stand_in, aliases, effects, advice, .. }, docs, .. } =
            declaration;
        let kind = declaration.kind(&declarations)?;
        let effects: Vec<_> = shared_effects.iter().chain(effects).collect();
        let advice = advice.as_ref().map_or(quote!(None), |advice| quote!(Some(#advice)));
        let old_names = aliases.iter().map(|alias| (alias.to_string(), true));
        members.extend([(name.to_string(), *hidden)].into_iter().chain(old_names).map(|(name, hidden)| {
            quote!(crate::library::Member {
                object: #object,
                name: #name,
                hidden: #hidden,
                is_stand_in: #is_stand_in,
                effects: crate::library::Effects::empty()#(.union(crate::library::Effects::#effects))*,
                advice: #advice,
                docs: #docs,
                kind: crate::library::MemberKind::#kind,
            })
        }));
    }

    let docs = take_docs(&mut block.attrs);
    Ok(quote! {
        pub struct #owner;
        #block
        impl #owner {
            pub const OBJECT: crate::library::Object =
                crate::library::Object { name: #object, docs: #docs, members: &[#(#members),*] };
        }
    })
}

impl Declaration {
    /// Reads our attributes off `item`, and leaves plain Rust.
    fn take(item: &mut ImplItem) -> syn::Result<Option<Self>> {
        let (attributes, item) = match item {
            ImplItem::Fn(function) => (&mut function.attrs, Item::Function(Function::take(&mut function.sig)?)),
            ImplItem::Const(constant) => (&mut constant.attrs, Item::Constant(constant.ident.clone())),
            _ => return Ok(None),
        };
        let (docs, marker) = (take_docs(attributes), Marker::take(attributes)?);
        if marker.is_some() && matches!(item, Item::Function(_)) {
            // Its arguments and result then stay in registers on their way from and to values.
            attributes.push(syn::parse_quote!(#[inline(always)]));
        }
        Ok(marker.map(|marker| Self { marker, docs, item }))
    }

    fn kind(&self, all: &[Self]) -> syn::Result<Tokens> {
        match (self.marker.role, &self.item) {
            (Role::Method, Item::Function(function)) => {
                let (parameters, output, call) =
                    (function.parameters()?, &function.output, function.callable(&self.marker));
                Ok(quote!(Method {
                    parameters: &[#(#parameters),*],
                    has_result: <#output as crate::library::IntoResult>::HAS_RESULT,
                    call: #call,
                }))
            }
            (Role::Get, Item::Function(function)) => {
                let get = function.callable(&self.marker);
                let setter =
                    all.iter().find(|other| other.marker.role == Role::Set && other.marker.name == self.marker.name);
                let (set, takes) = match setter {
                    Some(Self { item: Item::Function(setter), marker, .. }) => {
                        let set = setter.callable(marker);
                        (quote!(Some(#set)), setter.only_value_type()?)
                    }
                    _ => (quote!(None), quote!(crate::library::ValueType::Any)),
                };
                Ok(quote!(Property { get: #get, set: #set, takes: #takes }))
            }
            (Role::Event, Item::Constant(event)) => Ok(quote!(Event(Self::#event))),
            _ => Err(syn::Error::new_spanned(
                &self.marker.name,
                "an event is a constant, and any other member a function",
            )),
        }
    }
}
