//! The Network object, against a server of the test's own on the loopback address.

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver};

use crate::folder::Folder;

const GZIPPED_HI: &[u8] = b"\x1f\x8b\x08\0\0\0\0\0\0\x03\xcb\xc8\x04\0\xac\x2a\x93\xd8\x02\0\0\0";

/// Gives the server's address, and the paths that it is asked for.
pub fn serve() -> (String, Receiver<String>) {
    let (listener, (sender, asked)) = (TcpListener::bind("127.0.0.1:0").unwrap(), mpsc::channel());
    let address = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        listener.incoming().take(100).try_for_each(|stream| sender.send(reply(stream.unwrap())))
    });
    (address, asked)
}

fn reply(mut stream: TcpStream) -> String {
    let request: Vec<_> =
        BufReader::new(&stream).lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
    let path = request[0].split(' ').nth(1).unwrap().to_owned();
    let (status, body) = match path.as_str() {
        "/page" => ("200 OK", "héllo".into()),
        "/moved" => ("302 Found\r\nLocation: /page", Vec::new()),
        "/circle" => ("302 Found\r\nLocation: /circle", Vec::new()),
        "/to-odd" => ("302 Found\r\nLocation: ä \"<`", Vec::new()),
        "/%C3%A4%20%22%3C%60" => ("200 OK", "odd".into()),
        "/packed" => ("200 OK\r\nContent-Encoding: gzip", GZIPPED_HI.into()),
        "/huge" => ("200 OK", vec![b'x'; 40 << 20]),
        "/picture" => ("200 OK", include_bytes!("../../programs/TicTacToeLevels/doughnut.png").to_vec()),
        _ => ("404 Not Found", "sorry".into()),
    };
    // The client hangs up on a reply that is too large.
    let _ = write!(stream, "HTTP/1.1 {status}\r\nConnection: close\r\n\r\n").and_then(|()| stream.write_all(&body));
    path
}

fn folder_with_program(address: &str) -> Folder {
    let pages = ["page", "moved", "gone", "circle", "huge"]
        .map(|page| format!("TextWindow.Write(Network.GetWebPageContents(at + \"{page}\") + \"|\")\n"));
    let rest = "path = Network.DownloadFile(at + \"page\")\nIf path <> \"\" Then\nTextWindow.Write(File.ReadContents(path))\nEndIf\n\
        TextWindow.Write(\"|\" + (ImageList.GetWidthOfImage(ImageList.LoadImage(at + \"picture\")) - 84))";
    Folder::with(&[("a.sb", &format!("at = \"{address}/\"\n{}{rest}", pages.concat())), ("a.replay", "")])
}

#[test]
fn redirects_are_followed_and_failures_give_an_empty_text() {
    const PRINTED: &str = "héllo|héllo||||héllo|0";
    let (address, asked) = serve();
    let folder = folder_with_program(&address);
    folder.run(&["a.sb", "--allow-network", "--replay", "a.replay"]).prints(PRINTED);
    folder.run(&["a.sb", "--allow-network", "--record", "b.replay"]).prints(PRINTED);
    asked.try_iter().for_each(drop);
    folder.run(&["a.sb", "--replay", "b.replay"]).prints(PRINTED);
    assert!(asked.try_iter().all(|path| path == "/picture"));
}

#[test]
fn addresses_are_escaped_and_replies_unpacked() {
    let (address, _asked) = serve();
    let pages = ["ä \" + Text.GetCharacter(34) + \"<`", "to-odd", "packed"];
    let program =
        pages.map(|page| format!("TextWindow.Write(Network.GetWebPageContents(\"{address}/{page}\") + \"|\")\n"));
    Folder::with(&[("a.sb", &program.concat())]).run(&["a.sb", "--allow-network"]).prints("odd|odd|hi|");
}

#[test]
fn without_the_option_nothing_is_sent() {
    let (address, asked) = serve();
    let done = folder_with_program(&address).run(&["a.sb"]);
    assert!(done.out.starts_with("||||||"), "{done:?}");
    assert_eq!((done.err.matches("--allow-network").count(), asked.try_iter().count()), (1, 0));
}
