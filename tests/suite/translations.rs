//! The command in other languages: chosen, the system's, and a teacher's own.

use crate::folder::{Done, Folder, finish};

const MISTAKE: (&str, &str) = ("a.sb", "Turtle.Mvoe(1)");

fn run_with(folder: &Folder, variables: &[(&str, &str)], arguments: &[&str]) -> Done {
    finish(folder.sbrun(arguments).envs(variables.iter().copied()))
}

/// The word with which a mistake's message starts.
fn label(done: &Done) -> &str {
    assert_eq!(done.status, 1, "{done:?}");
    done.err.lines().find(|line| line.contains("Mvoe")).unwrap().split(':').next().unwrap()
}

#[test]
fn the_option_stands_anywhere_and_comes_before_the_variable() {
    let folder = Folder::with(&[MISTAKE]);
    for (arguments, expected) in [
        (&["a.sb"][..], "Fehler"),
        (&["--language", "ru", "a.sb"], "ошибка"),
        (&["--language", "ru", "check", "a.sb"], "ошибка"),
        (&["check", "a.sb", "--language=RU_ru"], "ошибка"),
        (&["a.sb", "--language", "en"], "error"),
        (&["a.sb", "--", "--language", "ru"], "Fehler"),
    ] {
        assert_eq!(label(&run_with(&folder, &[("SBRUN_LANGUAGE", "de")], arguments)), expected, "{arguments:?}");
    }
    assert!(folder.run(&["--language", "es", "--help"]).out.contains("El idioma de los mensajes"));
    folder.run(&["a.sb", "--language"]).says(2, "--language <CODE>");
}

#[cfg(target_os = "linux")]
#[test]
fn the_systems_language_is_used_but_not_for_json() {
    if crate::target::windows_build().is_some() {
        return;
    }
    let folder = Folder::with(&[MISTAKE]);
    for (variables, expected) in [
        (&[("LC_ALL", "de_AT.UTF-8")][..], "Fehler"),
        (&[("LANGUAGE", "fr:ru"), ("LC_ALL", "fr_FR.UTF-8")], "ошибка"),
        (&[("LC_ALL", "fr_FR.UTF-8")], "error"),
        (&[("LC_ALL", "C"), ("LANG", "de_DE.UTF-8")], "error"),
    ] {
        assert_eq!(label(&run_with(&folder, variables, &["a.sb"])), expected, "{variables:?}");
    }
    let json = ["check", "a.sb", "--format", "json"];
    assert_eq!(run_with(&folder, &[("LC_ALL", "de_DE.UTF-8")], &json).out, folder.run(&json).out);
    assert_ne!(run_with(&folder, &[("SBRUN_LANGUAGE", "de")], &json).out, folder.run(&json).out);
}

#[test]
fn no_language_changes_a_result_or_a_status() {
    let program = "TextWindow.WriteLine(1234.5 / 2)\nx = File.ReadContents(\"none\")\nTextWindow.WriteLine(File.LastError)\n\
                   TextWindow.WriteLine(Text.StartsWith(\"i\", \"i\") + Text.ConvertToUpperCase(\"i\"))\nx = 1 / 0";
    let folder = Folder::with(&[("a.sb", program)]);
    let english = folder.run(&["a.sb"]);
    assert!(english.status == 1 && english.out.starts_with("617.25"), "{english:?}");
    for code in ["de", "es", "ja", "ru", "xx"] {
        let other = folder.run(&["a.sb", "--language", code]);
        assert!((other.status, &other.out) == (1, &english.out) && other.err != english.err, "{other:?}");
    }
    folder
        .run(&["a.sb", "--language", "xx"])
        .says(1, "I don't have the language xx. These are here: en, de, es, ja, ru.");
}

#[test]
fn a_class_is_marked_in_the_language_and_its_sheet_keeps_the_words_that_scripts_read() {
    let folder = Folder::with(&[
        ("t.replay", "expect output \"1\""),
        ("c/山田.sb", "x = 1 / 0"),
        ("c/Bo.sb", "TextWindow.Write(1)"),
    ]);
    let done = folder.run(&["test", "t.replay", "--class", "c", "--language", "ru"]);
    assert_eq!(done.status, 3);
    assert!(done.out.starts_with("Bo    ") && done.out.contains("\n山田  "), "{}", done.out);
    let (sheet, page) = (folder.read("c-results.csv"), folder.read("c-results.html"));
    assert!(
        sheet.contains("pupil,result,first failure\r\n\"Bo\",passed,\"\"\r\n\"山田\",crashed,")
            && sheet.contains("ноль"),
        "{sheet}"
    );
    assert!(page.contains("<html lang=\"ru\">") && page.contains("ноль"), "{page}");
}

#[test]
fn a_teacher_starts_a_language_and_tries_it_without_building() {
    let folder = Folder::with(&[MISTAKE]);
    assert!(folder.run(&["languages", "fr"]).out.contains("sbrun --language"));
    assert!(
        folder.read("fr/library.ftl").contains("help-Turtle-Move =")
            && folder.read("fr/lessons/01-hello/lesson.md").contains("## Hints")
    );
    let untouched = folder.run(&["a.sb", "--language", "fr"]);
    assert_eq!(untouched.err, folder.run(&["a.sb"]).err);

    folder.write("fr/diagnostics.ftl", "label-error = erreur");
    folder.write("fr/check.ftl", "# Une faute\nunknown member");
    let tried = folder.run(&["a.sb", "--language", "fr"]);
    assert_eq!(
        label(tried.says(1, "check.ftl, because I can't understand line 2.").says(1, "I can't find Mvoe")),
        "erreur"
    );

    folder.run(&["languages", "fr"]).says(2, "is there already");
    assert_eq!(folder.read("fr/diagnostics.ftl"), "label-error = erreur");
    folder.run(&["languages", "../French"]).says(2, "is not a language's code");
}

#[test]
fn a_folder_in_sbruns_home_adds_a_language_or_corrects_one() {
    let folder = Folder::with(&[
        MISTAKE,
        ("state/languages/pt-BR/all.ftl", "language-name = Português\nlabel-error = erro"),
        ("state/languages/de/mine.ftl", "label-error = Hoppla"),
    ]);
    let listed = folder.run(&["languages"]).out.replace('\r', "");
    assert!(
        listed.starts_with(
            "en     English\nde     Deutsch\nes     Español\nja     日本語\nru     Русский\npt-BR  Português\n"
        ),
        "{listed}"
    );
    assert_eq!(label(&folder.run(&["a.sb", "--language", "pt"])), "erro");
    let built_in = Folder::with(&[MISTAKE]).run(&["a.sb", "--language", "de"]).err;
    assert_eq!(folder.run(&["a.sb", "--language", "de"]).err, built_in.replacen("Fehler", "Hoppla", 1));
}
