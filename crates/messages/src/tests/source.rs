//! Reads the workspace's own source, leaving out its tests.

use std::collections::BTreeSet;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// What stands in these is for programmers.
const UNREAD_BY_USERS: &[&str] = &[
    "doc",
    "allow",
    "expect",
    "panic",
    "unreachable",
    "assert",
    "assert_eq",
    "debug_assert",
    "debug_assert_eq",
    "regex",
    "logos",
    "wasm_bindgen",
];

#[derive(Default)]
pub struct Findings {
    /// The id and the arguments' names of each `message!`.
    pub messages: Vec<(String, BTreeSet<String>)>,
    /// Every other string literal.
    pub literals: Vec<String>,
}

/// Each file of the product, by its path in the workspace.
#[expect(clippy::disallowed_methods, reason = "this test reads the source")]
pub fn workspace() -> Vec<(String, Findings)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap();
    let mut files = Vec::new();
    for entry in ["src", "crates"].into_iter().flat_map(|folder| walkdir::WalkDir::new(root.join(folder))) {
        let path = entry.unwrap().into_path();
        let name = path.strip_prefix(root).unwrap().to_string_lossy().replace('\\', "/");
        let is_test = name.split(['/', '.']).any(|part| matches!(part, "tests" | "testing" | "benches"));
        if name.ends_with(".rs") && !is_test && !name.starts_with("crates/macros/") {
            files.push((name, scan(&std::fs::read_to_string(path).unwrap())));
        }
    }
    files
}

pub fn scan(code: &str) -> Findings {
    let mut findings = Findings::default();
    findings.add(code.parse().unwrap());
    findings
}

impl Findings {
    fn add(&mut self, code: TokenStream) {
        let tokens: Vec<TokenTree> = code.into_iter().collect();
        let mut rest = &tokens[..];
        loop {
            use TokenTree::{Group, Ident, Literal, Punct};
            rest = match rest {
                [] => return,
                [Punct(_), Group(attribute), item @ ..]
                    if attribute.stream().to_string().replace(' ', "") == "cfg(test)" =>
                {
                    &item[item.iter().position(ends_item).map_or(item.len(), |end| end + 1)..]
                }
                [Ident(name), Punct(_), Group(group), rest @ ..]
                    if name == "message" && self.add_message(group.stream()) =>
                {
                    rest
                }
                [Ident(name), Group(_), rest @ ..] | [Ident(name), Punct(_), Group(_) | Literal(_), rest @ ..]
                    if UNREAD_BY_USERS.iter().any(|known| name == known) =>
                {
                    rest
                }
                [Group(group), rest @ ..] => {
                    self.add(group.stream());
                    rest
                }
                [token, rest @ ..] => {
                    self.literals.extend(string(token));
                    rest
                }
            };
        }
    }

    /// Tells whether `inside` starts with an id.
    fn add_message(&mut self, inside: TokenStream) -> bool {
        let tokens: Vec<TokenTree> = inside.into_iter().collect();
        let Some(id) = tokens.first().and_then(string) else {
            return false;
        };
        let is_comma = |token: &TokenTree| matches!(token, TokenTree::Punct(sign) if sign.as_char() == ',');
        let names = tokens.split(is_comma).skip(1).filter_map(|argument| argument.first());
        self.messages.push((id, names.map(TokenTree::to_string).collect()));
        self.add(tokens.into_iter().skip(1).collect());
        true
    }
}

fn ends_item(token: &TokenTree) -> bool {
    match token {
        TokenTree::Group(group) => group.delimiter() == Delimiter::Brace,
        TokenTree::Punct(sign) => matches!(sign.as_char(), ';' | ','),
        _ => false,
    }
}

fn string(token: &TokenTree) -> Option<String> {
    let TokenTree::Literal(literal) = token else { return None };
    let syn::Lit::Str(text) = syn::Lit::new(literal.clone()) else { return None };
    Some(text.value())
}
