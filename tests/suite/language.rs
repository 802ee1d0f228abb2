//! In the pseudo-language no letter is ASCII, so any English that the command still prints missed the catalogue.

use std::collections::BTreeSet;

use session::content::EXAMPLES;

use crate::folder::{Folder, assert_none_failed, finish, project};

/// A user's own words, which a message may quote. They hold no English beyond Small Basic's and a script's.
const FILES: [(&str, &str); 20] = [
    ("1.sb", "x = 1"),
    ("2.sb", "Turtle.Mvoe(1)\nIf x = 1\nWhile x == 2"),
    ("3.sb", "Go()\nSub Go\ny = 0\nx = 1 / y\nEndSub"),
    ("4.sb", "x = TextWindow.Read()"),
    ("5.sb", "Shapes.AddText(1)\nTextWindow.Write(\"q\" * 2)\nSound.PlayClick()\nx = Math.GetRandomNumber(6)"),
    (
        "6.sb",
        "Sound.Play(\"9.wav\")\nSound.Play(\"1.sb\")\nx = File.ReadContents(\"../9\")\nx = File.ReadContents(\"9\")\n\
         x = Network.GetWebPageContents(\"http://9.invalid\")\nx = Flickr.GetPictureOfMoment()\nx = File.ReadLine(\"8.sb\", 1)",
    ),
    ("7.sb", "%PDF-1.4"),
    ("9.sb", "While 1 = 2\nx = 1\nEndWhile"),
    ("1.replay", "program \"1.sb\""),
    ("2.replay", "program \"5.sb\"\nexpect output \"7\""),
    ("3.replay", ""),
    ("0/1.sb", "TextWindow.Write(7)\nTurtle.Show()"),
    ("0/2.sb", "x = = 1"),
    ("0/3.sb", "x = 1 / 0"),
    ("0/4.sb", "x = 1"),
    ("0/5.sb", "%PDF-1.4"),
    ("0/6/7", ""),
    ("00/7", ""),
    ("00/Paint.sb", ""),
    ("7.png", ""),
];

const COMMANDS: &str = "--help; check --help; test --help; format --help; extract --help; associate --help; open --help; \
    studio --help; examples --help; 1.sb --sed 1; 1.sb --q; 1.sb --seed; 1.sb --seed q; 1.sb --speed ful; \
    1.sb --no-hints=1; 1.sb --seed 1 --seed 2; 1.sb --replay 1 --record 2; 1.sb --allow-files 9; --replay 1; check; \
    extract 1 2; chek 1.sb; 99.sb; 0; 2.sb; 3.sb; 4.sb; 5.sb; 6.sb; 7.sb; 8.sb; 1.sb --max-steps 0; 1.sb --record 1.sb; \
    1.sb --record 0; 1.sb --record 9/9; check 2.sb 7.sb 99.sb; format --check 9.sb; format 8.sb; extract 3.replay; \
    test 1.replay 2.replay 3.replay; test 00; test 99; test 2.replay --class 0; test 1.replay 2.replay --class 0; \
    test 1.replay --class 0/6; test 2.replay --class 0 --report 9/9; examples; examples Pain; examples 9; \
    examples Paint 00; examples Paint 1.sb; share --help; share 1.sb; share 2.sb; languages --help; languages 9; open 3.sb; studio";

const SCRIPTS: &str = "clik; qqqqqqq; click 1; click q; wait q; wait 99999999999999; key qq; type \"; close 1; pace 0; \
    mouseup 1; console 1; expect 1; expect pixel 1 1 1; answer 1; answer bytes \"!\"; key A\nseed 1; format 9; clock 1; \
    expect text \"9\"; expect no text \"1\"; expect pixel 99 99 #000; expect pixel 999 9 #000; expect output \"9\"; \
    expect no output \"0\"; expect sound \"9\"; expect ended; click \"9\"; click \"1\"; random 7; expect screen \"7.png\"; \
    screenshot \"8.png\"\nresize 300 300\nexpect screen \"8.png\"; screenshot \"1.sb/9.png\"";

/// What is the same in every language: what a user types, what Small Basic calls things, and the names of files.
const NAMES: &str = "sbrun OPTIONS COMMAND FILE ARG SCRIPT PLACE SPEED VERSION DIR FORMAT PATH FOLDER PAGE CHAPTER NAME CODE classic full \
    compat Then EndIf Move Click UTF results html csv actual difference png";

/// Scripts read these.
const RESULTS_IN_SHEETS: &str = "passed failed has mistake crashed unreadable";

fn words(text: &str) -> BTreeSet<&str> {
    text.split(|letter: char| !letter.is_ascii_alphabetic()).filter(|word| word.len() > 1).collect()
}

/// The words of `printed` that are not in `known`. Options and colors are no words.
fn english(printed: &str, known: &str) -> Vec<String> {
    let is_code = |part: &&str| part.trim_start_matches(['\'', '[', '<']).starts_with("--") || part.starts_with('#');
    let text = printed.split_whitespace().filter(|part| !is_code(part)).collect::<Vec<_>>().join(" ");
    words(&text).difference(&words(known)).map(|&word| word.to_owned()).collect()
}

/// The text of a page, without its style and tags.
fn visible(page: &str) -> String {
    let body = page.split_once("</style>").unwrap().1.replace("&gt;", " ");
    body.split('<').filter_map(|part| Some(part.split_once('>')?.1)).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_command_says_nothing_that_is_not_in_the_catalogue() {
    let folder = Folder::with(&FILES);
    folder.write("8.sb", b"\xEF\xBB\xBFWhile 1 = 2\nx = \"\xFF\"\nEndWhile");
    let own_words = FILES.map(|(name, text)| format!("{name} {text}")).join(" ");
    let examples: Vec<_> = EXAMPLES.iter().map(|example| example.name).collect();
    let place = folder.path("").canonicalize().unwrap();
    let known = format!("{own_words} {NAMES} {} {}", examples.join(" "), place.display());

    let mut failures = Vec::new();
    let mut check = |what: &str, printed: &str, typed: &str| match english(printed, &format!("{known} {typed}")) {
        _ if printed.is_ascii() => failures.push(format!("{what}: nothing was translated in {printed:?}")),
        left if !left.is_empty() => failures.push(format!("{what}: {left:?} in {printed}")),
        _ => {}
    };
    let run = |command: &str| {
        let mut sbrun = folder.sbrun(&command.split(' ').collect::<Vec<_>>());
        let done = finish(sbrun.env("SBRUN_LANGUAGE", "en-XA").env("ALSA_CONFIG_PATH", folder.path("3.replay")));
        done.out + &done.err
    };
    // Only Linux can be sure to have no display, which would keep these open.
    let opens_window = |command: &str| ["5.sb", "open 3.sb", "studio"].contains(&command);
    for command in COMMANDS.split("; ").filter(|command| cfg!(target_os = "linux") || !opens_window(command)) {
        let commands = if command == "--help" { COMMANDS } else { "check" };
        check(command, &run(command), &format!("{command} {commands}"));
    }
    for script in SCRIPTS.split("; ") {
        folder.write("4.replay", script);
        check(script, &run("5.sb --replay 4.replay"), &format!("{script} click"));
    }
    check("the page", &visible(&folder.read("0-results.html")), "");
    check("the sheet", folder.read("0-results.csv").split_once('\n').unwrap().1, RESULTS_IN_SHEETS);
    assert_none_failed(&failures);
}

#[test]
fn english_is_found_where_there_is_some() {
    let done = Folder::with(&[]).run(&["extract", project("Cargo.lock").to_str().unwrap(), "--sed"]);
    assert!(english(&done.err, NAMES).contains(&"unexpected".to_owned()), "{done:?}");
}
