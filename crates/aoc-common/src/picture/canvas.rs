//! An SVG document with the few shapes that the pictures need.

use svg::node::element::{Circle, Path, Rectangle, Text, Title};
use svg::{Document, Node};

use super::Colour;
use crate::text::printable;

/// A place or a size, across and down.
pub type Spot = (f64, f64);

/// Which part of a text stands at its spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Anchor {
    /// Its left end.
    Start,
    /// Its middle.
    Middle,
    /// Its right end.
    End,
}

/// A picture with a background and a heading.
#[derive(Clone, Debug)]
pub struct Canvas {
    document: Document,
    width: f64,
}

impl Canvas {
    /// The free space at the sides.
    pub const MARGIN: f64 = 36.0;
    /// Where the space under the heading starts.
    pub const TOP: f64 = 100.0;

    /// An empty picture of this size.
    pub fn new((width, height): Spot, title: &str, subtitle: &str) -> Self {
        let width = width.ceil();
        let height = height.ceil();
        let document = Document::new()
            .set("viewBox", (0, 0, width, height))
            .set("width", width)
            .set("height", height)
            .set("font-family", "ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace")
            .set("role", "img")
            .add(Title::new(printable(&format!("{title}. {subtitle}"))));
        let mut canvas = Self { document, width };
        canvas.rectangle((0.0, 0.0), (width, height), 14.0, Colour::BACKGROUND);
        canvas.line_of_text(42.0, 24.0, Colour::INK, title);
        canvas.line_of_text(72.0, 14.0, Colour::MUTED, subtitle);
        canvas
    }

    /// The width between the margins.
    pub fn inner_width(&self) -> f64 {
        self.width - 2.0 * Self::MARGIN
    }

    /// The width of `text` at a font size.
    pub fn text_width(text: &str, size: f64) -> f64 {
        0.61 * size * text.chars().count() as f64
    }

    /// Adds any element.
    pub fn add(&mut self, node: impl Into<Box<dyn Node>>) {
        self.document.append(node);
    }

    /// Adds text, centred from top to bottom on its spot.
    pub fn text(&mut self, (x, y): Spot, size: f64, colour: Colour, anchor: Anchor, text: &str) {
        let element = Text::new(printable(text))
            .set("x", short(x))
            .set("y", short(y + 0.35 * size))
            .set("font-size", short(size))
            .set("text-anchor", ["start", "middle", "end"][anchor as usize]);
        self.add(element.set("fill", colour.to_string()));
    }

    /// Adds text at the left margin, cut short if it would pass the right one.
    pub fn line_of_text(&mut self, y: f64, size: f64, colour: Colour, text: &str) {
        let mut text = printable(text);
        let fitting = (self.inner_width() / Self::text_width("…", size)) as usize;
        if text.chars().count() > fitting {
            text = text.chars().take(fitting.saturating_sub(1)).chain(['…']).collect();
        }
        self.text((Self::MARGIN, y), size, colour, Anchor::Start, &text);
    }

    /// Adds a filled rectangle by its top left corner.
    pub fn rectangle(&mut self, (x, y): Spot, (width, height): Spot, rounding: f64, fill: Colour) {
        let element = Rectangle::new().set("x", short(x)).set("y", short(y));
        let element = element.set("width", short(width)).set("height", short(height));
        self.add(element.set("rx", short(rounding)).set("fill", fill.to_string()));
    }

    /// Adds a filled circle.
    pub fn circle(&mut self, (x, y): Spot, radius: f64, fill: Colour) {
        let element = Circle::new().set("cx", short(x)).set("cy", short(y)).set("r", short(radius));
        self.add(element.set("fill", fill.to_string()));
    }

    /// Adds a line through `spots`.
    pub fn line(&mut self, spots: &[Spot], width: f64, colour: Colour) {
        self.add(Self::stroke(&Self::outline(spots), width, colour).set("stroke-linecap", "round"));
    }

    /// Adds a filled shape with these corners.
    pub fn polygon(&mut self, spots: &[Spot], fill: Colour) {
        self.add(Path::new().set("d", Self::outline(spots)).set("fill", fill.to_string()));
    }

    /// A line along SVG path `data`, for callers that set more on it before they add it.
    pub fn stroke(data: &str, width: f64, colour: Colour) -> Path {
        let path = Path::new().set("d", data).set("fill", "none").set("stroke", colour.to_string());
        path.set("stroke-width", short(width)).set("stroke-linejoin", "round")
    }

    /// The text of the SVG file.
    pub fn into_svg(self) -> String {
        format!("{}\n", self.document)
    }

    fn outline(spots: &[Spot]) -> String {
        let corners = spots.iter().map(|&(x, y)| format!("{} {}", short(x), short(y)));
        format!("M{}", itertools::join(corners, "L"))
    }
}

/// More digits would only make the file larger.
fn short(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}
