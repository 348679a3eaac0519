//! A decision as a player is shown it, and the odds of an answer.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A question for a player. It is answered with one of `options`, or as `shape` says.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Decision {
    pub side: String,
    pub kind: String,
    pub prompt: String,
    pub rule: Option<String>,
    #[serde(flatten)]
    pub shape: Shape,
    pub options: Vec<Choice>,
    /// Always legal.
    pub suggested: crate::Answer,
    /// Where it happens.
    pub at: Option<String>,
    /// The pieces to light.
    pub acting: Vec<String>,
    /// Whether answers of its shape have odds worth showing.
    pub odds: bool,
    /// Other sides must not watch it being answered.
    pub secret: bool,
    /// Part of the set-up, which one click can finish.
    pub setup: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lesson: Option<Lesson>,
}

/// What a guided game says beside a decision.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Lesson {
    pub title: String,
    /// Paragraphs.
    pub text: Vec<String>,
    pub rule: Option<String>,
    /// To be ringed on the chart.
    pub places: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "shape", rename_all = "lowercase")]
pub enum Shape {
    /// Only the options.
    Option,
    Pieces {
        from: Vec<String>,
        min: usize,
        max: usize,
        /// A click on a piece answers with the first bundle that holds it.
        bundles: Vec<Vec<String>>,
    },
    Place {
        places: Vec<String>,
    },
    /// Answered with waypoints, of which the last is the end.
    Path {
        from: String,
        allowance: u32,
        /// Where it can end, and what that costs.
        reach: BTreeMap<String, u32>,
    },
    Split {
        over: Vec<String>,
        total: i64,
        min_targets: usize,
        max_targets: usize,
    },
    Order {
        of: Vec<String>,
    },
    Assign {
        /// Each piece with the slots open to it.
        pieces: Vec<(String, Vec<String>)>,
        /// Words for each slot; empty when the slots are places.
        labels: BTreeMap<String, String>,
        on_map: bool,
        /// A piece may be left out.
        optional: bool,
    },
}

/// One option of a decision.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Choice {
    pub key: String,
    pub label: String,
    /// A place to light as a target; a click there takes the option.
    pub at: Option<String>,
    pub odds: bool,
    /// The Done button takes it.
    pub done: bool,
    /// Shown but not offered, for this reason.
    pub refused: Option<crate::Refusal>,
}

/// Something that a player points at, to learn why it is not offered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Subject {
    Piece(String),
    Place(String),
    Slot { piece: String, slot: String },
}

/// What an answer is likely to do.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Odds {
    /// False for a sample.
    pub exact: bool,
    /// How many ways the dice were run.
    pub runs: usize,
    /// The pieces whose condition may change.
    pub pieces: Vec<PieceOdds>,
    /// Whatever else may change, such as a base; each with its name in the place of an id.
    pub others: Vec<PieceOdds>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PieceOdds {
    pub piece: String,
    /// Each new condition, with its chance from 0 to 1.
    pub outcomes: BTreeMap<String, f64>,
}
