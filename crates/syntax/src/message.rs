//! Something to say to a user, as an id with arguments. Only a front end puts it into words.
//!
//! A message has no `Display` on purpose: its words depend on the reader's language.

use std::path::Path;

/// Makes a [`Message`]: `message!("unknown-member", object, typed = name.of(text))`.
///
/// The id is a literal, so that a test can hold it and its arguments to the catalogue.
#[macro_export]
macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message {
            id: $id,
            arguments: vec![$((stringify!($name), $crate::MessageArg::from($crate::message!(@value $name $($value)?)))),*],
        }
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Message {
    /// Its key in the catalogues.
    pub id: &'static str,
    pub arguments: Vec<(&'static str, MessageArg)>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum MessageArg {
    /// Code, a name, a path or the user's own text. It is never translated.
    Text(String),
    /// A catalogue can choose a plural by it.
    Number(i128),
    /// Words that stand by themselves in any language, such as a cause or a value. Never part of a clause.
    Message(Message),
    /// Shown with commas between them.
    List(Vec<MessageArg>),
}

impl Message {
    /// Text that is not ours to translate, such as code or what a teacher wrote.
    pub fn verbatim(text: impl Into<String>) -> Self {
        message!("verbatim", text = text.into())
    }
}

impl From<Message> for MessageArg {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl From<&Path> for MessageArg {
    fn from(path: &Path) -> Self {
        Self::Text(path.display().to_string())
    }
}

impl<Item: Into<Self>> From<Vec<Item>> for MessageArg {
    fn from(items: Vec<Item>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

macro_rules! arguments_from {
    ($variant:ident, $convert:expr, $($source:ty),*) => {$(
        impl From<$source> for MessageArg {
            fn from(value: $source) -> Self {
                Self::$variant($convert(value))
            }
        }
    )*};
}

arguments_from!(Text, String::from, String, &String, &str, char);
arguments_from!(Number, |number| number as i128, u8, i32, u32, i64, u64, usize);
