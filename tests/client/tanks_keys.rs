//! From keys to a moving tank.

use pursuit_arcade::draw::Camera;
use pursuit_arcade::input::{Control, Devices, Layout, Steering};
use pursuit_games::tanks::geometry::WAYS;

use crate::tanks_scene::{MIDDLE, arena};

#[test]
fn the_newer_key_wins_and_releasing_it_restores_the_older() {
    let keys = [(Control::Down, 0), (Control::Right, 1), (Control::Left, 2), (Control::Up, 3)];
    let layout = Layout { steering: Steering::FourWay(MIDDLE), ..Layout::default() };
    for (older, newer) in
        keys.iter().flat_map(|older| keys.map(|newer| (*older, newer))).filter(|pair| pair.0 != pair.1)
    {
        let (mut battle, mut devices) = (arena(1, ""), Devices::default());
        battle.tanks[0].at = MIDDLE;
        for (key, down, way) in
            [(older.0, true, older.1), (newer.0, true, newer.1), (newer.0, false, older.1)]
        {
            devices.key(0, key, down);
            battle.step(devices.take_inputs(1, &layout, &Camera::new(MIDDLE, MIDDLE, 1.0)));
            assert_eq!(battle.tanks[0].velocity.normalize().round(), WAYS[way]);
        }
    }
}
