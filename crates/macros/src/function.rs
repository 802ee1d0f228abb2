//! Turns a function's signature into a member's parameters and conversions.

use heck::ToLowerCamelCase;
use proc_macro2::TokenStream as Tokens;
use quote::{ToTokens, format_ident, quote};
use syn::{FnArg, Ident, ReturnType, Signature};

use crate::attributes::{Marker, take_docs, take_named};

/// As many as `Run::Few` takes.
const FEW_ARGUMENTS: usize = 4;

pub struct Function {
    name: Ident,
    has_context: bool,
    /// Those that a Small Basic program sees.
    inputs: Vec<Parameter>,
    pub output: Tokens,
}

struct Parameter {
    pattern: Tokens,
    help: String,
    value_type: Tokens,
}

impl Function {
    /// Reads the signature, and removes the parameters' attributes from it.
    pub fn take(signature: &mut Signature) -> syn::Result<Self> {
        let output = match &signature.output {
            ReturnType::Default => quote!(()),
            ReturnType::Type(_, output) => quote!(#output),
        };
        let mut function = Self { name: signature.ident.clone(), has_context: false, inputs: Vec::new(), output };
        for input in &mut signature.inputs {
            let FnArg::Typed(input) = input else { continue };
            let (pattern, rust_type) = (input.pat.to_token_stream(), &input.ty);
            if pattern.to_string() == "cx" {
                function.has_context = true;
                continue;
            }
            let value_type =
                match take_named(&mut input.attrs, "takes").map(|takes| takes.parse_args::<Ident>()).transpose()? {
                    Some(variant) => quote!(crate::library::ValueType::#variant),
                    None => quote!(<#rust_type as crate::library::Argument>::TYPE),
                };
            let help = take_docs(&mut input.attrs).trim().replace('\n', " ");
            function.inputs.push(Parameter { pattern, help, value_type });
        }
        Ok(function)
    }

    pub fn parameters(&self) -> syn::Result<Vec<Tokens>> {
        let parameter = |Parameter { pattern, help, value_type }: &Parameter| {
            if help.is_empty() {
                return Err(syn::Error::new_spanned(
                    pattern,
                    "give this parameter a doc comment, which becomes its help",
                ));
            }
            let name = pattern.to_string().to_lower_camel_case();
            Ok(quote!(crate::library::Parameter { name: #name, takes: #value_type, help: #help }))
        };
        self.inputs.iter().map(parameter).collect()
    }

    pub fn only_value_type(&self) -> syn::Result<Tokens> {
        match &self.inputs[..] {
            [only] => Ok(only.value_type.clone()),
            _ => Err(syn::Error::new_spanned(&self.name, "a setter takes one value")),
        }
    }

    /// Wraps the function so that it takes and gives Small Basic values.
    pub fn callable(&self, marker: &Marker) -> Tokens {
        let Self { name, has_context, output, .. } = self;
        let (is_pure, context) = (!has_context, has_context.then(|| quote!(cx,)));
        let arguments: Vec<_> = (0..self.inputs.len()).map(|at| format_ident!("argument_{at}")).collect();
        let give = if is_pure { quote!(give_after_work) } else { quote!(give_after_keeping) };
        let body = quote! {
            cx.span = site.span;
            #(let #arguments = match crate::library::Argument::convert(#arguments, cx, site) {
                Ok(argument) => argument,
                Err(fault) => return cx.fail(fault),
            };)*
            let reply = Self::#name(#context #(#arguments),*);
            let result = crate::library::IntoResult::deliver(reply, cx);
            cx.#give(result)
        };
        let unused: Vec<_> = (arguments.len()..FEW_ARGUMENTS).map(|at| format_ident!("_argument_{at}")).collect();
        let few = quote!(cx, site, #(#arguments,)* #(#unused,)*);
        let run = if arguments.len() <= FEW_ARGUMENTS {
            quote!(Few(|#few| { #body }))
        } else {
            let places = 0..arguments.len();
            quote!(Many(|cx, site, all| { #(let #arguments = all[#places];)* #body }))
        };
        let shortcut = match (&marker.shortcut, &marker.inline) {
            (Some(shortcut), _) => quote!(Some(crate::library::Shortcut::#shortcut)),
            (None, Some(inline)) => quote!(Some(crate::library::Shortcut::Inline(|#few| {
                match #inline(#(#arguments),*) {
                    None => crate::library::run_apart(|#few| { #body }, #few),
                    scalar => scalar,
                }
            }))),
            (None, None) => quote!(None),
        };
        quote!(crate::library::Callable {
            is_pure: #is_pure,
            may_wait: <#output as crate::library::IntoResult>::MAY_WAIT || (#has_context && crate::library::MAY_RAISE),
            shortcut: #shortcut,
            run: crate::library::Run::#run,
        })
    }
}
