//! Swiss pairing, as the cheapest matching of everyone present.
//!
//! What must never happen has no edge: a second meeting, or a bye for someone who has had more than
//! another. What should not happen has a cost.

use std::cmp::Reverse;
use std::collections::HashSet;

use mwmatching::{Matching, SENTINEL};

use super::pairing::share_start;
use super::{Pairing, Round, Seed, Tournament};

/// Each cost outweighs those below it. Together they stay far from overflowing the solver's `i32`.
const BLOCKED: i32 = 150_000;
/// One of the two would have three more starts than not, or three fewer.
const LOPSIDED_STARTS: i32 = 10_000;
/// Times the square of the gap in points, up to [`WIDEST_GAP`].
const POINT_GAP: i32 = 2_000;
/// Both are due the start, or neither is.
const SAME_START_DUE: i32 = 300;
const WIDEST_GAP: u32 = 6;
const ABOVE_ANY_COST: i32 = 300_000;

struct Player {
    seed: Seed,
    points: u32,
    start_balance: i32,
    byes: usize,
}

impl Tournament {
    /// `None` if those present cannot all be paired.
    pub(super) fn swiss_round(&self) -> Option<Round> {
        let (points, balances) = (self.points(), self.start_balances());
        let player = |seed: Seed| Player {
            seed,
            points: points[seed.0],
            start_balance: balances[seed.0],
            byes: (self.rounds.iter().flatten())
                .filter(|&&pairing| pairing == Pairing::Bye(seed))
                .count(),
        };
        let mut ranked: Vec<Player> = self.present().map(player).collect();
        ranked.sort_by_key(|player| Reverse(player.points));
        if ranked.len() < Self::MIN_PLAYERS {
            return None;
        }
        let mates = Matching::new(self.edges(&ranked)).max_cardinality().solve();

        let (mut round, mut bye) = (Round::new(), None);
        for (rank, player) in ranked.iter().enumerate() {
            let mate = mates.get(rank).copied().filter(|&mate| mate != SENTINEL)?;
            match ranked.get(mate) {
                None => bye = Some(Pairing::Bye(player.seed)),
                Some(rival) if rank < mate => {
                    let turn = self.rounds.len() + round.len();
                    round.push(share_start([player.seed, rival.seed], &balances, turn));
                }
                Some(_) => {}
            }
        }
        round.extend(bye);
        Some(round)
    }

    /// The vertices are the ranks, and with an odd number of players one more for the bye.
    fn edges(&self, ranked: &[Player]) -> mwmatching::Edges {
        let either_way = |[first, second]: [Seed; 2]| [[first, second], [second, first]];
        let met = self.games().map(|(_, game)| game.players.0);
        let met: HashSet<[Seed; 2]> = met.flat_map(either_way).collect();
        let blocked: HashSet<[Seed; 2]> =
            self.blocks.iter().copied().flat_map(either_way).collect();
        let fewest_byes = ranked.iter().map(|player| player.byes).min();
        let fewest_points = ranked.last().map_or(0, |last| last.points);

        let mut edges = Vec::new();
        for (rank, player) in ranked.iter().enumerate() {
            let group = ranked.iter().filter(|other| other.points == player.points);
            let half_group = group.count() / 2;
            for (rival_rank, rival) in ranked.iter().enumerate().skip(rank + 1) {
                let pair = [player.seed, rival.seed];
                if met.contains(&pair) {
                    continue;
                }
                // The top half of a score group meets its bottom half. Between groups, the nearest meet.
                let best_distance = if player.points == rival.points {
                    half_group
                } else {
                    1
                };
                let cost = BLOCKED * i32::from(blocked.contains(&pair))
                    + start_cost(player, rival)
                    + gap_cost(player.points - rival.points)
                    + (rival_rank - rank).abs_diff(best_distance) as i32;
                edges.push((rank, rival_rank, ABOVE_ANY_COST - cost));
            }
            if ranked.len() % 2 == 1 && Some(player.byes) == fewest_byes {
                // Worse than playing the last of the field, so that the bye goes to the very foot.
                let cost =
                    gap_cost(player.points - fewest_points + 1) + 2 * (ranked.len() - rank) as i32;
                edges.push((rank, ranked.len(), ABOVE_ANY_COST - cost));
            }
        }
        edges
    }
}

fn gap_cost(gap: u32) -> i32 {
    POINT_GAP * gap.min(WIDEST_GAP).pow(2).cast_signed()
}

fn start_cost(player: &Player, rival: &Player) -> i32 {
    let (first, second) = (player.start_balance, rival.start_balance);
    match first.abs().min(second.abs()) {
        _ if first * second <= 0 => 0,
        1 => SAME_START_DUE,
        _ => LOPSIDED_STARTS,
    }
}
