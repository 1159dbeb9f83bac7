//! Where the field and the thumb controls go.

use pursuit_arcade::draw::Screen;
use pursuit_arcade::input::Circle;
use pursuit_arcade::views::View;
use pursuit_games::tanks::GAME;
use pursuit_games::tanks::geometry::BOUNDS;
use pursuit_games::tanks::params::{COOP, EDITOR, SOLO};
use pursuit_sim::{Rect, World, vec2};

use pursuit_arcade::views::tanks::TanksView;
use pursuit_games::tanks::world::TanksWorld;

/// Phones, tablets and embeds, upright and on their sides, at three densities.
fn touch_screens() -> impl Iterator<Item = Screen> {
    let sizes =
        [(390.0, 844.0), (360.0, 640.0), (320.0, 568.0), (270.0, 480.0), (768.0, 1024.0), (600.0, 600.0)];
    let turned = sizes.into_iter().flat_map(|(short, long)| [vec2(short, long), vec2(long, short)]);
    turned.flat_map(|size| [1.0, 1.25, 2.0].map(|ratio| Screen { ratio, touch: true, ..Screen::new(size) }))
}

/// The field's place on the screen, and every stick and button.
fn arrange(mode: &str, screen: &Screen) -> (Rect, Vec<Circle>) {
    let world = TanksWorld::new(&GAME.setup(mode, 1, "").unwrap());
    let mut view = TanksView::new(&world);
    let (camera, pads) = (view.aim(&world, screen, 1.0, 1.0), view.layout(&world, screen).pads);
    let controls = pads.iter().flatten().flat_map(|pad| [pad.stick.unwrap(), pad.button]).collect();
    (Rect::spanning(camera.to_screen(BOUNDS.min), camera.to_screen(BOUNDS.max)), controls)
}

#[test]
fn the_whole_field_shows_clear_of_the_pause_button() {
    for screen in touch_screens() {
        for mode in [SOLO, COOP, EDITOR] {
            let (field, _) = arrange(mode, &screen);
            assert!(screen.safe.contains(field.min) && screen.safe.contains(field.max), "{screen:?}");
            assert!(field.size().x > screen.size.min_element() * 0.6, "{screen:?}");
            assert!(!field.overlaps(&screen.pause_button()), "mode {mode} on {screen:?}");
        }
    }
}

#[test]
fn thumb_controls_are_on_screen_and_clear_of_the_field_and_each_other() {
    for screen in touch_screens() {
        for (mode, count) in [(SOLO, 2), (COOP, 4)] {
            let (field, controls) = arrange(mode, &screen);
            assert_eq!(controls.len(), count);
            for (index, control) in controls.iter().enumerate() {
                let bounds = Rect::around(control.centre, control.radius);
                assert!(screen.safe.contains(bounds.min) && screen.safe.contains(bounds.max), "{screen:?}");
                assert!(!bounds.overlaps(&field) && !bounds.overlaps(&screen.pause_button()), "{screen:?}");
                assert!(control.radius >= 22.0, "{control:?} on {screen:?}");
                for other in &controls[..index] {
                    assert!(
                        control.centre.distance(other.centre) > control.radius + other.radius,
                        "{screen:?}"
                    );
                }
            }
        }
    }
}
