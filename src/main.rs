//! The `flagplot` binary: the stock content, the commands and the window.

use flagplot_cli::Opening;
use flagplot_core::Problem;
use flagplot_core::content::{Files, Sources, decode};
use include_dir::{Dir, include_dir};
use std::process::ExitCode;

/// Play makes and frees many small values, which this does with less work than the system's allocator.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

static STOCK: [(&str, Dir); 3] = [
    ("scripts", include_dir!("$CARGO_MANIFEST_DIR/scripts")),
    ("scenarios", include_dir!("$CARGO_MANIFEST_DIR/scenarios")),
    ("mods", include_dir!("$CARGO_MANIFEST_DIR/mods")),
];

fn main() -> ExitCode {
    let mut stock = Files::new();
    for (shelf, folder) in &STOCK {
        unpack(shelf, folder, &mut stock);
    }
    flagplot_cli::run(stock, window)
}

fn unpack(shelf: &str, folder: &Dir, stock: &mut Files) {
    for file in folder.files() {
        let path = file.path().to_string_lossy().replace('\\', "/");
        if path.ends_with(".lua") || path.ends_with(".ron") {
            stock.insert(format!("{shelf}/{path}"), decode(file.contents()));
        }
    }
    folder.dirs().for_each(|inner| unpack(shelf, inner, stock));
}

#[cfg(feature = "window")]
fn window(sources: Sources, opening: Opening) -> Result<(), Problem> {
    use flagplot_studio::Start;
    let start = match opening {
        Opening::Home => Start::Home,
        Opening::Edit { path } => Start::Edit { path },
        Opening::Scenario { selection, seed, seats } => Start::Scenario { selection, seed, seats },
        Opening::Save { path, seats } => Start::Save { path, seats },
        Opening::Turn { path } => Start::Turn { path, trusted: false },
        Opening::Replay { path } => Start::Replay { path },
    };
    flagplot_studio::run(sources, start)
}

#[cfg(not(feature = "window"))]
fn window(_: Sources, _: Opening) -> Result<(), Problem> {
    Err(Problem::new("this build has no window").hint("`flagplot --help` lists the commands"))
}
