// Swims toward smaller fish and away from larger ones, the nearer the more strongly.

const game = document.querySelector("pursuit-game");
game?.start();
let then = performance.now();

requestAnimationFrame(function frame(now) {
  const entities = game?.snapshot()?.entities ?? [];
  const me = entities.find((entity) => entity.kind === "player");
  let [x, y] = [0, 0];
  for (const fish of entities) {
    if (!me || fish.kind !== "fish") continue;
    const [dx, dy] = [fish.x - me.x, fish.y - me.y];
    const appeal = me.radius > fish.radius * 1.1 ? 1 : fish.radius > me.radius * 1.1 ? -4 : 0;
    const pull = appeal / Math.max(1, Math.hypot(dx, dy) - fish.radius) ** 4;
    [x, y] = [x + dx * pull, y + dy * pull];
  }
  const length = Math.hypot(x, y) || 1;
  game?.setInput({ x: x / length, y: y / length });
  game?.tick((now - then) / 1000);
  then = now;
  requestAnimationFrame(frame);
});
