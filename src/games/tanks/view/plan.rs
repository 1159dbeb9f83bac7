//! Where the field, the HUD and the thumb controls go on a screen. Lengths are CSS pixels.

use crate::controls::{Circle, Pad};
use crate::draw::Screen;
use crate::games::tanks::map::TILES;
use crate::sim::{PLAYERS, Rect, Vec2, vec2};

/// The height that full side panels are drawn for, and the least width that they need at that height.
pub const PANEL_SIZE: Vec2 = vec2(224.0, 690.0);
/// The height of the HUD above the field of an upright screen, and at the top of narrow sides.
const HEADER: f32 = 104.0;
const PAUSE_ROW: f32 = 62.0;
/// The row of figures at the top of the deck under the field.
const DECK_ROW: f32 = 36.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrangement {
    /// The field alone, for the editor.
    Bare,
    /// A full panel on each side.
    Panels,
    /// A few figures on each side, over any thumb controls.
    Sides,
    /// Figures above the field, and a deck of thumb controls below it.
    Stack,
}

#[derive(Clone, Copy)]
pub struct Plan {
    pub arrangement: Arrangement,
    pub field: Rect,
    /// Left and right of the field, or above and below it.
    pub wings: [Rect; 2],
    pub pads: [Option<Pad>; PLAYERS],
}

impl Plan {
    pub fn new(screen: &Screen, players: usize, is_editing: bool) -> Self {
        let (safe, room) = (screen.safe, screen.safe.size());
        let rim = (room.min_element() * 0.05 - 14.0).clamp(4.0, 22.0);
        let (least_side, least_deck) =
            if screen.touch { (112f32.max(room.x * 0.17), 160.0) } else { (100.0, 44.0) };
        let between_sides = (room.y - rim * 2.0).min(room.x - least_side * 2.0);
        let in_stack = (room.x - 8.0).min(room.y - HEADER - least_deck);
        // The editor's field has all but the row or column of the pause button.
        let margins = if room.y > room.x { vec2(0.0, PAUSE_ROW) } else { vec2(PAUSE_ROW, 0.0) };
        let beside_pause = (room - margins.max(Vec2::splat(rim * 2.0))).min_element();
        let side = if is_editing { beside_pause } else { between_sides.max(in_stack) };
        let side = whole_tiles(side, screen, f32::floor);
        let mut corner = safe.centre() - side / 2.0;
        if is_editing {
            corner = vec2(corner.x.min(safe.max.x - margins.x - side), corner.y.max(safe.min.y + margins.y));
        }
        let is_stack = !is_editing && in_stack > between_sides;
        if is_stack {
            let spare = room.y - HEADER - least_deck - side;
            corner.y = safe.min.y + HEADER + if screen.touch { (spare * 0.2).min(40.0) } else { spare / 2.0 };
        }
        let corner = (corner * screen.ratio).floor() / screen.ratio;
        let field = Rect { min: corner, max: corner + side };
        let mut plan =
            Self { arrangement: Arrangement::Bare, field, wings: [safe; 2], pads: [None; PLAYERS] };
        if is_stack {
            plan.stack(screen, players);
        } else if !is_editing {
            plan.flank(screen, players);
        }
        plan
    }

    fn stack(&mut self, screen: &Screen, players: usize) {
        self.arrangement = Arrangement::Stack;
        let [above, below] = &mut self.wings;
        (above.max.y, below.min.y) = (self.field.min.y, self.field.max.y + 4.0);
        *below = below.grown(-6.0);
        if !screen.touch {
            return below.max.y = below.min.y + DECK_ROW;
        }
        let (mut left, mut right) = (*below, *below);
        (left.min.y, right.min.y) = (below.min.y + DECK_ROW - 8.0, below.min.y + DECK_ROW - 8.0);
        let divide = below.min.x + below.size().x * if players == 1 { 0.56 } else { 0.5 };
        (left.max.x, right.min.x) = (divide, divide);
        self.share(left, right, players);
    }

    fn flank(&mut self, screen: &Screen, players: usize) {
        let [left, right] = &mut self.wings;
        (left.max.x, right.min.x) = (self.field.min.x - 6.0, self.field.max.x + 6.0);
        let scale = (left.size().y - 16.0).min(self.field.size().y + 100.0) / PANEL_SIZE.y;
        let width = left.size().x - 30.0;
        if !screen.touch && scale > 0.68 && width > PANEL_SIZE.x * scale * 0.9 {
            self.arrangement = Arrangement::Panels;
            // A panel stops short of the page's pause button if it can, and otherwise holds it.
            let short = (width - 52.0).min(PANEL_SIZE.x * scale);
            let width = if short > PANEL_SIZE.x * scale * 0.88 { short } else { width + 6.0 };
            let height = PANEL_SIZE.y * scale;
            let top = left.centre().y - height / 2.0;
            self.wings =
                [left.max.x - 16.0 - width, right.min.x + 16.0].map(|x| Rect::new(x, top, width, height));
            return;
        }
        self.arrangement = Arrangement::Sides;
        if screen.touch {
            // On a tablet, thumbs reach only the lower corners.
            let top = (left.min.y + HEADER + 8.0).max(left.max.y - 340.0);
            let [left, right] = self.wings.map(|wing| Rect { min: vec2(wing.min.x, top), ..wing });
            self.share(left, right, players);
        }
    }

    /// One player has a zone for each thumb. Two have one zone each, with the stick at its outer corner.
    fn share(&mut self, left: Rect, right: Rect, players: usize) {
        if players == 1 {
            let fit = |zone: Rect, most: f32| {
                Circle::new(zone.centre(), (zone.size().min_element() / 2.0 - 8.0).min(most))
            };
            let stick = fit(left, 84.0);
            self.pads[0] =
                Some(Pad { zone: left, stick: Some(stick), button: fit(right, stick.radius * 0.78) });
            return;
        }
        for (player, zone) in [left, right].into_iter().enumerate() {
            let size = zone.size() - 14.0;
            let radius = (size.length() * 0.22).min(size.min_element() * 0.42).min(72.0);
            let outward = vec2([-1.0, 1.0][player], 1.0);
            let place = |side: f32, radius: f32| {
                Circle::new(zone.centre() + outward * side * (size / 2.0 - radius), radius)
            };
            self.pads[player] =
                Some(Pad { zone, stick: Some(place(1.0, radius)), button: place(-1.0, radius * 0.68) });
        }
    }
}

/// `side` rounded so that a tile is a whole number of canvas pixels, which keeps walls sharp and seamless.
pub fn whole_tiles(side: f32, screen: &Screen, round: fn(f32) -> f32) -> f32 {
    round(side * screen.ratio / TILES as f32).max(2.0) * TILES as f32 / screen.ratio
}
