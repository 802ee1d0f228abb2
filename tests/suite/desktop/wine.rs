//! What only the Windows build can show. `scripts/test-windows` runs these, and those of the others that suit it.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::PathBuf;
use std::process::Command;

use super::input::{KEY_LISTENER, TITLE};
use super::stage::{Running, VirtualDesktop, wait_for};
use crate::folder::{Done, Folder, finish, project};
use crate::target::{WINE, windows_build};

fn exe(name: &str) -> PathBuf {
    windows_build().expect("scripts/test-windows runs this test").with_file_name(name)
}

fn as_windows_path(name: &str) -> String {
    format!("Z:{}", exe(name).display()).replace('/', "\\")
}

fn wine(folder: &Folder, arguments: &[&str]) -> Done {
    finish(assert_cmd::Command::from_std(folder.process(WINE)).args(arguments))
}

/// A scratch folder for `sbrun.exe`.
fn folder_with(files: &[(&str, &str)]) -> Folder {
    assert!(exe("sbrun.exe").exists());
    Folder::with(files)
}

/// Starts a program or opens a file as Explorer does, which gives a console program a new console.
fn double_click(stage: &VirtualDesktop, arguments: &[&str]) -> Running {
    Running::start(stage.command(WINE).args(["start", "/wait"]).args(arguments))
}

#[test]
#[ignore = "needs Wine"]
fn the_games_scripts_pass() {
    let done = folder_with(&[]).run(&["test", project("tests/games").to_str().unwrap()]);
    assert_eq!(done.status, 0, "{done:#?}");
}

#[test]
#[ignore = "needs Wine"]
fn both_programs_have_an_icon_and_ask_for_no_administrator() {
    let icon = fs::read(project("packaging/sbrun.ico")).unwrap();
    for (name, subsystem) in [("sbrun.exe", "WINDOWS_CUI"), ("sbrun-studio.exe", "WINDOWS_GUI")] {
        let headers = Command::new("llvm-readobj").args(["--file-headers", "--coff-resources"]).arg(exe(name)).output();
        let headers = String::from_utf8(headers.unwrap().stdout).unwrap();
        assert!([subsystem, "GROUP_ICON", "MANIFEST"].iter().all(|part| headers.contains(part)), "{name}");
        let program = fs::read(exe(name)).unwrap();
        for part in [b"level=\"asInvoker\"", &icon[200..600]] {
            assert!(program.windows(part.len()).any(|found| found == part), "{name}");
        }
    }
}

#[test]
#[ignore = "needs Wine"]
fn a_double_click_shows_the_program_with_our_icon_and_no_console() {
    let stage = VirtualDesktop::new();
    fs::write(stage.path("game.sb"), "GraphicsWindow.Show()").unwrap();
    let [console, windowed] = ["sbrun.exe", "sbrun-studio.exe"].map(as_windows_path);
    assert!(stage.command(WINE).args([&console, "associate"]).status().unwrap().success());
    // Wine looks only at the associations that are for all users.
    let copy = ["reg", "copy", r"HKCU\Software\Classes", r"HKLM\Software\Classes", "/s", "/f"];
    assert!(stage.command(WINE).args(copy).status().unwrap().success());

    for arguments in [&["game.sb"][..], &[&windowed, "game.sb"], &[&console, "open", "game.sb"]] {
        let mut game = double_click(&stage, arguments);
        let window = stage.painted_window(TITLE);
        wait_for("the game to be alone", || (stage.windows() == [window]).then_some(()));
        wait_for("our green icon", || stage.numbers(window, "_NET_WM_ICON").contains(&0xFF1A_7F37).then_some(()));
        stage.close_window();
        assert!(game.status().success());
    }
}

#[test]
#[ignore = "needs Wine"]
fn a_double_click_shows_text_and_mistakes_in_windows() {
    let stage = VirtualDesktop::new();
    for (program, title) in [("TextWindow.Title = \"Quiz\"\nTextWindow.Write(1)", "Quiz"), ("x = ", "game.sb")] {
        fs::write(stage.path("game.sb"), program).unwrap();
        let mut game = double_click(&stage, &[&as_windows_path("sbrun-studio.exe"), "game.sb"]);
        let window = stage.painted_window(title);
        assert_eq!(stage.windows(), [window]);
        stage.xdotool("key Return");
        game.status();
    }
}

#[test]
#[ignore = "needs Wine"]
fn associate_says_when_the_user_has_chosen_another_app() {
    const CHOICE: &str = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Explorer\FileExts\.sb\UserChoice";
    let folder = folder_with(&[]);
    wine(&folder, &["reg", "add", CHOICE, "/v", "ProgId", "/d", r"Applications\notepad.exe", "/f"]);
    let overruled = folder.run(&["associate"]);
    wine(&folder, &["reg", "delete", CHOICE, "/f"]);
    overruled.says(2, "Open with");
    folder.run(&["associate"]).says(0, "");
    let offered = wine(&folder, &["reg", "query", r"HKCU\Software\Classes\.sb\OpenWithProgids"]);
    assert!(offered.out.contains("sbrun.Program"), "{offered:?}");
}

#[test]
#[ignore = "needs Wine"]
fn files_are_saved_on_a_network_drive() {
    let calls = [
        r#"WriteContents("a.txt", "one")"#,
        r#"WriteLine("a.txt", 1, "two")"#,
        r#"CreateDirectory("saves\old")"#,
        r#"CopyFile("a.txt", "saves\b.txt")"#,
        r#"ReadLine("saves\b.txt", 1)"#,
        r#"GetFiles("saves")"#,
        r#"DeleteFile("a.txt")"#,
        r#"DeleteDirectory("saves")"#,
        r#"WriteContents("..\outside.txt", 1)"#,
    ];
    let program = calls.map(|call| format!("   TextWindow.Write(File.{call}+\"|\")\n")).concat();
    let folder = folder_with(&[("ada/a.sb", &program)]);
    fs::copy(exe("sbrun.exe"), folder.path("sbrun.exe")).unwrap();
    let drives = PathBuf::from(std::env::var_os("WINEPREFIX").unwrap()).join("dosdevices");
    fs::create_dir_all(drives.join("unc/school")).unwrap();
    fs::remove_file(drives.join("unc/school/home")).ok();
    symlink(folder.path(""), drives.join("unc/school/home")).unwrap();

    // A share's files have no drive letter. Wine would give them that of its drive for all of Linux.
    fs::remove_file(drives.join("z:")).unwrap();
    let (sbrun, program) = (r"\\school\home\sbrun.exe", r"\\school\home\ada\a.sb");
    let formatted = wine(&folder, &[sbrun, "format", program]);
    let done = wine(&folder, &[sbrun, program, "--record", r"\\school\home\ada\a.replay"]);
    symlink("/", drives.join("z:")).unwrap();

    formatted.says(0, "");
    assert!(folder.read("ada/a.sb").starts_with("TextWindow"));
    assert!(done.out.starts_with("SUCCESS|SUCCESS|SUCCESS|SUCCESS|two|1="), "{done:#?}");
    assert!(done.out.ends_with("b.txt;|SUCCESS|SUCCESS|FAILED|"), "{done:#?}");
    let mut left: Vec<_> = fs::read_dir(folder.path("ada")).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    left.sort();
    assert_eq!(left, ["a.replay", "a.sb"]);
}

#[test]
#[ignore = "needs Wine"]
fn the_deepest_lawful_nesting_fits_the_stack() {
    let program = format!("TextWindow.Write({}-1{})", "Math.Abs(".repeat(250), ")".repeat(250));
    folder_with(&[("a.sb", &program)]).run(&["a.sb"]).prints("1");
}

#[test]
#[ignore = "needs Wine"]
fn a_star_is_expanded_in_file_names_but_not_in_a_programs_arguments() {
    let folder = folder_with(&[("a.sb", "TextWindow.Write(Program.GetArgument(1))"), ("b.sb", "x = ")]);
    folder.run(&["check", "*.sb"]).says(1, "b.sb:1");
    folder.run(&["a.sb", "*.sb"]).prints("*.sb");
}

#[test]
#[ignore = "needs Wine"]
fn a_devices_name_is_refused_in_words() {
    let folder = folder_with(&[("a.sb", "File.WriteContents(\"NUL\", 1)\nTextWindow.Write(File.LastError)")]);
    folder.run(&["con.sb"]).says(2, "does not let a file have that name");
    let done = folder.run(&["a.sb"]);
    assert!(done.out.contains("name"), "{done:#?}");
}

#[test]
#[ignore = "needs Wine"]
fn letters_follow_the_layout() {
    for (layout, codes, heard) in [("fr", "24 25 47", "+A(a)-A+Z(z)-Z+M(m)-M"), ("de", "29", "+Z(z)-Z")] {
        let stage = VirtualDesktop::new();
        stage.set_layout(layout);
        let _sbrun = Running::start(&mut stage.sbrun(KEY_LISTENER));
        stage.painted_window(TITLE);
        stage.xdotool(&format!("key {codes}"));
        stage.wait_for_output(heard);
    }
}

/// Sends a window what Windows itself would, where Wine or the window manager would send something else.
fn post(stage: &VirtualDesktop, title: &str, messages: &[(u32, u32, u32)]) {
    let source = project("tests/suite/desktop/post.c");
    assert!(stage.command("x86_64-w64-mingw32-gcc").arg(source).args(["-o", "post.exe"]).status().unwrap().success());
    let numbers = messages.iter().flat_map(|&(message, first, second)| [message, first, second].map(|n| n.to_string()));
    assert!(stage.command(WINE).args(["post.exe", title]).args(numbers).status().unwrap().success());
}

const KEY_DOWN: u32 = 0x100;
const KEY_UP: u32 = 0x101;
const CHARACTER: u32 = 0x102;
const SYSTEM_KEY_DOWN: u32 = 0x104;

#[test]
#[ignore = "needs Wine"]
fn altgr_and_emoji_type_in_the_text_window() {
    let stage = VirtualDesktop::new();
    let program = "TextWindow.Title = \"Quiz\"\nFile.WriteContents(\"typed.txt\", TextWindow.Read())";
    let _sbrun = Running::start(stage.sbrun(program).args(["--text", "window"]));
    stage.painted_window("Quiz");
    let (control, right_alt) = (0x1D << 16, 0x138 << 16);
    let altgr = |message| [(message, 0x11, control), (message, 0x12, right_alt)];
    let characters = |text: &str| Vec::from_iter(text.encode_utf16().map(|unit| (CHARACTER, unit.into(), 0)));
    post(&stage, "Quiz", &[&altgr(KEY_DOWN)[..], &characters("ć"), &altgr(KEY_UP), &characters("😀")].concat());
    stage.xdotool("key Return");
    assert_eq!(wait_for("the answer", || fs::read_to_string(stage.path("typed.txt")).ok()), "ć😀");
}

#[test]
#[ignore = "needs Wine"]
fn alt_f4_closes_the_window() {
    let stage = VirtualDesktop::new();
    let mut sbrun = Running::start(&mut stage.sbrun("GraphicsWindow.Show()"));
    stage.painted_window(TITLE);
    post(&stage, TITLE, &[(SYSTEM_KEY_DOWN, 0x73, 1 << 29 | 0x3E << 16)]);
    assert!(sbrun.status().success());
}

#[cfg(feature = "studio")]
#[test]
#[ignore = "needs Wine"]
fn the_studio_runs_a_typed_program() {
    assert!(exe("sbrun.exe").exists());
    super::studio::type_and_run(&VirtualDesktop::new());
}
