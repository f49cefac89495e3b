//! The walking distances between portals.

/// A shortest walk to another portal. It may cross other portals' tiles.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Edge {
    pub(crate) to: usize,
    pub(crate) steps: u64,
}

/// A shortest walk between two portals, in either direction.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub(super) ends: [u16; 2],
    pub(super) steps: u32,
}

impl Link {
    pub(super) fn new(one: usize, other: usize, steps: u32) -> Self {
        Self { ends: [one as u16, other as u16], steps }
    }
}

/// The walks on one level. Portals are numbered as in a maze.
pub(crate) struct Graph {
    edges: Vec<Edge>,
    /// The edges of portal `p` are `edges[starts[p]..starts[p + 1]]`.
    starts: Vec<usize>,
}

impl Graph {
    pub(super) fn from_links(portals: usize, links: &[Link]) -> Self {
        // Each portal's number first marks the end of its edges, and moves back as they come.
        let mut starts = vec![0; portals + 1];
        for end in links.iter().flat_map(|link| link.ends) {
            starts[usize::from(end)] += 1;
        }
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut edges = vec![Edge::default(); total];
        for &Link { ends, steps } in links.iter().rev() {
            let [one, other] = ends.map(usize::from);
            for (from, to) in [(one, other), (other, one)] {
                starts[from] -= 1;
                edges[starts[from]] = Edge { to, steps: steps.into() };
            }
        }
        Self { edges, starts }
    }

    /// A graph whose walks may be one-way, from the edges of each portal in turn.
    pub(crate) fn from_lists(lists: impl IntoIterator<Item = Vec<Edge>>) -> Self {
        let mut graph = Self { edges: Vec::new(), starts: vec![0] };
        for list in lists {
            graph.edges.extend(list);
            graph.starts.push(graph.edges.len());
        }
        graph
    }

    pub(crate) fn portals(&self) -> usize {
        self.starts.len() - 1
    }

    /// The walks from `portal` to each other portal of its region.
    #[inline]
    pub(crate) fn edges(&self, portal: usize) -> &[Edge] {
        &self.edges[self.starts[portal]..self.starts[portal + 1]]
    }
}

/// The walks on every level.
///
/// A shut tile is a wall, so the walks on level 0 may differ from those below it. On the site every
/// labelled tile is a dead end, and one graph serves for all.
pub(crate) struct Floors {
    pub(crate) top: Graph,
    /// All levels below the top, if they differ from it.
    pub(crate) below: Option<Graph>,
    /// What a warp costs. By the rules, that is one step.
    pub(crate) warp_steps: u64,
}

impl Floors {
    pub(super) fn new(top: Graph, below: Option<Graph>) -> Self {
        Self { top, below, warp_steps: 1 }
    }

    #[inline]
    pub(crate) fn on(&self, level: usize) -> &Graph {
        if level == 0 { &self.top } else { self.below.as_ref().unwrap_or(&self.top) }
    }
}
