//! Choosing a round so that the later ones can still be paired.
//!
//! Players are the vertices of a graph, two who may meet share an edge, and a round is a perfect matching. In a small
//! field the cheapest round can leave no way to pair a later one, as when six players fall into two triangles.

use std::convert::Infallible;

use rand::{RngExt, SeedableRng};
use rustworkx_core::max_weight_matching::max_weight_matching;
use rustworkx_core::petgraph::graph::UnGraph;

use crate::Chance;

/// More than the cost of any edge.
const MOST_COST: i128 = 1 << 100;
/// How many rounds are considered, the cheapest first, before one is taken only because it leaves the rest possible.
const MOST_CANDIDATES: usize = 40;
/// A search for later rounds tries this many ways to pair each, and this many in all.
const TRIES_A_ROUND: u64 = 12;
const TRIES_A_SEARCH: usize = 300;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Edge {
    /// The smaller first.
    pub ends: (usize, usize),
    pub cost: i128,
}

/// Who may still meet whom.
#[derive(Clone)]
pub(super) struct Graph {
    pub vertices: usize,
    pub edges: Vec<Edge>,
}

impl Graph {
    /// `None` if not everybody can be paired.
    pub fn cheapest_round(&self) -> Option<Vec<Edge>> {
        self.round_by(|edge| edge.cost)
    }

    /// The cheapest round that is the first of `wanted` rounds, or else of as many as can be found.
    pub fn cheapest_first_of(&self, wanted: usize) -> Option<Vec<Edge>> {
        let degree = |vertex: usize| self.edges.iter().filter(|edge| edge.touches(vertex)).count();
        let most = (0..self.vertices).map(degree).min()?.min(wanted);
        let (rounds, fallback) =
            (1..=most).rev().find_map(|rounds| Some((rounds, self.some_first_of(rounds)?)))?;
        let leaves_the_rest = |round: &Vec<Edge>| self.without(round).some_first_of(rounds - 1).is_some();
        Some(self.rounds_by_cost().take(MOST_CANDIDATES).find(leaves_the_rest).unwrap_or(fallback))
    }

    /// The first of so many rounds, whatever they cost. The search depends on the graph alone, and not on the costs,
    /// so what it found before one round it finds again before the next.
    fn some_first_of(&self, rounds: usize) -> Option<Vec<Edge>> {
        self.search(rounds, &mut TRIES_A_SEARCH.clone())
    }

    fn search(&self, rounds: usize, tries_left: &mut usize) -> Option<Vec<Edge>> {
        if rounds == 0 {
            return Some(Vec::new());
        }
        let mut tried = Vec::new();
        for attempt in 0..TRIES_A_ROUND {
            *tries_left = tries_left.checked_sub(1)?;
            let mut lots = Chance::seed_from_u64(attempt);
            let round = self.round_by(|_| lots.random_range(0..1 << 16))?;
            if !tried.contains(&round) && self.without(&round).search(rounds - 1, tries_left).is_some() {
                return Some(round);
            }
            tried.push(round);
        }
        None
    }

    /// Every round, the cheapest first, by Murty's method: the others are divided by the first edge that they lack.
    fn rounds_by_cost(&self) -> impl Iterator<Item = Vec<Edge>> {
        let mut unsolved = vec![self.clone()];
        let mut solved: Vec<(Vec<Edge>, Self)> = Vec::new();
        std::iter::from_fn(move || {
            solved.extend(unsolved.drain(..).filter_map(|part| Some((part.cheapest_round()?, part))));
            let cost = |index: &usize| solved[*index].0.iter().map(|edge| edge.cost).sum::<i128>();
            let (round, mut rest) = solved.swap_remove((0..solved.len()).min_by_key(cost)?);
            for kept in &round {
                unsolved.push(rest.without(&[*kept]));
                rest.edges.retain(|edge| edge == kept || !edge.touches(kept.ends.0));
            }
            Some(round)
        })
    }

    fn without(&self, used: &[Edge]) -> Self {
        Self { edges: self.edges.iter().copied().filter(|edge| !used.contains(edge)).collect(), ..*self }
    }

    fn round_by(&self, mut cost_of: impl FnMut(&Edge) -> i128) -> Option<Vec<Edge>> {
        let weighted =
            self.edges.iter().map(|it| (it.ends.0 as u32, it.ends.1 as u32, MOST_COST - cost_of(it)));
        let graph = UnGraph::<(), i128>::from_edges(weighted);
        let Ok(matched) = max_weight_matching(&graph, true, |it| Ok::<i128, Infallible>(*it.weight()), false);
        let is_matched =
            |&Edge { ends: (a, b), .. }: &Edge| matched.contains(&(a, b)) || matched.contains(&(b, a));
        (2 * matched.len() == self.vertices).then(|| self.edges.iter().copied().filter(is_matched).collect())
    }
}

impl Edge {
    fn touches(&self, vertex: usize) -> bool {
        self.ends.0 == vertex || self.ends.1 == vertex
    }
}
