//! What really reaches the sound device, captured by ALSA's `file` plugin.

use std::fs;

use crate::folder::{Done, Folder, finish, project};

const CAPTURE: &str = "pcm.!default { type plug slave { format S16_LE channels 1 rate 22050 \
    pcm { type file slave.pcm { type null } file \"out.raw\" format raw } } }";

fn play(folder: &Folder, alsa_settings: &str, program: &str) -> Done {
    folder.write("alsa.conf", alsa_settings);
    folder.write("a.sb", program);
    finish(folder.sbrun(&["a.sb"]).env("ALSA_CONFIG_PATH", folder.path("alsa.conf")))
}

/// The strength of one frequency in the first 0.1 seconds of sound.
fn strength(folder: &Folder, frequency: f64) -> f64 {
    let bytes = fs::read(folder.path("out.raw")).unwrap();
    let samples = bytes.as_chunks().0.iter().map(|&pair| f64::from(i16::from_le_bytes(pair)));
    let (across, up) = samples.skip_while(|sample| sample.abs() < 50.0).take(2205).zip(0..).fold(
        (0.0, 0.0),
        |(across, up), (sample, at)| {
            let (sine, cosine) = libm::sincos(std::f64::consts::TAU * frequency * f64::from(at) / 22050.0);
            (across + sample * cosine, up + sample * sine)
        },
    );
    libm::hypot(across, up) / 2205.0
}

#[test]
fn files_and_tunes_are_heard_at_their_pitch() {
    let folder = Folder::with(&[]);
    fs::copy(project("programs/beep.wav"), folder.path("beep.wav")).unwrap();
    fs::copy(project("tests/media/tone-500.mp3"), folder.path("tone.mp3")).unwrap();
    for (program, pitch) in [
        ("Sound.PlayAndWait(Program.Directory + \"\\Beep.wav\")", 330.0),
        ("Sound.PlayAndWait(\"tone.mp3\")", 500.0),
        ("Sound.PlayMusic(\"O5 A\")", 440.0),
    ] {
        assert_eq!(play(&folder, CAPTURE, &format!("{program}\nProgram.Delay(300)")).prints("").err, "");
        let (heard, beside) = (strength(&folder, pitch), strength(&folder, pitch * 1.2));
        assert!(heard > 500.0 && heard > 10.0 * beside, "{program}: {heard} at its pitch and {beside} beside it");
    }
}

#[test]
fn with_no_device_there_is_one_notice_and_the_program_goes_on() {
    let done = play(&Folder::with(&[]), "", "Sound.PlayClickAndWait()\nSound.PlayChime()\nTextWindow.Write(1)");
    assert_eq!(
        done.prints("1").err,
        "notice: I can't find a speaker, so the program goes on without sound. (a.sb:1:1)\n"
    );
}

#[test]
fn every_format_that_has_a_length_is_heard() {
    let folder = Folder::with(&[]);
    for name in ["tone.m4a", "ima_adpcm.wav", "ms_adpcm.wav", "mp3_in.wav", "mp2.mp3"] {
        fs::copy(project("tests/media").join(name), folder.path(name)).unwrap();
        assert_eq!(play(&folder, CAPTURE, &format!("Sound.PlayAndWait(\"{name}\")")).prints("").err, "");
        let (heard, beside) = (strength(&folder, 440.0), strength(&folder, 528.0));
        assert!(heard > 500.0 && heard > 10.0 * beside, "{name}: {heard} at its pitch and {beside} beside it");
    }
}
