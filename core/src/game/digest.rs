//! Figures by which two runs of a game can be compared.

use super::Game;
use crate::history::Record;
use sha2::{Digest, Sha256};

impl Game {
    /// How many decisions with at least two possible answers have been answered.
    pub fn decisions(&self) -> usize {
        let is_choice = |record: &&Record| matches!(record, Record::Answer(one) if !one.forced);
        self.host.scene().tape.records.iter().filter(is_choice).count()
    }

    /// Stands for all that has happened: answers, rolls, events and the result. It ignores who
    /// answered, the wording of the log, and which packages were loaded.
    pub fn digest(&self) -> String {
        let scene = self.host.scene();
        let mut text = Vec::new();
        fn add(text: &mut Vec<u8>, part: &impl serde::Serialize) {
            serde_json::to_writer(text, part).expect("plain data serialises");
        }
        for record in &scene.tape.records {
            match record {
                Record::Answer(one) => add(&mut text, &(one.side, &one.kind, &one.answer)),
                Record::Roll(face) | Record::Fixed(face) | Record::Typed(face) => add(&mut text, &[face]),
                Record::Edit { code, .. } => add(&mut text, code),
                Record::Ruling { ruling, .. } => add(&mut text, ruling),
                Record::Reveal | Record::Rules { .. } => {}
            }
        }
        for event in &scene.log {
            let entry = &event.entry;
            let total = entry.roll.as_ref().map(|roll| roll.total);
            let cell = entry.cell.as_ref().map(|cell| &cell.value);
            add(&mut text, &(&entry.kind, &entry.at, &event.blanks, total, cell));
        }
        for piece in scene.state.pieces.iter() {
            add(&mut text, &(&piece.id, &piece.at, &piece.removed));
        }
        add(&mut text, &self.result.as_ref().map(|result| (result.score, &result.winner)));
        format!("{:.32x}", Sha256::digest(text))
    }
}
