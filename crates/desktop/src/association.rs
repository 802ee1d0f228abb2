//! Tells the system to open `.sb` files with `sbrun open`, for this user only.

use std::io;
use std::path::Path;
use std::process::Command;

use messages::Catalogue;
use session::files::{cause, failure};
use syntax::message;

fn run(program: &str, arguments: &[&str]) -> io::Result<()> {
    let output = Command::new(program).args(arguments).output();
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
    let label = catalogue.word(&message!("associate-kind"));
    let command = format!("\"{}\" open \"%1\"", sbrun.display());
    for (key, value) in
        [(".sb", "sbrun.Program"), ("sbrun.Program", label.as_str()), (r"sbrun.Program\shell\open\command", &command)]
    {
        run("reg", &["add", &format!(r"HKCU\Software\Classes\{key}"), "/ve", "/d", value, "/f"])?;
    }
    Ok(())
}

/// Finder hands files only to an application, so this makes a small one.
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
    let application = folder.join("sbrun.app").display().to_string();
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
         Terminal=false\nCategories=Education;\nMimeType={KIND};\n"
    );
    let kind = format!(
        "<?xml version=\"1.0\"?>\n<mime-info xmlns=\"http://www.freedesktop.org/standards/shared-mime-info\">\n\
         <mime-type type=\"{KIND}\"><comment>{label}</comment><sub-class-of type=\"text/plain\"/>\
         <glob pattern=\"*.sb\"/></mime-type>\n</mime-info>\n"
    );
    for (folder, name, text) in [("applications", "sbrun.desktop", entry), ("mime/packages", "sbrun.xml", kind)] {
        std::fs::create_dir_all(data.join(folder))?;
        std::fs::write(data.join(folder).join(name), text)?;
    }
    std::fs::create_dir_all(dirs::config_dir().ok_or(io::ErrorKind::NotFound)?)?;
    run("update-mime-database", &[&data.join("mime").to_string_lossy()])?;
    run("xdg-mime", &["default", "sbrun.desktop", KIND])
}
