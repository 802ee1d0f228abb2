//! The Dictionary object. The web service behind it is gone, so it reads a teacher's word lists.

use syntax::message;

use super::{Context, object};
use crate::host::{Answer, Effect, Request};

fn look_up(cx: &mut Context, list: &str, word: &str) -> String {
    cx.host_here().emit(Effect::Notice(&message!("notice-offline-dictionary")));
    match cx.host_here().ask(&Request::Definition { list, word }) {
        Answer::Text(meaning) => meaning,
        _ if word.trim().is_empty() => String::new(),
        _ => format!("{word}: to look this up, I need a word list called {list}.txt."),
    }
}

/// Looks up words in word lists that your teacher can give you. A word that is not in the list
/// gives an empty text.
#[object]
impl Dictionary {
    /// Tells what an English word means.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Dictionary.GetDefinition("turtle"))
    /// ~~~
    #[method(GetDefinition)]
    fn definition(
        cx: &mut Context,
        /// The word to look up.
        word: String,
    ) -> String {
        look_up(cx, "English", &word)
    }

    /// The same as `Dictionary.GetDefinition`.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Dictionary.GetDefinitionEnglishToEnglish("turtle"))
    /// ~~~
    #[method(GetDefinitionEnglishToEnglish)]
    fn english_to_english(
        cx: &mut Context,
        /// The word to look up.
        word: String,
    ) -> String {
        look_up(cx, "English", &word)
    }

    /// Explains an English word in French.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Dictionary.GetDefinitionEnglishToFrench("cat"))
    /// ~~~
    #[method(GetDefinitionEnglishToFrench)]
    fn english_to_french(
        cx: &mut Context,
        /// The word to look up.
        word: String,
    ) -> String {
        look_up(cx, "EnglishToFrench", &word)
    }

    /// Explains a French word in English.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Dictionary.GetDefinitionFrenchToEnglish("chat"))
    /// ~~~
    #[method(GetDefinitionFrenchToEnglish)]
    fn french_to_english(
        cx: &mut Context,
        /// The word to look up.
        word: String,
    ) -> String {
        look_up(cx, "FrenchToEnglish", &word)
    }

    /// Explains an English word in German.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Dictionary.GetDefinitionEnglishToGerman("cat"))
    /// ~~~
    #[method(GetDefinitionEnglishToGerman)]
    fn english_to_german(
        cx: &mut Context,
        /// The word to look up.
        word: String,
    ) -> String {
        look_up(cx, "EnglishToGerman", &word)
    }

    /// Explains a German word in English.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Dictionary.GetDefinitionGermanToEnglish("Katze"))
    /// ~~~
    #[method(GetDefinitionGermanToEnglish)]
    fn german_to_english(
        cx: &mut Context,
        /// The word to look up.
        word: String,
    ) -> String {
        look_up(cx, "GermanToEnglish", &word)
    }

    /// Explains an English word in Italian.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Dictionary.GetDefinitionEnglishToItalian("cat"))
    /// ~~~
    #[method(GetDefinitionEnglishToItalian)]
    fn english_to_italian(
        cx: &mut Context,
        /// The word to look up.
        word: String,
    ) -> String {
        look_up(cx, "EnglishToItalian", &word)
    }

    /// Explains an Italian word in English.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Dictionary.GetDefinitionItalianToEnglish("gatto"))
    /// ~~~
    #[method(GetDefinitionItalianToEnglish)]
    fn italian_to_english(
        cx: &mut Context,
        /// The word to look up.
        word: String,
    ) -> String {
        look_up(cx, "ItalianToEnglish", &word)
    }

    /// Explains an English word in Japanese.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Dictionary.GetDefinitionEnglishToJapanese("cat"))
    /// ~~~
    #[method(GetDefinitionEnglishToJapanese)]
    fn english_to_japanese(
        cx: &mut Context,
        /// The word to look up.
        word: String,
    ) -> String {
        look_up(cx, "EnglishToJapanese", &word)
    }

    /// Explains a Japanese word in English.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Dictionary.GetDefinitionJapaneseToEnglish("猫"))
    /// ~~~
    #[method(GetDefinitionJapaneseToEnglish)]
    fn japanese_to_english(
        cx: &mut Context,
        /// The word to look up.
        word: String,
    ) -> String {
        look_up(cx, "JapaneseToEnglish", &word)
    }

    /// Explains an English word in Korean.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Dictionary.GetDefinitionEnglishToKorean("cat"))
    /// ~~~
    #[method(GetDefinitionEnglishToKorean)]
    fn english_to_korean(
        cx: &mut Context,
        /// The word to look up.
        word: String,
    ) -> String {
        look_up(cx, "EnglishToKorean", &word)
    }

    /// Explains a Korean word in English.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Dictionary.GetDefinitionKoreanToEnglish("고양이"))
    /// ~~~
    #[method(GetDefinitionKoreanToEnglish)]
    fn korean_to_english(
        cx: &mut Context,
        /// The word to look up.
        word: String,
    ) -> String {
        look_up(cx, "KoreanToEnglish", &word)
    }

    /// Explains an English word in Simplified Chinese.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Dictionary.GetDefinitionEnglishToSimplifiedChinese("cat"))
    /// ~~~
    #[method(GetDefinitionEnglishToSimplifiedChinese)]
    fn english_to_simplified_chinese(
        cx: &mut Context,
        /// The word to look up.
        word: String,
    ) -> String {
        look_up(cx, "EnglishToSimplifiedChinese", &word)
    }

    /// Explains a Simplified Chinese word in English.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Dictionary.GetDefinitionSimplifiedChineseToEnglish("猫"))
    /// ~~~
    #[method(GetDefinitionSimplifiedChineseToEnglish)]
    fn simplified_chinese_to_english(
        cx: &mut Context,
        /// The word to look up.
        word: String,
    ) -> String {
        look_up(cx, "SimplifiedChineseToEnglish", &word)
    }

    /// Explains an English word in Spanish.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Dictionary.GetDefinitionEnglishToSpanish("cat"))
    /// ~~~
    #[method(GetDefinitionEnglishToSpanish)]
    fn english_to_spanish(
        cx: &mut Context,
        /// The word to look up.
        word: String,
    ) -> String {
        look_up(cx, "EnglishToSpanish", &word)
    }

    /// Explains a Spanish word in English.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Dictionary.GetDefinitionSpanishToEnglish("gato"))
    /// ~~~
    #[method(GetDefinitionSpanishToEnglish)]
    fn spanish_to_english(
        cx: &mut Context,
        /// The word to look up.
        word: String,
    ) -> String {
        look_up(cx, "SpanishToEnglish", &word)
    }

    /// Explains an English word in Traditional Chinese.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Dictionary.GetDefinitionEnglishToTraditionalChinese("cat"))
    /// ~~~
    #[method(GetDefinitionEnglishToTraditionalChinese)]
    fn english_to_traditional_chinese(
        cx: &mut Context,
        /// The word to look up.
        word: String,
    ) -> String {
        look_up(cx, "EnglishToTraditionalChinese", &word)
    }

    /// Explains a Traditional Chinese word in English.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Dictionary.GetDefinitionTraditionalChineseToEnglish("貓"))
    /// ~~~
    #[method(GetDefinitionTraditionalChineseToEnglish)]
    fn traditional_chinese_to_english(
        cx: &mut Context,
        /// The word to look up.
        word: String,
    ) -> String {
        look_up(cx, "TraditionalChineseToEnglish", &word)
    }
}
