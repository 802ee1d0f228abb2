//! Gives egui the fonts that programs draw with, and then the computer's own.
//!
//! A browser has an on-demand face only once it has been asked for, and reading one before that would block.

use std::collections::BTreeSet;
use std::sync::Arc;

use egui::mutex::Mutex;
use egui::{
    Context, FallbackRequest, FontData, FontDefinitions, FontFamily, FontId, FontInsert, FontProvider, FontTweak,
};
use paint::{Face, FontFallback};

pub const BOLD: &str = "bold";
/// DejaVu's letters are large for their size. The other scripts' are enlarged by this much to match.
const SCRIPT_SCALE: f32 = 1.1;

pub struct Fonts {
    provider: Provider,
    /// Those that the platform has been asked for, and that egui does not have yet.
    awaited: BTreeSet<Face>,
}

#[derive(Clone)]
struct Provider {
    is_installed: Arc<dyn Fn(Face) -> bool + Send + Sync>,
    fallback: FontFallback,
    /// Whether the on-demand faces are read at once, so that no font of the computer's comes before them.
    is_eager: bool,
    news: Arc<Mutex<News>>,
}

/// What laying out text has come upon.
#[derive(Default)]
struct News {
    missing: BTreeSet<Face>,
    has_borrowed: bool,
}

/// A family that tries an on-demand face first.
pub fn family_of(face: Face) -> FontFamily {
    FontFamily::Name(face.file_name().into())
}

pub fn is_bold(font: &FontId) -> bool {
    matches!(&font.family, FontFamily::Name(name) if **name == *BOLD)
}

impl Fonts {
    pub fn install(ctx: &Context, fallback: FontFallback) -> Self {
        Self::install_with(ctx, fallback, Face::is_installed)
    }

    fn install_with(
        ctx: &Context,
        fallback: FontFallback,
        is_installed: impl Fn(Face) -> bool + Send + Sync + 'static,
    ) -> Self {
        let mut fonts = FontDefinitions::default();
        let own = [
            (FontFamily::Proportional, "sans", Face::SANS.bytes()),
            (FontFamily::Monospace, "mono", Face::MONO.bytes()),
            (FontFamily::Name(BOLD.into()), BOLD, Face::SANS.styled(true, false).bytes()),
        ];
        for (family, name, bytes) in own {
            fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
            fonts.families.entry(family).or_default().splice(0..0, [name.to_owned(), "sans".to_owned()]);
        }
        ctx.set_fonts(fonts);
        let provider =
            Provider { is_installed: Arc::new(is_installed), fallback, is_eager: false, news: Arc::default() };
        ctx.set_font_providers(vec![Arc::new(provider.clone())]);
        Self { provider, awaited: BTreeSet::new() }
    }

    /// Requests each face that some text has lacked, once, and has all text laid out anew when one has come.
    pub fn follow(&mut self, ctx: &Context, mut request: impl FnMut(Face)) {
        let News { missing, has_borrowed } = std::mem::take(&mut *self.provider.news.lock());
        missing.into_iter().filter(|&face| self.awaited.insert(face)).for_each(&mut request);
        let has_arrived = self.awaited.extract_if(.., |&face| (self.provider.is_installed)(face)).count() > 0;
        let turns_eager = has_borrowed && !std::mem::replace(&mut self.provider.is_eager, true);
        if has_arrived || turns_eager {
            ctx.set_font_providers(vec![Arc::new(self.provider.clone())]);
        }
    }
}

impl Provider {
    fn built_in(&self, face: Face) -> Option<FontInsert> {
        if !(self.is_installed)(face) {
            self.news.lock().missing.insert(face);
            return None;
        }
        let scale = if [Face::SANS, Face::CJK, Face::EMOJI].contains(&face) { 1.0 } else { SCRIPT_SCALE };
        let data = FontData::from_static(face.bytes()).tweak(FontTweak { scale, ..FontTweak::default() });
        Some(FontInsert { name: face.file_name(), data, families: Vec::new() })
    }

    fn borrowed(&self, character: char) -> Option<FontInsert> {
        let (bytes, index) = self.fallback.0?(character)?;
        self.news.lock().has_borrowed = true;
        let data = FontData { index: index as u32, ..FontData::from_static(bytes) };
        Some(FontInsert { name: format!("system {:p} {index}", bytes.as_ptr()), data, families: Vec::new() })
    }
}

impl FontProvider for Provider {
    fn fonts_for_family(&self, family: &FontFamily) -> Vec<FontInsert> {
        let on_demand = Face::all().filter(|face| face.is_on_demand());
        let faces = match Face::all().find(|&face| family_of(face) == *family) {
            Some(face) => vec![face, Face::SANS],
            None => on_demand.filter(|&face| self.is_eager && (self.is_installed)(face)).collect(),
        };
        faces.into_iter().filter_map(|face| self.built_in(face)).collect()
    }

    fn font_for(&self, request: &FallbackRequest<'_>) -> Option<FontInsert> {
        let character = request.cluster.chars().next()?;
        let own = Face::for_character(character).and_then(|face| self.built_in(face).filter(|_| face.has(character)));
        own.or_else(|| self.borrowed(character))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicBool, Ordering};

    use egui::RawInput;

    use super::*;

    /// Shows `text` for a frame. Tells what was requested, and whether the fonts have all its letters.
    fn frame(ctx: &Context, fonts: &mut Fonts, text: &str) -> (Vec<Face>, bool) {
        let (mut requested, mut is_whole) = (Vec::new(), false);
        let output = ctx.run_ui(RawInput::default(), |ui| {
            ui.label(text);
            is_whole = ui.fonts_mut(|fonts| fonts.has_glyphs(&FontId::default(), text));
            fonts.follow(ui, |face| requested.push(face));
        });
        output.drop_without_applying_deltas();
        (requested, is_whole)
    }

    #[test]
    fn a_face_is_requested_once_and_used_when_it_has_come() {
        static HAS_COME: AtomicBool = AtomicBool::new(false);
        let is_installed = |face: Face| !face.is_on_demand() || HAS_COME.load(Ordering::Relaxed);
        let ctx = Context::default();
        let mut fonts = Fonts::install_with(&ctx, FontFallback::default(), is_installed);
        assert_eq!(frame(&ctx, &mut fonts, "Grüße"), (vec![], true));
        assert_eq!(frame(&ctx, &mut fonts, "やま"), (vec![Face::CJK], false));
        assert_eq!(frame(&ctx, &mut fonts, "山"), (vec![], false));
        HAS_COME.store(true, Ordering::Relaxed);
        frame(&ctx, &mut fonts, "山");
        assert_eq!(frame(&ctx, &mut fonts, "山"), (vec![], true));
    }

    #[test]
    fn the_computer_is_asked_only_for_what_the_built_in_faces_lack() {
        let only_tibetan = |character| {
            assert_eq!(character, 'ཀ');
            None
        };
        let ctx = Context::default();
        let mut fonts = Fonts::install(&ctx, FontFallback(Some(only_tibetan)));
        assert_eq!(frame(&ctx, &mut fonts, "山 산 🐢 क ท ے"), (vec![], true));
        assert_eq!(frame(&ctx, &mut fonts, "ཀ"), (vec![], false));
    }
}
