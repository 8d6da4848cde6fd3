// Find the key and take the crown, while an ogre breaks down every door between it and you.

import * as Phaser from "phaser";
import { generate } from "doorwright";
import { addLevel } from "doorwright/phaser";
import { drawArt } from "./art.js";
import { addLight } from "./light.js";

const level = generate({
  startRoom: "hall",
  rooms: {
    hall: { connections: { north: "gallery", south: "den", east: "vault" } },
    den: { connections: { north: "hall" }, content: [{ id: "ogre" }] },
    gallery: { connections: { south: "hall", east: "study" } },
    study: { connections: { west: "gallery" }, objects: [{ key_id: "brass" }], content: [{ id: "key" }] },
    vault: {
      connections: { west: "hall" },
      locked: true,
      lockType: "key",
      requires: "brass",
      content: [{ id: "crown" }],
    },
  },
});

const SPEED = { player: 170, dog: 150, ogre: 70 };
const BLOW = { damage: 12, everyMs: 900 };

class Keep extends Phaser.Scene {
  create() {
    drawArt(this.textures);
    const { system, doors, addUnit } = addLevel(this, level, {
      tileset: { key: "tiles", floor: 0, wall: 1 },
      onEvent: ({ type }) => {
        if (type === "destroyed") this.say("A door gives way. Run!");
        if (type === "unlocked") this.say("The key turns.");
      },
      onClick: (door) => Phaser.Math.Distance.BetweenPoints(door, this.player) < 4 * level.tileSize,
    });
    Object.assign(this, { system, doors, shine: addLight(this, level, system) });

    const place = (id, { x, y } = level.content.find((thing) => thing.id === id)) => {
      const sprite = this.physics.add.sprite(x, y, id).setName(id);
      sprite.body.setSize(16, 16);
      return sprite;
    };
    this.player = place("player", level.spawn);
    this.dog = place("dog", { x: level.spawn.x - 40, y: level.spawn.y });
    this.ogre = place("ogre");
    const { keys } = addUnit(this.player);
    addUnit(this.dog);
    addUnit(this.ogre, { faction: "enemy" });

    this.physics.add.overlap(this.player, place("key"), (_, key) => {
      key.destroy();
      keys.push("brass");
      this.say("You have the key. The vault is east of the hall.");
    });
    this.physics.add.overlap(this.player, place("crown"), () => this.end("The crown is yours!"));
    this.physics.add.overlap(this.player, this.ogre, () => this.end("The ogre has you."));
    this.time.addEvent({ delay: BLOW.everyMs, loop: true, callback: () => this.batter() });

    this.arrows = this.input.keyboard.createCursorKeys();
    this.cameras.main.startFollow(this.player, true, 0.15, 0.15);
    const style = { font: "16px monospace", color: "#ffe9b0", backgroundColor: "#000a", padding: 8 };
    this.caption = this.add.text(8, 8, "", style).setScrollFactor(0).setDepth(2e6);
    this.say("Find the key, then the crown. Arrows walk; click a near door to work it.");
  }

  update(_time, ms) {
    const { player, dog, ogre } = this;
    const { left, right, up, down } = this.arrows;
    player.body.velocity.set(right.isDown - left.isDown, down.isDown - up.isDown).setLength(SPEED.player);
    this.chase(ogre);
    if (Phaser.Math.Distance.BetweenPoints(dog, player) > 44) this.chase(dog);
    else dog.setVelocity(0);

    for (const unit of [player, dog, ogre]) {
      unit.setDepth(unit.y);
      if (Math.abs(unit.body.velocity.x) > 20) unit.setFlipX(unit.body.velocity.x < 0);
    }
    for (const unit of [dog, ogre]) unit.setVisible(this.system.canSee(player.body.center, unit.body.center));
    this.shine(player.body.center, ms);
  }

  /** Paths go through doors whatever their state: they open for the dog, and stop the ogre. */
  chase(unit) {
    const path = this.system.findPath(unit.body.center, this.player.body.center);
    this.physics.moveToObject(unit, path?.points[1] ?? this.player, SPEED[unit.name]);
  }

  batter() {
    const ahead = this.system.findPath(this.ogre.body.center, this.player.body.center)?.points[1];
    const id = ahead ? this.system.doorAt(ahead) : null;
    if (id === null || !this.system.blocks(id)) return;
    this.system.damage(id, BLOW.damage);
    this.cameras.main.shake(120, 0.004);
    const targets = this.doors.filter((door) => door.doorProperties.id === id);
    this.tweens.add({ targets, alpha: 0.3, duration: 70, yoyo: true });
  }

  say(text) {
    this.caption.setText(text);
  }

  end(text) {
    this.say(`${text} Press Space to play again.`);
    this.physics.pause();
    this.time.removeAllEvents();
    this.input.keyboard.once("keydown-SPACE", () => this.scene.restart());
  }
}

export const game = new Phaser.Game({
  width: 800,
  height: 560,
  pixelArt: true,
  scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
  physics: { default: "arcade" },
  scene: Keep,
});
