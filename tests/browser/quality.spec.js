// When a slow device sheds resolution and effects. No browser is needed.

import { expect, test } from "@playwright/test";
import { Quality } from "../../www/runtime/quality.js";

function after(seconds, { interval, cost, stepping = 0.2 }, quality = new Quality()) {
  for (let time = 0; time < seconds * 1000; time += interval) quality.judge(interval, cost, stepping);
  return quality;
}

const FULL = { scale: 1, detail: "full" };

test("a 30 fps power cap is not overload", () => {
  for (const cost of [3, 10, 20]) expect(after(60, { interval: 33.3, cost }).current).toEqual(FULL);
});

test("heavy rules are not helped by a worse picture", () => {
  expect(after(60, { interval: 66, cost: 62, stepping: 54 }).current).toEqual(FULL);
});

test("slow drawing sheds resolution first, then effects, and gets them back", () => {
  const slow = { interval: 33.3, cost: 30 };
  const quality = after(1.5, slow);
  expect(quality.current).toEqual({ scale: 0.75, detail: "full" });
  expect(after(10, slow, quality).current).toEqual({ scale: 0.5, detail: "low" });
  expect(after(120, { interval: 16.7, cost: 3 }, quality).current).toEqual(FULL);
});

test("a slow GPU, which leaves the thread idle, is noticed below 25 fps", () => {
  expect(after(5, { interval: 50, cost: 4 }).current.scale).toBeLessThan(1);
});

test("one late frame in four is overload, and one in twenty is not", () => {
  const scaleWithLateFrames = (every) => {
    const quality = new Quality();
    for (let frame = 1; frame <= 40; frame++) quality.judge(...(frame % every ? [16.7, 14] : [33.3, 26]), 0.2);
    return quality.current.scale;
  };
  expect([4, 20].map(scaleWithLateFrames)).toEqual([0.75, 1]);
});
