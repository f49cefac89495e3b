//! Mazes unlike the generator's: noise on a ring of uneven thickness, with labels anywhere.

use aoc_common::random::Random;
use itertools::{Itertools, iproduct};

type Cell = (usize, usize);

/// A clean maze. Every open tile on an edge has a label, as on the site.
pub(crate) fn random_maze(seed: u64) -> String {
    let mut random = Random::new(seed);
    let [left, right, top, bottom] = [(); 4].map(|()| 3 + random.below(4));
    // Some are wider than a word of the bitmaps, or two.
    let stretch = [1, 1, 1, 12][random.below(4)];
    let wide = 7 + random.below(12 * stretch);
    let high = 7 + random.below(10);
    let (width, height) = (left + wide + right + 4, top + high + bottom + 4);
    let hole = (2 + top..2 + top + high, 2 + left..2 + left + wide);
    let in_ring = |(y, x): Cell| {
        (2..height - 2).contains(&y)
            && (2..width - 2).contains(&x)
            && !(hole.0.contains(&y) && hole.1.contains(&x))
    };

    let mut rows = vec![vec![' '; width]; height];
    let mut edges = [Vec::new(), Vec::new()];
    let openness = 55 + random.below(45);
    for (y, x) in iproduct!(0..height, 0..width).filter(|&cell| in_ring(cell)) {
        let labels = [
            [(y - 2, x), (y - 1, x)],
            [(y + 1, x), (y + 2, x)],
            [(y, x - 2), (y, x - 1)],
            [(y, x + 1), (y, x + 2)],
        ];
        let nearest = [labels[0][1], labels[1][0], labels[2][1], labels[3][0]];
        match (0..4).filter(|&way| !in_ring(nearest[way])).collect_vec()[..] {
            [] if random.below(100) < openness => rows[y][x] = '.',
            [way] => {
                let is_inner = hole.0.contains(&nearest[way].0) && hole.1.contains(&nearest[way].1);
                let (along, span) = if way < 2 { (x, &hole.1) } else { (y, &hole.0) };
                // Labels by the hole's corners would collide.
                if !is_inner || (span.start + 2..span.end - 2).contains(&along) {
                    edges[usize::from(is_inner)].push(((y, x), labels[way]));
                }
                rows[y][x] = '#';
            }
            _ => rows[y][x] = '#',
        }
    }

    let mut names = iproduct!('B'..='E', 'B'..='E').map(<[char; 2]>::from).collect_vec();
    random.shuffle(&mut names);
    names.truncate(random.below(11));
    let outer_names = [&names[..], &[['A'; 2], ['Z'; 2]]].concat();
    for (mut edge, names) in edges.into_iter().zip([outer_names, names]) {
        random.shuffle(&mut edge);
        for (((y, x), cells), name) in edge.into_iter().zip(names) {
            rows[y][x] = '.';
            cells.into_iter().zip(name).for_each(|((y, x), letter)| rows[y][x] = letter);
        }
    }
    rows.into_iter().map(|row| String::from_iter(row) + "\n").collect()
}

/// The same maze with a corridor along its outer edge, so that routes can cross labelled tiles.
pub(crate) fn open_edges(text: &str) -> String {
    let last = text.lines().count() - 3;
    let open = |(y, line): (usize, &str)| {
        let is_edge = |x| y == 2 || y == last || x == 2 || x == line.len() - 3;
        let symbols =
            line.char_indices().map(|(x, at)| if at == '#' && is_edge(x) { '.' } else { at });
        String::from_iter(symbols) + "\n"
    };
    text.lines().enumerate().map(open).collect()
}
