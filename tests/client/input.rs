use pursuit_arcade::draw::Camera;
use pursuit_arcade::input::{Circle, Control, Devices, Gesture, Layout, Pad, Pointer, Steering};
use pursuit_sim::{Input, Rect, Vec2, vec2};

const CAMERA: Camera = Camera::new(Vec2::ZERO, Vec2::ZERO, 1.0);
const STICK: Circle = Circle::new(vec2(100.0, 700.0), 80.0);
const BUTTON: Circle = Circle::new(vec2(300.0, 700.0), 60.0);
const PLAYER: Vec2 = vec2(200.0, 200.0);
const WAYS: [(Control, Vec2); 4] = [
    (Control::Up, Vec2::NEG_Y),
    (Control::Down, Vec2::Y),
    (Control::Left, Vec2::NEG_X),
    (Control::Right, Vec2::X),
];

fn layout(steering: Steering, stick: Option<Circle>) -> Layout {
    Layout {
        steering,
        pads: [Some(Pad { zone: Rect::new(0.0, 0.0, 390.0, 844.0), stick, button: BUTTON }), None],
        pointer: None,
    }
}

fn input(devices: &mut Devices, layout: &Layout) -> Input {
    devices.take_inputs(1, layout, &CAMERA)[0]
}

#[test]
fn the_newer_key_wins_and_its_release_restores_the_older() {
    let layout = layout(Steering::FourWay(PLAYER), Some(STICK));
    for (older, older_way) in WAYS {
        for (newer, newer_way) in WAYS.into_iter().filter(|way| way.0 != older) {
            let devices = &mut Devices::default();
            devices.key(0, older, true);
            devices.key(0, newer, true);
            assert_eq!(input(devices, &layout).direction(), newer_way);
            devices.key(0, newer, false);
            assert_eq!(input(devices, &layout).direction(), older_way);
        }
    }
}

#[test]
fn two_keys_make_a_diagonal_and_follow_a_turned_view() {
    let (devices, layout) = (&mut Devices::default(), layout(Steering::Toward(PLAYER), None));
    devices.key(0, Control::Up, true);
    let turned = Camera { rotated: true, ..CAMERA };
    assert_eq!(devices.take_inputs(1, &layout, &turned)[0].direction(), Vec2::X);
    devices.key(1, Control::Right, true);
    assert!(input(devices, &layout).direction().abs_diff_eq(vec2(0.707, -0.707), 0.01));
    assert_eq!(devices.take_inputs(2, &layout, &CAMERA).map(Input::direction), [Vec2::NEG_Y, Vec2::X]);
}

#[test]
fn a_press_shorter_than_a_step_counts_once() {
    let (devices, layout) = (&mut Devices::default(), layout(Steering::Toward(PLAYER), None));
    devices.key(0, Control::Action, true);
    devices.key(0, Control::Action, false);
    assert_eq!([input(devices, &layout).action, input(devices, &layout).action], [true, false]);
}

#[test]
fn one_thumb_holds_the_stick_while_the_other_taps() {
    let (devices, layout) = (&mut Devices::default(), layout(Steering::FourWay(PLAYER), Some(STICK)));
    devices.press(1, Pointer::Finger, STICK.centre, &layout, &CAMERA);
    devices.slide(1, Pointer::Finger, STICK.centre + vec2(300.0, 20.0), &CAMERA);
    devices.press(2, Pointer::Finger, BUTTON.centre, &layout, &CAMERA);
    assert_eq!(input(devices, &layout), Input::new(Vec2::X, true));
    devices.lift(2);
    assert_eq!(input(devices, &layout), Input::new(Vec2::X, false));
    devices.lift(1);
    assert_eq!(input(devices, &layout), Input::default());
}

#[test]
fn a_finger_leads_and_a_second_dashes() {
    let (devices, layout) = (&mut Devices::default(), layout(Steering::Toward(PLAYER), None));
    devices.press(1, Pointer::Finger, PLAYER + vec2(0.0, 150.0), &layout, &CAMERA);
    assert_eq!(input(devices, &layout), Input::new(Vec2::Y, false));
    devices.press(2, Pointer::Finger, vec2(10.0, 10.0), &layout, &CAMERA);
    assert_eq!(input(devices, &layout), Input::new(Vec2::Y, true));
    devices.release_all();
    assert_eq!(input(devices, &layout), Input::default());
}

#[test]
fn a_resting_mouse_gives_way_to_keys() {
    let (devices, layout) = (&mut Devices::default(), layout(Steering::Toward(PLAYER), None));
    devices.slide(0, Pointer::Mouse, PLAYER + vec2(150.0, 0.0), &CAMERA);
    assert_eq!(input(devices, &layout).direction(), Vec2::X);
    devices.key(0, Control::Up, true);
    devices.key(0, Control::Up, false);
    assert_eq!(input(devices, &layout), Input::default());
}

#[test]
fn a_second_finger_on_a_board_pinches_instead_of_painting() {
    let (devices, layout) =
        (&mut Devices::default(), Layout { steering: Steering::Board, ..Layout::default() });
    devices.press(1, Pointer::Finger, vec2(100.0, 100.0), &layout, &CAMERA);
    devices.press(2, Pointer::Finger, vec2(200.0, 100.0), &layout, &CAMERA);
    devices.slide(2, Pointer::Finger, vec2(300.0, 100.0), &CAMERA);
    let [Gesture::Press(_), Gesture::Release, Gesture::Zoom { factor, .. }] = devices.gestures[..] else {
        panic!("{:?}", devices.gestures);
    };
    assert!((factor - 2.0).abs() < 0.02);
}

#[test]
fn a_thumb_wavering_about_a_diagonal_keeps_its_way() {
    let (devices, layout) = (&mut Devices::default(), layout(Steering::FourWay(PLAYER), Some(STICK)));
    devices.press(1, Pointer::Finger, STICK.centre, &layout, &CAMERA);
    for (push, way) in [((40.0, 36.0), Vec2::X), ((36.0, 40.0), Vec2::X), ((20.0, 40.0), Vec2::Y)] {
        devices.slide(1, Pointer::Finger, STICK.centre + Vec2::from(push), &CAMERA);
        assert_eq!(input(devices, &layout).direction(), way);
    }
}

#[test]
fn a_second_finger_steers_once_the_first_has_lifted() {
    let (devices, layout) = (&mut Devices::default(), layout(Steering::Toward(PLAYER), None));
    devices.press(1, Pointer::Finger, PLAYER + vec2(0.0, 150.0), &layout, &CAMERA);
    devices.press(2, Pointer::Finger, PLAYER + vec2(150.0, 0.0), &layout, &CAMERA);
    devices.press(3, Pointer::Finger, BUTTON.centre, &layout, &CAMERA);
    devices.lift(1);
    assert_eq!(input(devices, &layout), Input::new(Vec2::X, true));
    devices.lift(2);
    assert_eq!(input(devices, &layout), Input::new(Vec2::ZERO, true), "a finger on the button stays there");
}

#[test]
fn a_nudged_mouse_steers_nobody_who_has_taken_to_keys() {
    let (layout, right) = (layout(Steering::Toward(PLAYER), None), PLAYER + vec2(150.0, 0.0));
    for (players, set, travel, steers) in
        [(1, 0, 5.0, false), (1, 0, 50.0, true), (2, 0, 50.0, false), (2, 1, 0.0, true)]
    {
        let devices = &mut Devices::default();
        devices.take_inputs(players, &layout, &CAMERA);
        devices.slide(0, Pointer::Mouse, right, &CAMERA);
        devices.key(set, Control::Up, true);
        devices.key(set, Control::Up, false);
        devices.slide(0, Pointer::Mouse, right + vec2(travel, 0.0), &CAMERA);
        // A pause forgets neither where it is nor whether it steers.
        devices.release_all();
        assert_eq!(
            devices.take_inputs(players, &layout, &CAMERA)[0].direction() == Vec2::X,
            steers,
            "{players} {set} {travel}"
        );
    }
}

#[test]
fn in_set_up_a_finger_paints_by_a_tap_or_a_stroke_and_never_by_a_pinch() {
    let layout = Layout { steering: Steering::Board, ..Layout::default() };
    let presses = |then: &dyn Fn(&mut Devices)| {
        let devices = &mut Devices::default();
        devices.is_painting = true;
        devices.press(1, Pointer::Finger, PLAYER, &layout, &CAMERA);
        devices.slide(1, Pointer::Finger, PLAYER + 2.0, &CAMERA);
        then(devices);
        devices.gestures.iter().filter(|&&gesture| gesture == Gesture::Press(PLAYER)).count()
    };
    assert_eq!(presses(&|devices| devices.lift(1)), 1);
    assert_eq!(presses(&|devices| devices.slide(1, Pointer::Finger, PLAYER + 30.0, &CAMERA)), 1);
    assert_eq!(presses(&|devices| devices.cancel(1)), 0);
    let pinch = |devices: &mut Devices| {
        devices.press(2, Pointer::Finger, PLAYER + 90.0, &layout, &CAMERA);
        devices.slide(1, Pointer::Finger, PLAYER - 30.0, &CAMERA);
        devices.lift(1);
    };
    assert_eq!(presses(&pinch), 0);
}
