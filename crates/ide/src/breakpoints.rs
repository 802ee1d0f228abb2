//! Which lines a debugger can stop at.

use syntax::TokenKind;

/// Whether `line` is one that runs. Comments and labels don't, nor do the words that only mark a block's edge.
pub fn can_stop_at(line: &str) -> bool {
    use TokenKind::*;
    let tokens = syntax::tokenize(line);
    let kind = |place: usize| tokens.get(place).map(|token| token.kind);
    !matches!((kind(0), kind(1)), (None | Some(Comment | Sub | Else | EndIf | EndFor | EndWhile), _) | (_, Some(Colon)))
}
