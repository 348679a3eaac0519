//! For after-action reports: the chart as a picture, and the log as text.

use crate::theme::{self, Face};
use crate::worker::Snapshot;
use egui::{Align2, ColorImage, Context, Rect, Ui, vec2};
use flagplot_core::{Problem, home, log};
use image::ImageEncoder;
use image::codecs::png::PngEncoder;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};

/// Long enough for the dialog and the tray to have gone.
const FRAMES_TO_CLEAR: u8 = 3;

fn heading(snapshot: &Snapshot) -> String {
    let (reference, view) = (&snapshot.edition.reference, &snapshot.view);
    let when = view.result.as_ref().map(|result| &result.level).or(view.track.as_ref().map(|track| &track.title));
    let parts = [Some(&reference.game_title), Some(&reference.scenario.title), when];
    Vec::from_iter(parts.into_iter().flatten().cloned()).join("  ·  ")
}

pub fn write_log(snapshot: &Snapshot, path: &Path) -> Result<(), Problem> {
    home::write_safely(path, format!("{}\n\n{}", heading(snapshot), log::as_text(&snapshot.log)).as_bytes())
}

/// The chart, while it is drawn with nothing over it to have its picture taken.
pub struct Sitting {
    path: PathBuf,
    frames: u8,
    written: Option<Receiver<Result<(), Problem>>>,
}

impl Sitting {
    pub fn new(path: PathBuf) -> Self {
        Self { path, frames: 0, written: None }
    }

    /// Adds the caption, and takes the picture when the time has come.
    pub fn pose(&mut self, ui: &Ui, snapshot: &Snapshot, chart: Rect) {
        // This takes the pointer, so that the chart marks nothing under it.
        ui.interact(chart, ui.scope_id().with("sitting"), egui::Sense::CLICK | egui::Sense::DRAG);
        let words = ui.painter().layout_no_wrap(heading(snapshot), Face::Title.at(19.0), theme::CREAM);
        let rect = Align2::LEFT_BOTTOM.anchor_size(chart.left_bottom() + vec2(10.0, -6.0), words.size());
        ui.painter().rect_filled(chart.with_min_y(rect.top() - 6.0), 0.0, theme::NAVY);
        ui.painter().galley(rect.min, words, theme::CREAM);
        self.frames = self.frames.saturating_add(1);
        if self.frames == FRAMES_TO_CLEAR {
            self.written = Some(photograph(ui.ctx(), chart, self.path.clone()));
        } else if self.written.is_none() {
            ui.ctx().request_repaint();
        }
    }

    /// Once it is over: where the picture is.
    pub fn outcome(&self) -> Option<Result<&Path, Problem>> {
        match self.written.as_ref()?.try_recv() {
            Ok(written) => Some(written.map(|()| &*self.path)),
            Err(mpsc::TryRecvError::Empty) => None,
            Err(mpsc::TryRecvError::Disconnected) => Some(Err(Problem::new("the display gave no picture"))),
        }
    }
}

fn photograph(ctx: &Context, chart: Rect, path: PathBuf) -> Receiver<Result<(), Problem>> {
    let ((sender, written), window) = (mpsc::channel(), ctx.clone());
    let pixels = chart * ctx.pixels_per_point();
    ctx.request_screenshot(move |screen| {
        let whole = Rect::from_min_size(egui::Pos2::ZERO, vec2(screen.width() as f32, screen.height() as f32));
        sender.send(write_png(&screen.region(&pixels.intersect(whole), None), &path)).ok();
        window.request_repaint();
    });
    written
}

fn write_png(picture: &ColorImage, path: &Path) -> Result<(), Problem> {
    let colours = Vec::from_iter(picture.pixels.iter().flat_map(|pixel| [pixel.r(), pixel.g(), pixel.b()]));
    let (mut bytes, [width, height]) = (Vec::new(), picture.size.map(|side| side as u32));
    let encoded = PngEncoder::new(&mut bytes).write_image(&colours, width, height, image::ExtendedColorType::Rgb8);
    encoded.map_err(|error| Problem::new(format!("cannot be written: {error}")).in_file(path.display()))?;
    home::write_safely(path, &bytes)
}
