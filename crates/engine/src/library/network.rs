//! The Network object. Any failure gives an empty text.

use std::task::Poll;

use super::{Context, object};
use crate::host::{Answer, Request};

fn fetch(cx: &mut Context, request: &Request) -> Poll<String> {
    cx.ask_patiently(request).map(|answer| if let Answer::Text(text) = answer { text } else { String::new() })
}

/// Fetches things from the web. It works only when the program is run with `--allow-network`.
#[object]
impl Network {
    /// Saves what is at a web address in a temporary file, and gives you the path of that file. If
    /// it fails you get an empty text.
    ///
    /// ~~~smallbasic
    /// path = Network.DownloadFile("https://example.com/")
    /// TextWindow.WriteLine("Saved in: " + path)
    /// ~~~
    #[method(DownloadFile)]
    fn download_file(
        cx: &mut Context,
        /// The web address.
        url: String,
    ) -> Poll<String> {
        fetch(cx, &Request::Download(&url))
    }

    /// Gives you the text of a web page. If it fails you get an empty text.
    ///
    /// ~~~smallbasic
    /// page = Network.GetWebPageContents("https://example.com/")
    /// TextWindow.WriteLine(Text.GetLength(page) + " characters")
    /// ~~~
    #[method(GetWebPageContents)]
    fn web_page_contents(
        cx: &mut Context,
        /// The web address.
        url: String,
    ) -> Poll<String> {
        fetch(cx, &Request::WebPage(&url))
    }
}
