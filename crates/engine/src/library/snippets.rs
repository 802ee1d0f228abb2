//! The code that an editor writes for a picture or a sound, and what it must recognize to place that.

/// Small Basic 1.2 finds a file only by its whole path, which starts with this.
pub const OWN_FOLDER: &str = "Program.Directory";

/// The expression for a file beside the program.
pub fn path(file: &str) -> String {
    format!("{OWN_FOLDER} + \"\\{file}\"")
}

pub fn shape(variable: &str, file: &str, (x, y): (u32, u32)) -> Vec<String> {
    vec![format!("{variable} = Shapes.AddImage({})", path(file)), format!("Shapes.Move({variable}, {x}, {y})")]
}

pub fn background(file: &str) -> Vec<String> {
    vec![format!("GraphicsWindow.DrawResizedImage({}, 0, 0, GraphicsWindow.Width, GraphicsWindow.Height)", path(file))]
}

/// A game must not wait for its sound, and one that has been played is silent until it is stopped.
pub fn repeated_sound(file: &str) -> Vec<String> {
    vec![format!("Sound.Stop({})", path(file)), format!("Sound.Play({})", path(file))]
}

pub fn single_sound(file: &str) -> Vec<String> {
    vec![format!("Sound.PlayAndWait({})", path(file))]
}

pub fn adds_picture(line: &str) -> bool {
    plain(line).contains("shapes.addimage(")
}

/// A background needs the window's size, and hides an earlier one.
pub fn comes_before_background(line: &str) -> bool {
    let line = plain(line);
    ["graphicswindow.width=", "graphicswindow.height="].iter().any(|start| line.starts_with(start))
        || line.ends_with(",0,0,graphicswindow.width,graphicswindow.height)")
}

pub fn ends_program(line: &str) -> bool {
    plain(line).starts_with("program.end(")
}

fn plain(line: &str) -> String {
    line.to_lowercase().split_whitespace().collect()
}
