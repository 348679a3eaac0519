//! The mod manager: which mods are on and in what order, the options, and what one mod does.

use super::bench::{Inspected, Job};
use super::parts::{body_ui, list_ui, place_ui, problem_ui};
use super::{Act, Dialog, Errand};
use crate::theme::palette;
use crate::widgets::{self, bold, count, note, primary, section, title};
use egui::{Align, Button, Checkbox, Label, Layout, Role, ScrollArea, Sense, Ui, UiBuilder, WidgetInfo};
use flagplot_core::Problem;
use flagplot_core::content::{PACKAGE_FILE, Package};
use flagplot_core::survey::Change;
use flagplot_workshop::variant::Picture;

type Listed = (String, Result<Package, Problem>);

pub fn mods_ui(ui: &mut Ui, picture: &Picture, inspected: Option<&Inspected>, acts: &mut Vec<Act>) {
    list_ui(ui, "mods", (ui.available_width() * 0.36).min(520.0), |ui| {
        ui.horizontal(|ui| {
            acts.extend(ui.add(primary(ui, "New house rule…")).clicked().then_some(Act::Run(Errand::NewMod)));
            let install = ui.button("Install a zip…").on_hover_text("Or drop it on this window.");
            acts.extend(install.clicked().then(|| Act::Ask(Dialog::install())));
        });
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| shelves_ui(ui, picture, inspected, acts));
    });
    body_ui(ui, |ui| {
        let Some(Inspected { name, changes }) = inspected else { return };
        ui.set_max_width(ui.available_width().min(900.0));
        let package = picture.package(name);
        ui.label(title(package.map_or(name, |package| &package.manifest.title), 32.0));
        package.into_iter().for_each(|package| about_ui(ui, picture, name, package, acts));
        match changes {
            Ok(changes) => changes_ui(ui, name, package.map_or("", |package| &package.folder.root), changes, acts),
            Err(problem) => {
                section(ui, "It does not load");
                acts.extend(problem_ui(ui, problem).map(Act::Run));
            }
        }
    });
}

fn shelves_ui(ui: &mut Ui, picture: &Picture, inspected: Option<&Inspected>, acts: &mut Vec<Act>) {
    let (on, off) = picture.mods.split_at(picture.selection.mods.len());
    let is_inspected = |name: &String| inspected.is_some_and(|one| one.name == *name);
    section(ui, "On, in the order of loading");
    if on.is_empty() {
        ui.label(note("None: you are playing the rules as published."));
    }
    for (index, listed) in on.iter().enumerate() {
        card_ui(ui, picture, listed, Some((index, on.len())), is_inspected(&listed.0), acts);
    }
    if !off.is_empty() {
        section(ui, "Off");
    }
    off.iter().for_each(|listed| card_ui(ui, picture, listed, None, is_inspected(&listed.0), acts));
    let changed = super::options_ui(ui, &picture.options, &picture.selection.options);
    acts.extend(changed.map(|(id, value)| Act::Do(Job::SetOption(id, value))));
    if !picture.unreadable.is_empty() {
        section(ui, "Could not be read");
    }
    acts.extend(picture.unreadable.iter().filter_map(|problem| problem_ui(ui, problem)).map(Act::Run));
}

/// `place` is its position among the mods that are on, and their number.
fn card_ui(
    ui: &mut Ui,
    picture: &Picture,
    (name, package): &Listed,
    place: Option<(usize, usize)>,
    chosen: bool,
    acts: &mut Vec<Act>,
) {
    let (palette, package) = (palette(ui), package.as_ref().ok());
    let words = package.map_or(name, |package| &package.manifest.title);
    let is_needed = place.is_none() && picture.needed.contains(name);
    let card = ui.scope_builder(UiBuilder::new().id_salt(name).sense(Sense::click()), |ui| {
        let edge = if chosen || ui.response().hovered() { palette.accent } else { palette.line };
        let fill = palette.raised.lerp_to_gamma(palette.lit, if chosen { 0.4 } else { 0.0 });
        widgets::card(ui).fill(fill).stroke((1.0, edge)).inner_margin(egui::Margin::symmetric(8, 5)).show(ui, |ui| {
            let row = egui::vec2(ui.available_width(), 24.0);
            ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
                if let Some((index, all)) = place.filter(|(_, all)| *all > 1) {
                    for (arrow, when, by, can) in [("↓", "later", 1, index + 1 < all), ("↑", "earlier", -1, index > 0)]
                    {
                        let button =
                            ui.add_enabled(can, Button::new(arrow).small()).on_hover_text(format!("Load {when}"));
                        let clicked = button.accessible_name(format!("Load {words} {when}")).clicked();
                        acts.extend(clicked.then(|| Act::Do(Job::Shift(name.clone(), by))));
                    }
                }
                match package {
                    None => drop(ui.label(note("cannot be read").color(palette.danger))),
                    Some(_) if is_needed => drop(ui.label(note("on, since it is needed"))),
                    Some(package) if picture.folder_of(package).is_some() => {
                        ui.label(note("yours").color(palette.modded));
                    }
                    Some(_) => {}
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    let mut on = place.is_some() || is_needed;
                    let tick = ui.add_enabled(!is_needed, Checkbox::without_text(&mut on));
                    if tick.accessible_name(format!("Play with {words}")).changed() {
                        acts.push(Act::Do(Job::Enable(name.clone(), on)));
                    }
                    ui.add(Label::new(bold(words).size(14.5)).truncate());
                });
            });
        });
    });
    card.response.widget_info(|| WidgetInfo::selected(Role::Button, true, chosen, format!("About {words}")));
    if card.response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked() {
        acts.push(Act::Do(Job::Inspect(name.clone())));
    }
}

fn about_ui(ui: &mut Ui, picture: &Picture, name: &String, package: &Package, acts: &mut Vec<Act>) {
    let manifest = &package.manifest;
    if !manifest.description.is_empty() {
        ui.label(title(&manifest.description, 17.5));
    }
    let lists = [
        ("For", &manifest.games),
        ("Only for", &manifest.scenarios),
        ("Needs", &manifest.needs),
        ("Overrules", &manifest.after),
        ("Cannot be played with", &manifest.conflicts),
    ];
    let facts = lists.iter().filter(|(_, ids)| !ids.is_empty()).map(|(lead, ids)| format!("{lead} {}", ids.join(", ")));
    let facts = [manifest.id.clone()].into_iter().chain(facts).chain([manifest.credit.clone()]);
    ui.label(note(Vec::from_iter(facts.filter(|fact| !fact.is_empty())).join("  ·  ")));
    ui.add_space(4.0);
    ui.horizontal_wrapped(|ui| {
        let mut offer = |words: &str, act: Act| acts.extend(ui.button(words).clicked().then_some(act));
        offer("Export…", Act::Ask(Dialog::export(name)));
        let script = |file: &str| Act::Run(Errand::Script(format!("{}/{file}", package.folder.root), None));
        if let Some(folder) = picture.folder_of(package) {
            if picture.own.as_ref() != Some(name) {
                offer("Put my changes in this", Act::Do(Job::EditIn(name.clone())));
            }
            offer("Edit its title and description", script(PACKAGE_FILE));
            offer("Open its folder", Act::OpenFolder(folder.clone()));
        } else {
            offer("Copy it to change it", Act::Do(Job::Copy(name.clone())));
            offer("Read its script", script("init.lua"));
        }
        // A clash between two mods names both, each before its file and line.
        let clash = picture.loaded.as_ref().err().map_or("", |problem| &problem.message);
        let is_in_clash =
            |package: &Package| clash.contains(&format!(" {} ({}/", package.manifest.id, package.folder.root));
        let own = picture.own.as_ref().and_then(|own| picture.package(own)).filter(|own| is_in_clash(own));
        let mut rivals = picture.mods.iter().flat_map(|(_, package)| package).filter(|one| is_in_clash(one));
        if let Some((own, rival)) =
            own.and_then(|own| Some((own, rivals.find(|it| it.manifest.id != own.manifest.id)?)))
        {
            let words = format!("Let {} overrule {}", own.manifest.title, rival.manifest.title);
            offer(&words, Act::Do(Job::Overrule(rival.manifest.id.clone())));
        }
    });
}

fn changes_ui(ui: &mut Ui, name: &str, root: &str, changes: &[Change], acts: &mut Vec<Act>) {
    section(ui, &format!("{} against stock", count(changes.len(), "change")));
    if changes.is_empty() {
        ui.label(note("Change a number under Tables, or a rule under Rules."));
    }
    let area = ScrollArea::vertical().id_salt(name).auto_shrink(false);
    area.show_rows(ui, 20.0, changes.len(), |ui, rows| {
        for index in rows {
            let row = egui::vec2(ui.available_width(), 20.0);
            if index % 2 == 0 {
                let stripe = egui::Rect::from_min_size(ui.cursor().min, row).expand2(egui::vec2(0.0, 2.5));
                ui.painter().rect_filled(stripe, 0.0, palette(ui).paper);
            }
            ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
                ui.set_height(row.y);
                ui.add_space(6.0);
                place_ui(ui, &changes[index], root, acts);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add_space(6.0);
                    ui.add(Label::new(widgets::sentence(&changes[index].to_string())).truncate());
                });
            });
        }
    });
}
