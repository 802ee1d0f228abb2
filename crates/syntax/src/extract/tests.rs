//! Listings in the shapes that books and pages give them.

use super::{decode_page, extract};

const LISTING: &str = "\
' Count down
n = 3
While n > 0 And n <> 9
  TextWindow.WriteLine(\"T & \" + n)

  n = n - 1
EndWhile
";

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;").replace('\'', "&#39;")
}

/// `listing` as a page might hold it, each line put through `line`.
fn page(listing: &str, before: &str, line: impl Fn(&str) -> String, after: &str) -> String {
    let lines: String = escaped(listing).lines().map(line).collect();
    let script = "<script>a.b = 1\n".to_owned() + &"a.b = 2\n".repeat(20) + "</script>";
    format!(
        "<html><head>{script}</head><body><p>Try <code>n = 3</code> now.</p><p>Example:</p>{before}{lines}{after}<p>Output:</p></body></html>"
    )
}

fn pages(listing: &str) -> [String; 5] {
    let spaced = |line: &str| line.replace("  ", "&nbsp; ");
    [
        page(listing, "<pre>\n", |line| format!("{line}\r\n"), "</pre>"),
        page(
            listing,
            "<pre><code>",
            |line| line.replace("While", "<span class=k>While</span>") + "\n",
            "</code></pre><pre>3\n2</pre>",
        ),
        page(listing, "<p>", |line| spaced(line) + "<br />\n", "</p>"),
        page(
            listing,
            "",
            |line| format!("<p>\n{}</p>\n", if line.is_empty() { "&nbsp;".to_owned() } else { spaced(line) }),
            "",
        ),
        page(listing, "<div style='white-space: pre'>", |line| format!("<div>{line}<br></div>"), "</div>"),
    ]
}

#[test]
fn the_whole_listing_wins_over_the_fragments_before_it() {
    let chapter = format!(
        "We start with this line:\nTextWindow.WriteLine(3)\nHere it all is.\nExample:\n\n{LISTING}\nOutput:\nIt counts down.\n"
    );
    assert_eq!(extract(&chapter).as_deref(), Some(LISTING));
    assert_eq!(extract(&chapter.replace('\n', "\r\n")).as_deref(), Some(LISTING));
    assert_eq!(extract(&chapter.replace("\n  ", "\n\u{A0}\u{A0}")).as_deref(), Some(LISTING));
    assert_eq!(extract(&chapter.replace('\n', "\n\n")).as_deref(), Some(LISTING));
}

#[test]
fn a_page_may_lay_out_its_listing_in_many_ways() {
    for page in pages(LISTING) {
        assert_eq!(extract(&page).as_deref(), Some(LISTING), "{page}");
    }
}

#[test]
fn a_label_at_either_end_stays_if_a_goto_uses_it() {
    let listing = "start:\nTextWindow.Write(1)\nGoto start\nGoto done\ndone:\n";
    assert_eq!(extract(&format!("Example:\n{listing}Notes:\n")).as_deref(), Some(listing));
}

#[test]
fn line_numbers_are_left_behind() {
    let numbered: String = LISTING.lines().zip(1..).map(|(line, number)| format!("{number}. {line}\n")).collect();
    assert_eq!(extract(&numbered).as_deref(), Some(LISTING));
}

#[test]
fn a_misprint_does_not_cut_the_listing_in_two() {
    let listing = LISTING.replace("+ n)", "+\nn)");
    assert_eq!(extract(&format!("Type this in now.\n{listing}That is all for today.")), Some(listing));
}

#[test]
fn tags_in_a_listing_do_not_make_a_text_into_a_page() {
    let listing = "page = \"<html><p>Hi</p><br>\"\nFile.WriteContents(\"a.html\", page)\n";
    assert_eq!(extract(listing).as_deref(), Some(listing));
}

#[test]
fn prose_has_no_listing() {
    for text in [
        "",
        "Example:\n'Twas a fine day.\nElse\n",
        "The rule is this.\narea = width * height\n",
        "<html><p>Hello</p></html>",
    ] {
        assert_eq!(extract(text), None, "{text}");
    }
}

#[test]
#[ignore = "needs the book in ../shared"]
fn the_shared_books_chapter_gives_its_listing() {
    #[expect(clippy::disallowed_methods, reason = "the book is on the disk")]
    let read = |path| std::fs::read(format!("{}/../../../shared/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let shared = |path| crate::source::decode_text(&read(path));

    let listing = shared("book/TicTacToe.sb");
    assert_eq!(extract(&shared("book/chapter-6.txt")).as_ref(), Some(&listing));
    for page in pages(&listing) {
        assert_eq!(extract(&page).as_ref(), Some(&listing));
    }
    assert_eq!(extract(&shared("book/three-levels-article.txt")), None);
}

#[test]
fn a_page_is_read_in_the_encoding_that_it_declares_unless_it_is_unicode() {
    let listing = "x = \"Cześć\"\nTextWindow.WriteLine(x)\nTextWindow.WriteLine(x)\n";
    for meta in ["charset=\"windows-1250\"", "http-equiv=Content-Type content='text/html; Charset=Windows-1250'"] {
        let page = format!("<html><head><meta {meta}></head><body><pre>{listing}</pre>");
        for bytes in [&*encoding_rs::WINDOWS_1250.encode(&page).0, page.as_bytes()] {
            assert_eq!(extract(&decode_page(bytes).text).as_deref(), Some(listing));
        }
    }
}

#[test]
fn every_listing_is_found_in_the_pages_order() {
    let (first, last) = ("Turtle.Move(1)\n", "Turtle.Turn(2)\n");
    let found =
        super::listings(&format!("{first}And then comes this.\n{LISTING}And last of all this.\n{last}")).unwrap();
    assert_eq!((found.all, found.main), ([first, LISTING, last].map(String::from).to_vec(), 1));
}
