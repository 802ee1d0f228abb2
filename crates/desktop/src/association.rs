//! Tells the system to open `.sb` files with `sbrun open`, for this user only.

use std::io;
use std::path::Path;
use std::process::Command;

fn run(program: &str, arguments: &[&str]) -> io::Result<()> {
    let output = Command::new(program).args(arguments).output();
    let output =
        output.map_err(|error| io::Error::new(error.kind(), format!("{program} can't be started ({error})")))?;
    if output.status.success() {
        return Ok(());
    }
    Err(io::Error::other(format!("{program} said: {}", String::from_utf8_lossy(&output.stderr).trim())))
}

#[cfg(windows)]
pub fn associate(sbrun: &Path) -> io::Result<()> {
    let command = format!("\"{}\" open \"%1\"", sbrun.display());
    for (key, value) in [
        (".sb", "sbrun.Program"),
        ("sbrun.Program", "Small Basic program"),
        (r"sbrun.Program\shell\open\command", &command),
    ] {
        run("reg", &["add", &format!(r"HKCU\Software\Classes\{key}"), "/ve", "/d", value, "/f"])?;
    }
    Ok(())
}

/// Finder hands files only to an application, so this makes a small one.
#[cfg(target_os = "macos")]
pub fn associate(sbrun: &Path) -> io::Result<()> {
    const REGISTER: &str =
        "/System/Library/Frameworks/CoreServices.framework/Frameworks/LaunchServices.framework/Support/lsregister";
    const KINDS: &str = r#"[{"CFBundleTypeExtensions":["sb"],"CFBundleTypeName":"Small Basic program","CFBundleTypeRole":"Viewer","LSHandlerRank":"Owner"}]"#;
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
        &["-replace", "CFBundleDocumentTypes", "-json", KINDS, &format!("{application}/Contents/Info.plist")],
    )?;
    run("codesign", &["--force", "--sign", "-", &application])?;
    run(REGISTER, &["-f", &application])
}

#[cfg(not(any(windows, target_os = "macos")))]
pub fn associate(sbrun: &Path) -> io::Result<()> {
    const KIND: &str = "text/x-small-basic";
    let data = dirs::data_dir().ok_or(io::ErrorKind::NotFound)?;
    // A desktop entry escapes once for the command line, and once more for its own format.
    let escape = |path: String, special: char| path.replace(special, &format!("\\{special}"));
    let sbrun = ['\\', '"', '`', '$', '\\'].into_iter().fold(sbrun.display().to_string(), escape).replace('%', "%%");
    let entry = format!(
        "[Desktop Entry]\nType=Application\nName=sbrun\nComment=Run a Small Basic program\nExec=\"{sbrun}\" open %f\n\
         Terminal=false\nCategories=Education;\nMimeType={KIND};\n"
    );
    let kind = format!(
        "<?xml version=\"1.0\"?>\n<mime-info xmlns=\"http://www.freedesktop.org/standards/shared-mime-info\">\n\
         <mime-type type=\"{KIND}\"><comment>Small Basic program</comment><sub-class-of type=\"text/plain\"/>\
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
