//! Opening the window, or saying why it cannot open.

use crate::{Start, Studio, art};
use flagplot_core::Problem;
use flagplot_core::content::Sources;
use std::panic::{AssertUnwindSafe, catch_unwind, set_hook, take_hook};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

const COMMANDS: &str = "`flagplot --help` lists the commands that need no window";
const LIBRARIES: &str = "the window needs OpenGL and the X11 or Wayland libraries; on Debian or Ubuntu they are libgl1, \
                         libegl1, libx11-xcb1, libxcursor1, libxi6 and libxkbcommon-x11-0";

/// Opens the window, and returns when it closes.
///
/// # Errors
/// If there is no display, or a library that it needs is missing.
pub fn run(sources: Sources, start: Start) -> Result<(), Problem> {
    let unset = |name| std::env::var_os(name).is_none_or(|value| value.is_empty());
    let is_free_desktop = cfg!(all(unix, not(target_os = "macos")));
    if is_free_desktop && unset("DISPLAY") && unset("WAYLAND_DISPLAY") {
        return Err(Problem::new("cannot open the window: there is no display").hint(COMMANDS));
    }
    let hint = if is_free_desktop { format!("{LIBRARIES}. {COMMANDS}") } else { COMMANDS.into() };
    open(sources, start).map_err(|cause| Problem::new(format!("cannot open the window: {cause}")).hint(hint))
}

fn open(sources: Sources, start: Start) -> Result<(), String> {
    let options = eframe::NativeOptions {
        viewport: egui::ViewportBuilder::default()
            .with_app_id("flagplot")
            .with_inner_size([1280.0, 800.0])
            .with_min_inner_size([900.0, 600.0])
            .with_icon(art::icon()),
        ..Default::default()
    };
    // Some of the windowing crates panic over a missing library. Until the window is open, that is no bug to report.
    let opened = Arc::new(AtomicBool::new(false));
    let (report, is_open) = (take_hook(), opened.clone());
    set_hook(Box::new(move |panic| {
        if is_open.load(Ordering::Relaxed) {
            report(panic);
        }
    }));
    let studio: eframe::AppCreator = Box::new(|_| {
        opened.store(true, Ordering::Relaxed);
        Ok(Box::new(Studio::new(sources, flagplot_core::home::folder(), start)))
    });
    match catch_unwind(AssertUnwindSafe(|| eframe::run_native("Flagplot", options, studio))) {
        Ok(Ok(())) => Ok(()),
        // They put their own source file before the cause.
        Ok(Err(error)) => Err(error.to_string().split(": ").skip_while(is_preamble).collect::<Vec<_>>().join(": ")),
        Err(panic) if opened.load(Ordering::Relaxed) => std::panic::resume_unwind(panic),
        Err(panic) => {
            let words = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
            Err(words.unwrap_or("a system library is missing").into())
        }
    }
}

fn is_preamble(part: &&str) -> bool {
    part.contains(".rs:") || part.starts_with("winit")
}
