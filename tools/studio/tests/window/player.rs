//! Someone at the window.

use egui::{Event, Modifiers, PointerButton, Pos2};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use flagplot_core::Seat;
use flagplot_core::content::{Selection, Sources};
use flagplot_studio::{Start, Studio};
use std::path::{Path, PathBuf};
use std::time::Duration;
use tempfile::TempDir;

/// Waiting ends when the window has done, not by the clock. This only stops a hang.
const PATIENCE: usize = 20_000;

pub fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// A home folder whose settings turn animation off.
pub fn home() -> TempDir {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("settings.ron"), "(format: 1, play: (pace: Instant))").unwrap();
    home
}

/// A 2nd Fleet scenario by number, with people playing the sides named.
pub fn scenario(number: u32, humans: &[&str]) -> Start {
    start(&format!("2nd-fleet/{number:02}"), humans)
}

pub fn start(scenario: &str, humans: &[&str]) -> Start {
    Start::Scenario {
        selection: Selection::of(scenario),
        seed: Some(1),
        seats: humans.iter().map(|side| (side.to_string(), Seat::Human)).collect(),
    }
}

/// How the player carried out a suggestion.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Did {
    Select,
    Move,
    Attack,
    Confirm,
}

pub struct Player {
    pub harness: Harness<'static, Studio>,
}

impl Player {
    pub fn new(content: &Path, home: &TempDir, start: Start, scale: f32) -> Self {
        let studio = Studio::new(Sources::folder(content), home.path().into(), start);
        let harness = Harness::builder()
            .with_size([1280.0, 800.0])
            .with_pixels_per_point(scale)
            .with_step_dt(0.05)
            .build_ui_state(|ui, studio: &mut Studio| studio.show(ui), studio);
        let mut player = Self { harness };
        player.settle();
        player
    }

    /// At the first decision after the set-up.
    pub fn under_way(content: &Path, home: &TempDir, start: Start) -> Self {
        let mut player = Self::new(content, home, start, 1.0);
        player.click("To the chart");
        if player.sees("Set up for me") {
            player.click("Set up for me");
        }
        player
    }

    pub fn settle(&mut self) {
        let mut quiet = 0;
        self.wait_until(|player| {
            quiet = if player.harness.state().is_busy() { 0 } else { quiet + 1 };
            quiet == 3
        });
    }

    pub fn wait_until(&mut self, mut done: impl FnMut(&Self) -> bool) {
        for _ in 0..PATIENCE {
            self.harness.step();
            if done(self) {
                return;
            } else if self.harness.state().is_busy() {
                std::thread::sleep(Duration::from_millis(2));
            }
        }
        panic!("waited in vain; the screen says {:#?}", self.words());
    }

    /// Everything that a screen reader would find.
    pub fn words(&self) -> Vec<String> {
        let nodes = self.harness.query_all_by(|node| node.role() != egui::Role::TextRun);
        nodes.filter_map(|node| node.accesskit_node().label().or_else(|| node.value())).collect()
    }

    /// The first words on the screen that contain `part`.
    pub fn read(&self, part: &str) -> Option<String> {
        self.words().into_iter().find(|words| words.contains(part))
    }

    pub fn sees(&self, part: &str) -> bool {
        self.read(part).is_some()
    }

    #[track_caller]
    pub fn expect(&self, part: &str) -> String {
        self.read(part).unwrap_or_else(|| panic!("no '{part}' in {:#?}", self.words()))
    }

    #[track_caller]
    pub fn find<'a>(&'a self, label: &'a str) -> Node<'a> {
        let found = self.harness.query_all_by_label(label).last();
        found.unwrap_or_else(|| panic!("no '{label}' in {:#?}", self.words()))
    }

    /// The first counter of a name in the tray, which is at the left; the panels have them too.
    pub fn in_tray<'a>(&'a self, name: &'a str) -> Option<Node<'a>> {
        self.harness.query_all_by_label(name).find(|node| node.rect().right() < 340.0)
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) {
        self.click_at(self.find(label).rect().center(), Modifiers::NONE);
    }

    pub fn click_at(&mut self, pos: Pos2, modifiers: Modifiers) {
        self.harness.hover_at(pos);
        for pressed in [true, false] {
            let button = PointerButton::Primary;
            self.harness.event_modifiers(Event::PointerButton { pos, button, pressed, modifiers }, modifiers);
        }
        self.harness.remove_cursor();
        self.settle();
    }

    pub fn hover(&mut self, label: &str) {
        self.harness.hover_at(self.find(label).rect().center());
        self.settle();
        // Long enough for a tooltip.
        self.harness.run_steps(15);
        self.settle();
    }

    pub fn drag(&mut self, from: Pos2, to: Pos2) {
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        self.harness.hover_at(from);
        self.harness.event(button(from, true));
        for share in [0.5, 1.0] {
            self.harness.hover_at(from.lerp(to, share));
            self.settle();
        }
        self.harness.event(button(to, false));
        self.harness.remove_cursor();
        self.settle();
    }

    /// What follows `lead` in each label that starts with it.
    pub fn listed(&self, lead: &str) -> Vec<String> {
        self.words().iter().filter_map(|words| Some(words.strip_prefix(lead)?.to_owned())).collect()
    }

    pub fn press(&mut self, key: egui::Key) {
        self.harness.key_press(key);
        self.settle();
    }

    /// Takes an item of the Game menu.
    #[track_caller]
    pub fn game_menu(&mut self, item: &str) {
        self.click("Game");
        self.click(item);
    }

    /// Gives the open file dialog a path.
    pub fn name_file(&mut self, path: &Path) {
        self.click("File name or path");
        self.harness.key_press_modifiers(Modifiers::COMMAND, egui::Key::A);
        self.harness.event(Event::Text(path.to_str().unwrap().into()));
        self.settle();
        self.press(egui::Key::Enter);
    }

    /// The label of a counter on the chart.
    pub fn counter(&self, name: &str) -> Option<String> {
        let at = format!("{name} at ");
        self.words().into_iter().find(|words| words.strip_prefix(&at).is_some_and(|place| !place.ends_with(['.', ')'])))
    }

    /// The places lit on the chart.
    pub fn lit_places(&self) -> Vec<String> {
        self.listed("Place ")
    }

    /// What the admiral would do.
    pub fn suggestion(&mut self) -> String {
        const LEAD: &str = "The admiral suggests: ";
        self.press(egui::Key::S);
        self.expect(LEAD)[LEAD.len()..].into()
    }

    /// Carries out a suggestion on the chart, where it can be; otherwise confirms it.
    pub fn follow(&mut self, suggestion: &str) -> Did {
        let lit = self.lit_places();
        let place = lit.iter().rev().filter(|place| suggestion.contains(*place)).max_by_key(|place| place.len());
        let selected = suggestion.strip_prefix("Select ");
        // Backs share a name, so the one on the chart may be another.
        if let Some(back) = selected.filter(|name| self.listed(&format!("{name} at ")).len() > 1)
            && let Some(at) = self.in_tray(back).map(|counter| counter.rect().center())
        {
            self.click_at(at, Modifiers::NONE);
            return Did::Select;
        }
        let counter = selected.and_then(|name| self.counter(name));
        match (counter, place) {
            (Some(counter), _) => {
                self.click(&counter);
                Did::Select
            }
            (_, Some(place)) => {
                self.click(&format!("Place {place}"));
                // The place had several meanings, and has opened a menu.
                let words = self.words();
                if self.sees("The admiral suggests")
                    && let Some(item) = words.iter().find(|words| words.starts_with(suggestion))
                {
                    self.click(item);
                }
                if suggestion.starts_with("Move to") { Did::Move } else { Did::Attack }
            }
            _ => {
                self.click("Confirm");
                Did::Confirm
            }
        }
    }

    /// Takes the admiral's advice until `wanted` holds of the screen and the next suggestion.
    pub fn play_until(&mut self, wanted: impl Fn(&Self, &str) -> bool) -> String {
        for _ in 0..200 {
            let suggestion = self.suggestion();
            if wanted(self, &suggestion) {
                return suggestion;
            }
            self.press(egui::Key::Enter);
        }
        panic!("it never came to that; the screen says {:#?}", self.words());
    }

    /// "Sink the Boomers!" as NATO, about to choose a submarine.
    pub fn with_submarines(content: &Path, home: &TempDir) -> Self {
        let mut player = Self::under_way(content, home, scenario(2, &["nato"]));
        player.play_until(|player, _| player.sees("Choose a submarine"));
        player.press(egui::Key::Escape);
        player
    }
}
