//! Making the snapshots that the window draws.

use super::Charter;
use super::host::{Flow, Host};
use super::messages::{Edition, Mode, Post, Report, Snapshot};
use crate::chart::Sheet;
use flagplot_core::board::Board;
use flagplot_core::content::Bundle;
use flagplot_core::log::Entry;
use flagplot_core::view::{Reference, View};
use flagplot_core::{Problem, Rejection, Seat};
use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Instant;

fn edition_of(charter: &Charter, reference: Reference, board: Arc<Board>, bundle: &Bundle) -> Result<Edition, Problem> {
    let handbook = charter.sources.read().handbook(bundle).into();
    Ok(Edition { reference, sheet: Sheet::new(board, &bundle.coast()?), handbook })
}

impl Host<'_> {
    pub fn publish(&mut self) {
        match self.snapshot() {
            Ok(snapshot) => {
                self.paced = snapshot.log.len();
                self.decision.clone_from(&snapshot.view.decision);
                self.reporter.send(Report::Snapshot(Arc::new(snapshot)));
            }
            Err(problem) => self.complain(problem),
        }
        self.hurried &= self.flow != Flow::Waiting && self.showing.is_none() && self.bench.is_none();
        (self.unpublished, self.published_at) = (false, Instant::now());
    }

    /// Of the replay, if there is one.
    pub fn current_edition(&mut self) -> Result<Arc<Edition>, Problem> {
        let replay = self.showing.as_mut().map(|showing| &mut showing.replay);
        let number = replay.as_ref().map_or(self.game.edition(), |replay| replay.edition());
        let edition = match (&self.edition, replay) {
            (Some((shown, edition)), _) if *shown == number => return Ok(edition.clone()),
            (_, Some(replay)) => edition_of(&self.charter, replay.reference()?, replay.board(), replay.bundle())?,
            (_, None) => edition_of(&self.charter, self.game.reference()?, self.game.board(), self.game.bundle())?,
        };
        Ok(self.edition.insert((number, edition.into())).1.clone())
    }

    fn look(&mut self) -> Result<(Mode, View, Vec<Entry>), Problem> {
        if let Some(showing) = &mut self.showing {
            return Ok((Mode::Replay(showing.timeline()), showing.replay.view()?, showing.replay.log()));
        } else if let Some(bench) = self.bench.clone() {
            match self.game.referee_view(&self.viewer) {
                Ok((view, log)) => return Ok((Mode::Referee(bench), view, log)),
                Err(Rejection::Fault(problem)) => return Err(problem),
                Err(refused) => self.reject(refused),
            }
            self.bench = None;
        }
        let mut view = self.game.view(&self.viewer)?;
        // After a fault in a standing order, a person can still answer.
        let is_free = self.game.seat(&self.viewer) == Seat::Human && self.game.wanted_die(&self.viewer).is_none();
        view.decision.take_if(|_| !is_free || matches!(self.flow, Flow::Running(_)));
        Ok((Mode::Play, view, self.game.log(&self.viewer)))
    }

    fn snapshot(&mut self) -> Result<Snapshot, Problem> {
        let edition = self.current_edition()?;
        let (mode, view, log) = self.look()?;
        let (game, side, is_play) = (&self.game, &self.viewer, matches!(mode, Mode::Play));
        let orders = |key: &dyn Fn(&str) -> String| {
            BTreeMap::from_iter(edition.reference.orders.iter().map(|order| (order.kind.clone(), key(&order.kind))))
        };
        let post = game.mail().map(|status| Post {
            status,
            is_ready: self.flow == Flow::Waiting && game.is_ready_to_send(),
            file_name: game.turn_file_name().unwrap_or_default(),
            away: orders(&|kind| game.away_order(kind)),
            caution: self.caution.clone(),
        });
        Ok(Snapshot {
            serial: self.serial,
            seats: (edition.reference.sides.iter()).map(|side| (side.id.clone(), game.seat(&side.id))).collect(),
            orders: orders(&|kind| game.standing_order(side, kind)),
            undo_refusal: game.undo_refusal(self.undoer(), self.undo_kind()),
            selected: view.decision.as_ref().and_then(|decision| self.selected(decision)),
            curtain: is_play && self.humans() > 1 && !self.private && view.result.is_none() && game.has_secrets(),
            hurried: self.hurried,
            stalled: self.flow == Flow::Stalled,
            reload_waiting: game.reload_waiting(),
            outdated: self.watch.outdated,
            selection: self.watch.selection.clone(),
            types_dice: game.types_dice(),
            die: game.wanted_die(side).filter(|_| is_play),
            post,
            mode,
            log,
            view,
            edition,
        })
    }
}
