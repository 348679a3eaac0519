//! Content: games, mods and scenarios, from where they are stored to a bundle ready to play.

mod bundle;
pub(crate) mod files;
mod handbook;
mod library;
mod manifest;
pub(crate) mod options;
mod order_of_battle;
mod package;
mod watch;

pub(crate) use bundle::MAX_PACKAGES;
pub use bundle::{Bundle, Selection};
pub use files::{Files, decode, read as read_files};
pub use handbook::{Chapter, Handbook, Topic};
pub use library::{Item, Library, Sources};
pub use manifest::{API_VERSION, Kind, KnownRegion, Manifest, PACKAGE_FORMAT};
pub use manifest::{SCENARIO_FORMAT, ScenarioFile, Side};
pub use options::RuleOption;
pub use order_of_battle::{Area, Deployment, Mission, MissionKind};
pub use package::{Folder, PACKAGE_FILE, Package, SCENARIO_FILE, Scenario};
pub use watch::Watcher;
