//! One run on one canvas.

use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::data::ToJs;
use super::easel::Easel;
use crate::controls::{Control, Gesture, Pointer};
use crate::draw::{Detail, Pen, Screen};
use crate::games::game::Toolbar;
use crate::run::{Plan, Request, Run, Stage};
use crate::save::Save;
use crate::sim::{Checkpoint, Command, Input, Lang, Message, Rect, vec2, write_params};
use crate::sound::SAMPLE_RATE;

#[wasm_bindgen]
extern "C" {
    /// `Order` in `engine.d.ts`.
    #[wasm_bindgen(typescript_type = "object")]
    pub type Order;
    #[wasm_bindgen(method, indexing_getter)]
    fn text(this: &Order, name: &str) -> String;
    #[wasm_bindgen(method, getter)]
    fn autoplay(this: &Order) -> bool;
    #[wasm_bindgen(method, getter)]
    fn checkpoint(this: &Order) -> Vec<u32>;

    /// `Display` in `engine.d.ts`.
    #[wasm_bindgen(typescript_type = "object")]
    pub type Display;
    #[wasm_bindgen(method, indexing_getter)]
    fn number(this: &Display, name: &str) -> f32;
    #[wasm_bindgen(method, indexing_getter)]
    fn flag(this: &Display, name: &str) -> bool;
    #[wasm_bindgen(method)]
    fn key(this: &Display, index: usize) -> String;
    #[wasm_bindgen(method, getter)]
    fn best(this: &Display) -> u32;

    #[wasm_bindgen(typescript_type = "object")]
    pub type Speaker;
    #[wasm_bindgen(method)]
    fn knows(this: &Speaker, id: usize) -> bool;
    #[wasm_bindgen(method)]
    fn learn(this: &Speaker, id: usize, samples: &[f32], rate: f32);
    #[wasm_bindgen(method)]
    fn play(this: &Speaker, id: usize, pitch: f32, buzz: u8);
}

#[wasm_bindgen]
pub struct Player {
    pub(super) stage: Stage,
    pub(super) easel: Easel,
    shown_toolbar: Option<Toolbar>,
}

#[wasm_bindgen]
impl Player {
    /// A run waiting at its title.
    #[wasm_bindgen(constructor)]
    pub fn new(easel: Easel, order: &Order, display: &Display) -> Result<Player, Message> {
        let [game, mode, seed, params, map] =
            &["game", "mode", "seed", "params", "map"].map(|name| order.text(name));
        let fresh_seed = getrandom::u32().unwrap_or_else(|_| panic!("the browser gave no random seed"));
        let mut plan = Request { game, mode, seed, params, map }.check(fresh_seed)?;
        plan.setup.resume = Checkpoint::from_words(&order.checkpoint());
        let stage = Stage::new(Run::new(plan, order.autoplay()), screen(display));
        Ok(Self { stage, easel, shown_toolbar: None })
    }

    #[wasm_bindgen(js_name = setDisplay)]
    pub fn set_display(&mut self, display: &Display) {
        self.stage.set_screen(screen(display));
    }

    /// After the browser has lost and restored its canvases.
    #[wasm_bindgen(js_name = forgetPictures)]
    pub fn forget_pictures(&mut self) {
        self.easel.forget();
    }

    /// Ends the run.
    pub fn retire(self) -> Easel {
        self.easel
    }

    /// `is_assisted` carries that mark over from the run that this one continues.
    pub fn start(&mut self, is_assisted: bool) {
        self.stage.run.start();
        if is_assisted {
            self.stage.run.mark_assisted();
        }
    }

    pub fn pause(&mut self) {
        self.stage.run.pause();
    }

    pub fn resume(&mut self) {
        self.stage.run.resume();
    }

    pub fn choose(&mut self, index: usize) {
        self.stage.run.command(Command::Choose(index));
    }

    pub fn tick(&mut self, seconds: f64) {
        self.stage.tick(seconds);
    }

    pub fn advance(&mut self, steps: u32) {
        self.stage.advance(steps);
    }

    #[wasm_bindgen(js_name = singleStep)]
    pub fn single_step(&mut self) {
        self.stage.single_step();
    }

    /// Does a slice of the view's background job. Returns whether there was any.
    pub fn work(&mut self) -> bool {
        self.stage.run.session.work()
    }

    pub fn draw(&mut self) {
        self.stage.draw(&self.easel.pen, &self.easel.crowd);
    }

    /// Plays the sounds that steps have asked for since the last call.
    pub fn sound(&mut self, speaker: Option<Speaker>) {
        for (cue, speaker) in self.stage.effects.cues.iter().zip(speaker.iter().cycle()) {
            let id = std::ptr::from_ref(cue.sound) as usize;
            if !speaker.knows(id) {
                speaker.learn(id, &cue.sound.samples(), SAMPLE_RATE);
            }
            speaker.play(id, cue.pitch, cue.sound.buzz);
        }
        self.stage.effects.cues.clear();
    }

    /// Holds a player's input, or without `held` hands them back to the devices.
    pub fn script(&mut self, player: usize, held: bool, x: f32, y: f32, action: bool) {
        self.stage.run.script(player, held.then(|| Input::new(vec2(x, y), action)));
    }

    /// The run's `params`, as they would be with one of them set to a value as typed.
    #[wasm_bindgen(js_name = paramsWith)]
    pub fn params_with(&self, row: usize, typed: &str) -> Result<String, Message> {
        let Plan { game, setup } = &self.stage.run.plan;
        let mut values = setup.values.clone();
        values[row] = game.params[row].read(typed)?;
        Ok(write_params(game.params, &values))
    }

    /// Sets a live parameter from its value as typed.
    pub fn tune(&mut self, row: usize, typed: &str) -> Result<(), Message> {
        let value = self.stage.run.plan.game.params[row].read(typed)?;
        self.stage.run.tune(row, value);
        Ok(())
    }

    #[wasm_bindgen(js_name = setSpeed)]
    pub fn set_speed(&mut self, speed: f32) {
        self.stage.set_speed(speed);
    }

    pub fn follow(&mut self, x: f32, y: f32) -> bool {
        self.stage.follow(vec2(x, y))
    }

    #[wasm_bindgen(js_name = stopFollowing)]
    pub fn stop_following(&mut self) {
        self.stage.stop_following();
    }

    /// `control` is up, down, left, right or action, from 0.
    pub fn key(&mut self, set: usize, control: usize, down: bool) {
        self.stage.devices.key(set, Control::ALL[control], down);
    }

    pub fn gamepad(&mut self, index: usize, x: f32, y: f32, action: bool) {
        self.stage.devices.gamepad(index, vec2(x, y), action);
    }

    /// `kind` is the mouse's main button, another of its buttons or a finger, from 0.
    pub fn press(&mut self, id: i32, kind: usize, x: f32, y: f32) {
        let layout = self.stage.layout();
        self.stage.devices.press(id, Pointer::ALL[kind], vec2(x, y), &layout, &self.stage.camera);
    }

    pub fn slide(&mut self, id: i32, kind: usize, x: f32, y: f32) {
        self.stage.devices.slide(id, Pointer::ALL[kind], vec2(x, y), &self.stage.camera);
    }

    pub fn lift(&mut self, id: i32) {
        self.stage.devices.lift(id);
    }

    pub fn zoom(&mut self, x: f32, y: f32, factor: f32) {
        let about = self.stage.camera.to_world(vec2(x, y));
        self.stage.devices.gestures.push(Gesture::Zoom { about, factor, slide: vec2(0.0, 0.0) });
    }

    #[wasm_bindgen(js_name = releaseAll)]
    pub fn release_all(&mut self) {
        self.stage.devices.release_all();
    }

    /// The toolbar, if it has changed since the last call.
    #[wasm_bindgen(js_name = changedToolbar)]
    pub fn changed_toolbar(&mut self) -> JsValue {
        let toolbar = Some(self.stage.toolbar());
        if toolbar == self.shown_toolbar {
            return JsValue::UNDEFINED;
        }
        self.shown_toolbar = toolbar;
        self.shown_toolbar.to_js()
    }

    #[wasm_bindgen(js_name = useTool)]
    pub fn use_tool(&mut self, tool: u8) {
        self.stage.use_tool(tool);
    }

    /// Fills a square canvas with the icon of a tool or a choice.
    #[wasm_bindgen(js_name = paintIcon)]
    pub fn paint_icon(&self, canvas: &HtmlCanvasElement, icon: u8) {
        let (Some(pen), half) = (Pen::on(canvas, Rc::default()), canvas.width() as f32 / 2.0) else { return };
        pen.at(vec2(half, half), 0.0, half / 24.0, || self.stage.run.session.paint_icon(&pen, icon));
    }

    /// A save that holds what this run has achieved so far. Times are milliseconds since 1970.
    pub fn progress(&self, began: f64, now: f64) -> Result<String, Message> {
        Save::progress_of(&self.stage.run, began as u64, now as u64).write()
    }
}

fn screen(display: &Display) -> Screen {
    let [width, height, ratio, left, top, right, bottom, detail] =
        ["width", "height", "ratio", "left", "top", "right", "bottom", "detail"]
            .map(|name| display.number(name));
    Screen {
        size: vec2(width, height),
        ratio,
        safe: Rect { min: vec2(left, top), max: vec2(right, bottom) },
        lang: if display.flag("chinese") { Lang::Zh } else { Lang::En },
        detail: [Detail::Low, Detail::Medium, Detail::Full][detail as usize],
        calm: display.flag("calm"),
        touch: display.flag("touch"),
        hud: display.flag("hud"),
        hints: display.flag("hints"),
        overlay: display.flag("overlay"),
        best: display.best(),
        keys: std::array::from_fn(|index| display.key(index)),
    }
}
