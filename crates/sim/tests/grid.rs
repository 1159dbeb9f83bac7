use proptest::prelude::*;
use pursuit_sim::{Grid, Vec2, vec2};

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
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn within_agrees_with_brute_force(
        points in prop::collection::vec(point(), 0..200), centre in point(), reach in 0f32..300.0, cell in 4f32..200.0,
    ) {
        let (grid, mut found) = (grid_of(&points, cell), Vec::new());
        grid.within(centre, reach, usize::MAX, |slot, offset| {
            let index = grid.order()[slot] as usize;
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
        let mut grid = Grid::new(vec2(400.0, 300.0), cell, points.len());
        grid.rebuild_some(points.len(), |index| (index % 3 == 0).then(|| points[index]));
        let (distance, mut found) = (|index: usize| points[index].distance(centre), reach);
        grid.narrow(centre, reach, |run| {
            run.for_each(|slot| found = found.min(distance(grid.order()[slot] as usize)));
            found
        });
        let expected = (0..points.len()).step_by(3).map(distance).fold(reach, f32::min);
        prop_assert_eq!(found, expected);
    }
}
