//! The referee's turn at the table.

use super::host::Host;
use super::messages::{Bench, Held, Whistle};
use flagplot_core::{Rejection, Ruling};

impl Host<'_> {
    pub fn referee(&mut self, whistle: Whistle) -> Result<(), Rejection> {
        let held = match whistle {
            Whistle::Begin => {
                self.game.referee_view(&self.viewer)?;
                self.bench = Some(Bench { units: self.game.unit_ids().into(), ..Bench::default() });
                None
            }
            Whistle::Hold(held) => held,
            Whistle::Rule(ruling) => {
                let lets_go = matches!(ruling, Ruling::Move { .. } | Ruling::Restore { .. } | Ruling::Add { .. });
                self.game.rule(ruling)?;
                self.given.clear();
                self.bench.as_ref().and_then(|bench| bench.held.clone()).filter(|_| !lets_go)
            }
            Whistle::End => {
                self.bench = None;
                None
            }
        };
        self.hurried = true;
        self.played();
        if let Some(bench) = &mut self.bench {
            bench.changes = match &held {
                Some(Held::Piece(piece)) => self.game.referee_changes(piece)?,
                _ => Vec::new(),
            };
            bench.held = held;
        }
        Ok(())
    }
}
