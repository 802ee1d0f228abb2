// The built-in font files. Both `build.rs` and `face.rs` read this list, each with a `faces!` of its own.
faces! {
    // Each family's regular, bold, italic and bold italic.
    families {
        "DejaVuSansCondensed.ttf" = dejavu::sans_condensed::regular(),
        "DejaVuSansCondensed-Bold.ttf" = dejavu::sans_condensed::bold(),
        "DejaVuSansCondensed-Oblique.ttf" = dejavu::sans_condensed::oblique(),
        "DejaVuSansCondensed-BoldOblique.ttf" = dejavu::sans_condensed::bold_oblique(),
        "DejaVuSansMono.ttf" = dejavu::sans_mono::regular(),
        "DejaVuSansMono-Bold.ttf" = dejavu::sans_mono::bold(),
        "DejaVuSansMono-Oblique.ttf" = dejavu::sans_mono::oblique(),
        "DejaVuSansMono-BoldOblique.ttf" = dejavu::sans_mono::bold_oblique(),
        "DejaVuSerif.ttf" = dejavu::serif::regular(),
        "DejaVuSerif-Bold.ttf" = dejavu::serif::bold(),
        "DejaVuSerif-Italic.ttf" = dejavu::serif::italic(),
        "DejaVuSerif-BoldItalic.ttf" = dejavu::serif::bold_italic(),
    }
    // Each with the characters that call for it. The first match counts. Symbols that DejaVu Sans has, such as ♥,
    // are left out, so that they cost a page nothing.
    on_demand {
        "NotoSansSymbols2.otf" = noto("Noto Sans Symbols2") => 0x2316 | 0x237B | 0x237E..=0x237F | 0x23F4..=0x23F7
            | 0x23FB..=0x2421 | 0x2424..=0x244A | 0x26BF | 0x26C6..=0x26C7 | 0x26C9..=0x26CD | 0x26D0 | 0x26D2
            | 0x26D5..=0x26E1 | 0x2700 | 0x275F..=0x2760 | 0x2B1D..=0x2B1E | 0x2B25..=0x2B4F | 0x2B51..=0x2B52
            | 0x2B56..=0x2BFF | 0x1F000..=0x1F003 | 0x1F005..=0x1F02B | 0x1F0BF | 0x1F0E0..=0x1F0F5
            | 0x1F322..=0x1F323 | 0x1F394..=0x1F395 | 0x1F398 | 0x1F39C..=0x1F39D | 0x1F3F1..=0x1F3F2 | 0x1F3F6
            | 0x1F4FE | 0x1F53E..=0x1F545 | 0x1F568..=0x1F56E | 0x1F571..=0x1F572 | 0x1F57B..=0x1F586
            | 0x1F588..=0x1F589 | 0x1F58E..=0x1F58F | 0x1F591..=0x1F594 | 0x1F597..=0x1F5A3 | 0x1F5A6..=0x1F5A7
            | 0x1F5A9..=0x1F5B0 | 0x1F5B3..=0x1F5BB | 0x1F5BD..=0x1F5C1 | 0x1F5C5..=0x1F5D0 | 0x1F5D4..=0x1F5DB
            | 0x1F5DF..=0x1F5E0 | 0x1F5E2 | 0x1F5E4..=0x1F5E7 | 0x1F5E9..=0x1F5EE | 0x1F5F0..=0x1F5F2
            | 0x1F5F4..=0x1F5F9 | 0x1F650..=0x1F67F | 0x1F6C6..=0x1F6CA | 0x1F6D3..=0x1F6D4 | 0x1F6E6..=0x1F6E8
            | 0x1F6EA | 0x1F6F1..=0x1F6F2 | 0x1F780..=0x1F7DF | 0x1F800..=0x1F8FF | 0x1F93B | 0x1F946
            | 0x1FA00..=0x1FA6F | 0x1FB00..=0x1FBFF,
        "NotoEmoji.ttf" = uzor_fonts::NOTO_EMOJI => 0x20E3 | 0x231A..=0x231B | 0x23E9..=0x23FA | 0x24C2
            | 0x26BD..=0x26BE | 0x26C4..=0x26D4 | 0x26E9..=0x26FD | 0x2705 | 0x270A..=0x270B | 0x2728 | 0x274C | 0x274E
            | 0x2753..=0x2755 | 0x2757 | 0x2795..=0x2797 | 0x27B0 | 0x27BF | 0x2934..=0x2935 | 0x2B1B..=0x2B1C | 0x2B50
            | 0x2B55 | 0x3030 | 0x303D | 0x3297 | 0x3299 | 0xFE0F | 0x1F004 | 0x1F170..=0x1FAFF,
        "DroidSansFallback.ttf" = droid("Droid Sans Fallback") => 0x1100..=0x11FF | 0x2312 | 0x246A..=0x24FF
            | 0x2E80..=0x4DBF | 0x4E00..=0x9FFF | 0xAC00..=0xD7FF | 0xF900..=0xFAFF | 0xFE10..=0xFE1F | 0xFE30..=0xFE6F
            | 0xFF00..=0xFFEF,
        "NotoSansArabic.ttf" = uzor_fonts::NOTO_SANS_ARABIC => 0x600..=0x6FF | 0x750..=0x77F | 0x8A0..=0x8FF
            | 0xFB50..=0xFDFF,
        "NotoSansThaana.otf" = noto("Noto Sans Thaana") => 0x780..=0x7BF,
        "NotoSansDevanagari.ttf" = uzor_fonts::NOTO_SANS_DEVANAGARI => 0x900..=0x97F,
        "NotoSerifBengali.otf" = noto("Noto Serif Bengali") => 0x980..=0x9FF,
        "NotoSerifGurmukhi.otf" = noto("Noto Serif Gurmukhi") => 0xA00..=0xA7F,
        "NotoSerifGujarati.otf" = noto("Noto Serif Gujarati") => 0xA80..=0xAFF,
        "NotoSerifOriya.otf" = noto("Noto Serif Oriya") => 0xB00..=0xB7F,
        "NotoSerifTamil.otf" = noto("Noto Serif Tamil") => 0xB80..=0xBFF,
        "NotoSerifTelugu.otf" = noto("Noto Serif Telugu") => 0xC00..=0xC7F,
        "NotoSerifKannada.otf" = noto("Noto Serif Kannada") => 0xC80..=0xCFF,
        "NotoSerifMalayalam.otf" = noto("Noto Serif Malayalam") => 0xD00..=0xD7F,
        "NotoSerifSinhala.otf" = noto("Noto Serif Sinhala") => 0xD80..=0xDFF,
        "NotoSerifThai.otf" = noto("Noto Serif Thai") => 0xE00..=0xE7F,
        "NotoSerifMyanmar.otf" = noto("Noto Serif Myanmar") => 0x1000..=0x109F,
        "NotoSerifEthiopic.otf" = noto("Noto Serif Ethiopic") => 0x1200..=0x139F,
        "NotoSerifKhmer.otf" = noto("Noto Serif Khmer") => 0x1780..=0x17FF,
        "NotoMusic.otf" = noto("Noto Music") => 0x1D100..=0x1D1FF,
    }
}
