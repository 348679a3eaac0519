//! The form for a force: where and when it starts, and what the computer does with it.

use super::{Forces, hand};
use crate::editor::choices::when_ui;
use crate::editor::forms::{self, choice_ui, number_ui, row};
use crate::editor::{Desk, Kit};
use crate::theme::palette;
use crate::widgets::{self, note, section};
use egui::Ui;
use flagplot_core::authoring::ParameterKind;
use flagplot_core::content::{Area, Deployment, Mission, MissionKind, ScenarioFile};
use flagplot_workshop::order_of_battle::{self as order, Berth, Entry};
use serde_json::Value;

impl Forces {
    /// It shows the first of the selected lines, and changes them all.
    pub(super) fn line_ui(&mut self, ui: &mut Ui, desk: &mut Desk, kit: &Kit) {
        let lines = self.selected_lines();
        let Some(&index) = lines.first() else { return };
        let (old, file) = (desk.file.deployment[index].clone(), &desk.file);
        let mut new = old.clone();
        if lines.len() > 1 {
            ui.label(note(format!("Changes here go to all {} selected forces.", lines.len())));
        }
        section(ui, "Set-up");
        let carrier = place_ui(ui, file, kit, &mut new, self.anchors.of(index));
        if new.aboard.is_none() {
            ui.checkbox(&mut new.group, format!("Starts as one {}", kit.authoring.group));
            arrival_ui(ui, file, &mut new);
        }
        when_ui(ui, desk.bundle.as_ref().map_or(&[], |bundle| bundle.rule_options()), &mut new.when);
        section(ui, "The computer's orders");
        mission_ui(ui, file, kit, index, &mut new);
        egui::CollapsingHeader::new(note("Side and markings")).default_open(!new.fields.is_empty()).show_unindented(
            ui,
            |ui| {
                row(ui, "Side", |ui| choice_ui(ui, "Side", &mut new.side, kit.side_choices()));
                fields_ui(ui, kit, &mut new);
            },
        );
        if let Some(carrier) = carrier {
            self.selected = lines.iter().flat_map(|line| order::whole(file, *line)).collect();
            self.change(desk, "Move", |file, selected| order::shift(file, selected, |_| Some(Berth::Aboard(carrier))));
        } else if new != old {
            desk.edit("Change a force", |file| {
                lines.iter().for_each(|line| follow(&mut file.deployment[*line], &old, &new))
            });
        }
    }
}

fn arrival_ui(ui: &mut Ui, file: &ScenarioFile, line: &mut Deployment) {
    ui.horizontal(|ui| {
        let mut late = line.turn.is_some();
        ui.checkbox(&mut late, if line.turn.is_some() { "Arrives on turn" } else { "Arrives later" });
        line.turn = late.then(|| line.turn.unwrap_or(2.min(file.turns)));
        line.turn.iter_mut().for_each(|turn| number_ui(ui, "Turn of arrival", turn, 1..=file.turns.max(1)));
    });
    ui.horizontal(|ui| {
        let mut called = line.wave.is_some() && line.turn.is_none();
        let words = if called { "Comes with wave" } else { "Comes when a rule calls it" };
        let toggled =
            ui.checkbox(&mut called, words).on_hover_text("Such as a special rule for reinforcements").changed();
        line.wave = called.then(|| line.wave.unwrap_or(1));
        line.turn = line.turn.filter(|_| !toggled);
        line.wave.iter_mut().for_each(|wave| number_ui(ui, "Number of the wave", wave, 1..=999));
    });
}

/// Changes a line in whatever `new` differs from `old`.
fn follow(line: &mut Deployment, old: &Deployment, new: &Deployment) {
    let rules = |line: &Deployment| (line.area.clone(), line.together, line.apart, line.spacing, line.clear_of_enemy);
    if (&new.at, &new.aboard, &new.area) != (&old.at, &old.aboard, &old.area) {
        order::settle(line, new.at.clone(), new.aboard.clone());
    }
    if new.area.is_some() && rules(new) != rules(old) && line.at.is_none() && line.aboard.is_none() {
        line.area = line.area.take().or(new.area.clone());
        (_, line.together, line.apart, line.spacing, line.clear_of_enemy) = rules(new);
        // Words for the area as it was would mislead the players.
        line.text.clear();
    }
    macro_rules! take {
        ($($field:ident),*) => { $(if new.$field != old.$field { line.$field = new.$field.clone() })* };
    }
    take!(side, group, turn, wave, when, mission, fields, text);
}

/// Returns a carrier to go aboard, if one is chosen.
fn place_ui(ui: &mut Ui, file: &ScenarioFile, kit: &Kit, line: &mut Deployment, anchor: Option<&str>) -> Option<Entry> {
    let (ids, units) = (file.piece_ids(), line.units.clone());
    let entries = (0..ids.len()).flat_map(|index| order::whole(file, index));
    let carriers: Vec<_> = entries.filter(|entry| hand::can_carry(kit, file, *entry, line)).collect();
    let mut boarding = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 12.0;
        let mut choice = |on: bool, name: &str, help: &str| ui.radio(on, name).on_hover_text(help).clicked() && !on;
        if choice(line.at.is_some(), "Fixed", "It starts where you put it") {
            let board = &kit.sheet.board;
            let any = || board.places().map(|place| board.name(place)).find(|place| kit.suits(&units, place));
            let place = anchor.filter(|place| kit.suits(&units, place)).or_else(any).or(anchor);
            order::settle(line, place.map(String::from), None);
        }
        if choice(line.area.is_some(), "In an area", "Its owner chooses where, within an area") {
            order::settle(line, None, None);
            line.area = Some(Area { places: Vec::from_iter(anchor.map(String::from)), range: 2, ..Area::default() });
        }
        if (line.aboard.is_some() || !carriers.is_empty())
            && choice(line.aboard.is_some(), "Aboard", "It starts on a carrier")
        {
            boarding = carriers.first().copied();
        }
    });
    if let Some(id) = &line.aboard {
        let choices = carriers.iter().map(|&(line, unit)| (Some((line, unit)), kit.piece_name(&ids[line][unit])));
        boarding = boarding
            .or(row(ui, "Carrier", |ui| widgets::choose(ui, "Carrier", &order::entry_of(file, id), choices)).flatten());
    }
    if let Some(area) = &mut line.area {
        forms::area_ui(ui, kit, "Area", kit.colour(&line.side), area, |place| kit.suits(&units, place));
        spread_ui(ui, line);
    }
    boarding
}

fn spread_ui(ui: &mut Ui, line: &mut Deployment) {
    if line.units.len() > 1 && !line.group {
        let mut spread = (line.together, line.apart || line.spacing > 1);
        let choices =
            [((false, false), "As the owner likes"), ((true, false), "Together"), ((false, true), "Not stacked")];
        let choices = choices.map(|(value, name)| (value, name.to_owned()));
        if let Some(chosen) = row(ui, "Stacking", |ui| widgets::choose(ui, "Stacking", &spread, choices)) {
            (spread, line.spacing) = (chosen, 0);
            (line.together, line.apart) = chosen;
        }
        if spread.1 {
            let mut spacing = line.spacing.max(1);
            row(ui, "Apart by", |ui| number_ui(ui, "Distance apart", &mut spacing, 1..=20));
            if spacing != line.spacing.max(1) {
                (line.apart, line.spacing) = (true, if spacing > 1 { spacing } else { 0 });
            }
        }
    }
    ui.horizontal(|ui| {
        let mut clear = line.clear_of_enemy.is_some();
        let words = if line.clear_of_enemy.is_some() { "No enemy within" } else { "Not next to the enemy" };
        ui.checkbox(&mut clear, words).on_hover_text("Of the enemy forces that are set up before it");
        line.clear_of_enemy = clear.then(|| line.clear_of_enemy.unwrap_or(1));
        line.clear_of_enemy.iter_mut().for_each(|range| number_ui(ui, "Distance from the enemy", range, 0..=20));
    });
    forms::text_ui(ui, "The area in words", "Your own words for the area, if you like", 1, &mut line.text);
}

fn mission_ui(ui: &mut Ui, file: &ScenarioFile, kit: &Kit, index: usize, line: &mut Deployment) {
    let ids = file.piece_ids();
    let pieces = |friendly: bool| -> Vec<(Option<String>, String)> {
        let lines = file.deployment.iter().zip(&ids).enumerate();
        let lines = lines
            .filter(|(other, (one, _))| *other != index && (one.side == line.side) == friendly && one.aboard.is_none());
        lines.flat_map(|(_, (_, ids))| ids).map(|id| (Some(id.clone()), kit.piece_name(id))).collect()
    };
    let (friends, enemies) = (pieces(true), pieces(false));
    let kinds = MissionKind::ALL.into_iter().map(|kind| (Some(kind), widgets::sentence(kind.name())));
    let kinds = [(None, "Its own judgement".into())].into_iter().chain(kinds);
    let current = line.mission.as_ref().map(|mission| mission.kind);
    if let Some(kind) = row(ui, "Mission", |ui| widgets::choose(ui, "Mission", &current, kinds)) {
        let area = line.mission.take().and_then(|mission| mission.area);
        line.mission = kind.map(|kind| {
            let target = match kind {
                MissionKind::Escort => friends.first(),
                MissionKind::Strike => enemies.first(),
                _ => None,
            };
            let target = target.and_then(|(id, _)| id.clone());
            let area = (target.is_none() && kind != MissionKind::Escort).then(|| area.unwrap_or_default());
            Mission { kind, target, area }
        });
    }
    let Some(mission) = &mut line.mission else { return };
    let targets = match mission.kind {
        MissionKind::Escort => friends,
        MissionKind::Strike => [vec![(None, "Whatever is in an area".into())], enemies].concat(),
        _ => Vec::new(),
    };
    if !targets.is_empty()
        && let Some(target) = row(ui, "Target", |ui| widgets::choose(ui, "Target", &mission.target, targets))
    {
        (mission.area, mission.target) = (target.is_none().then(Area::default), target);
    }
    if let Some(area) = &mut mission.area {
        forms::area_ui(ui, kit, "Goal", palette(ui).offer, area, |_| true);
    }
}

/// The values of a line's fields are text, whatever they stand for.
fn fields_ui(ui: &mut Ui, kit: &Kit, line: &mut Deployment) {
    for field in &kit.authoring.fields {
        let typed = |text: &String| match field.kind {
            ParameterKind::Number | ParameterKind::Flag => text.parse().unwrap_or_default(),
            _ => Value::from(&**text),
        };
        let old = line.fields.get(&field.id).map(typed).unwrap_or_default();
        let mut new = old.clone();
        forms::plain_parameter_ui(
            ui,
            &flagplot_core::authoring::Parameter { optional: true, ..field.clone() },
            &mut new,
        );
        match new {
            _ if new == old => None,
            Value::Null | Value::Bool(false) => line.fields.remove(&field.id),
            Value::String(text) => line.fields.insert(field.id.clone(), text),
            other => line.fields.insert(field.id.clone(), other.to_string()),
        };
    }
}
