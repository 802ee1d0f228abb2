//! Small letters and capitals, one UTF-16 unit at a time, as in .NET.

use super::text_form::is_ascii;

#[derive(Clone, Copy)]
pub enum Case {
    Lower,
    Upper,
}

impl Case {
    pub(super) fn change(self, units: &[u16], changed: &mut [u16]) {
        // Apart from other letters, this is a few vector instructions.
        let first = self.first_to_change().into();
        changed
            .iter_mut()
            .zip(units)
            .for_each(|(changed, &unit)| *changed = unit ^ (u16::from(unit.wrapping_sub(first) < 26) * 0x20));
        if !is_ascii(units) {
            changed.iter_mut().zip(units).for_each(|(changed, &unit)| *changed = self.of(unit));
        }
    }

    #[inline(always)]
    pub(super) fn first_to_change(self) -> u8 {
        match self {
            Self::Lower => b'A',
            Self::Upper => b'a',
        }
    }

    /// Maps one unit to one unit, so `ß` stays as it is.
    #[inline]
    pub(super) fn of(self, unit: u16) -> u16 {
        match (self, u8::try_from(unit).ok().filter(u8::is_ascii)) {
            (Self::Lower, Some(ascii)) => ascii.to_ascii_lowercase().into(),
            (Self::Upper, Some(ascii)) => ascii.to_ascii_uppercase().into(),
            (Self::Lower, None) => map_case(unit, char::to_lowercase),
            // A dotless i and a long s stay too, as in .NET, so no other letter becomes an ASCII one.
            (Self::Upper, None) => {
                Some(map_case(unit, char::to_uppercase)).filter(|&capital| capital > 0x7F).unwrap_or(unit)
            }
        }
    }
}

fn map_case<Mapped: ExactSizeIterator<Item = char>>(unit: u16, map: fn(char) -> Mapped) -> u16 {
    let mapped = char::from_u32(unit.into()).map(map).filter(|mapped| mapped.len() == 1);
    mapped.and_then(|mut mapped| u16::try_from(mapped.next()?).ok()).unwrap_or(unit)
}
