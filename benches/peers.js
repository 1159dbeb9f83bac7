// The same ant battle on each peer: two armies, every ant seeks the nearest enemy, bodies push apart, contact hurts.
// Each maker takes a field from `deploy` and returns a function that advances it by 1/60 s.
const R = 4,
  SPEED = 60,
  DT = 1 / 60,
  CELL = 8,
  COARSE = 32;

export function deploy(n) {
  const w = Math.ceil(Math.sqrt((n * 400 * 16) / 9)),
    h = Math.ceil((w * 9) / 16);
  let state = 7;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const x = new Float32Array(n),
    y = new Float32Array(n),
    team = new Float32Array(n);
  for (let i = 0; i < n; i++) {
    team[i] = i & 1;
    x[i] = R + (w - 2 * R) * (team[i] * 0.52 + random() * 0.48);
    y[i] = R + (h - 2 * R) * random();
  }
  return { n, w, h, x, y, team };
}

/** The naive method: objects, a scan of all enemies, all pairs. */
export function allPairs({ n, x, y, team }) {
  const ants = Array.from({ length: n }, (_, i) => ({ x: x[i], y: y[i], team: team[i], hp: 100 }));
  return () => {
    for (const a of ants) {
      let best,
        bestDistance = Infinity;
      for (const b of ants.filter((b) => b.team !== a.team)) {
        const d = Math.sqrt((b.x - a.x) ** 2 + (b.y - a.y) ** 2);
        if (d < bestDistance) {
          best = b;
          bestDistance = d;
        }
      }
      const angle = Math.atan2(best.y - a.y, best.x - a.x);
      a.x += Math.cos(angle) * SPEED * DT;
      a.y += Math.sin(angle) * SPEED * DT;
    }
    for (let i = 0; i < n; i++)
      for (let j = i + 1; j < n; j++) {
        const a = ants[i],
          b = ants[j],
          dx = a.x - b.x,
          dy = a.y - b.y,
          d = Math.sqrt(dx * dx + dy * dy);
        if (d >= 2 * R || d === 0) continue;
        const k = R / d - 0.5;
        a.x += dx * k;
        a.y += dy * k;
        b.x -= dx * k;
        b.y -= dy * k;
        if (a.team !== b.team) {
          a.hp -= DT;
          b.hp -= DT;
        }
      }
  };
}

/** Hand-tuned JavaScript: typed arrays sorted by cell, and a swept nearest-enemy field. */
export function tunedJs({ n, w, h, x, y, team }) {
  const floats = () => new Float32Array(n);
  const [ax, ay, at, ah] = [x.slice(), y.slice(), team.slice(), floats().fill(100)];
  const [bx, by, bt, bh, headX, headY] = Array.from({ length: 6 }, floats);
  const gw = ((w / CELL) | 0) + 3,
    start = new Int32Array(gw * (((h / CELL) | 0) + 3) + 2),
    cell = new Int32Array(n);
  const fw = ((w / COARSE) | 0) + 3,
    fh = ((h / COARSE) | 0) + 3,
    fields = [0, 1].map(() => new Float32Array(fw * fh * 2));
  const relax = (f, cx, cy, step) => {
    const c = (cy * fw + cx) * 2,
      px = (cx - 0.5) * COARSE,
      py = (cy - 0.5) * COARSE;
    let best = (f[c] - px) ** 2 + (f[c + 1] - py) ** 2;
    for (let k = 0; k < 2; k++) {
      const o = c + (k ? fw : 1) * step * 2,
        d = (f[o] - px) ** 2 + (f[o + 1] - py) ** 2;
      if (d < best) {
        best = d;
        f[c] = f[o];
        f[c + 1] = f[o + 1];
      }
    }
  };
  return () => {
    start.fill(0);
    for (let i = 0; i < n; i++) {
      cell[i] = (((ay[i] / CELL) | 0) + 1) * gw + ((ax[i] / CELL) | 0) + 1;
      start[cell[i] + 2]++;
    }
    for (let c = 1; c < start.length; c++) start[c] += start[c - 1];
    for (let i = 0; i < n; i++) {
      const j = start[cell[i] + 1]++;
      bx[j] = ax[i];
      by[j] = ay[i];
      bt[j] = at[i];
      bh[j] = ah[i];
    }
    for (const f of fields) f.fill(1e9);
    for (let i = 0; i < n; i++) {
      const f = fields[bt[i] | 0],
        c = ((((by[i] / COARSE) | 0) + 1) * fw + ((bx[i] / COARSE) | 0) + 1) * 2;
      f[c] = bx[i];
      f[c + 1] = by[i];
    }
    for (const f of fields) {
      for (let cy = 1; cy < fh - 1; cy++) for (let cx = 1; cx < fw - 1; cx++) relax(f, cx, cy, -1);
      for (let cy = fh - 2; cy > 0; cy--) for (let cx = fw - 2; cx > 0; cx--) relax(f, cx, cy, 1);
    }
    for (let i = 0; i < n; i++) {
      const px = bx[i],
        py = by[i],
        t = bt[i],
        c = (((py / CELL) | 0) + 1) * gw + ((px / CELL) | 0) + 1;
      let pushX = 0,
        pushY = 0,
        hits = 0;
      for (let row = c - gw; row <= c + gw; row += gw)
        for (let j = start[row - 1], end = start[row + 2]; j < end; j++) {
          const dx = px - bx[j],
            dy = py - by[j],
            d2 = dx * dx + dy * dy;
          if (d2 >= 4 * R * R || d2 === 0) continue;
          const k = R / Math.sqrt(d2) - 0.5;
          pushX += dx * k;
          pushY += dy * k;
          if (bt[j] !== t) hits++;
        }
      const f = fields[(1 - t) | 0],
        g = ((((py / COARSE) | 0) + 1) * fw + ((px / COARSE) | 0) + 1) * 2;
      const dx = f[g] - px,
        dy = f[g + 1] - py,
        inverse = 1 / Math.max(Math.sqrt(dx * dx + dy * dy), 0.001);
      headX[i] = dx * inverse;
      headY[i] = dy * inverse;
      at[i] = t;
      ah[i] = bh[i] - hits * DT;
      ax[i] = Math.min(Math.max(px + headX[i] * SPEED * DT + pushX * 0.5, R), w - R);
      ay[i] = Math.min(Math.max(py + headY[i] * SPEED * DT + pushY * 0.5, R), h - R);
    }
  };
}

/** Yuka's vehicles with its cell partition; a target is picked again every 15 steps through Flatbush. */
export function yuka(field, YUKA, Flatbush) {
  const { n, w, h, x, y, team } = field,
    manager = new YUKA.EntityManager();
  manager.spatialIndex = new YUKA.CellSpacePartitioning(w * 1.1, 1, h * 1.1, Math.ceil(w / 24), 1, Math.ceil(h / 24));
  const ants = Array.from({ length: n }, (_, i) => {
    const ant = Object.assign(new YUKA.Vehicle(), {
      maxSpeed: SPEED,
      updateNeighborhood: true,
      neighborhoodRadius: 2 * R,
      team: team[i],
      seek: new YUKA.SeekBehavior(),
    });
    ant.position.set(x[i] - w / 2, 0, y[i] - h / 2);
    ant.steering.add(new YUKA.SeparationBehavior()).add(ant.seek);
    manager.add(ant);
    return ant;
  });
  const retarget = retargeter(
    ants,
    Flatbush,
    (a) => a.position.x,
    (a) => a.position.z,
    (a, foe) => {
      a.seek.target = foe.position;
    },
  );
  return () => {
    retarget();
    manager.update(DT);
  };
}

/** Phaser's Arcade physics with circle bodies; targets as for Yuka. */
export function phaser(field, scene, Flatbush) {
  const { n, w, h, x, y, team } = field,
    world = scene.physics.world;
  world.setBounds(0, 0, w, h);
  const group = scene.physics.add.group();
  const ants = Array.from({ length: n }, (_, i) => {
    const ant = Object.assign(group.create(x[i], y[i]), { team: team[i], hp: 100 });
    ant.body.setCircle(R).setCollideWorldBounds(true);
    return ant;
  });
  scene.physics.add.collider(group, group, (a, b) => {
    if (a.team !== b.team) {
      a.hp -= DT;
      b.hp -= DT;
    }
  });
  const retarget = retargeter(
    ants,
    Flatbush,
    (a) => a.x,
    (a) => a.y,
    (a, foe) => {
      a.foe = foe;
    },
  );
  return () => {
    retarget();
    for (const a of ants) scene.physics.moveToObject(a, a.foe, SPEED);
    world.update(0, 1000 / 60 + 1e-6);
    world.postUpdate();
  };
}

function retargeter(ants, Flatbush, xOf, yOf, assign) {
  const armies = [0, 1].map((t) => ants.filter((a) => a.team === t));
  let step = 0;
  return () => {
    if (step++ % 15) return;
    armies.forEach((foes, t) => {
      const index = new Flatbush(foes.length);
      for (const foe of foes) index.add(xOf(foe), yOf(foe));
      index.finish();
      for (const a of armies[1 - t]) assign(a, foes[index.neighbors(xOf(a), yOf(a), 1)[0]]);
    });
  };
}
