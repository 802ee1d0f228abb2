//! Any file is refused, or gives a sound that needs no more mending.

#![no_main]

use session::sound::SoundFile;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(sound) = SoundFile::new(bytes)
        && sound.bytes.starts_with(b"RIFF")
    {
        assert_eq!(SoundFile::new(&sound.bytes).map(|again| again.length), Ok(sound.length));
    }
});
