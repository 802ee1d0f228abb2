//! Puts a text together from several parts, with no value made for the steps in between.

use super::{Ascii, End, Value};
use crate::limits::Limit;

/// Longer than most lines that a program writes.
const DRAFT_LENGTH: usize = 112;

pub struct TextBuilder {
    draft: [u16; DRAFT_LENGTH],
    length: usize,
    /// All of the text, once it has outgrown the draft. Joining then copies no long part that it can share.
    long: Option<Value>,
}

impl TextBuilder {
    #[inline(always)]
    pub fn after(start: Ascii) -> Self {
        let mut draft = [0; DRAFT_LENGTH];
        let length = draft.first_chunk_mut().map_or(0, |room| start.widen_into(room));
        Self { draft, length, long: None }
    }

    #[inline(always)]
    pub fn push(&mut self, part: &Value) -> Result<(), Limit> {
        let room = self.draft.get_mut(self.length..).and_then(<[_]>::first_chunk_mut).filter(|_| self.long.is_none());
        match room.and_then(|room| part.copy_short(room)) {
            Some(length) => self.length += length,
            None => self.push_any(part)?,
        }
        Ok(())
    }

    #[inline(never)]
    fn push_any(&mut self, part: &Value) -> Result<(), Limit> {
        if let Some(long) = &mut self.long {
            if long.grow(End::Back, part).is_none() {
                *long = long.join(part)?;
            }
            return Ok(());
        }
        let room = &mut self.draft[self.length..];
        let is_too_long = part.as_text().is_some_and(|text| text.len() > room.len());
        let copy =
            |units: &[u16]| room.get_mut(..units.len()).map(|room| room.copy_from_slice(units)).map(|()| units.len());
        match if is_too_long { None } else { part.with_units(copy)? } {
            Some(length) => self.length += length,
            None => self.long = Some(self.finish().join(part)?),
        }
        Ok(())
    }

    #[inline(always)]
    pub fn finish(&mut self) -> Value {
        self.long.take().unwrap_or_else(|| Value::from_draft(&self.draft, self.length))
    }
}
