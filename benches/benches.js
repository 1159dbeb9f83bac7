// Each benchmark returns the rows of one table. What runs in the page is in measures.js.

import { OTHER_ENGINES } from "../tests/browser/support/engines.js";

const PHONE = { width: 390, height: 844, ratio: 2 };
const SCREENS = { "1280×720": {}, "390×844 at 2": PHONE };
const GAMES = ["fish", "ants", "tanks", "chase"];

const battle = (ants) => ({ game: "ants", mode: "sandbox", params: `red=${ants / 2}&blue=${ants / 2}` });
const swarm = (chasers) => ({ game: "chase", mode: "swarm", params: `chasers=${chasers}` });
const sea = (fish) => ({ game: "fish", params: `population=${fish}` });
/** The sea grows with its fish, so the nearest to a pile is fish that see far and seldom eat each other. */
const schools = (fish) => ({ game: "fish", params: `population=${fish}&sight=800&eat_ratio=1.8` });

/** `skip` steps are played first, unseen. */
const LIVE_SCENES = {
  fish: { game: "fish", skip: 600 },
  "fish, 300": { ...sea(300), skip: 600 },
  "fish, stage 11": { game: "fish", params: "level=11", skip: 200 },
  ants: { game: "ants", skip: 200 },
  "ants, round 12": { game: "ants", params: "level=12", skip: 400 },
  "ants, 20,000 at the start": { ...battle(20_000), skip: 0 },
  "ants, 20,000 fighting": { ...battle(20_000), skip: 700 },
  "ants, 50,000 fighting": { ...battle(50_000), skip: 700 },
  "ants, 100,000 fighting": { ...battle(100_000), skip: 700 },
  "ants, 200,000 fighting": { ...battle(200_000), skip: 500 },
  tanks: { game: "tanks", skip: 900 },
  "chase, wave 10": { game: "chase", params: "level=10", skip: 1200 },
  "swarm, 20,000": { ...swarm(20_000), skip: 300 },
  "swarm, 100,000": { ...swarm(100_000), skip: 120 },
};

async function inTurn(items, make) {
  const rows = [];
  for (const item of items) rows.push(await make(item));
  return rows.flat();
}

export const BENCHES = {
  peers: ({ measure }) => measure("peers"),

  scaling: ({ measure }) =>
    inTurn(
      [
        ["ants, marching", battle, 10_000, { skip: 0 }],
        ["ants, fighting", battle, 10_000, { skip: 700 }],
        ["fish, spread out", sea, 2000, { skip: 120 }],
        ["fish, in great schools", schools, 2000, { skip: 1200 }],
        ["chasers, spread out", swarm, 10_000, { skip: 0 }],
        ["chasers, piled on a still hero", swarm, 10_000, { skip: 1200, still: true }],
      ],
      async ([name, scene, count, options]) => {
        const [few, many] = await measure(
          "steps",
          [count, count * 10].map((count) => ({ ...scene(count), ...options })),
        );
        return { bodies: name, count, step: few, "ten times as many": many, ratio: many / few };
      },
    ),

  frames: ({ measure }) =>
    inTurn(Object.entries(SCREENS), async ([screen, size]) =>
      (await measure("frames", GAMES, size)).map((row) => ({ screen, ...row })),
    ),

  live: ({ measure }) =>
    inTurn(Object.entries(LIVE_SCENES), async ([name, scene]) => {
      const [wide, phone] = await inTurn(Object.values(SCREENS), (size) => measure("live", [scene], size));
      return {
        scene: name,
        "1280×720 fps": wide.fps,
        resolution: wide.resolution,
        "phone fps": phone.fps,
        "phone resolution": phone.resolution,
      };
    }),

  weak: ({ measure }) =>
    inTurn(GAMES, async (game) => ({
      "390×844 at 2, CPU 4× slower": game,
      ...(await measure("live", [{ game, skip: 300, settle: 8 }], { ...PHONE, slowdown: 4 })),
    })),

  runs: ({ measure }) =>
    inTurn(GAMES, async (game) => ({ "390×844 at 2": game, ...(await measure("wholeRun", { game }, PHONE)) })),

  page: async ({ measure }) => [
    { scene: "home with its previews", ...(await measure("live", [{}])) },
    {
      scene: "six elements",
      ...(await measure(
        "live",
        [...GAMES, "fish", "chase"].map((game) => ({ game, skip: 300 })),
      )),
    },
    ...(await inTurn(GAMES, async (game) => ({
      scene: `${game} with the lab and its overlay`,
      ...(await measure("live", [{ game, lab: true }])),
    }))),
  ],

  steering: ({ measure }) => measure("steering"),

  calls: ({ measure }) => measure("calls"),

  saves: ({ measure }) =>
    inTurn(
      [
        { game: "fish", params: "level=12&lives=9" },
        { game: "ants", params: "level=12" },
        { game: "tanks", params: "level=12&lives=9&base_health=6" },
        { game: "chase", params: "level=10&lives=99" },
      ],
      async (scene) => ({
        "390×844 at 2, CPU 4× slower": scene.game,
        ...(await measure("saving", scene, { ...PHONE, slowdown: 4 })),
      }),
    ),

  load: ({ browser, site }) =>
    inTurn(GAMES, async (game) => {
      const page = await browser.newPage({ viewport: PHONE, deviceScaleFactor: 2, serviceWorkers: "block" });
      const session = await page.context().newCDPSession(page);
      await session.send("Network.emulateNetworkConditions", {
        offline: false,
        latency: 150,
        downloadThroughput: 200_000,
        uploadThroughput: 94_000,
      });
      await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      site.gzip = true;
      await page.goto(`${site.url}/?game=${game}`);
      const time = await page.evaluate(async () => {
        await document.querySelector("pursuit-game").start();
        await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
        return performance.now();
      });
      site.gzip = false;
      await page.close();
      return { "1.6 Mbit/s, 150 ms, CPU 4× slower": game, "first playable frame": time };
    }),

  engines: ({ host }) =>
    inTurn(
      Object.entries(OTHER_ENGINES).filter(([, { isInstalled }]) => isInstalled),
      async ([engine, { launch }]) => {
        const { driver, evaluate, quit } = await launch();
        await driver.get(host);
        const measure = (name, options) =>
          evaluate(async ([name, options]) => (await import("/measures.js"))[name](options), [name, options]);
        await driver.executeScript(
          "document.querySelector('style').append('pursuit-game { width: 1280px; height: 720px }')",
        );
        const frames = await measure("frames", GAMES);
        const [step] = await measure("steps", [{ ...battle(10_000), skip: 700 }]);
        await quit();
        return {
          engine,
          ...Object.fromEntries(frames.map(({ game, frame }) => [`${game} frame`, frame])),
          "step of 10,000 ants": step,
        };
      },
    ),
};
