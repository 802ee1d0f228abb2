//! The `#[object]` attribute, which lets each library member be declared once.
//!
//! A member is a plain function. Its doc comment becomes the help and the example, its parameter
//! names become the signature, and its types choose the conversions.

use heck::ToLowerCamelCase;
use proc_macro::TokenStream;
use proc_macro2::TokenStream as Tokens;
use quote::{ToTokens, quote};
use syn::punctuated::Punctuated;
use syn::{Attribute, Expr, FnArg, Ident, ImplItem, ItemImpl, Lit, ReturnType, Signature, Token};

/// Declares the unit struct that an `impl` block names, and `Name::OBJECT`, its table of members.
///
/// Inside the block, `#[method(Name)]`, `#[get(Name)]` and `#[set(Name)]` mark functions, and
/// `#[event(Name)]` marks a constant. `#[method(Name, hidden)]` keeps a member out of completion.
/// A function may take `cx: &mut Context` first; one that does not is known to have no effect.
#[proc_macro_attribute]
pub fn object(_: TokenStream, item: TokenStream) -> TokenStream {
    let block = syn::parse_macro_input!(item as ItemImpl);
    expand(block).unwrap_or_else(syn::Error::into_compile_error).into()
}

/// What one of our attributes says about an item.
struct Marker {
    role: String,
    name: String,
    hidden: bool,
}

fn expand(mut block: ItemImpl) -> syn::Result<Tokens> {
    let owner = block.self_ty.clone();
    let object = owner.to_token_stream().to_string();
    let mut marked = Vec::new();
    for item in &mut block.items {
        let attributes = match item {
            ImplItem::Fn(function) => &mut function.attrs,
            ImplItem::Const(constant) => &mut constant.attrs,
            _ => continue,
        };
        let docs = take_docs(attributes);
        if let Some(marker) = take_marker(attributes)? {
            marked.push((marker, docs, item.clone()));
        }
    }

    let setter = |name: &str| {
        let found = marked.iter().find(|(marker, ..)| marker.role == "set" && marker.name == name);
        match found {
            Some((_, _, ImplItem::Fn(function))) => {
                let set = callable(&function.sig);
                quote!(Some(#set))
            }
            _ => quote!(None),
        }
    };
    let mut members = Vec::new();
    for (Marker { role, name, hidden }, docs, item) in &marked {
        let kind = match (role.as_str(), item) {
            ("method", ImplItem::Fn(function)) => {
                let (parameters, call) = (parameters(&function.sig), callable(&function.sig));
                let output = output(&function.sig);
                quote!(Method {
                    parameters: &[#(#parameters),*],
                    has_result: <#output as crate::library::Reply>::HAS_RESULT,
                    call: #call,
                })
            }
            ("get", ImplItem::Fn(function)) => {
                let (get, set) = (callable(&function.sig), setter(name));
                quote!(Property { get: #get, set: #set })
            }
            ("event", ImplItem::Const(constant)) => {
                let event = &constant.ident;
                quote!(Event(Self::#event))
            }
            ("set", ImplItem::Fn(_)) => continue,
            _ => return Err(syn::Error::new_spanned(item, "only an event is a constant")),
        };
        members.push(quote!(crate::library::Member {
            object: #object,
            name: #name,
            hidden: #hidden,
            docs: #docs,
            kind: crate::library::MemberKind::#kind,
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

/// Removes the doc comment, so that rustdoc does not take its Small Basic example for Rust.
fn take_docs(attributes: &mut Vec<Attribute>) -> String {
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

fn take_marker(attributes: &mut Vec<Attribute>) -> syn::Result<Option<Marker>> {
    let is_ours = |attribute: &mut Attribute| {
        ["method", "get", "set", "event"].iter().any(|role| attribute.path().is_ident(role))
    };
    let Some(attribute) = attributes.extract_if(.., is_ours).next() else {
        return Ok(None);
    };
    let words = attribute.parse_args_with(Punctuated::<Ident, Token![,]>::parse_separated_nonempty)?;
    Ok(Some(Marker {
        role: attribute.path().to_token_stream().to_string(),
        name: words[0].to_string(),
        hidden: words.iter().skip(1).any(|word| word == "hidden"),
    }))
}

fn input_names(signature: &Signature) -> impl Iterator<Item = String> {
    signature.inputs.iter().filter_map(|input| match input {
        FnArg::Typed(typed) => Some(typed.pat.to_token_stream().to_string()),
        FnArg::Receiver(_) => None,
    })
}

/// The parameters as a Small Basic program sees them.
fn parameters(signature: &Signature) -> Vec<String> {
    input_names(signature).filter(|name| name != "cx").map(|name| name.to_lower_camel_case()).collect()
}

fn output(signature: &Signature) -> Tokens {
    match &signature.output {
        ReturnType::Default => quote!(()),
        ReturnType::Type(_, output) => quote!(#output),
    }
}

/// Wraps a function so that it takes and gives Small Basic values.
fn callable(signature: &Signature) -> Tokens {
    let (function, output) = (&signature.ident, output(signature));
    let is_pure = input_names(signature).all(|name| name != "cx");
    let context = (!is_pure).then(|| quote!(cx,));
    let positions = 0..parameters(signature).len();
    let names: Vec<_> = positions.clone().map(|at| quote::format_ident!("argument_{at}")).collect();
    quote!(crate::library::Callable {
        is_pure: #is_pure,
        may_wait: <#output as crate::library::Reply>::MAY_WAIT,
        run: |cx, _arguments| {
            #(let #names = crate::library::Argument::convert(_arguments[#positions], cx)?;)*
            let reply = Self::#function(#context #(#names),*);
            crate::library::Reply::deliver(reply, cx)
        },
    })
}
