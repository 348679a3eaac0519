//! Where a player's copies of their games by mail are kept, and which of them a turn file belongs to.

use super::TurnFile;
use super::keys::Token;
use crate::content::{Bundle, Folder, Library};
use crate::game::{Game, Replay, Save};
use crate::{Problem, home};
use std::path::{Path, PathBuf};

/// A user's games by mail.
#[derive(Clone, Debug)]
pub struct Postbox {
    saves: PathBuf,
}

/// What has come of opening a turn file.
pub enum Arrival {
    /// The player's copy has taken it, and is saved.
    Received {
        game: Box<Game>,
        /// What the file added.
        news: Box<Replay>,
        /// Something irregular that the player should know.
        caution: Option<String>,
    },
    /// It needs the player's trust, for these reasons. Nothing has been saved.
    Doubted(Vec<String>),
}

impl Postbox {
    /// `home` is the user's folder.
    pub fn of(home: &Path) -> Self {
        Self { saves: home::saves(home) }
    }

    fn place(&self, id: Token, side: &str) -> PathBuf {
        self.saves.join(format!("mail-{id}-{}.{}", home::stem(side), Save::EXTENSION))
    }

    /// Where a game is kept, if it is played by mail.
    pub fn path_of(&self, game: &Game) -> Option<PathBuf> {
        game.post.as_ref().map(|post| self.place(post.id, &post.side))
    }

    /// Saves a game by mail in its place, and returns that.
    pub fn keep(&self, game: &mut Game) -> Result<PathBuf, Problem> {
        let path = self.vacancy(game)?;
        game.save().write(&path).map(|()| path)
    }

    /// A game's place, unless another window or command has since sent or received a file of it.
    fn vacancy(&self, game: &Game) -> Result<PathBuf, Problem> {
        let post = game.post.as_ref().ok_or_else(|| Problem::new("this game is not played by mail"))?;
        let path = self.place(post.id, &post.side);
        match Save::mail_in(&path).is_some_and(|kept| kept.files > post.files) {
            true => Err(Problem::new("this game has gone on in another window or command")
                .in_file(path.display())
                .hint("open it again")),
            false => Ok(path),
        }
    }

    /// The save to go on from: this one, unless it is of a game by mail of which a later one is kept here.
    pub fn latest(&self, save: Save) -> Save {
        let progress = |save: &Save| save.post.as_ref().map(|post| (post.files, save.history.len()));
        let kept = save.post.as_ref().and_then(|post| Save::read(&self.place(post.id, &post.side)).ok());
        kept.filter(|kept| progress(kept) > progress(&save)).unwrap_or(save)
    }

    /// Closes the player's turn and writes its file: to `path`, or under its own name if that is a folder.
    /// The game is saved first, so a file never goes out that its own copy knows nothing of.
    pub fn send(&self, game: &mut Game, message: &str, path: &Path) -> Result<PathBuf, Problem> {
        if path.extension().is_some_and(|end| end.eq_ignore_ascii_case(Save::EXTENSION)) {
            let problem = Problem::new("this is the name of a save, which a turn file must not replace");
            return Err(problem.in_file(path.display()).hint("name a folder, or a file that ends in .flagturn"));
        }
        self.vacancy(game)?;
        let file = game.send(message).map_err(|refusal| Problem::new(refusal.why))?;
        self.keep(game)?;
        let path = if path.is_dir() { path.join(game.turn_file_name().unwrap_or_default()) } else { path.into() };
        file.write(&path).map(|()| path)
    }

    /// Checks a turn file against the player's copy of its game, or starts one. If it is refused, nothing changes.
    pub fn receive(&self, file: &TurnFile, library: &Library, is_trusted: bool) -> Result<Arrival, Problem> {
        let bundle = file.bundle()?;
        let path = self.place(file.game, &file.receiver(&bundle)?);
        let (mut game, start, caution);
        if path.exists() {
            game = Game::load(Save::read(&path)?)?;
            start = game.mark();
            caution = (!game.receive(file)?).then(|| UNPLEDGED.into());
        } else if self.place(file.game, &file.from).exists() {
            return Err(Problem::new("this is a turn file that you sent").hint("pass it to the other player"));
        } else {
            let mut doubts = library.differences(&bundle);
            doubts.extend((file.number != 1).then(|| format!("It is file {} of a game {NO_COPY}", file.number)));
            if !doubts.is_empty() && !is_trusted {
                return Ok(Arrival::Doubted(doubts));
            }
            game = Game::joining(file, bundle)?;
            (start, caution) = (game.mark().filter(|_| file.number == 1), (file.number != 1).then(|| REBUILT.into()));
            if file.number == 1 { game.join(file)? } else { game.rejoin(file)? }
        }
        let save = game.save();
        let news = match start.or_else(|| game.mark()) {
            Some(start) => Replay::since(save.clone(), &start)?,
            None => Replay::open(save.clone())?,
        };
        // Nothing in a file may leave the player with a copy that does not open.
        Save::from_bytes(&save.to_bytes())?;
        save.write(&path)?;
        Ok(Arrival::Received { game: game.into(), news: news.into(), caution })
    }
}

const NO_COPY: &str = "of which you have no copy here, so nothing shows that its earlier history is what you played.";
const REBUILT: &str =
    "Your copy was rebuilt from this file alone. Its moves are legal, but its dice cannot be checked.";
const UNPLEDGED: &str = "The other player went on from your last file alone, as after losing their copy of the game. \
                         That gave them a second set of dice for this turn.";

impl Library {
    /// How a game's rules differ from those installed, in sentences.
    fn differences(&self, bundle: &Bundle) -> Vec<String> {
        let packages = bundle.packages().iter();
        let packages = packages.map(|one| (&one.manifest.title, &one.folder, self.installed(&one.manifest.id)));
        let scenario = bundle.scenario();
        let installed = self.scenarios().find(|one| one.id == scenario.id).map(|one| &one.folder);
        let all = packages.chain([(&scenario.file.title, &scenario.folder, installed)]);
        let difference = |(title, theirs, ours): (&String, &Folder, Option<&Folder>)| {
            let title = title.escape_debug();
            let Some(ours) = ours else {
                return Some(format!("It brings \"{title}\", which you do not have."));
            };
            let changed = theirs.rules().filter(|(path, text)| ours.files.get(*path) != Some(text));
            let dropped = ours.rules().filter(|(path, _)| !theirs.files.contains_key(*path));
            let paths: Vec<String> = changed.chain(dropped).map(|(path, _)| path.escape_debug().to_string()).collect();
            let more = if paths.len() > 3 { format!(" and {} more files", paths.len() - 3) } else { String::new() };
            let named = paths.get(..3).unwrap_or(&paths).join(", ");
            (!paths.is_empty()).then(|| format!("Its \"{title}\" differs from yours, in {named}{more}."))
        };
        all.filter_map(difference).collect()
    }
}
