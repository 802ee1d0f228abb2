//! The File object. The host decides which files a program may use.

use syntax::{Message, message};

use super::{Context, object};
use crate::host::{Answer, FileRequest, Request};
use crate::value::{Array, Number, Value};

/// Asks the host, and keeps `File.LastError` up to date.
fn ask(cx: &mut Context, request: FileRequest) -> Answer {
    let answer = cx.ask(&Request::File(request));
    cx.world.file_error = if let Answer::Failed(cause) = &answer { cause.as_str().into() } else { Value::EMPTY };
    answer
}

fn change(cx: &mut Context, request: FileRequest) -> &'static str {
    if ask(cx, request) == Answer::Done { "SUCCESS" } else { "FAILED" }
}

fn read(cx: &mut Context, path: &str, request: FileRequest) -> String {
    match ask(cx, request) {
        Answer::Text(text) => return text,
        Answer::Missing if !cx.world.hints.intent.own_file_reads.contains(&cx.span) => {
            cx.hint(|| message!("hint-no-file", path))
        }
        _ => {}
    }
    String::new()
}

fn list(cx: &mut Context, request: FileRequest) -> Value {
    match ask(cx, request) {
        Answer::List(paths) => Array::list(paths.into_iter().map(Value::from).collect()),
        _ => "FAILED".into(),
    }
}

fn put_line(cx: &mut Context, path: &str, number: Number, text: &str, replace: bool) -> &'static str {
    let line = number.to_double().max(0.0);
    let is_whole = number.without_trailing_zeros().as_int().is_some();
    change(cx, FileRequest::PutLine { path, line: line as usize, is_whole, text, replace })
}

/// Saves text in files and reads it back. A program may use the files in its own folder. Methods
/// that change something give SUCCESS or FAILED.
#[object]
impl File {
    /// Says why the last File method failed. It is empty if that method worked.
    ///
    /// ~~~smallbasic
    /// File.DeleteDirectory("no such folder")
    /// TextWindow.WriteLine(File.LastError)
    /// ~~~
    #[get(LastError)]
    fn last_error(cx: &mut Context) -> Value {
        cx.world.file_error.clone()
    }

    #[set(LastError)]
    fn set_last_error(cx: &mut Context, message: &Value) {
        cx.world.file_error = message.clone();
    }

    /// Gives you all the text in a file. A file that is not there gives an empty text.
    ///
    /// ~~~smallbasic
    /// path = File.GetTemporaryFilePath()
    /// File.AppendContents(path, "apples")
    /// File.AppendContents(path, "pears")
    /// TextWindow.Write(File.ReadContents(path))
    /// ~~~
    #[method(ReadContents)]
    fn read_contents(
        cx: &mut Context,
        /// The name of the file, with its folder if it is in another one.
        #[takes(Path)]
        file_path: String,
    ) -> String {
        read(cx, &file_path, FileRequest::Read(&file_path))
    }

    /// Gives you one line of a file. The first is line 1.
    ///
    /// ~~~smallbasic
    /// path = File.GetTemporaryFilePath()
    /// File.AppendContents(path, "apples")
    /// File.AppendContents(path, "pears")
    /// TextWindow.WriteLine(File.ReadLine(path, 2))
    /// ~~~
    #[method(ReadLine)]
    fn read_line(
        cx: &mut Context,
        /// The name of the file, with its folder if it is in another one.
        #[takes(Path)]
        file_path: String,
        /// Which line. The first is 1.
        line_number: i32,
    ) -> String {
        let line = usize::try_from(line_number).map_or(usize::MAX, |line| line.max(1));
        read(cx, &file_path, FileRequest::ReadLine(&file_path, line))
    }

    /// Saves a text in a file. Whatever the file held before is gone.
    ///
    /// ~~~smallbasic
    /// path = File.GetTemporaryFilePath()
    /// File.WriteContents(path, "Best score: 12")
    /// TextWindow.WriteLine(File.ReadContents(path))
    /// ~~~
    #[method(WriteContents, WRITES_FILE)]
    fn write_contents(
        cx: &mut Context,
        /// The name of the file, with its folder if it is in another one.
        #[takes(Path)]
        file_path: String,
        /// The text to save.
        contents: String,
    ) -> &'static str {
        change(cx, FileRequest::Write(&file_path, &contents))
    }

    /// Adds a line to the end of a file.
    ///
    /// ~~~smallbasic
    /// path = File.GetTemporaryFilePath()
    /// File.AppendContents(path, "apples")
    /// File.AppendContents(path, "pears")
    /// TextWindow.WriteLine(File.ReadLine(path, 1))
    /// ~~~
    #[method(AppendContents, WRITES_FILE)]
    fn append_contents(
        cx: &mut Context,
        /// The name of the file, with its folder if it is in another one.
        #[takes(Path)]
        file_path: String,
        /// The text of the line.
        contents: String,
    ) -> &'static str {
        change(cx, FileRequest::AppendLine(&file_path, &contents))
    }

    /// Replaces one line of a file. If the file is not that long, the line is added at the end.
    ///
    /// ~~~smallbasic
    /// path = File.GetTemporaryFilePath()
    /// File.AppendContents(path, "apples")
    /// File.AppendContents(path, "pears")
    /// File.WriteLine(path, 1, "plums")
    /// TextWindow.Write(File.ReadContents(path))
    /// ~~~
    #[method(WriteLine, WRITES_FILE)]
    fn write_line(
        cx: &mut Context,
        /// The name of the file, with its folder if it is in another one.
        #[takes(Path)]
        file_path: String,
        /// Which line. The first is 1.
        line_number: Number,
        /// The text of the line.
        contents: String,
    ) -> &'static str {
        put_line(cx, &file_path, line_number, &contents, true)
    }

    /// Squeezes a new line into a file. The lines from there on move down.
    ///
    /// ~~~smallbasic
    /// path = File.GetTemporaryFilePath()
    /// File.AppendContents(path, "apples")
    /// File.AppendContents(path, "pears")
    /// File.InsertLine(path, 2, "plums")
    /// TextWindow.Write(File.ReadContents(path))
    /// ~~~
    #[method(InsertLine, WRITES_FILE)]
    fn insert_line(
        cx: &mut Context,
        /// The name of the file, with its folder if it is in another one.
        #[takes(Path)]
        file_path: String,
        /// Which line. The first is 1.
        line_number: Number,
        /// The text of the line.
        contents: String,
    ) -> &'static str {
        put_line(cx, &file_path, line_number, &contents, false)
    }

    /// Copies a file to a new name, or into a folder. A file that already has that name is
    /// replaced.
    ///
    /// ~~~smallbasic
    /// path = File.GetTemporaryFilePath()
    /// File.AppendContents(path, "apples")
    /// File.AppendContents(path, "pears")
    /// File.CopyFile(path, path + "-copy")
    /// TextWindow.WriteLine(File.ReadLine(path + "-copy", 1))
    /// ~~~
    #[method(CopyFile)]
    fn copy_file(
        cx: &mut Context,
        /// The file to copy.
        #[takes(Path)]
        source_file_path: String,
        /// The name for the copy, or the folder to put it in.
        #[takes(Path)]
        destination_file_path: String,
    ) -> Result<&'static str, Message> {
        if destination_file_path.is_empty() {
            return Err(message!("copy-needs-destination"));
        }
        Ok(change(cx, FileRequest::Copy { from: &source_file_path, to: &destination_file_path }))
    }

    /// Deletes a file for good.
    ///
    /// ~~~smallbasic
    /// path = File.GetTemporaryFilePath()
    /// TextWindow.WriteLine(File.DeleteFile(path))
    /// ~~~
    #[method(DeleteFile)]
    fn delete_file(
        cx: &mut Context,
        /// The name of the file, with its folder if it is in another one.
        #[takes(Path)]
        file_path: String,
    ) -> &'static str {
        change(cx, FileRequest::Delete(&file_path))
    }

    /// Makes a new folder.
    ///
    /// ~~~smallbasic
    /// folder = File.GetTemporaryFilePath() + "-folder"
    /// TextWindow.WriteLine(File.CreateDirectory(folder))
    /// ~~~
    #[method(CreateDirectory)]
    fn create_directory(
        cx: &mut Context,
        /// The name of the folder.
        #[takes(Path)]
        directory_path: String,
    ) -> &'static str {
        change(cx, FileRequest::CreateFolder(&directory_path))
    }

    /// Deletes a folder and everything in it, for good.
    ///
    /// ~~~smallbasic
    /// folder = File.GetTemporaryFilePath() + "-folder"
    /// File.CreateDirectory(folder)
    /// TextWindow.WriteLine(File.DeleteDirectory(folder))
    /// ~~~
    #[method(DeleteDirectory)]
    fn delete_directory(
        cx: &mut Context,
        /// The name of the folder.
        #[takes(Path)]
        directory_path: String,
    ) -> &'static str {
        change(cx, FileRequest::DeleteFolder(&directory_path))
    }

    /// Gives an array with the path of each file in a folder.
    ///
    /// ~~~smallbasic
    /// files = File.GetFiles(Program.Directory)
    /// For i = 1 To Array.GetItemCount(files)
    ///   TextWindow.WriteLine(files[i])
    /// EndFor
    /// ~~~
    #[method(GetFiles)]
    fn files(
        cx: &mut Context,
        /// The name of the folder.
        #[takes(Path)]
        directory_path: String,
    ) -> Value {
        list(cx, FileRequest::ListFiles(&directory_path))
    }

    /// Gives an array with the path of each folder inside a folder.
    ///
    /// ~~~smallbasic
    /// folders = File.GetDirectories(Program.Directory)
    /// TextWindow.WriteLine(Array.GetItemCount(folders) + " folders")
    /// ~~~
    #[method(GetDirectories)]
    fn directories(
        cx: &mut Context,
        /// The name of the folder.
        #[takes(Path)]
        directory_path: String,
    ) -> Value {
        list(cx, FileRequest::ListFolders(&directory_path))
    }

    /// Makes an empty file for rough work, and gives you its path. It is thrown away when the
    /// program ends.
    ///
    /// ~~~smallbasic
    /// path = File.GetTemporaryFilePath()
    /// File.WriteContents(path, "rough notes")
    /// TextWindow.WriteLine(File.ReadContents(path))
    /// ~~~
    #[method(GetTemporaryFilePath)]
    fn temporary_file_path(cx: &mut Context) -> String {
        match cx.ask(&Request::File(FileRequest::CreateTemporary)) {
            Answer::Text(path) => path,
            _ => String::new(),
        }
    }

    /// Gives a good path for saving things like a best score: beside your program, with the same
    /// name.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(File.GetSettingsFilePath())
    /// ~~~
    #[method(GetSettingsFilePath)]
    fn settings_file_path(cx: &mut Context) -> String {
        std::path::Path::new(&cx.world.setup.program).with_extension("settings").to_string_lossy().into_owned()
    }
}
