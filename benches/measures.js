// The part of the benchmarks that runs in the page. Seeds are new on every run.

import * as peer from "./peers.js";

const BLOCK = 60;
const BLOCKS = 5;

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const nextFrame = () => new Promise(requestAnimationFrame);
const canvasOf = (element) => element.shadowRoot.querySelector("canvas");
/** A canvas only records until its pixels are needed. */
const flush = (canvas) => canvas.getContext("2d").getImageData(0, 0, 1, 1);

function time(work, times = 1) {
  const began = performance.now();
  for (let count = 0; count < times; count++) work();
  return (performance.now() - began) / times;
}

/** The median time of one call of each piece of work, from blocks taken in turn. */
async function interleave(works) {
  const times = works.map(() => []);
  for (let block = 0; block < BLOCKS; block++) {
    for (const [index, work] of works.entries()) {
      times[index].push(time(work, BLOCK));
      await nextFrame();
    }
  }
  return times.map(median);
}

async function begin({ skip = 0, still = false, lab = false, settle, ...properties }) {
  const element = Object.assign(document.createElement("pursuit-game"), {
    manual: true,
    autoplay: !still && !lab,
    ...properties,
  });
  document.body.append(element);
  if (!properties.game) return element;
  // Some seeds are lost before the moment that is to be timed.
  do {
    await element.start();
    element.resume();
    if (still) element.setInput({ x: 0.01, y: 0 });
    element.advance(skip);
  } while (element.snapshot().phase !== "playing");
  if (lab) {
    element.pause();
    press(element, "Lab");
    element.resume();
  }
  return element;
}

function press(element, name) {
  [...element.shadowRoot.querySelectorAll("button")]
    .find((button) => (button.getAttribute("aria-label") ?? button.textContent).startsWith(name))
    .click();
}

const stepOf = (element) => () => element.advance(1);
const frameOf = (element) => () => {
  element.tick(1 / 60);
  flush(canvasOf(element));
};
const battle = (ants) =>
  begin({ game: "ants", mode: "sandbox", params: `red=${ants / 2}&blue=${ants / 2}`, skip: 700 });

async function phaserScene() {
  const Phaser = await import("/phaser.js");
  return new Promise((ready) => {
    const scene = {
      create() {
        this.game.loop.sleep();
        ready(this);
      },
    };
    new Phaser.Game({
      type: Phaser.HEADLESS,
      banner: false,
      audio: { noAudio: true },
      physics: { default: "arcade" },
      scene,
    });
  });
}

/** Our ants where they stand, scaled so that their radius is the peers' 4. */
function fieldOf({ world, entities }) {
  const scale = 4 / entities[0].radius;
  const column = (read) => Float32Array.from(entities, read);
  const [x, y, team] = [
    column(({ x }) => x * scale),
    column(({ y }) => y * scale),
    column(({ team }) => Number(team === "blue")),
  ];
  return { n: entities.length, w: Math.ceil(world.width * scale), h: Math.ceil(world.height * scale), x, y, team };
}

export async function peers() {
  const [YUKA] = await Promise.all([import("/yuka.js"), import("/flatbush.js")]);
  const ours = await battle(10_000);
  const [small, usual, own] = [peer.deploy(2000), peer.deploy(10_000), fieldOf(ours.snapshot())];
  const crowds = { "50,000": await battle(50_000), "100,000": await battle(100_000) };
  const living = (element) => element.snapshot().entities.length;
  const rows = [
    ["Phaser, step", 10_000, peer.phaser(usual, await phaserScene(), Flatbush)],
    ["Phaser from our positions, step", own.n, peer.phaser(own, await phaserScene(), Flatbush)],
    ["Hand-tuned JavaScript, step", 10_000, peer.tunedJs(usual)],
    ["Hand-tuned JavaScript from our positions, step", own.n, peer.tunedJs(own)],
    ["All pairs, step", 2000, peer.allPairs(small)],
    ["Yuka, step", 2000, peer.yuka(small, YUKA, Flatbush)],
    ["Pursuit, step", own.n, stepOf(ours)],
    ...Object.entries(crowds).map(([size, crowd]) => [
      `Pursuit, ${size} stepped and drawn`,
      living(crowd),
      frameOf(crowd),
    ]),
  ];
  const times = await interleave(rows.map((row) => row[2]));
  return rows.map(([what, ants], index) => ({
    what,
    ants: ants.toLocaleString("en"),
    time: times[index],
    "Phaser's step ÷ this": times[0] / times[index],
  }));
}

export async function steps(scenes) {
  const elements = [];
  for (const scene of scenes) elements.push(await begin(scene));
  return interleave(elements.map(stepOf));
}

export async function steering() {
  const { default: load, Crowd } = await import("/steering.js");
  await load();
  const [crowd, ways] = [Crowd.scattered(), ["by_trigonometry", "by_normalising", "in_batches"]];
  const times = await interleave(ways.map((way) => () => crowd[way]()));
  return ways.map((way, index) => ({ "100,000 bodies aimed": way.replace("_", " "), time: times[index] }));
}

/** The yardstick for a frame: 300 ants, a path each (three body parts, then six legs), on a cleared canvas. */
function pathAnts({ width, height }) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d");
  const { x, y, w, h } = peer.deploy(300);
  return () => {
    pen.resetTransform();
    pen.fillStyle = "#d4ab74";
    pen.fillRect(0, 0, width, height);
    for (let ant = 0; ant < 300; ant++) {
      const [cos, sin] = [Math.cos(ant) * devicePixelRatio, Math.sin(ant) * devicePixelRatio];
      pen.setTransform(cos, sin, -sin, cos, (x[ant] / w) * width, (y[ant] / h) * height);
      pen.fillStyle = pen.strokeStyle = ant & 1 ? "#ea3a2c" : "#2a6be0";
      pen.beginPath();
      for (const part of [-4, 0, 4]) pen.ellipse(part, 0, 2.5, 2, 0, 0, 2 * Math.PI);
      pen.fill();
      pen.beginPath();
      for (const leg of [-3, 0, 3]) {
        pen.moveTo(leg, -5);
        pen.lineTo(-leg, 5);
      }
      pen.stroke();
    }
    flush(canvas);
  };
}

export async function frames(games) {
  const elements = [];
  for (const game of games) elements.push(await begin({ game, skip: game === "ants" ? 100 : 600 }));
  const [yardstick, ...times] = await interleave([pathAnts(canvasOf(elements[0])), ...elements.map(frameOf)]);
  return games.map((game, index) => ({
    game,
    frame: times[index],
    "300 path ants": yardstick,
    ratio: times[index] / yardstick,
  }));
}

/** Lets the elements keep their own time, as they do for a visitor. */
export async function live(scenes) {
  const elements = [];
  for (const scene of scenes) elements.push(await begin(scene));
  elements.forEach((element, index) => {
    if (scenes.length > 1)
      element.style.cssText = `inset: ${(index % 2) * 50}% auto auto ${(index >> 1) * 33}%; width: 33%; height: 50%`;
    element.manual = false;
  });
  await new Promise((settled) => setTimeout(settled, (scenes[0].settle ?? 1) * 1000));
  const began = await nextFrame();
  let [count, now] = [0, began];
  for (; now - began < 3000; count++) now = await nextFrame();
  const canvas = canvasOf(elements[0]);
  const resolution = scenes[0].game
    ? `${Math.round((canvas.width / canvas.clientWidth / devicePixelRatio) * 100)}%`
    : "";
  return { fps: (count * 1000) / (now - began), resolution };
}

/** Every frame of a bot's run, and the most memory that it held. */
export async function wholeRun({ game }) {
  const canvases = [];
  const { createElement } = Document.prototype;
  document.createElement = (tag) => {
    const made = createElement.call(document, tag);
    if (tag === "canvas") canvases.push(new WeakRef(made));
    return made;
  };
  const { instantiateStreaming } = WebAssembly;
  let memory;
  WebAssembly.instantiateStreaming = async (...values) => {
    const loaded = await instantiateStreaming(...values);
    memory = loaded.instance.exports.memory;
    return loaded;
  };
  const element = await begin({ game });
  flush(canvasOf(element));
  const times = [];
  let [state, bytes] = [element.snapshot(), 0];
  while (state.phase === "playing" && times.length < 18_000) {
    for (let frame = 0; frame < BLOCK; frame++) times.push(time(frameOf(element)));
    const pixels = canvases
      .map((held) => held.deref())
      .reduce((sum, canvas) => sum + (canvas ? canvas.width * canvas.height : 0), 0);
    bytes = Math.max(bytes, pixels * 4 + memory.buffer.byteLength);
    state = element.snapshot();
    await nextFrame();
  }
  times.sort((a, b) => a - b);
  return {
    frames: times.length,
    level: state.level,
    median: median(times),
    "99.9th percentile": times[Math.floor(times.length * 0.999)],
    worst: times.at(-1),
    "frames over 25": times.filter((time) => time > 25).length,
    "most MB": bytes / 2 ** 20,
  };
}

/** Leaves a last level as late as it can, up to three minutes in, with input that differs in every step. */
export async function saving(scene) {
  const element = await begin({ ...scene, autoplay: false });
  const { seed, level } = element.snapshot();
  const playUpTo = async (steps) => {
    element.seed = null;
    await nextFrame();
    element.seed = seed;
    await nextFrame();
    press(element, "Play");
    element.resume();
    let [played, isOver] = [0, false];
    element.addEventListener("pursuit-phase", () => (isOver = true), { once: true });
    for (; played < steps && !isOver; played++) {
      element.setInput({ x: Math.cos(played / 40), y: Math.sin(played / 40), action: true });
      element.advance(1);
      isOver ||= played % 30 === 0 && element.snapshot().level > level;
    }
    return played;
  };
  const steps = (await playUpTo(10_800)) - 60;
  element.remove();
  document.body.append(element);
  await element.start();
  // The trial run is forgotten, as when someone clears the site's data.
  localStorage.clear();
  dispatchEvent(new StorageEvent("storage"));

  const notes = [];
  const { setTimeout } = window;
  window.setTimeout = (work, delay) => setTimeout(() => (delay === 1000 ? notes.push(time(work)) : work()), delay);
  await playUpTo(steps);
  while (notes.length < 5) {
    element.advance(1);
    await new Promise((later) => setTimeout(later, 1100));
  }
  element.pause();
  press(element, "Quit");
  const began = performance.now();
  press(element, "Continue");
  flush(canvasOf(element));
  const opening = performance.now() - began;
  if (element.snapshot().step < steps) throw new Error("The run did not come back at its step.");
  return {
    "steps in the level": steps,
    Continue: opening,
    "an autosave": median(notes),
    "the slowest": Math.max(...notes),
  };
}

export async function calls() {
  const rows = [];
  for (const [what, scene] of [
    ["Fish", { game: "fish" }],
    ["20,000 ants", { game: "ants", mode: "sandbox", params: "red=10000&blue=10000" }],
    ["200,000 ants", { game: "ants", mode: "sandbox", params: "red=100000&blue=100000" }],
  ]) {
    const element = await begin(scene);
    rows.push({
      call: `snapshot(), ${what}`,
      time: median(Array.from({ length: 9 }, () => time(() => element.snapshot()))),
    });
    const began = performance.now();
    await element.start();
    flush(canvasOf(element));
    rows.push({ call: `start() and its first frame, ${what}`, time: performance.now() - began });
    element.remove();
  }
  const sandbox = await begin({ game: "ants", mode: "sandbox", autoplay: false });
  await sandbox.start();
  sandbox.manual = false;
  await nextFrame();
  const began = await nextFrame();
  let [then, longest] = [began, 0];
  press(sandbox, "Odds");
  while (/Cancel/.test(sandbox.shadowRoot.textContent)) {
    const now = await nextFrame();
    [then, longest] = [now, Math.max(longest, now - then)];
  }
  return [
    ...rows,
    { call: "odds of the default sandbox", time: then - began },
    { call: "longest gap between frames during odds", time: longest },
  ];
}
