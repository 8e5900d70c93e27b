//! The order in which one learner sees a question's options.

use sha2::{Digest, Sha256};

use super::question::Question;

/// Authored indexes, by position as shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Order(Vec<usize>);

impl Order {
    pub fn authored(question: &Question) -> Self {
        Self((0..question.options.len()).collect())
    }

    /// Shuffles what the author left free to move.
    pub fn shuffled(question: &Question, entropy: &[u8; 32]) -> Self {
        let movable: Vec<bool> = question.options.iter().map(|option| question.shuffle && !option.pinned).collect();
        Self::shuffle(&movable, entropy)
    }

    /// Options are sorted by a hash and not by a generator, whose output may change with its version:
    /// a form served before an upgrade must mean the same options after it.
    pub fn shuffle(movable: &[bool], entropy: &[u8; 32]) -> Self {
        let mut order = Self((0..movable.len()).collect());
        let free: Vec<usize> = order.0.iter().copied().filter(|&index| movable[index]).collect();
        let mut moved = free.clone();
        moved.sort_by_cached_key(|&index| {
            <[u8; 32]>::from(Sha256::new_with_prefix(entropy).chain_update([index as u8]).finalize())
        });
        for (position, index) in free.into_iter().zip(moved) {
            order.0[position] = index;
        }
        order
    }

    pub fn from_stored(stored: &[i16]) -> Self {
        Self(stored.iter().map(|&index| index as usize).collect())
    }

    pub fn to_stored(&self) -> Vec<i16> {
        self.0.iter().map(|&index| index as i16).collect()
    }

    /// Authored indexes, from the first option shown to the last.
    pub fn indexes(&self) -> &[usize] {
        &self.0
    }

    pub fn position_of(&self, index: usize) -> Option<usize> {
        self.0.iter().position(|&shown| shown == index)
    }

    /// The letter that this learner sees beside an option.
    pub fn letter_of(&self, index: usize) -> char {
        self.position_of(index).map_or('?', letter)
    }
}

pub fn letter(position: usize) -> char {
    ('A'..='Z').nth(position).unwrap_or('?')
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::domain::samples::{any_question, single};

    proptest! {
        #[test]
        fn every_option_is_shown_once_and_pinned_ones_stay(question in any_question(), entropy: [u8; 32]) {
            let order = Order::shuffled(&question, &entropy);
            let mut sorted = order.indexes().to_vec();
            sorted.sort_unstable();
            prop_assert_eq!(sorted, (0..question.options.len()).collect::<Vec<_>>());
            for (index, option) in question.options.iter().enumerate() {
                if option.pinned || !question.shuffle {
                    prop_assert_eq!(order.position_of(index), Some(index));
                }
            }
        }
    }

    #[test]
    fn the_key_lands_on_each_letter_about_equally() {
        let question = single(4);
        let mut counts = [0; 4];
        for seed in 0..4000_u32 {
            let entropy = Sha256::digest(seed.to_be_bytes()).into();
            counts[Order::shuffled(&question, &entropy).position_of(0).unwrap()] += 1;
        }
        assert!(counts.iter().all(|count| (900..1100).contains(count)), "{counts:?}");
    }
}
