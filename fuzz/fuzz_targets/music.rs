//! Any notation is refused, or gives samples that a speaker can take.

#![no_main]

use engine::sound::Musician;

libfuzzer_sys::fuzz_target!(|notation: &str| {
    if let Ok(tune) = Musician::default().read(notation) {
        assert!(tune.notes.is_sorted_by_key(|(start, _)| *start));
        assert!(tune.synth().take(5_000).all(|sample| (-1.0..=1.0).contains(&sample)));
    }
});
