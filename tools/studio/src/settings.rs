//! What the window remembers between runs: `settings.ron`.

use crate::house::Choices;
use crate::panels::{self, Tab};
use egui::{ThemePreference, Ui};
use egui_dock::DockState;
use flagplot_core::content::decode;
use flagplot_core::{Problem, home};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

/// The newest version of the file that this build reads.
const FORMAT: u32 = 1;

/// How quickly moves and strikes are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pace {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

impl Pace {
    /// Multiplies the length of every animation.
    pub fn factor(self) -> f32 {
        match self {
            Self::Slow => 1.8,
            Self::Normal => 1.0,
            Self::Fast => 0.4,
            Self::Instant => 0.0,
        }
    }
}

/// The settings that the worker needs too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub pace: Pace,
    /// Undo may pass rolls and the other side's answers, when no computer plays.
    pub free_undo: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    format: u32,
    pub theme: ThemePreference,
    pub play: Preferences,
    pub choices: Choices,
    /// Where a turn file, a picture or a log last went or came from.
    pub folder: Option<PathBuf>,
    pub layout: DockState<Tab>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            format: FORMAT,
            theme: ThemePreference::Light,
            play: Preferences::default(),
            choices: Choices::default(),
            folder: None,
            layout: panels::default_layout(),
        }
    }
}

impl Settings {
    /// The contents of the Settings menu.
    pub fn menu_ui(&mut self, ui: &mut Ui) {
        ui.weak("Theme");
        ui.radio_value(&mut self.theme, ThemePreference::Light, "Light");
        ui.radio_value(&mut self.theme, ThemePreference::Dark, "Dark");
        ui.radio_value(&mut self.theme, ThemePreference::System, "As the system");
        ui.separator();
        ui.weak("Animation");
        for pace in [Pace::Slow, Pace::Normal, Pace::Fast, Pace::Instant] {
            ui.radio_value(&mut self.play.pace, pace, format!("{pace:?}"));
        }
        ui.separator();
        ui.checkbox(&mut self.play.free_undo, "Free undo in hot seat")
            .on_hover_text("For solitaire play: Undo goes back past rolls and the other side's moves.");
    }
}

/// The settings on disk.
pub struct SettingsFile {
    /// None if a newer version wrote the file, which is then left alone.
    path: Option<PathBuf>,
    written: String,
}

impl SettingsFile {
    /// A missing or unreadable file gives the defaults. An unreadable one is kept, as `settings.ron.old`.
    pub fn open(home: &Path) -> (Self, Settings) {
        #[derive(Deserialize)]
        struct Version {
            format: u32,
        }
        let path = home::settings(home).join("settings.ron");
        let written = decode(&std::fs::read(&path).unwrap_or_default()).to_string();
        let text = written.as_str();
        let newer = ron::from_str(text).is_ok_and(|Version { format }| format > FORMAT);
        let read = ron::from_str::<Settings>(text).ok().filter(|_| !newer);
        if read.is_none() && !newer {
            std::fs::rename(&path, path.with_extension("ron.old")).ok();
        }
        let mut settings = read.unwrap_or_default();
        if settings.layout.find_tab(&Tab::Chart).is_none() {
            settings.layout = panels::default_layout();
        }
        let path = (!newer).then_some(path);
        (Self { path, written }, settings)
    }

    /// Writes the settings if they have changed.
    pub fn store(&mut self, settings: &Settings) -> Result<(), Problem> {
        let style = ron::ser::PrettyConfig::new().depth_limit(1);
        let text = ron::ser::to_string_pretty(settings, style).expect("settings are plain data");
        match &self.path {
            Some(path) if text != self.written => {
                self.written = text;
                home::write_safely(path, self.written.as_bytes())
            }
            _ => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_theme_and_the_layout_come_back() {
        let home = tempfile::tempdir().unwrap();
        let (mut file, mut settings) = SettingsFile::open(home.path());
        settings.theme = ThemePreference::Dark;
        settings.layout.retain_tabs(|tab| *tab != Tab::Log);
        file.store(&settings).unwrap();

        let (_, read) = SettingsFile::open(home.path());
        assert_eq!(read.theme, ThemePreference::Dark);
        assert!(read.layout.find_tab(&Tab::Log).is_none());
        assert!(read.layout.find_tab(&Tab::Score).is_some());
    }

    #[test]
    fn a_file_with_a_mistake_is_kept_aside() {
        let home = tempfile::tempdir().unwrap();
        let mistaken = "(format: 1, theme: Darkk)";
        std::fs::write(home.path().join("settings.ron"), mistaken).unwrap();

        let (mut file, settings) = SettingsFile::open(home.path());
        file.store(&settings).unwrap();
        assert_eq!(std::fs::read_to_string(home.path().join("settings.ron.old")).unwrap(), mistaken);
    }

    #[test]
    fn the_first_format_opens_whole() {
        let home = tempfile::tempdir().unwrap();
        std::fs::write(home.path().join("settings.ron"), include_str!("../../../tests/formats/1/settings.ron"))
            .unwrap();

        let (_, read) = SettingsFile::open(home.path());
        assert_eq!((read.theme, read.play.pace), (ThemePreference::Dark, Pace::Fast));
        assert!(read.layout.find_tab(&Tab::Key).is_none());
    }

    #[test]
    fn a_newer_file_is_neither_read_nor_overwritten() {
        let home = tempfile::tempdir().unwrap();
        let (path, newer) = (home.path().join("settings.ron"), "(format: 2, theme: Dark)");
        std::fs::write(&path, newer).unwrap();

        let (mut file, settings) = SettingsFile::open(home.path());
        file.store(&settings).unwrap();
        assert_eq!(settings.theme, ThemePreference::Light);
        assert_eq!(std::fs::read_to_string(path).unwrap(), newer);
    }
}
