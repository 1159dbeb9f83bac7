// Baked pictures outlast a run. That must save work, and never show.

import { expect, GAMES, test } from "./support/game.js";

for (const id of GAMES) {
  test(`${id} looks the same after another run as on its first, and bakes less`, async ({ game, page, site }) => {
    const element = `<pursuit-game game="${id}" seed="4" manual autoplay style="width: 640px"></pursuit-game>`;
    await page.goto(site.host(element + element));
    const [fresh, reused] = await page.evaluate(async () => {
      let bakes = 0;
      const { createElement } = Document.prototype;
      document.createElement = (tag) => {
        bakes += Number(tag === "canvas");
        return createElement.call(document, tag);
      };
      async function play(element, params) {
        element.params = params;
        bakes = 0;
        await element.start();
        element.advance(240);
        for (let frame = 0; frame < 30; frame++) element.tick(1 / 60);
        // Stand-ins for pictures that are still to be baked give way over a few frames.
        for (let frame = 0; frame < 40; frame++) element.tick(0);
        const canvas = element.shadowRoot.querySelector("canvas");
        return { bakes, pixels: canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data };
      }
      const [one, other] = document.querySelectorAll("pursuit-game");
      await play(other, "level=2");
      await play(other, "level=7");
      const [first, later] = [await play(one, "level=2"), await play(other, "level=2")];
      const unlike = first.pixels.filter((value, index) => Math.abs(value - later.pixels[index]) > 8).length;
      return [{ bakes: first.bakes }, { bakes: later.bakes, unlike: unlike / first.pixels.length }];
    });
    expect(await game.phase()).toBe("playing");
    expect(reused.unlike).toBeLessThan(0.001);
    expect(reused.bakes).toBeLessThan(fresh.bakes / 2);
  });
}
