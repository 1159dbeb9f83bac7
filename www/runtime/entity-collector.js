// Receives a snapshot's entities from the module, with kinds, teams and states as numbers.

/** @import { EntitySink } from "../pursuit-arcade.js" */
/** @import { Entity } from "../types/pursuit.js" */

export class EntityCollector {
  /** @type {Entity<string>[]} */
  entities = [];
  /** @type {string[]} */
  #names = [];

  /** @param {string} name */
  name(name) {
    this.#names.push(name);
  }

  /** @type {EntitySink["add"]} */
  add(id, kind, team, x, y, vx, vy, radius, heading, health, state, target) {
    const names = this.#names;
    /** @type {Entity<string>} */
    const entity = { id, kind: names[kind] ?? "", x, y, vx, vy, radius, heading, health, state: names[state] ?? "" };
    if (team >= 0) entity.team = names[team] === "red" ? "red" : "blue";
    if (target >= 0) entity.target = target;
    this.entities.push(entity);
  }
}
