//! An answer while it is being put together.

use flagplot_core::Answer;
use flagplot_core::view::{Decision, Shape};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {
    pub answer: Option<Answer>,
    /// The piece that the next click on the map puts down.
    pub in_hand: Option<String>,
    /// The pieces picked up, to go into the next box that is chosen.
    pub held: Vec<String>,
    /// The answer is the admiral's, untouched.
    pub advised: bool,
}

impl From<Answer> for Draft {
    fn from(answer: Answer) -> Self {
        Self { answer: Some(answer), ..Self::default() }
    }
}

impl Draft {
    /// What the player starts from: a form is filled in with the suggestion, the chart is not.
    pub fn opening(decision: &Decision) -> Self {
        let blank = match &decision.shape {
            Shape::Assign { pieces, on_map: true, .. } => return Self::placing(pieces, BTreeMap::new()),
            Shape::Assign { .. } => Answer::Assign(BTreeMap::new()),
            Shape::Pieces { bundles, max, .. } if bundles.is_empty() && *max > 1 => Answer::Pieces(Vec::new()),
            Shape::Split { .. } => Answer::Split(BTreeMap::new()),
            Shape::Order { of } => Answer::Order(of.clone()),
            _ => return Self::default(),
        };
        match &decision.suggested {
            Answer::Option(_) => blank.into(),
            suggested => suggested.clone().into(),
        }
    }

    /// Some pieces placed on the map, and the next in hand.
    pub fn placing(pieces: &[(String, Vec<String>)], placed: BTreeMap<String, String>) -> Self {
        let in_hand = pieces.iter().map(|(id, _)| id).find(|id| !placed.contains_key(*id)).cloned();
        Self { in_hand, ..Answer::Assign(placed).into() }
    }

    pub fn picked(&self) -> &[String] {
        match &self.answer {
            Some(Answer::Pieces(ids)) => ids,
            _ => &[],
        }
    }

    /// With a piece picked, or no longer picked. The pieces stay in the order of `from`.
    pub fn toggling(&self, piece: &str, from: &[String]) -> Self {
        let picked = from.iter().filter(|id| self.picked().contains(id) != (*id == piece));
        Answer::Pieces(picked.cloned().collect()).into()
    }

    pub fn waypoints(&self) -> &[String] {
        match &self.answer {
            Some(Answer::Path(waypoints)) if !self.advised => waypoints,
            _ => &[],
        }
    }

    pub fn slots(&self) -> BTreeMap<String, String> {
        match &self.answer {
            Some(Answer::Assign(slots)) => slots.clone(),
            _ => BTreeMap::new(),
        }
    }

    pub fn shares(&self) -> BTreeMap<String, i64> {
        match &self.answer {
            Some(Answer::Split(shares)) => shares.clone(),
            _ => BTreeMap::new(),
        }
    }

    /// With one target's share set. What would exceed `total` comes off the largest of the others.
    pub fn sharing(&self, target: &str, share: i64, total: i64) -> Self {
        let mut shares = self.shares();
        shares.remove(target);
        let mut excess = shares.values().sum::<i64>() + share - total;
        let mut others: Vec<&mut i64> = shares.values_mut().collect();
        others.sort_by_key(|other| -**other);
        for other in others {
            let taken = excess.clamp(0, *other);
            (*other, excess) = (*other - taken, excess - taken);
        }
        shares.insert(target.into(), share);
        shares.retain(|_, share| *share > 0);
        Answer::Split(shares).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shares(pairs: &[(&str, i64)]) -> BTreeMap<String, i64> {
        pairs.iter().map(|(id, share)| (id.to_string(), *share)).collect()
    }

    #[test]
    fn raising_a_share_takes_from_the_largest_and_lowering_it_leaves_a_remainder() {
        let draft = Draft::from(Answer::Split(shares(&[("a", 3), ("b", 7)])));
        assert_eq!(draft.sharing("c", 8, 10).shares(), shares(&[("a", 2), ("c", 8)]));
        assert_eq!(draft.sharing("b", 1, 10).shares(), shares(&[("a", 3), ("b", 1)]));
    }
}
