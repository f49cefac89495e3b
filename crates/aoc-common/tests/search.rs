//! The searches against Bellman-Ford on random graphs.

use aoc_common::search::{Bfs, Dijkstra, bfs, bfs_reach, dijkstra};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const NODES: usize = 12;

type Edge = (usize, usize, u64);

fn bellman_ford(start: usize, edges: &[Edge]) -> [Option<u64>; NODES] {
    let mut costs = [None; NODES];
    costs[start] = Some(0);
    for _ in 0..NODES {
        for &(from, to, weight) in edges {
            let offers = [costs[to], costs[from].map(|cost| cost + weight)];
            costs[to] = offers.into_iter().flatten().min();
        }
    }
    costs
}

fn edges(weights: std::ops::Range<u64>) -> impl Strategy<Value = Vec<Edge>> {
    prop::collection::vec((0..NODES, 0..NODES, weights), 0..40)
}

/// The cost of `path`, which must lead along `edges` from `start` to `goal`.
fn cost_of(path: &[usize], start: usize, goal: usize, edges: &[Edge]) -> u64 {
    assert_eq!((path.first(), path.last()), (Some(&start), Some(&goal)));
    let weights = |step: &[usize]| {
        edges.iter().filter(|edge| [edge.0, edge.1] == step).map(|edge| edge.2).min().unwrap()
    };
    path.windows(2).map(weights).sum()
}

fn leaving(edges: &[Edge], node: usize) -> impl Iterator<Item = (usize, u64)> {
    edges.iter().filter(move |edge| edge.0 == node).map(|edge| (edge.1, edge.2))
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn all_that_can_be_reached_comes_once_with_its_distance(edges in edges(1..2)) {
        let mut reached = [None; NODES];
        for (node, moves) in bfs_reach(0, |&node| leaving(&edges, node).map(|(to, _)| to)) {
            prop_assert!(reached.iter().all(|&earlier| earlier <= Some(moves)));
            prop_assert_eq!(reached[node].replace(moves), None);
        }
        prop_assert_eq!(reached, bellman_ford(0, &edges));
    }

    #[test]
    fn a_reused_bfs_finds_shortest_paths(edges in edges(1..2)) {
        let mut bfs = Bfs::default();
        for start in 0..NODES {
            let next = |node| leaving(&edges, node).map(|(to, _)| to);
            prop_assert_eq!(bfs.search(start, next, |_| false), None);
            for (node, cost) in bellman_ford(start, &edges).into_iter().enumerate() {
                prop_assert_eq!(bfs.distance_to(node).map(|steps| steps as u64), cost);
                prop_assert_eq!(bfs.path_to(node).map(|path| cost_of(&path, start, node, &edges)), cost);
            }
        }
    }

    #[test]
    fn the_plain_searches_give_the_cost_and_the_path(flat in edges(1..2), weighted in edges(0..20)) {
        for goal in 0..NODES {
            let by_moves = bfs(0, |&node| leaving(&flat, node).map(|(to, _)| to), |&node| node == goal);
            let by_cost = dijkstra(0, |&node| leaving(&weighted, node), |&node| node == goal);
            for (way, edges) in [(by_moves, &flat), (by_cost, &weighted)] {
                let costs = way.map(|way| [way.cost, cost_of(&way.path, 0, goal, edges)]);
                prop_assert_eq!(costs, bellman_ford(0, edges)[goal].map(|cost| [cost; 2]));
            }
        }
    }

    #[test]
    fn dijkstra_settles_each_node_once_at_its_least_cost(edges in prop_oneof![edges(0..20), edges(0..9000)]) {
        let mut costs = [None; NODES];
        let mut search = Dijkstra::new(NODES);
        search.offer(0, 0, ());
        while let Some(settled) = search.settle() {
            prop_assert_eq!(costs[settled.node].replace(settled.cost), None);
            for &(_, to, weight) in edges.iter().filter(|edge| edge.0 == settled.node) {
                search.offer(to, settled.cost + weight, ());
            }
        }
        prop_assert_eq!(costs, bellman_ford(0, &edges));
    }
}
