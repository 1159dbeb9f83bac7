//! What the checksum covers.

use pursuit_sim::World;

use crate::scene::dive;

#[test]
fn it_notices_the_age_of_the_stage() {
    let (world, mut older) = (dive(1, ""), dive(1, ""));
    older.stage_age += 1;
    assert_ne!(world.checksum(), older.checksum());
}

#[test]
fn it_takes_minus_zero_for_zero() {
    let [plus, minus] = [0.0, -0.0].map(|speed| {
        let mut world = dive(1, "");
        world.fish[0].body.speed = speed;
        world.checksum()
    });
    assert_eq!(plus, minus);
}
