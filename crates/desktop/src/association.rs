//! Tells the system to open `.sb` files with `sbrun open`, for this user only.

use std::io;
use std::path::Path;

use messages::Catalogue;
use session::files::failure;
use syntax::message;

#[cfg(not(windows))]
fn run(program: &str, arguments: &[&str]) -> io::Result<()> {
    use session::files::cause;

    let output = std::process::Command::new(program).args(arguments).output();
    let output = output.map_err(|error| {
        failure(error.kind(), message!("cause-tool-not-started", tool = program, cause = cause(&error)))
    })?;
    if output.status.success() {
        return Ok(());
    }
    let words = String::from_utf8_lossy(&output.stderr);
    Err(failure(io::ErrorKind::Other, message!("cause-tool-failed", tool = program, words = words.trim())))
}

#[cfg(windows)]
pub fn associate(catalogue: &Catalogue, sbrun: &Path) -> io::Result<()> {
    use windows_registry::CURRENT_USER;
    use windows_sys::Win32::UI::Shell::{SHCNE_ASSOCCHANGED, SHCNF_IDLIST, SHChangeNotify};

    const KIND: &str = "sbrun.Program";
    const CHOICES: &str = r"Software\Microsoft\Windows\CurrentVersion\Explorer\FileExts\.sb";
    let windowed = sbrun.with_file_name("sbrun-studio.exe");
    let program = if windowed.is_file() { &windowed } else { sbrun };
    for (key, name, value) in [
        (".sb".to_owned(), "", KIND.to_owned()),
        (r".sb\OpenWithProgids".to_owned(), KIND, String::new()),
        (KIND.to_owned(), "", catalogue.word(&message!("associate-kind"))),
        (format!(r"{KIND}\DefaultIcon"), "", format!("\"{}\",0", program.display())),
        (format!(r"{KIND}\shell\open\command"), "", format!("\"{}\" open \"%1\"", program.display())),
    ] {
        CURRENT_USER.create(format!(r"Software\Classes\{key}"))?.set_string(name, value)?;
    }
    #[allow(unsafe_code, reason = "Explorer is told directly")]
    // SAFETY: this event takes no items.
    unsafe {
        SHChangeNotify(SHCNE_ASSOCCHANGED as i32, SHCNF_IDLIST, std::ptr::null(), std::ptr::null());
    }

    // What the user has chosen with "Open with" wins, and no program may change it.
    let chosen = [r"UserChoiceLatest\ProgId", "UserChoiceLatest", "UserChoice"]
        .into_iter()
        .find_map(|key| CURRENT_USER.open(format!(r"{CHOICES}\{key}")).ok()?.get_string("ProgId").ok());
    match chosen.map(|chosen| chosen.to_lowercase()) {
        Some(chosen) if !chosen.trim_start_matches(r"applications\").starts_with("sbrun") => {
            Err(failure(io::ErrorKind::Other, message!("cause-other-app-chosen")))
        }
        _ => Ok(()),
    }
}

/// Finder hands files only to an application that asks for them, so this makes a small one.
#[cfg(target_os = "macos")]
pub fn associate(catalogue: &Catalogue, sbrun: &Path) -> io::Result<()> {
    const REGISTER: &str =
        "/System/Library/Frameworks/CoreServices.framework/Frameworks/LaunchServices.framework/Support/lsregister";
    let label = catalogue.word(&message!("associate-kind"));
    let kinds = format!(
        r#"[{{"CFBundleTypeExtensions":["sb"],"CFBundleTypeName":"{label}","CFBundleTypeRole":"Viewer","LSHandlerRank":"Owner"}}]"#
    );
    let folder = dirs::home_dir().ok_or(io::ErrorKind::NotFound)?.join("Applications");
    std::fs::create_dir_all(&folder)?;
    // The download is called sbrun.app, and may be in this folder too.
    let application = folder.join("sbrun opener.app").display().to_string();
    let sbrun = sbrun.display().to_string().replace('\\', "\\\\").replace('"', "\\\"");
    let start = |words: &str| format!("do shell script quoted form of \"{sbrun}\" & {words} & \" >/dev/null 2>&1 &\"");
    let (studio, open) = (start("\" studio\""), start("\" open \" & quoted form of POSIX path of chosenFile"));
    let script = format!(
        "on run\n{studio}\nend run\non open chosenFiles\nrepeat with chosenFile in chosenFiles\n{open}\nend repeat\nend open"
    );
    run("osacompile", &["-o", &application, "-e", &script])?;
    run(
        "plutil",
        &["-replace", "CFBundleDocumentTypes", "-json", &kinds, &format!("{application}/Contents/Info.plist")],
    )?;
    run("codesign", &["--force", "--sign", "-", &application])?;
    run(REGISTER, &["-f", &application])
}

#[cfg(not(any(windows, target_os = "macos")))]
pub fn associate(catalogue: &Catalogue, sbrun: &Path) -> io::Result<()> {
    const KIND: &str = "text/x-small-basic";
    let data = dirs::data_dir().ok_or(io::ErrorKind::NotFound)?;
    // A desktop entry escapes once for the command line, and once more for its own format.
    let escape = |path: String, special: char| path.replace(special, &format!("\\{special}"));
    let sbrun = ['\\', '"', '`', '$', '\\'].into_iter().fold(sbrun.display().to_string(), escape).replace('%', "%%");
    let [label, action] = [message!("associate-kind"), message!("associate-action")].map(|text| catalogue.word(&text));
    let entry = format!(
        "[Desktop Entry]\nType=Application\nName=sbrun\nComment={action}\nExec=\"{sbrun}\" open %f\n\
         Icon=sbrun\nTerminal=false\nCategories=Education;\nMimeType={KIND};\n"
    );
    let kind = format!(
        "<?xml version=\"1.0\"?>\n<mime-info xmlns=\"http://www.freedesktop.org/standards/shared-mime-info\">\n\
         <mime-type type=\"{KIND}\"><comment>{label}</comment><sub-class-of type=\"text/plain\"/>\
         <glob pattern=\"*.sb\"/></mime-type>\n</mime-info>\n"
    );
    for (folder, name, contents) in [
        ("applications", "sbrun.desktop", entry.as_bytes()),
        ("mime/packages", "sbrun.xml", kind.as_bytes()),
        ("icons/hicolor/512x512/apps", "sbrun.png", crate::ICON),
    ] {
        std::fs::create_dir_all(data.join(folder))?;
        std::fs::write(data.join(folder).join(name), contents)?;
    }
    std::fs::create_dir_all(dirs::config_dir().ok_or(io::ErrorKind::NotFound)?)?;
    run("update-mime-database", &[&data.join("mime").to_string_lossy()])?;
    run("xdg-mime", &["default", "sbrun.desktop", KIND])
}
