//! Where the field, the HUD and the thumb controls go on a screen. Lengths are CSS pixels.

use pursuit_games::tanks::geometry::TILES;
use pursuit_sim::{Rect, Vec2, math, vec2};

use crate::draw::Screen;
use crate::input::{Circle, Pad};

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

pub struct ScreenLayout {
    pub arrangement: Arrangement,
    pub field: Rect,
    /// Left and right of the field, or the strip above it and the deck below.
    pub wings: [Rect; 2],
    /// Of the figures.
    pub scale: f32,
    has_thumbs: bool,
    is_left_handed: bool,
}

impl ScreenLayout {
    pub fn new(screen: &Screen, is_touch: bool, is_editing: bool) -> Self {
        let (safe, room) = (screen.safe, screen.safe.size());
        let rims = (room.min_element() * 0.1 - 28.0).clamp(8.0, 44.0);
        let (least_side, least_deck) =
            if is_touch { (112f32.max(room.x * 0.17), 160.0) } else { (100.0, 44.0) };
        let between_sides = (room.y - rims).min(room.x - least_side * 2.0);
        let stack_room = room.y - HEADER - least_deck;
        let in_stack = stack_room.min(room.x - 8.0);
        // The editor's field has all but the row or column of the pause button.
        let margins = if room.y > room.x { vec2(rims, PAUSE_ROW) } else { vec2(PAUSE_ROW, rims) };
        let side = if is_editing { (room - margins).min_element() } else { between_sides.max(in_stack) };
        let side = whole_tiles(side, screen);
        let (mut corner, mut arrangement) = (safe.min + (room - side) / 2.0, Arrangement::Sides);
        if is_editing {
            arrangement = Arrangement::Bare;
            if room.y > room.x {
                corner.y = corner.y.max(safe.min.y + PAUSE_ROW);
            } else {
                corner.x = corner.x.min(safe.max.x - PAUSE_ROW - side);
            }
        } else if in_stack > between_sides {
            arrangement = Arrangement::Stack;
            let spare = stack_room - side;
            corner.y = safe.min.y + HEADER + if is_touch { (spare * 0.2).min(40.0) } else { spare / 2.0 };
        }
        let corner = (corner * screen.ratio).floor() / screen.ratio;
        let field = Rect { min: corner, max: corner + side };
        let mut layout = Self {
            arrangement,
            field,
            wings: [safe; 2],
            scale: 1.0,
            has_thumbs: is_touch && !is_editing,
            is_left_handed: screen.left_handed,
        };
        match arrangement {
            Arrangement::Stack => layout.stack(),
            Arrangement::Sides => layout.flank(),
            _ => {}
        }
        layout
    }

    pub fn side(&self) -> f32 {
        self.field.max.x - self.field.min.x
    }

    fn stack(&mut self) {
        let [strip, deck] = &mut self.wings;
        let height = if self.field.min.y - strip.min.y > 125.0 { 44.0 } else { 32.0 };
        *deck = deck.grown(-6.0);
        *strip = *deck;
        (strip.min.y, strip.max.y) = (self.field.min.y - 9.0 - height, self.field.min.y - 9.0);
        deck.min.y = self.field.max.y + 10.0;
        if !self.has_thumbs {
            deck.max.y = deck.min.y + DECK_ROW;
        }
    }

    fn flank(&mut self) {
        let (side, [left, right]) = (self.side(), &mut self.wings);
        (left.max.x, right.min.x) = (self.field.min.x - 6.0, self.field.max.x + 6.0);
        let height = (left.max.y - left.min.y - 16.0).min(side + 100.0);
        let (scale, room) = (height / PANEL_SIZE.y, left.max.x - left.min.x - 30.0);
        let wanted = PANEL_SIZE.x * scale;
        if self.has_thumbs || scale <= 0.68 || room <= wanted * 0.9 {
            return;
        }
        // A panel stops short of the page's pause button if it can, and otherwise holds it.
        let short = (room - 52.0).min(wanted);
        let width = if short > wanted * 0.88 { short } else { room + 6.0 };
        let top = (left.min.y + left.max.y - height) / 2.0;
        *left = Rect::new(left.max.x - 16.0 - width, top, width, height);
        *right = Rect::new(right.min.x + 16.0, top, width, height);
        (self.arrangement, self.scale) = (Arrangement::Panels, scale);
    }

    /// Where the left or right thumb rests. `share` is the left's part of a deck.
    fn zone(&self, is_left: bool, share: f32) -> Rect {
        let is_stack = self.arrangement == Arrangement::Stack;
        let mut zone = self.wings[usize::from(is_stack || !is_left)];
        if is_stack {
            zone.min.y += DECK_ROW - 8.0;
            let divide = math::lerp(zone.min.x, zone.max.x, share);
            *(if is_left { &mut zone.max.x } else { &mut zone.min.x }) = divide;
        } else {
            // On a tablet, thumbs reach only the lower corners.
            zone.min.y = (zone.min.y + HEADER + 8.0).max(zone.max.y - 340.0);
        }
        zone
    }

    /// One player has a zone for each thumb. Two have one zone each, with the stick at its outer corner.
    pub fn pad(&self, player: usize, crew: usize) -> Option<Pad> {
        if !self.has_thumbs || player >= crew {
            return None;
        }
        // The stick has a little more of a deck than the button.
        let (is_on_left, share) = match (crew, self.is_left_handed) {
            (1, false) => (true, 0.56),
            (1, true) => (false, 0.44),
            _ => (player == 0, 0.5),
        };
        let zone = self.zone(is_on_left, share);
        let (centre, reach) = (zone.centre(), zone.size() / 2.0 - 7.0);
        let (stick, button);
        if crew == 1 {
            let other = self.zone(!is_on_left, share);
            stick = Circle::new(centre, (reach.min_element() - 1.0).min(84.0));
            button = Circle::new(
                other.centre(),
                (other.size().min_element() / 2.0 - 8.0).min(stick.radius * 0.78),
            );
        } else {
            let radius = (reach.length() * 0.44).min(reach.min_element() * 0.84).min(72.0);
            let outward = vec2(if player == 0 { -1.0 } else { 1.0 }, 1.0);
            stick = Circle::new(centre + outward * (reach - radius), radius);
            button = Circle::new(centre - outward * (reach - radius * 0.68), radius * 0.68);
        }
        Some(Pad { zone, stick: Some(stick), button })
    }
}

/// `side` cut down so that a tile is a whole number of canvas pixels, which keeps walls sharp and seamless.
pub fn whole_tiles(side: f32, screen: &Screen) -> f32 {
    (side * screen.ratio / TILES as f32).floor().max(2.0) * TILES as f32 / screen.ratio
}
