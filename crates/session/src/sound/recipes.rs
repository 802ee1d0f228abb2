//! The built-in sounds. Times are in seconds, and pitches in hertz or as keys.

use super::synth::{FLUTE, SAW, SINE, SQUARE, Wave, noise, struck, throat, tone, tune, warble};

pub type Recipe = fn() -> Wave;

macro_rules! named {
    ($($recipe:ident),*) => { &[$((stringify!($recipe), $recipe)),*] };
}

/// By group, in the shelf's order.
pub const RECIPES: [(&str, &[(&str, Recipe)]); 3] = [
    ("animals", named![meow, woof, moo, baa, quack, oink, tweet, ribbit, hoot, roar, buzz]),
    ("game", named![jump, coin, laser, explosion, hit, powerup, magic, win, lose, tada, wrong, beep]),
    ("things", named![pop, splash, boing, whoosh, crunch, knock, bell, drum, cymbal, horn, siren, blastoff]),
];

/// The mouth opens from "ee" to "ah", and closes on "oo".
fn meow() -> Wave {
    throat(0.8, &[500., 660., 750., 760., 710., 620., 480.], 0.008, 0.03)
        .mouth([&[500., 750., 1200., 1300., 1000., 700., 520.], &[2700., 2600., 2200., 1800., 1400., 1100.], &[3700.]])
        .envelope(&[0., 0.4, 0.9, 1., 1., 0.8, 0.5, 0.2, 0.])
}

fn woof() -> Wave {
    throat(0.22, &[230., 400., 360., 290., 220., 170.], 0.12, 0.9)
        .mouth([&[380., 700., 620., 450., 320.], &[800., 1300., 1200., 950., 750.], &[2400.]])
        .overdrive(2.5)
        .envelope(&[0.1, 1., 0.9, 0.55, 0.25, 0.1, 0.])
        .low_pass(&[1500., 4000., 2000., 900.])
        .echo(0.04, 0.2)
        .at(&[0., 0.32])
}

fn moo() -> Wave {
    throat(1.4, &[95., 112., 140., 146., 143., 134., 100.], 0.015, 0.05)
        .mouth([&[230., 260., 480., 560., 500., 420., 300.], &[600., 700., 920., 980., 860., 680.], &[2300.]])
        .low_pass(&[300., 450., 2200., 2600., 1800., 1100., 500.])
        .envelope(&[0., 0.5, 0.6, 1., 1., 1., 0.9, 0.6, 0.])
}

fn baa() -> Wave {
    warble(SAW, 0.9, &[250., 305., 300., 290., 280., 250.], 9.0, 0.04)
        .with(0., noise(0.9).gain(0.25))
        .mouth([&[400., 800., 820., 820., 800., 760., 720.], &[1200., 1750., 1800., 1750., 1700., 1600.], &[2800.]])
        .tremolo(9.0, 0.7)
        .envelope(&[0.2, 1., 1., 0.9, 0.8, 0.7, 0.5, 0.])
}

fn quack() -> Wave {
    throat(0.19, &[230., 270., 250., 190.], 0.07, 0.2)
        .mouth([&[700., 1150., 1150., 950.], &[1300., 1800., 1750., 1600.], &[2700.]])
        .overdrive(3.0)
        .band_pass(&[1500.], 0.8)
        .envelope(&[0.1, 1., 0.9, 0.8, 0.5, 0.])
        .at(&[0., 0.27])
}

fn oink() -> Wave {
    throat(0.24, &[70., 110., 190., 210., 120.], 0.25, 0.3)
        .mouth([&[420., 560., 480., 340.], &[850., 1000., 1700., 2200.], &[2600.]])
        .overdrive(2.0)
        .tremolo(38.0, 0.6)
        .envelope(&[0.1, 0.9, 1., 0.8, 0.])
        .at(&[0., 0.33])
}

fn tweet() -> Wave {
    let chirp = |seconds, pitch| tone(SINE, seconds, pitch).envelope(&[0., 1., 0.8, 0.]);
    let trill = chirp(0.05, &[4000., 3200., 2700.]).gain(0.7).at(&[0., 0.07, 0.14, 0.21]);
    chirp(0.11, &[2200., 3400., 3900., 3000.]).at(&[0., 0.18]).with(0.38, trill)
}

/// A croak is a quick run of clicks, each of which rings in the throat.
fn ribbit() -> Wave {
    let croak = |seconds, rate, ring| tone(SAW, seconds, rate).mouth([ring, &[1500., 1900.], &[2500.]]).overdrive(2.0);
    let (rib, bit) = (croak(0.2, &[42., 58.], &[550., 750.]), croak(0.13, &[80., 105.], &[750., 1000.]));
    rib.envelope(&[0.3, 1., 1., 0.2]).with(0.25, bit.envelope(&[0.6, 1., 0.8, 0.]))
}

fn hoot() -> Wave {
    let hoo = |seconds| {
        let breath = noise(seconds).band_pass(&[800.], 3.0).gain(0.15);
        warble(FLUTE, seconds, &[350., 410., 405., 390., 355.], 11.0, 0.012)
            .with(0., breath)
            .low_pass(&[700.])
            .envelope(&[0., 1., 0.9, 0.6, 0.])
    };
    hoo(0.22).with(0.36, hoo(0.65)).echo(0.11, 0.15)
}

fn roar() -> Wave {
    throat(1.3, &[80., 150., 175., 150., 110., 65.], 0.3, 1.5)
        .mouth([&[320., 620., 720., 620., 450., 300.], &[800., 1100., 1200., 1000., 750.], &[2300.]])
        .tremolo(31.0, 0.55)
        .overdrive(3.5)
        .low_pass(&[1200., 3500., 2500., 700.])
        .envelope(&[0., 0.8, 1., 1., 0.8, 0.5, 0.2, 0.])
}

fn buzz() -> Wave {
    throat(1.1, &[205., 235., 215., 250., 240., 200., 190.], 0.015, 0.05)
        .band_pass(&[700., 1600., 900., 1900., 600.], 0.8)
        .envelope(&[0., 0.7, 0.5, 1., 0.9, 0.4, 0.])
}

fn jump() -> Wave {
    chip(0.24, &[240., 280., 420., 640., 880.]).envelope(&[1., 0.9, 0.6, 0.])
}

fn coin() -> Wave {
    tune(&[(0., 0.06, 84), (0.05, 0.06, 88), (0.1, 0.4, 91)], |seconds, pitch| chip(seconds, &[pitch]).decay(0.12))
}

fn laser() -> Wave {
    let beam =
        |timbre, scale: f64| tone(timbre, 0.3, &[2400., 1300., 750., 450., 280., 180.].map(|hertz| hertz * scale));
    beam(SAW, 1.0).with(0., beam(SQUARE, 0.97).gain(0.6)).low_pass(&[6000., 2000.]).decay(0.12)
}

fn explosion() -> Wave {
    noise(1.4)
        .low_pass(&[3500., 1100., 600., 380., 260., 180., 120.])
        .with(0., tone(SINE, 0.6, &[130., 60., 40.]).decay(0.15).gain(0.5))
        .overdrive(3.0)
        .decay(0.4)
}

fn hit() -> Wave {
    let smack = noise(0.14).low_pass(&[4000., 600.]).decay(0.03);
    tone(SQUARE, 0.2, &[320., 140., 90., 60.]).low_pass(&[2000., 400.]).decay(0.06).with(0., smack).overdrive(2.0)
}

fn powerup() -> Wave {
    let keys = [60, 67, 72, 64, 71, 76, 67, 74, 79, 72, 79, 84];
    run_of(&keys, 0.045, 0.06, |seconds, pitch| chip(seconds, &[pitch, pitch * 1.03])).echo(0.09, 0.25)
}

fn magic() -> Wave {
    run_of(&[79, 81, 84, 86, 88, 91, 93, 96, 98, 100], 0.055, 0.5, chime).echo(0.13, 0.3)
}

fn win() -> Wave {
    let melody =
        [(0., 0.11, 72), (0.12, 0.11, 76), (0.24, 0.11, 79), (0.36, 0.2, 84), (0.6, 0.11, 81), (0.72, 0.6, 84)];
    let bass = [(0., 0.33, 48), (0.36, 0.33, 53), (0.72, 0.6, 48), (0.72, 0.6, 64), (0.72, 0.6, 67)];
    tune(&melody, |seconds, pitch| chip(seconds, &[pitch]).decay(0.4))
        .with(0., tune(&bass, |seconds, pitch| tone(FLUTE, seconds, &[pitch]).decay(0.4).gain(0.5)))
}

/// A muted trombone that gives up.
fn lose() -> Wave {
    tune(&[(0., 0.28, 60), (0.3, 0.28, 58), (0.6, 0.28, 56), (0.9, 0.8, 55)], |seconds, pitch| {
        warble(SAW, seconds, &[pitch, pitch, pitch * 0.97], 6.0, seconds * 0.03)
            .band_pass(&[400., 1200., 900., 450.], 2.0)
            .envelope(&[0.3, 1., 1., 0.8, 0.])
    })
}

fn tada() -> Wave {
    let chord = |seconds| tune(&[60, 67, 72, 76].map(|key| (0., seconds, key)), brass);
    chord(0.13).with(0.16, chord(0.9)).with(0.16, cymbal().gain(0.5))
}

fn wrong() -> Wave {
    let rasp = |seconds, pitch: f64| {
        tone(SAW, seconds, &[pitch]).with(0., tone(SQUARE, seconds, &[pitch * 1.06])).low_pass(&[1800.])
    };
    Wave::default().with(0., rasp(0.16, 185.)).with(0.2, rasp(0.36, 140.))
}

fn beep() -> Wave {
    tone(FLUTE, 0.2, &[880.]).envelope(&[1., 1., 1., 0.8, 0.])
}

fn pop() -> Wave {
    tone(SINE, 0.12, &[320., 800., 1150., 1300.]).decay(0.025).with(0., noise(0.02).low_pass(&[3500.]).decay(0.005))
}

/// A slap and its spray, and then bubbles, each of which rises in pitch.
fn splash() -> Wave {
    let spray = noise(0.8).band_pass(&[900., 3200., 2400., 1600.], 0.7).tremolo(23.0, 0.3).decay(0.16);
    let bubbles = [(0., 240.), (0.13, 620.), (0.2, 950.), (0.29, 480.), (0.36, 1200.), (0.47, 760.), (0.6, 1050.)];
    bubbles.into_iter().fold(spray, |all, (start, pitch)| {
        all.with(start, tone(SINE, 0.09, &[pitch, pitch * 1.8]).decay(0.025).gain(0.5 - 0.55 * start))
    })
}

fn boing() -> Wave {
    warble(SAW, 0.7, &[110., 190., 225., 240., 250.], 15.0, 0.16).band_pass(&[400., 1300., 900., 700.], 1.5).decay(0.25)
}

fn whoosh() -> Wave {
    noise(0.55).band_pass(&[300., 700., 2200., 1200., 450.], 2.5).envelope(&[0., 0.25, 1., 0.5, 0.15, 0.])
}

fn crunch() -> Wave {
    let crack = |pitch: f64| noise(0.06).band_pass(&[pitch, pitch * 0.6], 1.2).decay(0.012);
    let bite = crack(1100.).at(&[0., 0.045, 0.1]).with(0.015, crack(2800.).gain(0.7).at(&[0., 0.018, 0.052, 0.11]));
    bite.overdrive(2.0).envelope(&[1., 0.9, 0.3]).at(&[0., 0.26])
}

fn knock() -> Wave {
    struck(0.16, 190., &[(1.0, 1.0, 0.025), (2.3, 0.9, 0.016), (3.9, 0.6, 0.01), (6.4, 0.4, 0.006)])
        .with(0., noise(0.02).low_pass(&[2500.]).decay(0.004))
        .overdrive(1.5)
        .at(&[0., 0.19, 0.38])
}

fn bell() -> Wave {
    let partials =
        [(0.5, 0.4, 0.6), (1.0, 1.0, 0.45), (1.004, 0.4, 0.45), (2.0, 0.6, 0.3), (2.4, 0.4, 0.2), (4.1, 0.3, 0.08)];
    struck(1.8, 880., &partials)
}

fn drum() -> Wave {
    let stick = noise(0.15).band_pass(&[1800.], 0.6).decay(0.02).gain(0.7);
    tone(FLUTE, 0.45, &[250., 160., 135., 125., 118., 112.]).decay(0.08).with(0., stick).overdrive(2.0)
}

fn cymbal() -> Wave {
    let metal = [317., 437., 563., 811., 1093.].map(|pitch| tone(SQUARE, 1.2, &[pitch]).gain(0.5));
    metal.into_iter().fold(noise(1.2), |all, part| all.with(0., part)).band_pass(&[5500., 7500.], 1.3).decay(0.22)
}

fn horn() -> Wave {
    let honk = |seconds| {
        tone(SAW, seconds, &[350.]).with(0., tone(SAW, seconds, &[440.])).overdrive(2.0).band_pass(&[1200.], 0.7)
    };
    Wave::default().with(0., honk(0.15)).with(0.22, honk(0.38))
}

fn siren() -> Wave {
    chip(1.6, &[600., 950., 1100., 850., 620., 950., 1100., 850., 600.]).envelope(&[0.4, 1., 1., 1., 1., 1., 1., 0.])
}

fn blastoff() -> Wave {
    noise(1.9)
        .low_pass(&[180., 450., 900., 1600., 2600.])
        .overdrive(4.0)
        .with(0., tone(FLUTE, 1.9, &[70., 120., 260., 560., 1100.]).gain(0.18))
        .envelope(&[0., 0.9, 1., 0.8, 0.5, 0.2, 0.])
}

/// The tone of an old console, with its edge taken off.
fn chip(seconds: f64, pitch: &[f64]) -> Wave {
    tone(SQUARE, seconds, pitch).low_pass(&[3500.])
}

fn chime(seconds: f64, pitch: f64) -> Wave {
    struck(seconds, pitch, &[(1.0, 1.0, 0.12), (2.76, 0.2, 0.04)])
}

/// It is brightest just after it starts.
fn brass(seconds: f64, pitch: f64) -> Wave {
    warble(SAW, seconds, &[pitch], 5.5, 0.004)
        .low_pass(&[1800., 4200., 3000., 2400., 1200.])
        .envelope(&[0.8, 1., 0.8, 0.6, 0.])
}

/// Notes of one length, which start `step` apart.
fn run_of(keys: &[u8], step: f64, seconds: f64, instrument: impl Fn(f64, f64) -> Wave) -> Wave {
    let notes: Vec<_> = (0..).zip(keys).map(|(place, &key)| (f64::from(place) * step, seconds, key)).collect();
    tune(&notes, instrument)
}
