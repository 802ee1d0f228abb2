//! The TextWindow in a real terminal, which tmux provides.

use std::time::Duration;

use crate::folder::Folder;

pub struct Tmux(pub Folder);

impl Tmux {
    /// Runs `program`, then shows its status and whether the terminal is back to reading lines.
    fn start(program: &str) -> Self {
        Self::start_with(Folder::with(&[("a.sb", program)]), "a.sb")
    }

    fn start_with(folder: Folder, arguments: &str) -> Self {
        let terminal = Self(folder);
        let after = "echo status $?; stty -a | grep -o '.icanon'; sleep 60";
        let line = format!("trap : INT; '{}' {arguments}; {after}", env!("CARGO_BIN_EXE_sbrun"));
        terminal.tmux(&["new-session", "-d", "-x", "100", "-y", "30", "sh", "-c", &line]);
        terminal
    }

    pub fn tmux(&self, arguments: &[&str]) -> String {
        let output = self.0.process("tmux").args(["-S", "socket"]).args(arguments).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    fn wait_for(&self, text: &str) {
        let screen = || self.tmux(&["capture-pane", "-p"]);
        let mut looks = (0..600).inspect(|_| std::thread::sleep(Duration::from_millis(50)));
        assert!(looks.any(|_| screen().contains(text)), "{text:?} is not in:\n{}", screen());
    }
}

impl Drop for Tmux {
    fn drop(&mut self) {
        self.tmux(&["kill-server"]);
    }
}

#[test]
#[ignore = "needs tmux"]
fn typing_is_filtered_and_the_program_pauses_at_its_end() {
    let program = "TextWindow.CursorLeft = 3\nTextWindow.Write(\"Age?\")\nn = TextWindow.ReadNumber()\n\
        TextWindow.ForegroundColor = \"Red\"\nTextWindow.WriteLine(n * 2)";
    let terminal = Tmux::start(program);
    terminal.wait_for("   Age?");
    terminal.tmux(&["send-keys", "1", "a", "9", "BSpace", "2", "Enter"]);
    terminal.wait_for("   Age?12\n24\nPress any key to continue...");
    assert!(terminal.tmux(&["capture-pane", "-p", "-e"]).contains("38;5;9m"));
    terminal.tmux(&["send-keys", "x"]);
    terminal.wait_for("status 0\n icanon");
}

#[test]
#[ignore = "needs tmux"]
fn ctrl_c_puts_the_terminal_back() {
    for rest in ["x = TextWindow.Read()", "While 1 = 1\nEndWhile"] {
        let terminal = Tmux::start(&format!("TextWindow.WriteLine(\"ready\")\n{rest}"));
        terminal.wait_for("ready");
        terminal.tmux(&["send-keys", "C-c"]);
        terminal.wait_for("status 130\n icanon");
    }
}

#[test]
#[ignore = "needs tmux"]
fn the_user_is_asked_once_about_the_network() {
    let (address, asked) = crate::network::serve();
    let program = format!(
        "For i = 1 To 2\nTextWindow.WriteLine(i + \":\" + Text.GetLength(Network.GetWebPageContents(\"{address}/page\")))\nEndFor"
    );
    for (keys, seen, requests) in [("Y\r", "1:5\n2:5", 2), ("\r", "1:0\n2:0", 0), ("C-c", "status 130\n icanon", 0)] {
        let terminal = Tmux::start(&program);
        terminal.wait_for("wants to use the internet, starting with 127.0.0.1");
        assert_eq!(asked.try_iter().count(), 0);
        terminal.tmux(&["send-keys", keys]);
        terminal.wait_for(seen);
        assert_eq!(asked.try_iter().count(), requests);
    }
}

#[test]
#[ignore = "needs tmux"]
fn a_programs_text_steers_the_terminal_on_no_path() {
    let program = "TextWindow.WriteLine(\"\x1B[41mred\")\nGraphicsWindow.Title = \"\x1B[41mred\"\n\
        Sound.Play(\"\x1B[41mred.wav\")\n";
    for (arguments, count) in
        [("a.sb --replay a.replay", 3), ("extract a.sb", 3), ("format - < a.sb", 3), ("b.sb < a.sb", 1)]
    {
        let files = [("a.sb", program), ("a.replay", "expect title \"x\""), ("b.sb", program.lines().next().unwrap())];
        let terminal = Tmux::start_with(Folder::with(&files), arguments);
        terminal.wait_for("status");
        let screen = terminal.tmux(&["capture-pane", "-p", "-J"]);
        assert!(screen.matches("\u{241B}[41mred").count() >= count, "{arguments}: {screen}");
    }
}

#[test]
#[ignore = "needs tmux"]
fn keys_are_read_while_the_timer_is_busy() {
    let program = "Timer.Interval = 10\nTimer.Tick = Spin\nTextWindow.WriteLine(\"ready\")\n\
        TextWindow.WriteLine(TextWindow.Read() * 2)\nSub Spin\nWhile 1 = 1\nEndWhile\nEndSub";
    let terminal = Tmux::start(program);
    terminal.wait_for("ready");
    terminal.tmux(&["send-keys", "2", "1", "Enter"]);
    terminal.wait_for("42");
}
