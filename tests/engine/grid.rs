use proptest::prelude::*;
use pursuit_arcade::sim::{Grid, Vec2, vec2};

/// Some lie outside the 400 × 300 field, and some on the very same spot.
fn point() -> impl Strategy<Value = Vec2> {
    prop_oneof![9 => (-50f32..450.0, -50f32..350.0).prop_map(|(x, y)| vec2(x, y)), 1 => Just(vec2(64.0, 64.0))]
}

fn grid_of(points: &[Vec2], cell: f32) -> Grid {
    let mut grid = Grid::new(vec2(400.0, 300.0), cell, points.len());
    grid.rebuild(points.len(), |index| points[index]);
    grid
}

proptest! {
    #![proptest_config(crate::support::seeded(256))]

    #[test]
    fn within_agrees_with_brute_force(
        points in prop::collection::vec(point(), 0..200), centre in point(), reach in 0f32..300.0, cell in 4f32..200.0,
    ) {
        let mut found = Vec::new();
        grid_of(&points, cell).within(centre, reach, |index, offset| {
            assert_eq!(offset, points[index] - centre);
            found.push(index);
            true
        });
        found.sort();
        let expected: Vec<_> = (0..points.len()).filter(|&index| points[index].distance_squared(centre) <= reach * reach).collect();
        prop_assert_eq!(found, expected);
    }

    #[test]
    fn nearest_agrees_with_brute_force(
        points in prop::collection::vec(point(), 0..200), centre in point(), reach in 0f32..600.0, cell in 4f32..200.0,
    ) {
        let distance = |index: usize| points[index].distance_squared(centre);
        let found = grid_of(&points, cell).nearest(centre, reach, |index| index % 3 == 0).map(distance);
        let expected = (0..points.len()).step_by(3).map(distance).filter(|&squared| squared <= reach * reach).reduce(f32::min);
        prop_assert_eq!(found, expected);
    }
}
