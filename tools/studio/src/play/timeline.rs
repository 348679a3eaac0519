//! The controls of a replay, which take the prompt's place.

use super::keys::keys_are_free;
use super::scene::{Act, Scene};
use crate::theme::{Face, palette};
use crate::widgets::{self, bold, note, primary};
use crate::worker::{Cueing, Intent, Timeline};
use egui::{Align, Align2, Button, Key, Label, Layout, Modifiers, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};
use flagplot_core::Eyes;

/// From right to left.
pub fn bar_ui(ui: &mut Ui, scene: &Scene, timeline: &Timeline, acts: &mut Vec<Act>) {
    let mut cues = Vec::new();
    let leave = if timeline.is_news { "On to my turn" } else { "Back to the game" };
    cues.extend(ui.add(primary(ui, leave)).clicked().then_some(Cueing::End));
    if !timeline.is_news {
        let branch = ui.add_enabled(timeline.branch_refusal.is_none(), Button::new("Play on from here"));
        let branch = match &timeline.branch_refusal {
            Some(refusal) => branch.on_disabled_hover_text(&refusal.why),
            None => branch.on_hover_text("Branches into a new game, with fresh dice. This one is kept."),
        };
        cues.extend(branch.clicked().then_some(Cueing::Branch));
    }
    if timeline.open_eyes.len() > 1 {
        let name = |eyes: &Eyes| match eyes {
            Eyes::Side(side) => format!("{} view", scene.side_name(side)),
            Eyes::All => "Both sides".into(),
        };
        let choices = timeline.open_eyes.iter().map(|eyes| (eyes.clone(), name(eyes)));
        let chosen = ui.allocate_ui(vec2(130.0, 30.0), |ui| widgets::choose(ui, "Whose view", &timeline.eyes, choices));
        cues.extend(chosen.inner.map(Cueing::LookThrough));
    }
    ui.add_space(8.0);
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        cues.extend(transport_ui(ui, timeline));
        ui.add_space(8.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.spacing_mut().interact_size.y = 18.0;
            ui.add_space(6.0);
            let moment = &timeline.moments[timeline.at];
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 10.0;
                ui.label(bold(&*moment.turn));
                ui.add(Label::new(&moment.text).truncate());
            });
            cues.extend(scale_ui(ui, timeline).map(Cueing::Seek));
        });
    });
    acts.extend(cues.into_iter().map(|cueing| Act::Send(Intent::Replay(cueing))));
}

fn transport_ui(ui: &mut Ui, timeline: &Timeline) -> Option<Cueing> {
    let (at, is_playing) = (timeline.at, timeline.is_playing);
    let play = if is_playing { "Pause" } else { "Play" };
    let buttons = [
        ("‹", "Step back", Key::Comma, at.checked_sub(1).map(Cueing::Seek)),
        (play, play, Key::Space, Some(Cueing::Play(!is_playing))),
        ("›", "Step forward", Key::Period, (at + 1 < timeline.moments.len()).then_some(Cueing::Seek(at + 1))),
    ];
    ui.spacing_mut().item_spacing.x = 3.0;
    let mut chosen = None;
    for (sign, name, key, cueing) in buttons {
        let button = Button::new(bold(sign)).min_size(vec2(if sign == play { 64.0 } else { 30.0 }, 0.0));
        let button = ui.add_enabled(cueing.is_some(), button).accessible_name(name);
        let pressed = keys_are_free(ui) && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        if button.on_hover_text(format!("{name} ({})", key.name())).clicked() || pressed {
            chosen = cueing;
        }
    }
    chosen
}

/// The whole game as a scale, marked where each turn begins. Returns a moment that is clicked or dragged to.
fn scale_ui(ui: &mut Ui, timeline: &Timeline) -> Option<usize> {
    let (palette, last) = (palette(ui), timeline.moments.len() - 1);
    let (room, response) = ui.allocate_exact_size(vec2(ui.available_width(), 28.0), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Slider, true, "Timeline"));
    let rail = Rect::from_center_size(room.center() - vec2(0.0, 4.0), vec2(room.width() - 16.0, 6.0));
    let x = |moment: usize| rail.left() + rail.width() * moment as f32 / last.max(1) as f32;
    let under = |at: egui::Pos2| (((at.x - rail.left()) / rail.width()).clamp(0.0, 1.0) * last as f32).round() as usize;
    let painter = ui.painter();
    painter.rect_filled(rail, 3.0, palette.sunken);
    painter.rect_filled(rail.with_max_x(x(timeline.at)), 3.0, palette.accent);
    let mut free_from = f32::MIN;
    for (index, moment) in timeline.moments.iter().enumerate() {
        if index == 0 || timeline.moments[index - 1].turn != moment.turn {
            painter.vline(x(index), rail.y_range().expand(3.0), (1.0, palette.muted));
            let name = moment.turn.split([',', ':']).next().unwrap_or_default();
            let name = name.split(" of ").next().unwrap_or_default();
            let words = painter.layout_no_wrap(name.into(), Face::Text.at(10.0), palette.muted);
            let rect = Align2::LEFT_TOP.anchor_size(pos2(x(index) + 3.0, rail.bottom() + 2.0), words.size());
            if rect.left() > free_from && rect.right() < room.right() {
                free_from = rect.right() + 4.0;
                painter.galley(rect.min, words, palette.muted);
            }
        }
    }
    painter.circle(pos2(x(timeline.at), rail.center().y), 7.0, palette.raised, (2.5, palette.accent));
    let sought = response.interact_pointer_pos().map(under).filter(|moment| *moment != timeline.at);
    if let Some(moment) = response.hover_pos().map(|at| &timeline.moments[under(at)]) {
        response.on_hover_ui_at_pointer(|ui| {
            ui.label(note(&*moment.turn));
            ui.label(&moment.text);
        });
    }
    sought
}
