// The monsters that the rooms were drawn with. Guards wake when their room is sealed. The ogre wakes in its own time,
// and breaks down the doors between it and the player.

import { burst } from "./art.js";
import { animate, chase, distance, giveBody, shoot } from "./moving.js";

/** `pace(ms)` is its speed at a time. `act` is what it does every `everyMs`. */
const KINDS = {
  slime: { health: 4, coins: 1, radius: 7, pace: (ms) => (ms % 1100 < 450 ? 64 : 0) },
  bat: { health: 2, coins: 1, radius: 7, pace: (ms) => 42 + 26 * Math.sin(ms / 220) },
  skeleton: { health: 6, coins: 1, radius: 7, pace: () => 30 },
  ogre: { health: 24, coins: 8, radius: 11, pace: () => 34, everyMs: 700, act: batter },
  king: { health: 36, coins: 5, radius: 11, pace: () => 18, everyMs: 1900, act: curse },
};
const WAKING_MS = 600;
const OGRE_SLEEPS_MS = 60_000;

function batter(scene, ogre, ahead) {
  const { system } = scene.level;
  const door = ahead ? system.doorAt(ahead) : null;
  if (door === null || !system.blocks(door)) return;
  system.damage(door, 25);
  burst(scene, ahead, 3);
  scene.cameras.main.shake(100, 0.0005);
}

function curse(scene, king) {
  const { player, hurt } = scene.party;
  const count = 6 + 2 * scene.run.floor;
  for (let nth = 0; nth < count; nth++) {
    const angle = Math.atan2(player.y - king.y, player.x - king.x) + (2 * Math.PI * nth) / count;
    shoot(scene, "curse", king, { angle, speed: 52, targets: () => [player], onHit: hurt });
  }
}

/** Brings to life those of `things` that are monsters. */
export function addMonsters(scene, things) {
  const { level, run } = scene;
  const { here } = run;
  const all = things.filter(({ name }) => name in KINDS);
  for (const monster of all) {
    const { health, radius } = KINDS[monster.name];
    const home = level.system.regionAt(monster).room;
    Object.assign(monster, { home, radius, health: health * (1 + run.floor / 2), actsAt: 0 });
  }
  const group = scene.add.group();
  level.addUnit(group, { faction: "enemy" });
  scene.physics.add.collider(group, group);
  const awake = () => [...group.getChildren()];

  function shouldWake({ name, home, active, body }) {
    if (!active || body) return false;
    if (name !== "ogre") return here.sealed.includes(home);
    return here.ms > OGRE_SLEEPS_MS || level.system.visited().includes(home);
  }

  function update() {
    const { player, hurt } = scene.party;
    for (const monster of all.filter(shouldWake)) {
      group.add(giveBody(scene, monster));
      monster.movesAt = here.ms + WAKING_MS;
    }
    for (const monster of awake()) {
      const { pace, act, everyMs } = KINDS[monster.name];
      monster.setVisible(level.system.canSee(player, monster));
      if (here.ms < monster.movesAt) continue;
      const ahead = chase(scene, monster, player, pace(here.ms + 370 * monster.getData("id")));
      if (act && here.ms >= monster.actsAt) {
        monster.actsAt = here.ms + everyMs;
        act(scene, monster, ahead);
      }
      animate(monster.clearTint(), here.ms);
      if (distance(monster, player) < monster.radius + 2) hurt();
    }
  }

  function hurt(monster, damage) {
    monster.health -= damage;
    monster.movesAt = here.ms + 110;
    monster.setTint(0xff6060).body.stop();
    if (monster.health > 0) return;
    burst(scene, monster, monster.radius);
    run.coins += KINDS[monster.name].coins;
    scene.remove(monster);
  }

  const hasGuards = (room) => all.some(({ active, name, home }) => active && home === room && name !== "ogre");

  return { update, awake, hurt, hasGuards };
}
