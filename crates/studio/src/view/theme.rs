//! Colors, sizes and spacing.

use egui::{
    Color32, Context, CornerRadius, FontFamily, FontId, Stroke, Style, TextStyle, Theme, ThemePreference, Ui,
    style::ScrollStyle, vec2,
};
use ide::HighlightKind;
use syntax::source::Severity;

use super::fonts::BOLD;
use crate::command::ZOOMS;
use crate::store::Settings;

pub struct Palette {
    pub paper: Color32,
    pub panel: Color32,
    pub button: Color32,
    pub line: Color32,
    pub text: Color32,
    pub faint: Color32,
    pub accent: Color32,
    pub selection: Color32,
    /// Behind the line that runs next, and behind search matches.
    pub marker: Color32,
    pub good: Color32,
    pub error: Color32,
    pub warning: Color32,
    keyword: Color32,
    object: Color32,
    member: Color32,
    quoted: Color32,
    number: Color32,
}

pub const RUN_GREEN: Color32 = rgb(0x1A7F37);

static LIGHT: Palette = Palette {
    paper: rgb(0xFFFFFF),
    panel: rgb(0xF3F5F9),
    button: rgb(0xE1E6EF),
    line: rgb(0xCBD2DE),
    text: rgb(0x1B2230),
    faint: rgb(0x5B6577),
    accent: rgb(0x1558C0),
    selection: rgb(0xC4DCFF),
    marker: rgb(0xFFEFA3),
    good: rgb(0x1A7F37),
    error: rgb(0xC8202F),
    warning: rgb(0x9A6200),
    keyword: rgb(0x7A2FC4),
    object: rgb(0x00707F),
    member: rgb(0x1558C0),
    quoted: rgb(0xB5440A),
    number: rgb(0xB0226E),
};

static DARK: Palette = Palette {
    paper: rgb(0x171B23),
    panel: rgb(0x212733),
    button: rgb(0x353E50),
    line: rgb(0x444F63),
    text: rgb(0xE9EDF4),
    faint: rgb(0xA3AEC0),
    accent: rgb(0x86B9FF),
    selection: rgb(0x27487A),
    marker: rgb(0x54480F),
    good: rgb(0x74D08A),
    error: rgb(0xFF8A8A),
    warning: rgb(0xF0C04F),
    keyword: rgb(0xD2A5FF),
    object: rgb(0x5FD5DE),
    member: rgb(0x86B9FF),
    quoted: rgb(0xFFB27A),
    number: rgb(0xFF9CCB),
};

impl Palette {
    pub fn highlight(&self, highlight: HighlightKind) -> Color32 {
        match highlight {
            HighlightKind::Plain => self.text,
            HighlightKind::Keyword => self.keyword,
            HighlightKind::Object => self.object,
            HighlightKind::Member => self.member,
            HighlightKind::Text => self.quoted,
            HighlightKind::Number => self.number,
            HighlightKind::Comment => self.good,
        }
    }

    pub fn severity(&self, severity: Severity) -> Color32 {
        match severity {
            Severity::Error => self.error,
            Severity::Warning | Severity::Hint => self.warning,
        }
    }
}

pub fn palette(ui: &Ui) -> &'static Palette {
    if ui.visuals().dark_mode { &DARK } else { &LIGHT }
}

pub fn code_font(ui: &Ui) -> FontId {
    TextStyle::Monospace.resolve(ui.style())
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BOLD.into()))
}

pub fn apply(ctx: &Context, settings: &Settings) {
    ctx.set_theme(
        settings
            .dark
            .map_or(ThemePreference::System, |dark| if dark { ThemePreference::Dark } else { ThemePreference::Light }),
    );
    ctx.options_mut(|options| options.fallback_theme = Theme::Light);
    let zoom = settings.zoom.clamp(ZOOMS[0], ZOOMS[ZOOMS.len() - 1]) as f32 / 100.0;
    for (theme, palette) in [(Theme::Light, &LIGHT), (Theme::Dark, &DARK)] {
        ctx.style_mut_of(theme, |style| {
            set_sizes(style, zoom);
            set_colors(style, palette);
        });
    }
    ctx.request_repaint();
}

/// Zoom enlarges text and leaves the program's picture and the gaps alone, so that all still fits.
fn set_sizes(style: &mut Style, zoom: f32) {
    style.text_styles.extend([
        (TextStyle::Small, FontId::proportional(13.0)),
        (TextStyle::Button, FontId::proportional(15.0)),
        (TextStyle::Body, FontId::proportional(15.0 * zoom)),
        (TextStyle::Heading, bold(18.0 * zoom)),
        (TextStyle::Monospace, FontId::monospace(15.0 * zoom)),
    ]);
    style.spacing.item_spacing = vec2(6.0, 6.0);
    style.spacing.button_padding = vec2(10.0, 5.0);
    style.spacing.interact_size.y = 28.0;
    style.spacing.scroll = ScrollStyle::solid();
    style.interaction.selectable_labels = false;
    // A blinking caret would keep an idle studio busy.
    style.visuals.text_cursor.blink = false;
}

fn set_colors(style: &mut Style, palette: &Palette) {
    let visuals = &mut style.visuals;
    (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) = (palette.panel, palette.paper, palette.paper);
    (visuals.hyperlink_color, visuals.weak_text_color, visuals.faint_bg_color) =
        (palette.accent, Some(palette.faint), palette.paper);
    (visuals.selection.bg_fill, visuals.selection.stroke) = (palette.selection, Stroke::new(1.5, palette.text));
    visuals.window_stroke = Stroke::new(1.0, palette.line);
    let widgets = &mut visuals.widgets;
    let looks = [
        (&mut widgets.noninteractive, palette.button, Stroke::new(1.0, palette.line)),
        (&mut widgets.inactive, palette.button, Stroke::NONE),
        (&mut widgets.hovered, palette.line, Stroke::NONE),
        (&mut widgets.open, palette.line, Stroke::NONE),
        (&mut widgets.active, palette.line, Stroke::new(2.0, palette.accent)),
    ];
    for (look, fill, outline) in looks {
        (look.bg_fill, look.weak_bg_fill, look.bg_stroke, look.fg_stroke.color) =
            (palette.line, fill, outline, palette.text);
        (look.corner_radius, look.expansion) = (CornerRadius::same(6), 0.0);
    }
}

const fn rgb(value: u32) -> Color32 {
    let [_, red, green, blue] = value.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}
