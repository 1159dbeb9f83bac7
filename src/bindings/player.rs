//! One game on one canvas: what JavaScript can make it do.

use std::rc::Rc;

use pursuit_games::Command;
use pursuit_locale::Catalogue;
use pursuit_run::save::{RunRecord, Save};
use pursuit_run::{Action, Context, Controller, Request, Session, Start};
use pursuit_sim::{Input, Vec2, vec2};
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::convert::{Refusal, fresh_id, from_js, now, random_bits, to_js};
use super::display::Display;
use super::renderer::Renderer;
use super::saves::read_save;
use crate::draw::Pen;
use crate::input::{Control, Gesture, Pointer};
use crate::playback::Playback;
use crate::views::{Toolbar, presentation_of};

#[wasm_bindgen]
pub struct Player {
    pub(super) playback: Playback,
    pub(super) renderer: Renderer,
    pub(super) shown_toolbar: Option<Toolbar>,
}

#[wasm_bindgen]
impl Player {
    /// A game waiting at its title. `save` is the player's, as text.
    #[wasm_bindgen(constructor)]
    pub fn new(
        renderer: Renderer,
        request: Ts<Request>,
        is_autoplay: bool,
        display: Ts<Display>,
        save: Option<String>,
    ) -> Result<Player, Refusal> {
        let request = from_js(request).check()?;
        let (presentation, controller) =
            (presentation_of(request.game), if is_autoplay { Controller::Bot } else { Controller::Devices });
        let session = Session::new(request, controller, context(&read_save(save)?));
        let playback = Playback::new(session, presentation, from_js(display).into_screen(Rc::default()));
        Ok(Self { playback, renderer, shown_toolbar: None })
    }

    /// Ends the game, and gives back all that it baked.
    pub fn retire(self) -> Renderer {
        self.renderer
    }

    #[wasm_bindgen(js_name = setDisplay)]
    pub fn set_display(&mut self, display: Ts<Display>) {
        self.playback.set_screen(from_js(display).into_screen(self.playback.screen.words.clone()));
    }

    #[wasm_bindgen(js_name = setLanguage)]
    pub fn set_language(&mut self, words: Ts<Catalogue>) {
        self.playback.screen.words = Rc::new(from_js(words));
    }

    /// After the browser has lost and restored its canvases.
    #[wasm_bindgen(js_name = forgetPictures)]
    pub fn forget_pictures(&mut self) {
        self.renderer.forget();
    }

    /// `is_agreed` says that the player has agreed to end the runs that it displaces.
    pub fn start(&mut self, start: Ts<Start>, save: Option<String>, is_agreed: bool) -> Result<(), Refusal> {
        let begin = if is_agreed { Session::start_over } else { Session::start };
        begin(&mut self.playback.session, &from_js(start), context(&read_save(save)?))?;
        self.playback.show_afresh();
        Ok(())
    }

    /// The runs that a start would take the place of, which the player should be asked about.
    #[wasm_bindgen(js_name = displacedBy)]
    pub fn displaced_by(
        &self,
        start: Ts<Start>,
        save: Option<String>,
    ) -> Result<Vec<Ts<RunRecord>>, Refusal> {
        let displaced = self.playback.session.displaced_by(&from_js(start), context(&read_save(save)?));
        Ok(displaced.iter().map(to_js).collect())
    }

    pub fn pause(&mut self) {
        self.playback.session.pause();
    }

    pub fn resume(&mut self) {
        self.playback.session.resume();
    }

    pub fn choose(&mut self, place: usize) {
        self.playback.session.apply(Action::Command(Command::Choose(place)));
    }

    /// Sets a live parameter from its value as typed.
    pub fn tune(&mut self, name: &str, typed: &str) -> Result<(), Refusal> {
        Ok(self.playback.session.tune(name, typed)?)
    }

    /// Returns whether one was placed.
    pub fn place(&mut self, kind: &str, x: f32, y: f32) -> Result<bool, Refusal> {
        Ok(self.playback.session.place(kind, vec2(x, y).into())?)
    }

    #[wasm_bindgen(js_name = lendToBot)]
    pub fn lend_to_bot(&mut self, is_lent: bool) {
        self.playback.session.lend_to_bot(is_lent);
    }

    /// Holds a player's input, whatever their devices do.
    #[wasm_bindgen(js_name = holdInput)]
    pub fn hold_input(&mut self, seat: usize, x: f32, y: f32, action: bool) {
        self.playback.session.script(seat, Some(Input::new(vec2(x, y), action)));
    }

    #[wasm_bindgen(js_name = releaseInput)]
    pub fn release_input(&mut self, seat: usize) {
        self.playback.session.script(seat, None);
    }

    pub fn tick(&mut self, seconds: f64) {
        self.playback.tick(seconds);
    }

    pub fn advance(&mut self, steps: u32) {
        self.playback.advance(steps);
    }

    #[wasm_bindgen(js_name = singleStep)]
    pub fn single_step(&mut self) {
        self.playback.single_step();
    }

    #[wasm_bindgen(js_name = setSpeed)]
    pub fn set_speed(&mut self, speed: f32) {
        self.playback.set_speed(speed);
    }

    /// Does a slice of the view's background job. Returns whether there was any.
    pub fn work(&mut self) -> bool {
        self.playback.work()
    }

    pub fn draw(&mut self) {
        self.playback.draw(&self.renderer.pen, &self.renderer.crowd);
    }

    /// Returns whether that changed whom the camera follows.
    pub fn follow(&mut self, x: f32, y: f32) -> bool {
        self.playback.follow(vec2(x, y))
    }

    #[wasm_bindgen(js_name = stopFollowing)]
    pub fn stop_following(&mut self) {
        self.playback.stop_following();
    }

    pub fn key(&mut self, set: usize, control: Ts<Control>, is_down: bool) {
        self.playback.devices.key(set, from_js(control), is_down);
    }

    pub fn gamepad(&mut self, index: usize, x: f32, y: f32, action: bool) {
        self.playback.devices.gamepad(index, vec2(x, y), action);
    }

    pub fn press(&mut self, id: i32, pointer: Ts<Pointer>, x: f32, y: f32) {
        self.playback.press(id, from_js(pointer), vec2(x, y));
    }

    pub fn slide(&mut self, id: i32, pointer: Ts<Pointer>, x: f32, y: f32) {
        self.playback.devices.slide(id, from_js(pointer), vec2(x, y), &self.playback.camera);
    }

    pub fn lift(&mut self, id: i32) {
        self.playback.devices.lift(id);
    }

    /// A pointer that the browser has taken back.
    pub fn cancel(&mut self, id: i32) {
        self.playback.devices.cancel(id);
    }

    pub fn zoom(&mut self, x: f32, y: f32, factor: f32) {
        let about = self.playback.camera.to_world(vec2(x, y));
        self.playback.devices.gestures.push(Gesture::Zoom { about, factor, slide: Vec2::ZERO });
    }

    #[wasm_bindgen(js_name = releaseAll)]
    pub fn release_all(&mut self) {
        self.playback.devices.release_all();
    }

    /// Presses the toolbar's button at `place`.
    #[wasm_bindgen(js_name = useTool)]
    pub fn use_tool(&mut self, place: usize) {
        self.playback.use_tool(place);
    }

    /// Fills a square canvas with the icon of the toolbar's button at `place`.
    #[wasm_bindgen(js_name = paintTool)]
    pub fn paint_tool(&self, canvas: &HtmlCanvasElement, place: usize) {
        paint_icon(canvas, |pen| self.playback.paint_tool(pen, place));
    }

    /// The same, for one of the run's choices.
    #[wasm_bindgen(js_name = paintChoice)]
    pub fn paint_choice(&self, canvas: &HtmlCanvasElement, place: usize) {
        paint_icon(canvas, |pen| self.playback.paint_choice(pen, place));
    }
}

fn context(save: &Save) -> Context<'_> {
    Context { save, now: now(), fresh_seed: random_bits() as u32, fresh_id: fresh_id() }
}

fn paint_icon(canvas: &HtmlCanvasElement, paint: impl FnOnce(&Pen)) {
    let half = canvas.width() as f32 / 2.0;
    if let Some(pen) = Pen::on(canvas, Rc::default()) {
        pen.at(Vec2::splat(half), 0.0, half / 24.0, || paint(&pen));
    }
}
